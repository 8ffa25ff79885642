//! What the benchmarks compile.

use std::path::Path;

pub struct Input {
    pub name: &'static str,
    pub templates: Vec<String>,
}

impl Input {
    pub fn bytes(&self) -> usize {
        self.templates.iter().map(String::len).sum()
    }
}

/// The real templates that test-support/corpus.js writes to `file`.
pub fn corpus(file: &Path) -> Input {
    let json = std::fs::read_to_string(file)
        .unwrap_or_else(|error| panic!("{}: {error}. `npm test` fetches it.", file.display()));
    Input { name: "corpus", templates: serde_json::from_str(&json).expect("a list of templates") }
}

/// Templates of about 50 kB, each of which leans on one part of the compiler.
pub fn shapes() -> Vec<Input> {
    let nest = format!("{}{{{{ a }}}}{}", "<div class=\"a\">".repeat(200), "</div>".repeat(200));
    let row = "<li><b>Fixed</b></li>\n<li v-if=\"shown\">{{ name }}</li>\n";
    let field = r#"<my-field id="name" class="field wide" style="top: 0; left: 1px" :label="user.name"
        :size="small ? 1 : 2" :page.sync="query.page" v-model.trim="form.name" v-tip:top.fast="hint"
        @focus="open" @keyup.enter.prevent="save(form, $event)" required/>"#;
    let prose =
        "<p>Plain words run on for a line or so, as they do in the help of a long form, then
        meet an entity &mdash; and 汉字, and {{ user.name }} or {{ total | money('€') }} too.</p>";
    let cards = r#"<my-card v-if="short" #default="{ item }">{{ item.name }}</my-card>
        <my-card v-else #default="{ item }"><my-link @click="open(item)">More</my-link></my-card>"#;
    [("deep", &*nest), ("wide", row), ("attributes", field), ("text", prose), ("slots", cards)]
        .map(|(name, unit)| {
            let template = format!("<div>{}</div>", unit.repeat(50_000 / unit.len()));
            Input { name, templates: vec![template] }
        })
        .into()
}

//! The fuzzer's checks, on the test cases and on every input that it has found.

mod component;
mod template;

use serde_json::Value;

const FOUND_COMPONENTS: &[&str] = &["<textarea>\na <template>"];

fn cases(rows: &str, field: &str) -> impl Iterator<Item = String> {
    let rows = rows.lines().map(|row| serde_json::from_str::<Value>(row).unwrap());
    rows.map(move |row| row[field].as_str().unwrap().to_owned())
}

#[test]
fn hold_for_what_the_fuzzer_found() {
    FOUND_COMPONENTS.iter().for_each(|file| component::hold_for(file));
}

#[test]
fn hold_for_the_template_cases() {
    let templates = cases(include_str!("../../../../tests/cases/templates.jsonl"), "template");
    let hazards = cases(include_str!("../../../../tests/cases/hazards.jsonl"), "template");
    for (text, position) in templates.chain(hazards).zip(0u16..) {
        // An odd factor spreads the positions over all the bits.
        for choices in [0, position.wrapping_mul(40_503)] {
            eprintln!("{choices:#x} {text:?}");
            template::hold_for(choices, &text);
        }
    }
}

#[test]
fn hold_for_typescript() {
    for text in include_str!("../../../../tests/cases/typescript.txt").lines() {
        // Alone, with blocks, and lowered with a map.
        [0x4000, 0x4030, 0xc400].into_iter().for_each(|choices| template::hold_for(choices, text));
    }
}

#[test]
fn hold_for_newer_syntax_in_every_place() {
    let expressions = "`a${b}` | [...a] | { [a]: b, c } | ({ a = b }) => this.c | ([a] = b) | a(...b,) | () => arguments";
    let patterns = "{ a, b: [c = d] } | a = b | ...a | a,";
    let places = r#"<p :a="X">{{ X }}</p> | <p @a="X" @b.stop="X; X"/> | <p>{{ a|f(X)|g(...X) }}</p> | <input v-model="a[X]">
        | <p><b v-for="a in X" v-if="X" :class="X" v-html="X"/><slot :a="X">{{ X }}</slot></p> | <x-y :a.sync="a[X]" v-a="X"/>"#;
    let scopes = r#"<x-y v-slot="X">{{ a }}</x-y> | <p><b v-for="(X) in e">{{ a }}</b></p>"#;
    for (codes, templates) in [(expressions, places), (patterns, scopes)] {
        for (code, place) in
            codes.split(" | ").flat_map(|it| templates.split(" | ").map(move |place| (it, place)))
        {
            // Alone, on the server, with blocks, and functional with a map.
            for choices in [0, 0x1, 0x30, 0xc00] {
                template::hold_for(choices, &place.replace('X', code));
            }
        }
    }
}

#[test]
fn hold_for_the_component_cases_cut_off_anywhere() {
    for file in cases(include_str!("../../../../tests/cases/sfc.jsonl"), "source") {
        let ends = file.char_indices().map(|(at, _)| at).chain([file.len()]);
        ends.for_each(|end| component::hold_for(&file[..end]));
    }
}

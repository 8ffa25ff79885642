//! A case is a template. It may start with two comments, which are not part of it:
//!
//! ```html
//! <!-- options {"syntax": ["same-name"]} -->
//! <!-- like <a :href="href"></a> -->
//! <a :href></a>
//! ```
//!
//! `like` is for the comparison with Vue's compiler, which gets that template instead.

use std::path::Path;

use vuepeg::Options;
use vuepeg_base::{Bump, Diagnostics};
use vuepeg_lower::{LowerOptions, Whitespace, lower};
use vuepeg_parser::ParseOptions;
use vuepeg_render_tree::Tree;

pub struct Case {
    pub file: String,
    pub template: String,
    pub options: Options,
}

impl Case {
    pub fn read(path: &Path) -> Self {
        let file = std::fs::read_to_string(path).unwrap();
        let (options, rest) = header(file.trim_start_matches('\u{feff}'), "options");
        let template = header(rest, "like").1.to_owned();
        let options = serde_json::from_str(options.unwrap_or("{}"))
            .unwrap_or_else(|error| panic!("wrong options in {}: {error}", path.display()));
        Self { file, template, options }
    }

    /// The render tree, with its comments.
    pub fn lower<'a>(
        &'a self,
        arena: &'a Bump,
        whitespace: Whitespace,
        diagnostics: &mut Diagnostics,
    ) -> Tree<'a> {
        let parse = ParseOptions {
            delimiters: self.options.delimiters.as_ref().map(|(open, close)| (&**open, &**close)),
            syntax: &self.options.syntax,
            ..ParseOptions::default()
        };
        let options = LowerOptions { parse, whitespace, comments: true, ..LowerOptions::default() };
        lower(&self.template, arena, &options, None, diagnostics)
    }
}

/// The text of the comment that `text` starts with, if it has this label, and what follows it.
fn header<'t>(text: &'t str, label: &str) -> (Option<&'t str>, &'t str) {
    let inside = text.trim_start().strip_prefix("<!-- ").and_then(|rest| rest.strip_prefix(label));
    match inside.and_then(|rest| rest.split_once("-->")) {
        Some((value, rest)) => (Some(value), rest),
        None => (None, text),
    }
}

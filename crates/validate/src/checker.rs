use vuepeg_base::{Diagnostics, Role, Span};
use vuepeg_js::FactTable;
use vuepeg_js_parser::exceeded_limit;
use vuepeg_render_tree::Tree;

/// The state of one search for errors. The other files add its methods.
pub(crate) struct Checker<'c, 'a> {
    pub tree: &'c Tree<'a>,
    pub facts: &'c FactTable<'a>,
    pub typescript: bool,
    pub diagnostics: &'c mut Diagnostics,
}

impl Checker<'_, '_> {
    pub fn is_past_limits(&mut self, text: &str, role: Role, slack: u32, span: Span) -> bool {
        let Some(limit) = exceeded_limit(text, role, slack, self.typescript) else { return false };
        let (code, subject) = limit.error();
        self.diagnostics.report(code, span, subject);
        true
    }
}

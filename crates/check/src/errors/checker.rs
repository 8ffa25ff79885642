use vuepeg_base::{Code, Diagnostics, Role, Span};
use vuepeg_js::{FactTable, Limit, exceeded_limit};
use vuepeg_render_tree::Tree;

/// The state of one search for errors. The other files add its methods.
pub(super) struct Checker<'c, 'a> {
    pub tree: &'c Tree<'a>,
    pub facts: &'c FactTable<'a>,
    pub typescript: bool,
    pub diagnostics: &'c mut Diagnostics,
}

impl Checker<'_, '_> {
    pub fn is_past_limits(&mut self, text: &str, role: Role, slack: u32, span: Span) -> bool {
        let Some(limit) = exceeded_limit(text, role, slack, self.typescript) else { return false };
        let code =
            if limit == Limit::Nesting { Code::ExpressionTooDeep } else { Code::ExpressionTooLong };
        self.diagnostics.report(code, span, "");
        true
    }
}

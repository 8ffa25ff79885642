//! Filters that end up as a bitwise OR.

use vuepeg_base::Code;
use vuepeg_render_tree::{Element, Expr, Site};

use super::linter::Linter;

impl<'a> Linter<'a, '_> {
    pub(crate) fn missed_filters(&mut self, element: &Element<'a>) {
        // Here Vue means to take every outer pipe for a filter, so one that is left was missed.
        for (site, value) in element.expressions() {
            if matches!(site, Site::Binding | Site::Interpolation | Site::SlotTarget) {
                self.pipe_as_operator(Code::FilterPipeMissed, value);
            }
        }
        // Here it looks for none. In other directives a bitwise OR may well be meant.
        let takes_no_number = |name| matches!(name, "text" | "html" | "bind" | "on");
        let directives = element.directives().filter(|it| takes_no_number(it.name));
        for value in directives.map(|it| it.value).chain(element.looping().map(|it| it.source)) {
            self.pipe_as_operator(Code::FilterInDirective, value);
        }
    }

    fn pipe_as_operator(&mut self, code: Code, value: Expr) {
        if value.code.replace("||", "").contains('|')
            && let Some(operand) = self.js.filter_like_operand(value.code)
        {
            self.warn_at(code, value.snippet().part(operand));
        }
    }
}

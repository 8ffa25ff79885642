//! Filters that end up as a bitwise OR.

use vuepeg_base::Code;
use vuepeg_render_tree::Element;

use super::linter::Linter;

impl<'a> Linter<'a, '_> {
    pub(crate) fn filters_in_directives(&mut self, element: &Element<'a>) {
        // In other directives a bitwise OR may well be meant.
        let takes_no_number = |name| matches!(name, "text" | "html" | "bind" | "on");
        let directives = element.directives().filter(|it| takes_no_number(it.name));
        for value in directives.map(|it| it.value).chain(element.v_for().map(|it| it.source)) {
            if value.code.replace("||", "").contains('|')
                && let Some(operand) = self.js.filter_like_operand(value.code)
            {
                self.warn_at(Code::FilterInDirective, value.snippet().part(operand));
            }
        }
    }
}

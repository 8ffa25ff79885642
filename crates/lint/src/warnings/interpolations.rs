//! A literal over several lines in an interpolation. It is condensed, since a string is valid only so.

use vuepeg_base::Cause;
use vuepeg_render_tree::{Child, Element, ExprKind};

use super::linter::Linter;

impl Linter<'_, '_> {
    pub(crate) fn condensed_literals(&mut self, element: &Element) {
        for value in element.children.iter().flat_map(Child::interpolations) {
            let has_line_break = |text: &str| text.contains(['\n', '\r']);
            let is_condensed =
                has_line_break(self.source(value.span)) && !has_line_break(value.code);
            if !is_condensed {
                continue;
            }
            let parts = match value.kind() {
                ExprKind::Filtered(it) => [it.input]
                    .into_iter()
                    .chain(it.filters.iter().filter_map(|it| it.arguments))
                    .collect(),
                _ => vec![value],
            };
            for part in parts
                .into_iter()
                .filter(|it| it.snippet().is_written() && it.code.contains(['\'', '"', '`']))
            {
                let literals = self.js.literal_texts(part.code, part.role).unwrap_or_default();
                let mut spans = literals.into_iter().map(|it| part.snippet().span_of(it));
                if let Some(span) = spans.find(|&it| has_line_break(self.source(it))) {
                    self.warn(Cause::LITERAL_OVER_LINES, span, "");
                }
            }
        }
    }
}

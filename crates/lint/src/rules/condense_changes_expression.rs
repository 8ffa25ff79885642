//! A literal over several lines in `{{ }}`, whose line breaks are condensed. It is not corrected, since a string with a
//! line break would be invalid.

use vuepeg_base::{Cause, Diagnostics};
use vuepeg_render_tree::{Child, Element};

use crate::context::Context;

pub fn check(cx: &Context, element: &Element, diagnostics: &mut Diagnostics) {
    let has_line_break = |text: &str| text.contains(['\n', '\r']);
    for value in element.children.iter().flat_map(Child::interpolations) {
        if !has_line_break(cx.source(value.span).text) || has_line_break(value.code) {
            continue;
        }
        let (input, filters) = value.pipeline.map_or((value, &[][..]), |it| (it.input, it.filters));
        for part in [input].into_iter().chain(filters.iter().filter_map(|it| it.arguments)) {
            if part.snippet().is_written() && part.code.contains(['\'', '"', '`']) {
                let literals = cx.js().literal_texts(part.code, part.role).unwrap_or_default();
                let mut spans = literals.into_iter().map(|it| part.snippet().span_of(it));
                if let Some(span) = spans.find(|&it| has_line_break(cx.source(it).text)) {
                    diagnostics.report(Cause::LITERAL_OVER_LINES, span, "");
                }
            }
        }
    }
}

//! `v-text="price | currency"`: the directive takes no filters, so this is a bitwise OR.

use vuepeg_base::{Code, Diagnostics};
use vuepeg_render_tree::BuiltIn::{Bind, Html, On, Text};
use vuepeg_render_tree::Element;

use crate::context::Context;

pub fn check(cx: &Context, element: &Element, diagnostics: &mut Diagnostics) {
    // Other directives can take a number, so a bitwise OR may well be meant there.
    let directives =
        element.directives().filter(|it| matches!(it.built_in, Some(Text | Html | Bind | On)));
    for value in directives.map(|it| it.value).chain(element.v_for().map(|it| it.source)) {
        if value.code.replace("||", "").contains('|')
            && let Some(operand) = cx.js().filter_like_operand(value.code)
        {
            let filter = value.snippet().part(operand);
            diagnostics.report(Code::FilterInDirective, filter.span, filter.text);
        }
    }
}

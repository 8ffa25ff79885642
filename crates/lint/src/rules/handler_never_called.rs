//! `@click="editing ? save : open"`: the handler picks a function, and never calls it.

use vuepeg_base::{Cause, Diagnostics, HandlerShape};
use vuepeg_render_tree::Element;

use crate::context::Context;

pub fn check(cx: &Context, element: &Element, diagnostics: &mut Diagnostics) {
    for listener in element.data.listeners() {
        let code = listener.handler.code;
        let may_give_function = match listener.shape {
            HandlerShape::Statements => !code.is_empty(),
            HandlerShape::Call => code.contains(".bind("),
            HandlerShape::MethodPath | HandlerShape::Function | HandlerShape::LatePath => false,
        };
        if may_give_function && let Some(function) = cx.js().uncalled_function(code) {
            let written = listener.handler.snippet().part(function);
            let span = if written.is_written() { written.span } else { listener.span };
            diagnostics.report(Cause::HANDLER_DISCARDS_FUNCTION, span, written.text);
        }
    }
}

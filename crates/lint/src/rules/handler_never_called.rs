//! `@click="editing ? save : open"`: the handler picks a function, and never calls it.

use vuepeg_base::{Cause, Diagnostics, HandlerShape};
use vuepeg_render_tree::Element;

use crate::context::Context;

pub fn check(cx: &Context, element: &Element, diagnostics: &mut Diagnostics) {
    for listener in element.data.listeners() {
        let code = listener.handler.code.snippet();
        let may_give_function = match listener.handler.shape {
            HandlerShape::Statements => !code.text.is_empty(),
            HandlerShape::Call => code.text.contains(".bind("),
            HandlerShape::MethodPath | HandlerShape::Function | HandlerShape::LatePath => false,
        };
        if may_give_function && let Some(function) = cx.js().uncalled_function(code.text) {
            let written = code.part(function);
            let span = if written.is_written() { written.span } else { listener.span };
            diagnostics.report(Cause::HANDLER_DISCARDS_FUNCTION, span, written.text);
        }
    }
}

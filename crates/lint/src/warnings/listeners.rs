//! Handlers that never run.

use vuepeg_base::{Cause, HandlerShape};
use vuepeg_render_tree::Element;

use super::linter::Linter;

impl Linter<'_, '_> {
    pub(crate) fn uncalled_handlers(&mut self, element: &Element) {
        for listener in element.listeners() {
            let code = listener.handler.code;
            let is_wrapped = match listener.shape {
                HandlerShape::Statements => !code.is_empty(),
                HandlerShape::Call => code.contains(".bind("),
                HandlerShape::MethodPath | HandlerShape::Function | HandlerShape::LatePath => false,
            };
            if is_wrapped && let Some(function) = self.js.uncalled_function(code) {
                let written = listener.handler.snippet().part(function);
                let span = if written.is_written() { written.span } else { listener.span };
                self.warn(Cause::HANDLER_DISCARDS_FUNCTION, span, written.text);
            }
        }
    }
}

//! Handlers that never run.

use rustc_hash::FxHashMap;
use vuepeg_base::{Cause, Code, HandlerShape};
use vuepeg_render_tree::{Datum, Element};

use super::linter::Linter;

impl Linter<'_, '_> {
    pub(crate) fn uncalled_handlers(&mut self, element: &Element) {
        for listener in element.listeners() {
            let code = listener.handler.code;
            let is_wrapped = match listener.shape {
                HandlerShape::Statements => !code.is_empty(),
                HandlerShape::Call => code.contains(".bind("),
                HandlerShape::MethodPath | HandlerShape::Function => false,
            };
            if is_wrapped && let Some(function) = self.js.uncalled_function(code) {
                let written = listener.handler.snippet().part(function);
                let span = if written.is_written() { written.span } else { listener.span };
                let cause = match self.js.is_async_function(code) {
                    true => Cause::ASYNC_HANDLER_UNCALLED,
                    false => Code::HandlerNeverCalled.into(),
                };
                self.diagnostics.report(cause, span, written.text);
            }
        }
    }

    /// Vue groups listeners by how their names are spelled, and a group's name is never dynamic.
    pub(crate) fn merged_listeners(&mut self) {
        let written = self.tree.elements.iter().map(|element| element.data.items());
        let with_models = self.generated.expansions.iter().map(|expansion| expansion.data);
        for data in written.chain(with_models) {
            let listeners = data.iter().filter_map(|datum| match datum {
                Datum::Listener(listener) => Some(listener),
                _ => None,
            });
            let dynamic = listeners.clone().filter(|listener| listener.naming.is_dynamic());
            if dynamic.clone().next().is_none() {
                continue;
            }
            let mut counts = FxHashMap::default();
            for listener in listeners {
                *counts.entry((listener.native, listener.event)).or_insert(0) += 1;
            }
            for listener in dynamic.filter(|it| counts[&(it.native, it.event)] > 1) {
                self.warn(Code::DynamicEventMadeStatic, listener.span, listener.event);
            }
        }
    }
}

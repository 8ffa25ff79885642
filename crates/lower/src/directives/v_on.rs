//! `v-on:event` and `@event`.

use vuepeg_base::{Code, HandlerShape, Role};
use vuepeg_corrections::called_operators;
use vuepeg_js::Inspector;
use vuepeg_render_tree::{Attribute, Datum, Directive, Handler, Listener, Naming};

use crate::expression::handler_of_shape;
use crate::lowerer::Lowerer;

/// Modifiers that the runtime reads from a prefix before the event's name, innermost first.
const PREFIXES: [(&str, &str); 3] = [("capture", "!"), ("once", "~"), ("passive", "&")];

impl<'a> Lowerer<'a, '_> {
    pub(super) fn v_on(
        &mut self,
        attribute: &Attribute<'a>,
        shape: HandlerShape,
        parts: &Directive<'a>,
    ) {
        let handler = handler_of_shape(&self.tree, attribute.value.trim(), shape);
        attribute.expression.set(handler.code.id);
        if shape != HandlerShape::MethodPath {
            self.reject_called_operators(handler);
        }
        let mut listener =
            Listener::new(parts.argument.unwrap_or_default(), handler, attribute.span);
        (listener.naming, listener.native) = (parts.naming, parts.has_modifier("native"));
        if !parts.modifiers.is_empty() {
            self.apply_event_modifiers(&mut listener, parts);
        }
        self.data.push(Datum::Listener(self.tree.arena.alloc(listener)));
    }

    /// `delete(id)` was meant as a call.
    fn reject_called_operators(&mut self, Handler { code, shape, .. }: Handler<'a>) {
        let js = Inspector { typescript: self.tree.typescript };
        // Vue returns what a lone call gives, but nobody reads that.
        let role =
            if shape == HandlerShape::Function { Role::Expression } else { Role::Statements };
        for operator in called_operators(js, code.code, role) {
            self.remark(Code::MethodNamedDelete.into(), code.snippet().part(operator));
        }
    }

    fn apply_event_modifiers(&mut self, listener: &mut Listener<'a>, parts: &Directive<'a>) {
        if parts.has_modifier("prevent") && parts.has_modifier("passive") {
            self.diagnostics.report(Code::PassivePrevent, listener.span, "");
        }
        let mut event = listener.event;
        let mut modifiers = parts.modifiers.to_vec();
        let mut remove = |name: &str| modifiers.retain(|modifier| *modifier != name);
        // Other mouse buttons fire no click.
        let buttons = [("right", "contextmenu"), ("middle", "mouseup")];
        if let Some((button, instead)) =
            buttons.into_iter().find(|(button, _)| parts.has_modifier(button))
        {
            if parts.naming.is_dynamic() {
                event =
                    self.tree.concat(&["(", event, ")==='click'?'", instead, "':(", event, ")"]);
            } else if event == "click" {
                event = instead;
                if button == "right" {
                    remove(button);
                }
            }
        }
        for (modifier, prefix) in
            PREFIXES.into_iter().filter(|(modifier, _)| parts.has_modifier(modifier))
        {
            remove(modifier);
            event = match parts.naming.is_dynamic() {
                true => self.tree.concat(&["_p(", event, ",\"", prefix, "\")"]),
                false => self.tree.concat(&[prefix, event]),
            };
        }
        remove("native");
        if parts.naming.is_dynamic() && event != listener.event {
            listener.naming =
                Naming::Dynamic(self.tree.arena.alloc(self.tree.made_up(event, listener.span)));
        }
        listener.event = event;
        listener.modifiers = Some(self.tree.arena.alloc_slice_copy(&modifiers));
    }
}

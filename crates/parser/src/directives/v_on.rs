//! `v-on:event` and `@event`.

use vuepeg_ast::{Attribute, AttributeForm, Code, Datum, HandlerShape, Listener, ecma};
use vuepeg_grammar::{Rule, scan};

use super::name::DirectiveName;
use crate::Parser;

/// Modifiers that the runtime reads from a mark before the event's name, innermost first.
const MARKS: [(&str, &str); 3] = [("capture", "!"), ("once", "~"), ("passive", "&")];

pub fn handler_shape(code: &str) -> HandlerShape {
    let mut parts = scan(Rule::handler, code);
    match (parts.next(), parts.next()) {
        (None, _) => HandlerShape::Statements,
        (Some(start), _) if start.rule != Rule::method_path => HandlerShape::Function,
        (Some(_), Some(end)) if end.rule == Rule::EOI => HandlerShape::MethodPath,
        // Vue takes the first `(` after the last `)` for the call's, even inside a string.
        (Some(path), Some(_)) if path.text(code).rfind('(') > path.text(code).rfind(')') => {
            HandlerShape::Statements
        }
        (Some(_), _) => HandlerShape::Call,
    }
}

impl<'a> Parser<'a, '_> {
    pub(super) fn v_on(&mut self, attribute: &Attribute<'a>, parts: &DirectiveName<'a>) {
        let handler = self.tree.expression(ecma::trim(attribute.value), attribute.span);
        let shape = match attribute.form {
            AttributeForm::SimpleOnMethod if handler.code.ends_with(')') => HandlerShape::Call,
            AttributeForm::SimpleOnMethod => HandlerShape::MethodPath,
            _ => handler_shape(handler.code),
        };
        let mut listener = Listener {
            event: parts.argument.unwrap_or_default(),
            form: parts.form(),
            native: parts.has_modifier("native"),
            runs_first: false,
            handler,
            shape,
            modifiers: None,
            span: attribute.span,
        };
        if !parts.modifiers.is_empty() {
            self.apply_event_modifiers(&mut listener, parts);
        }
        self.data.push(Datum::Listener(self.tree.arena.alloc(listener)));
    }

    fn apply_event_modifiers(&mut self, listener: &mut Listener<'a>, parts: &DirectiveName<'a>) {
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
            if parts.dynamic {
                event =
                    self.tree.concat(&["(", event, ")==='click'?'", instead, "':(", event, ")"]);
            } else if event == "click" {
                event = instead;
                if button == "right" {
                    remove(button);
                }
            }
        }
        for (modifier, mark) in
            MARKS.into_iter().filter(|(modifier, _)| parts.has_modifier(modifier))
        {
            remove(modifier);
            event = match parts.dynamic {
                true => self.tree.concat(&["_p(", event, ",\"", mark, "\")"]),
                false => self.tree.concat(&[mark, event]),
            };
        }
        remove("native");
        listener.event = event;
        listener.modifiers = Some(self.tree.arena.alloc_slice_copy(&modifiers));
    }
}

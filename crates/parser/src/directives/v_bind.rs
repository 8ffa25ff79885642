//! `v-bind:name` and `:name`.

use vuepeg_ast::{Attribute, Binding, Code, Datum, ElementId, Expr, Form, Listener, ecma};

use super::name::DirectiveName;
use crate::{Parser, assignment, handler_shape};

impl<'a> Parser<'a, '_> {
    /// Whether the name is bound as a DOM property.
    #[inline]
    pub(super) fn needs_prop(&self, id: ElementId, name: &str) -> bool {
        let element = &self.tree[id];
        let is_prop = match (name, element.tag) {
            ("value", "input" | "textarea" | "option" | "select" | "progress") => {
                element.attribute("type").is_none_or(|kind| kind.value != "button")
            }
            ("selected", "option") | ("checked", "input") | ("muted", "video") => true,
            _ => false,
        };
        is_prop && !self.data.iter().any(|datum| matches!(datum, Datum::Component(_)))
    }

    pub(super) fn v_bind(
        &mut self,
        id: ElementId,
        attribute: &Attribute<'a>,
        parts: &DirectiveName<'a>,
    ) {
        let value = self.bound_value(attribute);
        if value.code.is_empty() {
            self.diagnostics.report(Code::EmptyBinding, attribute.span, attribute.name);
        }
        let mut name = parts.argument.unwrap_or_default();
        let as_prop = parts.has_modifier("prop");
        if as_prop && !parts.dynamic {
            name = self.camelize(name);
            name = if name == "innerHtml" { "innerHTML" } else { name };
        }
        if parts.has_modifier("camel") && !parts.dynamic {
            name = self.camelize(name);
        }
        let binding = self.tree.arena.alloc(Binding {
            name,
            form: parts.form(),
            value,
            span: attribute.span,
        });
        if parts.has_modifier("sync") {
            self.sync(binding);
        }
        self.data.push(if as_prop || self.needs_prop(id, name) {
            Datum::Prop(binding)
        } else {
            Datum::Attr(binding)
        });
    }

    fn camelize(&self, name: &str) -> &'a str {
        self.tree.arena.alloc_str(&ecma::camelize(name))
    }

    fn sync(&mut self, binding: &Binding<'a>) {
        let Binding { name, value, span, .. } = *binding;
        let handler =
            Expr::code(ecma::trim(assignment(&self.tree, value.code, "$event")), value.span);
        let shape = handler_shape(handler.code);
        let mut listen = |event: &[&str], form| {
            let event = self.tree.concat(event);
            let listener = Listener {
                event,
                form,
                native: false,
                runs_first: false,
                handler,
                shape,
                modifiers: None,
                span,
            };
            self.data.push(Datum::Listener(self.tree.arena.alloc(listener)));
        };
        if binding.form == Form::Dynamic {
            return listen(&["\"update:\"+(", name, ")"], Form::Dynamic);
        }
        let (camel, hyphenated) = (ecma::camelize(name), ecma::hyphenate(name));
        listen(&["update:", &camel], Form::Plain);
        if hyphenated != camel {
            listen(&["update:", &hyphenated], Form::Plain);
        }
    }
}

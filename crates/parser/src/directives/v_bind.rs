//! `v-bind:name` and `:name`.

use vuepeg_ast::{Attribute, Binding, Code, Datum, ElementId, Expr, Form, Listener, ecma};

use super::name::DirectiveName;
use crate::{Parser, assignment, handler_shape};

/// What decides whether a name is bound as a DOM property.
#[derive(Clone, Copy, Default)]
pub(super) struct Target<'a> {
    /// Empty for an element with `is`, or with no name that must be a property.
    tag: &'a str,
    is_button: bool,
}

impl Target<'_> {
    pub fn needs_prop(self, name: &str) -> bool {
        match (self.tag, name) {
            ("input" | "textarea" | "option" | "select" | "progress", "value") => !self.is_button,
            ("option", "selected") | ("input", "checked") | ("video", "muted") => true,
            _ => false,
        }
    }
}

impl<'a> Parser<'a, '_> {
    pub(super) fn binding_target(&self, id: ElementId) -> Target<'a> {
        let element = &self.tree[id];
        if !matches!(element.tag, "input" | "textarea" | "option" | "select" | "progress" | "video")
        {
            return Target::default();
        }
        let is_component = self.data.iter().any(|datum| matches!(datum, Datum::Component(_)));
        let is_button = element.attribute("type").is_some_and(|kind| kind.value == "button");
        Target { tag: if is_component { "" } else { element.tag }, is_button }
    }

    pub(super) fn v_bind(
        &mut self,
        attribute: &Attribute<'a>,
        parts: &DirectiveName<'a>,
        target: Target,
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
        self.data.push(if as_prop || target.needs_prop(name) {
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

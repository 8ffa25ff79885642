//! A file for each directive or special attribute. `element.rs` has the order in which they run.

mod class;
mod identity;
mod name;
mod style;
mod v_bind;
mod v_for;
mod v_if;
pub(crate) mod v_model;
pub(crate) mod v_on;
mod v_pre;
mod v_slot;

use vuepeg_ast::{Attribute, Binding, ByteKinds, Datum, Directive, ElementId, Expr, Fate, Form};

use crate::Parser;
use name::{DirectiveName, Kind};

impl<'a> Parser<'a, '_> {
    /// Turns every attribute that is still listed into a binding, a listener or a directive.
    pub(crate) fn remaining_attributes(&mut self, id: ElementId) {
        // Once for the element: this searches its attributes and data.
        let target = self.binding_target(id);
        for attribute in self.tree[id].listed_attributes() {
            self.tree[id].plain = Some(false);
            let Some(name) = self.directive_name(attribute) else {
                self.plain_attribute(attribute, target);
                continue;
            };
            self.tree[id].has_bindings = true;
            match name.kind {
                Kind::Bind => self.v_bind(attribute, &name, target),
                Kind::On => self.v_on(attribute, &name),
                Kind::Named(directive) => self.named_directive(id, attribute, directive, &name),
            }
        }
    }

    fn plain_attribute(&mut self, attribute: &Attribute<'a>, target: v_bind::Target) {
        let kinds = ByteKinds::of(attribute.value);
        self.reject_interpolation(attribute, kinds);
        let Attribute { name, span, .. } = *attribute;
        let value = self.string_literal(attribute, kinds);
        let attr = Binding { name, form: Form::Plain, value, span };
        self.data.push(Datum::Attr(self.tree.arena.alloc(attr)));
        // Browsers read this attribute only while they parse HTML.
        if name == "muted" && target.needs_prop(name) {
            let prop = Binding { value: Expr::literal("true", span), ..attr };
            self.data.push(Datum::Prop(self.tree.arena.alloc(prop)));
        }
    }

    fn named_directive(
        &mut self,
        id: ElementId,
        attribute: &Attribute<'a>,
        name: &'a str,
        parts: &DirectiveName<'a>,
    ) {
        self.data.push(Datum::Directive(self.tree.arena.alloc(Directive {
            name,
            raw_name: attribute.name,
            value: self.raw_value(attribute),
            argument: parts.argument,
            dynamic_argument: parts.dynamic,
            modifiers: parts.modifiers,
            span: attribute.span,
            fate: Fate::ByName,
        })));
        if name == "model" {
            self.reject_model_on_alias(id, attribute);
        }
    }
}

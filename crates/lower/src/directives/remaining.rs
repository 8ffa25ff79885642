//! The attributes that no directive has taken.

use vuepeg_ast::DirectiveKind;
use vuepeg_base::{Snippet, ecma};
use vuepeg_parser::directive_as_named;
use vuepeg_render_tree::{
    Attribute, Binding, BuiltIn, Datum, Directive, ElementId, Expr, Handling, Naming, Value,
};

use super::v_bind::PropRules;
use crate::attributes::static_binding;
use crate::lowerer::Lowerer;

impl<'a> Lowerer<'a, '_> {
    /// Turns every attribute that is left into a binding, a listener or a directive.
    pub(crate) fn remaining_attributes(&mut self, id: ElementId) {
        // Once for the element: this searches its attributes and data.
        let rules = self.prop_rules(id);
        for attribute in self.tree[id].attributes.untaken() {
            self.decide_data_object(id, true);
            let Some(mut written) = attribute.directive else {
                self.html_attribute(attribute, rules);
                continue;
            };
            self.tree[id].has_bindings = true;
            if written.kind == DirectiveKind::Slot {
                let name = Snippet::made_up(attribute.name, attribute.span);
                let start = attribute.span.start as usize;
                let in_source =
                    || Snippet::source(self.tree.source).part(start..start + name.text.len());
                written = directive_as_named(
                    self.tree.arena,
                    if attribute.is_written { in_source() } else { name },
                );
            }
            let parts = self.directive(attribute, written);
            match written.kind {
                DirectiveKind::Bind => self.v_bind(attribute, &parts, rules),
                DirectiveKind::On => self.v_on(attribute, written.handler_shape, &parts),
                _ => self.named_directive(id, attribute, parts),
            }
        }
    }

    fn html_attribute(&mut self, attribute: &Attribute<'a>, rules: PropRules) {
        self.reject_interpolation(attribute);
        let attr = static_binding(attribute);
        self.data.push(Datum::Attr(self.tree.arena.alloc(attr)));
        // Browsers read this attribute only while they parse HTML.
        if attr.name == "muted" && self.needs_prop(attr.name, rules) {
            let prop = Binding { value: Value::Code(Expr::literal("true", attr.span)), ..attr };
            self.data.push(Datum::Prop(self.tree.arena.alloc(prop)));
        }
    }

    /// Its argument and modifiers as Vue keeps them: each modifier once, in the order of an object's keys.
    fn directive(
        &self,
        attribute: &Attribute<'a>,
        written: &vuepeg_ast::Directive<'a>,
    ) -> Directive<'a> {
        let arena = self.tree.arena;
        let dynamic =
            written.argument.filter(|it| it.is_dynamic).map(|it| self.tree.expression(it.name));
        let mut modifiers = Vec::from_iter(written.modifiers.iter().map(|it| it.text));
        ecma::assign_to_object(&mut modifiers, |modifier| *modifier);
        Directive {
            name: written.name,
            built_in: None,
            raw_name: attribute.name,
            value: Expr::literal("", attribute.span),
            argument: written.argument.map(|it| it.name.text),
            naming: dynamic.map_or(Naming::Argument, |it| Naming::Dynamic(arena.alloc(it))),
            modifiers: if modifiers.is_empty() { &[] } else { arena.alloc_slice_copy(&modifiers) },
            span: attribute.span,
            handling: Handling::ByName,
            expansion: None,
        }
    }

    fn named_directive(&mut self, id: ElementId, attribute: &Attribute<'a>, parts: Directive<'a>) {
        let (built_in, value) = (BuiltIn::of(parts.name), self.raw_value(attribute));
        let directive = self.tree.arena.alloc(Directive { built_in, value, ..parts });
        self.data.push(Datum::Directive(directive));
        if built_in == Some(BuiltIn::Model) {
            self.reject_model_on_alias(id, attribute);
        }
    }
}

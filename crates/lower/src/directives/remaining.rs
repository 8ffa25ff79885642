//! The attributes that no directive has taken.

use vuepeg_ast::DirectiveKind;
use vuepeg_base::Snippet;
use vuepeg_parser::directive_as_named;
use vuepeg_render_tree::{
    Attribute, Binding, BuiltIn, Datum, Directive, ElementId, Expr, Handling, Value,
};

use super::parts::DirectiveParts;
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
            let parts = DirectiveParts::of(&self.tree, written);
            match written.kind {
                DirectiveKind::Bind => self.v_bind(attribute, &parts, rules),
                DirectiveKind::On => self.v_on(attribute, written.handler_shape, &parts),
                _ => self.named_directive(id, attribute, written.name, &parts),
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

    fn named_directive(
        &mut self,
        id: ElementId,
        attribute: &Attribute<'a>,
        name: &'a str,
        parts: &DirectiveParts<'a>,
    ) {
        let built_in = BuiltIn::of(name);
        self.data.push(Datum::Directive(self.tree.arena.alloc(Directive {
            name,
            built_in,
            raw_name: attribute.name,
            value: self.raw_value(attribute),
            argument: parts.argument,
            naming: parts.naming,
            modifiers: parts.modifiers,
            span: attribute.span,
            handling: Handling::ByName,
            expansion: None,
        })));
        if built_in == Some(BuiltIn::Model) {
            self.reject_model_on_alias(id, attribute);
        }
    }
}

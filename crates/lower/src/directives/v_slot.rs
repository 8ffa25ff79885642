//! `v-slot`, the older `slot` and `slot-scope`, and `<slot>`.

use vuepeg_base::{Cause, Code, Role, TagFacts, ecma};
use vuepeg_render_tree::{
    Attribute, Binding, BuiltIn, DEFAULT_SLOT, Datum, Element, ElementId, Expr, NO_SLOT_PROPS,
    Naming, SlotContent, Special, Value,
};

use crate::lowerer::{Lowerer, Open};

impl<'a> Lowerer<'a, '_> {
    pub(crate) fn slot_attributes(&mut self, id: ElementId) {
        let scope = self.slot_scope_attribute(id).map(|it| self.raw_value_as(Role::Parameters, it));
        let target = self.take_value(id, Special::Slot).and_then(Value::non_empty);
        if scope.is_none() && target.is_none() {
            return;
        }
        let element = &self.tree[id];
        let dynamic_target = target.is_some() && element.binds(Special::Slot);
        // The attribute is kept for shadow DOM.
        if let Some(value) = target.filter(|_| !element.is_template() && scope.is_none()) {
            let attr = Binding {
                name: "slot",
                naming: Naming::Attribute,
                value,
                span: self.attribute_span(id, value),
            };
            self.data.push(Datum::Attr(self.tree.arena.alloc(attr)));
        }
        let target = target.map(|name| match self.tree.expression_of(name) {
            unnamed if unnamed.code == "\"\"" => Expr::literal(DEFAULT_SLOT, unnamed.span),
            name => name,
        });
        self.tree[id].slot = Some(self.tree.arena.alloc(SlotContent {
            target,
            dynamic_target,
            scope,
            holder: None,
        }));
    }

    fn slot_scope_attribute(&mut self, id: ElementId) -> Option<&'a Attribute<'a>> {
        let element = &self.tree[id];
        if element.is_template()
            && let Some(scope) = self.take_non_empty(id, Special::Scope)
        {
            self.diagnostics.report(Code::DeprecatedScope, scope.span, "");
            return Some(scope);
        }
        let scope = self.take_non_empty(id, Special::SlotScope)?;
        if !element.is_template() && element.non_empty_attribute(BuiltIn::For).is_some() {
            self.diagnostics.report(Code::SlotScopeWithLoop, scope.span, element.tag);
        }
        Some(scope)
    }

    pub(crate) fn v_slot(&mut self, id: ElementId, open: Option<&mut Open<'a>>) {
        if !self.tree[id].attributes.has(BuiltIn::Slot) {
            return;
        }
        let element = &self.tree[id];
        let Some(attribute) = element.attributes.untaken().find(|it| it.is(BuiltIn::Slot)) else {
            return;
        };
        attribute.is_taken.set(true);
        if element.slot.is_some() {
            self.diagnostics.report(Code::MixedSlotSyntax, attribute.span, "");
        }
        let is_template = element.is_template();
        let of_parent = |parent: &Open| {
            *parent.receives_slots.get_or_init(|| may_receive_slots(&self.tree[parent.id]))
        };
        let is_received = match is_template {
            true => self.open.last().is_none_or(of_parent),
            false => may_receive_slots(element),
        };
        if !is_received {
            self.diagnostics.report(Code::SlotOutsideComponent, attribute.span, attribute.name);
        }
        let (name, slot) = self.slot_content(attribute);
        if is_template {
            self.tree[id].slot = Some(slot);
            return;
        }
        // On the component itself, the directive stands for a <template> around the children.
        let content = Element::template(self.tree[id].span, self.tree[id].start_tag_end);
        let content =
            self.tree.elements.push(Element { parent: Some(id), slot: Some(slot), ..content });
        let Some(open) = open else { return self.data.push(Datum::ScopedSlot { name, content }) };
        if !open.scoped_slots.is_empty() {
            self.diagnostics.report(Code::AmbiguousDefaultSlot, attribute.span, attribute.name);
            self.remove_scoped_children(open.first_child);
            for &(_, dropped) in open.scoped_slots.iter().filter(|it| it.0 == name) {
                let span = self.tree[dropped].start_tag();
                self.diagnostics.report(
                    Cause::SLOT_GIVEN_BY_COMPONENT,
                    span,
                    name.trim_matches('"'),
                );
            }
        }
        open.scoped_slots.push((name, content));
        self.tree[content].children = self.take_children(open.first_child);
        for child in self.tree[content].child_elements() {
            self.tree[child].parent = Some(content);
        }
    }

    fn slot_content(&mut self, attribute: &Attribute<'a>) -> (&'a str, &'a SlotContent<'a>) {
        let argument = attribute.directive.and_then(|it| it.argument);
        let dynamic_target = argument.is_some_and(|it| it.is_dynamic);
        let is_shorthand = attribute.directive.is_some_and(|it| it.is_shorthand);
        let (name, span) = match argument.map(|it| it.name) {
            Some(name) if !name.text.is_empty() || dynamic_target => (name.text, name.span),
            Some(name) if is_shorthand => {
                self.diagnostics.report(Code::UnnamedSlotShorthand, attribute.span, "");
                ("", name.span)
            }
            _ => ("default", attribute.span),
        };
        let quoted = self.tree.concat(&["\"", name, "\""]);
        let target = match argument {
            Some(argument) if dynamic_target => self.tree.expression(argument.name),
            // Vue quotes the name without escaping it.
            _ if ecma::needs_escapes(name) => self.tree.made_up(quoted, span),
            _ => Expr::literal(quoted, span),
        };
        let scope = self
            .raw_value_as(Role::Parameters, attribute)
            .non_empty()
            .or(Some(Expr::literal(NO_SLOT_PROPS, attribute.span)));
        (
            target.code,
            self.tree.arena.alloc(SlotContent {
                target: target.non_empty(),
                dynamic_target,
                scope,
                holder: None,
            }),
        )
    }

    pub(crate) fn slot_outlet(&mut self, id: ElementId) {
        if self.tree[id].is_slot_outlet() {
            let name = self.take_value(id, Special::Name);
            self.add_datum(Datum::SlotName, name);
        }
    }
}

pub(crate) fn may_receive_slots(element: &Element) -> bool {
    let facts = element
        .non_empty_attribute(Special::Is)
        .map_or(element.facts, |is| TagFacts::of(is.value.text));
    !facts.is_reserved() || element.binds(Special::Is)
}

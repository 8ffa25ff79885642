//! `v-slot`, the older `slot` and `slot-scope`, and `<slot>`.

use vuepeg_ast::{
    Attribute, AttributeForm, Binding, Child, Code, Datum, Element, ElementId, Expr, Form,
    NO_SLOT_PROPS, SlotContent, Span, TagFacts, ecma,
};
use vuepeg_grammar::{Rule, scan};

use super::name::argument;
use crate::Parser;
use crate::nesting::Open;

impl<'a> Parser<'a, '_> {
    pub(crate) fn slot_attributes(&mut self, id: ElementId) {
        let scope = self.slot_scope_attribute(id).map(|attribute| self.raw_value(attribute));
        let mut target = self.take_bound_or_static(id, "slot").and_then(Expr::non_empty);
        if scope.is_none() && target.is_none() {
            return;
        }
        let element = &self.tree[id];
        let dynamic_target =
            target.is_some() && element.filled(":slot").or(element.filled("v-bind:slot")).is_some();
        // The attribute is kept for shadow DOM.
        if let Some(value) = target.filter(|_| element.tag != "template" && scope.is_none()) {
            let attr = Binding {
                name: "slot",
                form: Form::Plain,
                value,
                span: self.attribute_span(id, value),
            };
            self.data.push(Datum::Attr(self.tree.arena.alloc(attr)));
        }
        if let Some(unnamed) = target.filter(|target| target.code == "\"\"") {
            target = Some(Expr::literal("\"default\"", unnamed.span));
        }
        self.tree[id].slot =
            Some(self.tree.arena.alloc(SlotContent { target, dynamic_target, scope }));
    }

    fn slot_scope_attribute(&mut self, id: ElementId) -> Option<&'a Attribute<'a>> {
        let element = &self.tree[id];
        if element.tag == "template"
            && let Some(scope) = self.take_filled(id, "scope")
        {
            self.diagnostics.report(Code::DeprecatedScope, scope.span, "");
            return Some(scope);
        }
        let scope = self.take_filled(id, "slot-scope")?;
        if element.tag != "template" && element.filled("v-for").is_some() {
            self.diagnostics.report(Code::SlotScopeWithLoop, scope.span, element.tag);
        }
        Some(scope)
    }

    pub(crate) fn v_slot(&mut self, id: ElementId, open: Option<&mut Open<'a>>) {
        if !self.names.has_slot_directive() {
            return;
        }
        let element = &self.tree[id];
        let Some(attribute) = element.listed_attributes().find(|it| it.form == AttributeForm::Slot)
        else {
            return;
        };
        attribute.listed.set(false);
        if element.slot.is_some() {
            self.diagnostics.report(Code::MixedSlotSyntax, attribute.span, "");
        }
        let is_template = element.tag == "template";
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
        let Element { span, start_tag_end, .. } = self.tree[id];
        let (tag, facts) = ("template", TagFacts::of("template"));
        let content =
            Element { tag, facts, span, start_tag_end, parent: Some(id), ..Element::default() };
        let content = self.tree.add(Element { slot: Some(slot), ..content });
        let Some(open) = open else { return self.data.push(Datum::ScopedSlot { name, content }) };
        if !open.scoped_slots.is_empty() {
            self.diagnostics.report(Code::AmbiguousDefaultSlot, attribute.span, attribute.name);
            self.remove_scoped_children(open.first_child);
        }
        open.scoped_slots.push((name, content));
        self.tree[content].children = self.take_children(open.first_child);
        for child in self.tree[content].child_elements() {
            self.tree[child].parent = Some(content);
        }
    }

    fn slot_content(&mut self, attribute: &Attribute<'a>) -> (&'a str, &'a SlotContent<'a>) {
        let written = attribute.name;
        let (mut name, dynamic_target) = scan(Rule::slot_parts, written)
            .next()
            .map_or(("", false), |found| argument(found, written));
        if written == "#" {
            self.diagnostics.report(Code::UnnamedSlotShorthand, attribute.span, "");
        } else if name.is_empty() && !dynamic_target {
            name = "default";
        }
        let mut target = self.tree.expression(name, attribute.span);
        if !dynamic_target {
            // Vue quotes the name without escaping it.
            let make: fn(&'a str, Span) -> Expr<'a> =
                if ecma::needs_escapes(name) { Expr::code } else { Expr::literal };
            target = make(self.tree.concat(&["\"", name, "\""]), target.span);
        }
        let scope = self
            .raw_value(attribute)
            .non_empty()
            .or(Some(Expr::literal(NO_SLOT_PROPS, attribute.span)));
        (
            target.code,
            self.tree.arena.alloc(SlotContent {
                target: target.non_empty(),
                dynamic_target,
                scope,
            }),
        )
    }

    pub(crate) fn slot_outlet(&mut self, id: ElementId) {
        if self.tree[id].tag == "slot" {
            let name = self.take_bound_or_static(id, "name");
            self.data.extend(name.map(Datum::SlotName));
        }
    }

    pub(crate) fn move_scoped_slots_out_of_children(&mut self, open: &mut Open<'a>) {
        self.remove_scoped_children(open.first_child);
        self.trim_trailing_space(open.first_child);
        ecma::assign_to_object(&mut open.scoped_slots, |(name, _)| *name);
        self.data.extend(self.tree[open.id].data.iter());
        self.data.extend(
            open.scoped_slots.iter().map(|&(name, content)| Datum::ScopedSlot { name, content }),
        );
        self.store_data(open.id);
    }

    fn remove_scoped_children(&mut self, first_child: usize) {
        let is_scoped = |child: &mut Child| {
            child.element().is_some_and(|id| self.tree[id].slot_scope().is_some())
        };
        self.children.extract_if(first_child.., is_scoped).for_each(drop);
    }
}

fn may_receive_slots(element: &Element) -> bool {
    let facts = element.filled("is").map_or(element.facts, |is| TagFacts::of(is.value));
    !facts.is_reserved() || element.filled(":is").or(element.filled("v-bind:is")).is_some()
}

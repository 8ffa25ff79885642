//! Questions that several stages ask of an element.

use vuepeg_base::{ElementKind, Span, TagFacts};

use crate::attribute::{Attribute, AttributeKind};
use crate::data::{Binding, Data, Datum, Directive, ElementId, Listener};
use crate::expression::Expr;
use crate::names::{BuiltIn, Special};
use crate::tree::{Branch, DEFAULT_SLOT, DataObject, Element, Holder, Loop, NO_SLOT_PROPS};
use crate::value::Value;

macro_rules! pick {
    ($data:expr, $pattern:pat => $found:expr) => {
        $data.iter().filter_map(|datum| match *datum {
            $pattern => Some($found),
            _ => None,
        })
    };
}

impl<'a> Element<'a> {
    /// A `<template>` that the compiler adds.
    pub fn template(span: Span, start_tag_end: u32) -> Self {
        let tag = "template";
        Self { tag, facts: TagFacts::of(tag), span, start_tag_end, ..Self::default() }
    }

    pub fn start_tag(&self) -> Span {
        Span { start: self.span.start, end: self.start_tag_end }
    }

    pub fn kind(&self) -> ElementKind {
        self.facts.kind()
    }

    pub fn is_template(&self) -> bool {
        self.kind() == ElementKind::Template
    }

    pub fn is_slot_outlet(&self) -> bool {
        self.kind() == ElementKind::SlotOutlet
    }

    /// Either may render any number of nodes.
    pub fn is_template_or_slot(&self) -> bool {
        matches!(self.kind(), ElementKind::Template | ElementKind::SlotOutlet)
    }

    pub fn has_data_object(&self) -> bool {
        self.data_object != DataObject::Omitted
    }

    pub fn attribute(&self, kind: impl Into<AttributeKind>) -> Option<&'a Attribute<'a>> {
        self.attributes.find(kind)
    }

    /// Vue mostly takes an attribute with an empty value for an absent one.
    pub fn non_empty_attribute(&self, kind: impl Into<AttributeKind>) -> Option<&'a Attribute<'a>> {
        self.attribute(kind).filter(|attribute| !attribute.value.text.is_empty())
    }

    /// `:name`, then `v-bind:name`, unless their values are empty.
    pub fn bound(&self, name: Special) -> impl Iterator<Item = &'a Attribute<'a>> {
        let spellings = [AttributeKind::ShortBinding(name), AttributeKind::LongBinding(name)];
        spellings.into_iter().filter_map(|kind| self.non_empty_attribute(kind))
    }

    pub fn binds(&self, name: Special) -> bool {
        self.bound(name).next().is_some()
    }

    /// The loop, unless it has nothing after `in` and so repeats nothing.
    pub fn v_for(&self) -> Option<&'a Loop<'a>> {
        self.repeat.filter(|repeat| !repeat.source.code.is_empty())
    }

    pub fn condition(&self) -> Option<Expr<'a>> {
        self.branching.as_ref()?.test
    }

    pub fn branches(&self) -> &[Branch<'a>] {
        self.branching.as_ref().map_or(&[], |branching| &branching.branches)
    }

    /// Has `v-else` or `v-else-if`.
    pub fn is_later_branch(&self) -> bool {
        self.branching.as_ref().is_some_and(|part| part.is_else || part.else_test.is_some())
    }

    pub fn slot_target(&self) -> Option<Expr<'a>> {
        self.slot?.target
    }

    pub fn slot_scope(&self) -> Option<Expr<'a>> {
        self.slot?.scope
    }

    /// Those of a scoped slot that has some.
    pub fn slot_parameters(&self) -> Option<Expr<'a>> {
        self.slot_scope().filter(|scope| scope.code != NO_SLOT_PROPS)
    }

    /// With `slot-scope`, a `v-if` is tested inside the slot, where it sees the props.
    pub fn tests_inside_slot(&self) -> bool {
        self.non_empty_attribute(Special::SlotScope).is_some()
            || self.holder() == Some(Holder::Slot)
    }

    pub fn holder(&self) -> Option<Holder> {
        self.slot?.holder
    }

    /// The code for the name of the slot that it fills.
    pub fn slot_name_code(&self) -> &'a str {
        self.slot_target().map_or(DEFAULT_SLOT, |target| target.code)
    }

    /// It, and the later branches of its chain.
    pub fn alternatives(&self, own: ElementId) -> impl Iterator<Item = ElementId> + Clone {
        [own].into_iter().chain(self.branches().iter().map(|branch| branch.element))
    }

    /// A `<template>` that stands for its children.
    pub fn is_fragment(&self) -> bool {
        self.is_template() && self.slot_target().is_none()
    }

    /// The key comes first in `data`, so descendants can ask for it in constant time.
    pub fn key(&self) -> Option<Value<'a>> {
        match self.data.0.first()? {
            Datum::Key(key) => Some(**key),
            _ => None,
        }
    }

    pub fn component(&self) -> Option<Value<'a>> {
        pick!(self.data, Datum::Component(name) => *name).next()
    }

    pub fn slot_name(&self) -> Option<Value<'a>> {
        pick!(self.data, Datum::SlotName(name) => *name).next()
    }

    pub fn directives(&self) -> impl Iterator<Item = &'a Directive<'a>> + use<'a> {
        pick!(self.data, Datum::Directive(directive) => directive)
    }

    pub fn has_directive(&self, built_in: BuiltIn) -> bool {
        self.directives().any(|directive| directive.is(built_in))
    }

    pub fn models(&self) -> impl Iterator<Item = &'a Directive<'a>> + use<'a> {
        self.directives().filter(|directive| directive.is(BuiltIn::Model))
    }

    pub fn scoped_slots(&self) -> impl Iterator<Item = ElementId> + use<'a> {
        pick!(self.data, Datum::ScopedSlot { content, .. } => content)
    }

    pub fn child_elements(&self) -> impl Iterator<Item = ElementId> + use<'a> {
        self.children.iter().filter_map(|child| child.element())
    }

    /// Every element that hangs from this one: children, scoped slots and later branches.
    pub fn dependents(&self) -> impl Iterator<Item = ElementId> {
        let branches = self.branches().iter().map(|branch| branch.element);
        self.child_elements().chain(self.scoped_slots()).chain(branches)
    }

    pub fn may_be_component(&self) -> bool {
        !self.facts.is_reserved() || self.component().is_some()
    }
}

impl<'a> Data<'a> {
    pub fn attrs(self) -> impl Iterator<Item = &'a Binding<'a>> + Clone {
        pick!(self, Datum::Attr(binding) => binding)
    }

    pub fn props(self) -> impl Iterator<Item = &'a Binding<'a>> + Clone {
        pick!(self, Datum::Prop(binding) => binding)
    }

    pub fn listeners(self) -> impl Iterator<Item = &'a Listener<'a>> {
        pick!(self, Datum::Listener(listener) => listener)
    }
}

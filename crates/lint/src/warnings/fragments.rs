//! `<template>` and `<slot>` render a list of nodes, and no element of their own.

use rustc_hash::FxHashSet;
use vuepeg_base::{Cause, Code, Span};
use vuepeg_js::Usage;
use vuepeg_render_tree::{BuiltIn, Datum, Element, Naming};

use super::linter::Linter;

impl<'a> Linter<'a, '_> {
    pub(crate) fn dropped_directives(&mut self, element: &Element) {
        let is_slot = element.is_slot_outlet();
        let is_component = element.component().is_some()
            && !element.is_fragment()
            && element.slot_scope().is_none();
        if element.verbatim || !(is_slot || element.is_template() && !is_component) {
            return;
        }
        for datum in element.data.iter() {
            let span = match datum {
                Datum::Directive(it) if it.is(BuiltIn::Cloak) => continue,
                // These are the slot's props.
                Datum::Directive(it) if is_slot && it.raw_name == "v-bind" => continue,
                Datum::Attr(it) if is_slot || matches!(it.naming, Naming::Attribute) => continue,
                Datum::Directive(it) => it.span,
                Datum::Listener(it) => it.span,
                Datum::Attr(it) | Datum::Prop(it) => it.span,
                Datum::Class(code) | Datum::Style(code) => code.span,
                Datum::Component(value) | Datum::Ref { name: value, .. } if !value.is_literal() => {
                    value.span()
                }
                _ => continue,
            };
            self.warn(Code::DirectiveOnTemplateOrSlot, whole_attribute(element, span), element.tag);
        }
    }

    /// `keeps_templates` tells that the element lies in a static tree whose root is under `v-pre`.
    pub(crate) fn compiled_despite_v_pre(&mut self, element: &Element, keeps_templates: bool) {
        // With v-pre on it, a <template> is the usual way to show raw text.
        let is_unwrapped = element.is_template() && !keeps_templates && !element.pre;
        if element.verbatim && (element.is_slot_outlet() || is_unwrapped) {
            self.warn(Cause::COMPILED_IN_V_PRE, element.start_tag(), element.tag);
        }
    }

    /// The later branches of an element with `v-for` and `v-if` lie inside its loop.
    pub(crate) fn repeated_branches(&mut self, first: &Element<'a>) {
        let Some(repeat) = first.v_for().filter(|_| !first.branches().is_empty()) else { return };
        if first.once || first.slot_scope().is_some() || first.holder().is_some() {
            return;
        }
        let declared: FxHashSet<_> =
            self.names_in(repeat.parameters, |it| it == Usage::Parameter).collect();
        let uses_item = |code| self.names_in(code, |_| true).any(|name| declared.contains(name));
        let mut is_per_item = first.condition().is_some_and(&uses_item);
        let mut faulty = Vec::new();
        for branch in first.branches() {
            let element = &self.tree[branch.element];
            is_per_item |= branch.test.is_some_and(&uses_item);
            if !is_per_item && element.v_for().is_some_and(|own| !uses_item(own.source)) {
                faulty.push(element);
            }
        }
        for element in faulty {
            self.warn(Cause::BRANCH_REPEATS_WITH_LOOP, element.start_tag(), "");
        }
    }
}

/// The attribute that `part` lies in. They are in the order of the source.
fn whole_attribute(element: &Element, part: Span) -> Span {
    let before = element.attributes.partition_point(|attribute| attribute.span.end < part.end);
    element.attributes.get(before).map_or(part, |attribute| attribute.span)
}

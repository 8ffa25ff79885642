//! `<template>` and `<slot>` render a list of nodes, and no element of their own.

use rustc_hash::FxHashSet;
use vuepeg_base::{Code, Span};
use vuepeg_js::Usage;
use vuepeg_optimizer::ServerMark;
use vuepeg_render_tree::{Child, Datum, Element, ElementId, Naming};

use super::linter::Linter;

impl Linter<'_, '_> {
    pub(crate) fn dropped_directives(&mut self, element: &Element) {
        let is_slot = element.tag == "slot";
        let is_component = element.component().is_some()
            && !element.is_fragment()
            && element.slot_scope().is_none();
        if element.verbatim || !(is_slot || element.tag == "template" && !is_component) {
            return;
        }
        for datum in element.data.iter() {
            let span = match datum {
                Datum::Directive(it) if it.name == "cloak" => continue,
                // These are the slot's props.
                Datum::Directive(it) if is_slot && it.raw_name == "v-bind" => continue,
                Datum::Attr(it) if is_slot || matches!(it.naming, Naming::Attribute) => continue,
                Datum::Directive(it) => it.span,
                Datum::Listener(it) => it.span,
                Datum::Attr(it) | Datum::Prop(it) => it.span,
                Datum::Class(value)
                | Datum::Style(value)
                | Datum::Component(value)
                | Datum::Ref { name: value, .. }
                    if !value.is_literal() =>
                {
                    value.span
                }
                _ => continue,
            };
            self.warn(Code::DirectiveOnTemplateOrSlot, whole_attribute(element, span), element.tag);
        }
    }

    /// `keeps_templates` tells that the element lies in a static tree whose root is under `v-pre`.
    pub(crate) fn compiled_despite_v_pre(&mut self, id: ElementId, keeps_templates: bool) {
        let element = &self.tree[id];
        let is_compiled = || match element.tag {
            "slot" => true,
            // With v-pre on it, a <template> is the usual way to show raw text.
            "template" => !keeps_templates && !element.pre,
            _ if element.condition().is_some() => true,
            _ if self.writes_tags_as_string(id) => ["v-html", "v-text", "v-show", "v-bind"]
                .into_iter()
                .any(|directive| element.filled(directive).is_some()),
            _ => false,
        };
        if element.verbatim && is_compiled() {
            self.warn(Code::MarkupLostInVPre, element.start_tag(), element.tag);
        }
    }

    pub(crate) fn writes_tags_as_string(&self, id: ElementId) -> bool {
        matches!(self.server.of(id), Some(ServerMark::String | ServerMark::StringTags))
    }

    /// The later branches of an element with `v-for` and `v-if` lie inside its loop.
    pub(crate) fn unflattened_branches(&mut self, id: ElementId) {
        let first = &self.tree[id];
        let Some(repeat) = first.looping().filter(|_| !first.branches().is_empty()) else { return };
        if first.once || first.slot_scope().is_some() {
            return;
        }
        // Vue takes a lone loop for a flat list. A component flattens what it is given itself.
        let is_taken_for_flat = !matches!(first.tag, "template" | "slot")
            && first.parent.map(|parent| &self.tree[parent]).is_some_and(|parent| {
                parent.children.len() == 1
                    && !parent.may_be_component()
                    && !matches!(parent.tag, "template" | "slot")
            });
        let flattened_levels = usize::from(first.may_be_component());
        let declared: FxHashSet<_> =
            self.names_in(repeat.parameters, |it| it == Usage::Parameter).collect();
        let uses_item = |code| self.names_in(code, |_| true).any(|name| declared.contains(name));
        let mut is_per_item = first.condition().is_some_and(&uses_item);
        let mut faulty = Vec::new();
        for branch in first.branches() {
            let element = &self.tree[branch.element];
            is_per_item |= branch.test.is_some_and(&uses_item);
            let replaces_list =
                !is_per_item && element.looping().is_some_and(|own| !uses_item(own.source));
            if replaces_list || is_taken_for_flat && self.list_levels(element) > flattened_levels {
                faulty.push(element);
            }
        }
        for element in faulty {
            self.warn(Code::LoopBranchNotFlattened, element.start_tag(), "");
        }
    }

    /// How deep the arrays nest that the element renders, counted up to two.
    fn list_levels(&self, element: &Element) -> usize {
        let is_list = |it: &Element| it.tag == "slot" || it.is_fragment();
        let holds_list = element.is_fragment()
            && element.children.iter().filter_map(Child::element).any(|child| {
                let child = &self.tree[child];
                is_list(child) || child.looping().is_some() && element.children.len() > 1
            });
        [element.looping().is_some(), is_list(element), holds_list]
            .into_iter()
            .map(usize::from)
            .sum()
    }
}

/// The attribute that `part` lies in. They are in the order of the source.
fn whole_attribute(element: &Element, part: Span) -> Span {
    let before = element.attributes.partition_point(|attribute| attribute.span.end < part.end);
    element.attributes.get(before).map_or(part, |attribute| attribute.span)
}

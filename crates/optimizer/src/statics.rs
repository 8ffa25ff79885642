//! Statics: a tree that renders the same every time moves to a function of its own, which Vue calls once.
//!
//! ```text
//! <header><h1>Orders</h1></header>
//! <p>{{ count }}</p>
//!
//! <header>  [static root]
//!   <h1>    [static]
//! <p>
//!
//! _c('div', [_m(0), _c('p', [_v(_s(count))])])
//! ```

use vuepeg_base::deeper;
use vuepeg_render_tree::{ByElement, Child, Datum, Element, ElementId, Special, TextKind, Tree};

/// `None` where Vue's optimizer never looks, as inside a component.
#[derive(Clone, Copy, Debug, Default)]
pub struct StaticMark {
    pub is_static: Option<bool>,
    /// Gets a static render function.
    pub is_root: Option<bool>,
    /// Set on static and `v-once` elements.
    pub in_loop: Option<bool>,
    /// Its children have marks. Those of text follow from the kind of text.
    pub children_marked: bool,
}

/// The default has no marks, as when the optimizer is off.
#[derive(Debug, Default)]
pub struct StaticMarks(ByElement<StaticMark>);

pub fn mark_static(tree: &Tree) -> StaticMarks {
    let mut marks = StaticMarks(tree.table_of(StaticMark::default()));
    if let Some(root) = tree.root {
        marks.mark(tree, root, false);
        marks.mark_roots(tree, root, false);
    }
    marks
}

impl StaticMarks {
    pub fn of(&self, id: ElementId) -> StaticMark {
        self.0.get(id).copied().unwrap_or_default()
    }

    pub fn is_root(&self, id: ElementId) -> bool {
        self.of(id).is_root == Some(true)
    }

    pub fn is_in_loop(&self, id: ElementId) -> bool {
        self.of(id).in_loop == Some(true)
    }

    /// `repeated` tells that only `<template>`s lie between the element and a `<template v-for>`.
    fn mark(&mut self, tree: &Tree, id: ElementId, repeated: bool) -> bool {
        let element = &tree[id];
        let mut is_static = element.pre || !repeated && is_static_alone(element);
        // A component's children are its slot content, which it may change.
        let has_own_children = element.facts.is_reserved()
            || element.is_slot_outlet()
            || element.attribute(Special::InlineTemplate).is_some();
        if has_own_children {
            let repeats = element.is_template() && (repeated || element.v_for().is_some());
            for child in element.children {
                is_static &= match child {
                    Child::Element(child) => deeper(|| self.mark(tree, *child, repeats)),
                    Child::Text(text) => !matches!(text.kind, TextKind::Interpolated(_)),
                };
            }
            for branch in element.branches() {
                is_static &= self.mark(tree, branch.element, repeated);
            }
        }
        let mark = &mut self.0[id];
        (mark.is_static, mark.children_marked) = (Some(is_static), has_own_children);
        is_static
    }

    fn mark_roots(&mut self, tree: &Tree, id: ElementId, in_loop: bool) {
        let (element, mark) = (&tree[id], &mut self.0[id]);
        let is_static = mark.is_static == Some(true);
        mark.in_loop = (is_static || element.once).then_some(in_loop);
        // Caching an element with nothing but text costs more than building it.
        let is_root = is_static && !matches!(element.children, [] | [Child::Text(_)]);
        mark.is_root = Some(is_root);
        if is_root {
            return;
        }
        for child in element.child_elements() {
            deeper(|| self.mark_roots(tree, child, in_loop || element.v_for().is_some()));
        }
        for branch in element.branches() {
            self.mark_roots(tree, branch.element, in_loop);
        }
    }
}

/// Every field is named, so whoever adds one has to decide what it means here.
fn is_static_alone(element: &Element) -> bool {
    let Element {
        tag: _,
        facts,
        namespace: None,
        data,
        repeat: None,
        branching: None,
        slot: None,
        verbatim,
        once: false,
        inline_template: false,
        has_bindings: false,
        has_side_effects: false,
        span: _,
        start_tag_end: _,
        parent: _,
        attributes: _,
        children: _,
        data_object: _,
        pre: _,
        slots_fall_through: _,
    } = element
    else {
        return false;
    };
    let is_constant = |datum: &Datum| match datum {
        Datum::StaticClass(_) | Datum::StaticStyle(_) => true,
        Datum::Attr(attr) => !attr.naming.is_dynamic(),
        _ => false,
    };
    facts.is_reserved() && (!element.is_template() || *verbatim) && data.iter().all(is_constant)
}

//! `v-once` that does not hold.
//!
//! In a loop, `v-once` caches nothing. The vnodes are built on every render and only marked, and Vue skips a marked vnode
//! only where it replaces one of the same kind. So `<component v-once :is="tag">` still updates there.

use vuepeg_base::{Code, Diagnostics, deeper};
use vuepeg_render_tree::{BuiltIn, Child, Datum, Element, ElementId, Expr, Site, TextKind, Tree};

use crate::context::Context;

pub fn check(cx: &Context, id: ElementId, diagnostics: &mut Diagnostics) {
    let element = &cx.tree[id];
    let is_ignored = match element.once {
        true => element.is_template() && element.slot_scope().is_some() && holds_code(cx, element),
        // An <input> with a dynamic type is expanded before its v-once is read.
        false => element.has_directive(BuiltIn::Once),
    };
    if is_ignored || cx.progress(id).is_marked_once && escapes_marks(cx, id) {
        report(element, diagnostics);
    }
    if !element.is_fragment() || element.slot_scope().is_some() {
        check_merged_text(cx, element.children, [false; 2], None, diagnostics);
    }
}

fn report(element: &Element, diagnostics: &mut Diagnostics) {
    let span = element.attribute(BuiltIn::Once).map_or(element.start_tag(), |once| once.span);
    diagnostics.report(Code::OnceStillUpdates, span, "");
}

fn escapes_marks(cx: &Context, id: ElementId) -> bool {
    let element = &cx.tree[id];
    // The correction marks each item of the element's own loop.
    let is_in_own_loop = cx.scopes.once_fault(id).is_some_and(|it| it.is_in_chain);
    let own_loop = element.v_for().filter(|_| !is_in_own_loop);
    if changes_kind(cx, element) || own_loop.is_some_and(|it| varies(cx, it.source)) {
        return true;
    }
    if !element.is_template() {
        return false;
    }
    // The marks go on a list's own items: not on lists in it, nor inside a `<template slot>`.
    if !element.is_fragment() || own_loop.is_some() {
        return holds_code(cx, element);
    }
    element.child_elements().map(|child| &cx.tree[child]).any(|child| {
        let changes_number = child.v_for().is_some_and(|it| varies(cx, it.source));
        let is_inner_list =
            child.is_template_or_slot() || child.v_for().is_some() && element.children.len() > 1;
        child.condition().is_some_and(|test| varies(cx, test))
            || !child.once
                && (changes_kind(cx, child)
                    || changes_number
                    || is_inner_list && has_code(cx, child))
    })
}

fn changes_kind(cx: &Context, element: &Element) -> bool {
    let input_type = element.data.attrs().find(|it| element.tag == "input" && it.name == "type");
    let values = element.component().into_iter().chain(input_type.map(|it| it.value));
    values.filter_map(|value| value.expression()).any(|code| varies(cx, code))
}

fn varies(cx: &Context, value: Expr) -> bool {
    !cx.facts.of(&value).names.is_empty()
}

/// Whether anything inside the element may change. What has its own `v-once` is checked by itself.
fn holds_code(cx: &Context, element: &Element) -> bool {
    let mut inner = element.child_elements().chain(element.scoped_slots()).map(|id| &cx.tree[id]);
    element.children.iter().any(|child| child.interpolations().next().is_some())
        || inner.any(|inner| !inner.once && deeper(|| has_code(cx, inner)))
}

/// Whether the element itself, or anything inside it, may change.
fn has_code(cx: &Context, element: &Element) -> bool {
    element.is_slot_outlet()
        || element.condition().is_some()
        || element.v_for().is_some()
        || element.data.iter().any(|datum| matches!(datum, Datum::Directive(_)))
        || element.expressions().iter().any(|(site, _)| *site == Site::Binding)
        || holds_code(cx, element)
}

/// In `a <template v-once>{{ b }}</template>`, Vue merges the two texts into a new vnode, which has no mark.
///
/// `text_around` tells whether there may be text before and after `nodes`, and `once` is their parent if it is marked.
fn check_merged_text(
    cx: &Context,
    nodes: &[Child],
    text_around: [bool; 2],
    once: Option<&Element>,
    diagnostics: &mut Diagnostics,
) {
    let tree = cx.tree;
    for (position, node) in nodes.iter().enumerate() {
        let (before, after) = (nodes[..position].last(), nodes.get(position + 1));
        let text_beside = || {
            [
                before.map_or(text_around[0], |it| has_text_at_edge(tree, it, <[_]>::last)),
                after.map_or(text_around[1], |it| has_text_at_edge(tree, it, <[_]>::first)),
            ]
        };
        match node {
            Child::Element(first) => {
                let mut known = None;
                for id in tree[*first].alternatives(*first).filter(|&id| tree[id].is_fragment()) {
                    let around = *known.get_or_insert_with(text_beside);
                    let once = cx.progress(id).is_marked_once.then_some(&tree[id]);
                    deeper(|| check_merged_text(cx, tree[id].children, around, once, diagnostics));
                }
            }
            Child::Text(text) => {
                if let (TextKind::Interpolated(_), Some(once)) = (text.kind, once)
                    && text_beside().contains(&true)
                {
                    report(once, diagnostics);
                }
            }
        }
    }
}

/// Whether what the node renders may start or end with text. `edge` picks the first or the last of some children.
fn has_text_at_edge<'a>(
    tree: &Tree<'a>,
    node: &Child<'a>,
    edge: fn(&'a [Child<'a>]) -> Option<&'a Child<'a>>,
) -> bool {
    match node {
        Child::Text(text) => !matches!(text.kind, TextKind::Comment),
        Child::Element(first) => tree[*first].alternatives(*first).any(|id| {
            let child = edge(tree[id].children).filter(|_| tree[id].is_fragment());
            child.is_some_and(|it| deeper(|| has_text_at_edge(tree, it, edge)))
        }),
    }
}

//! Finds the chains whose branches don't all reach their own slots, and the slots under a wrapping `<template>`.

use rustc_hash::FxHashSet;
use vuepeg_base::{Code, Diagnostics, Role, Span, ecma, sort_by_number};
use vuepeg_js::Inspector;
use vuepeg_render_tree::{
    Branch, BuiltIn, Child, DEFAULT_SLOT, Element, ElementId, Expr, NamedSlot, Special, Tree,
};

use super::holders::Chain;

/// The element whose children are regrouped.
#[derive(Clone, Copy)]
pub struct Parent {
    pub id: ElementId,
    /// The component that gets its scoped slots: itself, or the one that it is a wrapper in.
    pub receiver: ElementId,
}

/// Gives the children anew, and changes `slots` to match.
pub fn regroup<'a>(
    tree: &mut Tree<'a>,
    parent: Parent,
    children: &[Child<'a>],
    slots: &mut Vec<NamedSlot<'a>>,
    diagnostics: &mut Diagnostics,
) -> Vec<Child<'a>> {
    let filled = filled_names(tree, children);
    let (mut kept, mut replaced) = (Vec::new(), FxHashSet::default());
    for &child in children {
        let Some(first) = child.element() else {
            kept.push(child);
            continue;
        };
        let chain = Chain::of(tree, parent.id, first);
        let names = names_inside(tree, &chain, &filled);
        let lost = lost_branches(tree, &chain, names.as_deref(), &filled);
        let nested = nested_slots(tree, &chain).filter(|_| names.is_none() || lost.is_empty());
        if lost.is_empty() && nested.is_none() {
            kept.push(child);
            continue;
        }
        let receiver = parent.receiver;
        for &branch in &lost {
            tree.correct(receiver, Code::SlotLostInElseBranch, branch_attribute(&tree[branch]), "");
        }
        for span in nested.into_iter().flatten() {
            tree.correct(receiver, Code::NestedSlotScopeDropped, span, "");
        }
        replaced.insert(first);
        match names.filter(|_| !lost.is_empty()) {
            Some(names) => slots.extend(chain.tested_inside(tree, &names, diagnostics)),
            None => {
                slots.push(chain.as_groups(tree));
                kept.extend(chain.without_slots(tree).map(Child::Element));
            }
        }
    }
    slots.retain(|(_, id)| !replaced.contains(id));
    sort_by_number(slots, |&(_, id)| tree[id].span.start.into());
    kept
}

/// The slots for which there is content without a scope.
fn filled_names<'a>(tree: &Tree<'a>, children: &[Child<'a>]) -> FxHashSet<&'a str> {
    let name = |child: &Child| match *child {
        Child::Element(id) => tree[id].slot_scope().is_none().then(|| tree[id].slot_name_code()),
        Child::Text(text) => (text.text != " ").then_some(DEFAULT_SLOT),
    };
    children.iter().filter_map(name).collect()
}

/// Each branch's slot, if the tests have to be made inside the slots' functions, or are made there by Vue.
fn names_inside<'a>(
    tree: &Tree<'a>,
    chain: &Chain<'a>,
    filled: &FxHashSet<&str>,
) -> Option<Vec<&'a str>> {
    let js = Inspector { typescript: tree.typescript };
    let first = &tree[chain.branches[0].element];
    if chain.branches.len() == 1 || !chain.elements(tree).any(Element::tests_inside_slot) {
        return None;
    }
    let (mut props, mut tests_props) = (FxHashSet::default(), false);
    let reads = |code: Expr, props: &FxHashSet<&str>| {
        code.role != Role::Parameters
            && js.names(code.code, code.role).iter().any(|it| props.contains(it))
    };
    for (element, Branch { test, .. }) in chain.elements(tree).zip(&chain.branches) {
        if let Some(parameters) = element.slot_parameters().filter(|_| element.tests_inside_slot())
        {
            props.extend(js.names(parameters.code, Role::Parameters));
        }
        tests_props |= test.is_some_and(|test| reads(test, &props));
    }
    let depends_on_props = |element: &Element| {
        let mut pending = vec![element];
        while let Some(inner) = pending.pop() {
            if inner.expressions().into_iter().any(|(_, code)| reads(code, &props)) {
                return true;
            }
            pending.extend(inner.dependents().map(|id| &tree[id]));
        }
        false
    };
    let mut needs_props = tests_props;
    let names = Vec::from_iter(chain.elements(tree).map(|element| {
        let is_unscoped = element.slot_scope().is_none() && first.tests_inside_slot();
        let depends = is_unscoped && (tests_props || depends_on_props(element));
        needs_props |= depends;
        // A branch that names no slot goes to the default one, unless it needs the first's props or would hide content.
        let stays = match element.slot_scope() {
            None => depends,
            Some(_) => first.tests_inside_slot() && (tests_props || filled.contains(DEFAULT_SLOT)),
        };
        if stays && element.slot_target().is_none() {
            first.slot_name_code()
        } else {
            element.slot_name_code()
        }
    }));
    (needs_props || first.tests_inside_slot() && names.iter().all(|it| *it == names[0]))
        .then_some(names)
}

/// The later branches that Vue would show elsewhere, or not at all.
fn lost_branches(
    tree: &Tree,
    chain: &Chain,
    names_inside: Option<&[&str]>,
    filled: &FxHashSet<&str>,
) -> Vec<ElementId> {
    let first = &tree[chain.branches[0].element];
    let visible = |it: Option<Expr>| it.map(|it| it.code.replace(ecma::is_space, ""));
    let is_lost = |&(index, branch): &(usize, &Branch)| {
        let element = &tree[branch.element];
        if first.slot_scope().is_none() {
            element.slot_scope().is_some()
        } else if first.tests_inside_slot() {
            // Vue writes the chain inside the first branch's slot, and of a <template> only that branch.
            first.is_template()
                || names_inside.map_or(element.slot_name_code(), |names| names[index])
                    != first.slot_name_code()
                || element.is_template() && element.slot_target().is_some()
                || element.slot_parameters().is_some()
                    && visible(element.slot_parameters()) != visible(first.slot_parameters())
        } else if element.slot_scope().is_none() {
            // Vue makes a scoped slot of it, which takes the place of the other content.
            filled.contains(element.slot_name_code())
        } else {
            names_inside.is_some() && element.tests_inside_slot()
        }
    };
    chain.branches.iter().enumerate().skip(1).filter(is_lost).map(|(_, it)| it.element).collect()
}

/// `None` unless a branch is a wrapper with scoped slots. Those that were lifted into it are recorded already.
fn nested_slots(tree: &Tree, chain: &Chain) -> Option<Vec<Span>> {
    let wrappers = chain.elements(tree).filter(|it| it.is_fragment() && it.slot_scope().is_none());
    let slots = Vec::from_iter(wrappers.flat_map(Element::scoped_slots).map(|id| &tree[id]));
    let written = slots.iter().filter(|it| it.holder().is_none());
    let span = |it: &&Element| {
        it.non_empty_attribute(Special::SlotScope)
            .or(it.non_empty_attribute(Special::Scope))
            .map_or(it.start_tag(), |it| it.span)
    };
    (!slots.is_empty()).then(|| written.map(span).collect())
}

fn branch_attribute(element: &Element) -> Span {
    let attribute =
        element.non_empty_attribute(BuiltIn::ElseIf).or(element.attribute(BuiltIn::Else));
    attribute.map_or(element.start_tag(), |attribute| attribute.span)
}

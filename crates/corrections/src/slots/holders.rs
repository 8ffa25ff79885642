//! Copies a chain's tests to `<template>`s of the compiler's own, so that each branch can go to its own place.
//!
//! ```text
//! <b v-if="full"/><template v-else #foot/>     children:  full ? b : nothing
//!                                              slots:     full ? nothing : { key: "foot", fn }
//! ```

use vuepeg_base::{Code, Diagnostics};
use vuepeg_render_tree::{
    Branch, Branching, Child, Data, Datum, Element, ElementId, Expr, Holder, Loop, NO_SLOT_PROPS,
    NamedSlot, SlotContent, Tree,
};

/// About the bytes that a holder takes, in memory and in code.
const COST_OF_A_HOLDER: usize = 64;

pub(super) struct Chain<'a> {
    parent: ElementId,
    /// The first one too. An element without `v-if` is a chain of one.
    pub branches: Vec<Branch<'a>>,
    /// The first branch's loop, if all the branches lie inside it.
    outer_loop: Option<&'a Loop<'a>>,
}

impl<'a> Chain<'a> {
    pub fn of(tree: &Tree<'a>, parent: ElementId, first: ElementId) -> Self {
        let element = &tree[first];
        let own = Branch { test: element.condition(), element: first };
        let is_tested_first = element.slot_scope().is_some() && !element.tests_inside_slot();
        let outer_loop = element.repeat.filter(|_| !is_tested_first);
        Self { parent, branches: [&[own], element.branches()].concat(), outer_loop }
    }

    pub fn elements<'t>(&self, tree: &'t Tree<'a>) -> impl Iterator<Item = &'t Element<'a>> {
        self.branches.iter().map(|branch| &tree[branch.element])
    }

    /// The chain's scoped slots, and those of its wrappers, behind its tests.
    pub fn as_groups(&self, tree: &mut Tree<'a>) -> NamedSlot<'a> {
        let group = SlotContent { holder: Some(Holder::Group), ..SlotContent::default() };
        let holders = Vec::from_iter((0..self.branches.len()).map(|index| {
            let (id, holder) =
                (self.branches[index].element, self.add_holder(tree, index, Some(group)));
            let element = &tree[id];
            let slots = if element.slot_scope().is_some() {
                let slot = Datum::ScopedSlot { name: element.slot_name_code(), content: id };
                self.take_out(tree, index, holder);
                vec![slot]
            } else if element.is_fragment() {
                let is_slot = |it: &Datum| matches!(it, Datum::ScopedSlot { .. });
                let (slots, rest): (Vec<_>, Vec<_>) =
                    element.data.iter().copied().partition(is_slot);
                (tree[holder].repeat, tree[id].data) =
                    (element.repeat, Data(tree.arena.alloc_slice_copy(&rest)));
                slots
            } else {
                Vec::new()
            };
            tree[holder].data = Data(tree.arena.alloc_slice_copy(&slots));
            holder
        }));
        self.link(tree, 0, &holders);
        // Only Vue's AST shows the name.
        (tree.arena.alloc_str(&format!("_{}", holders[0].index())), holders[0])
    }

    /// The chain with nothing in the place of each scoped slot and each emptied wrapper. `None` if that is all it has.
    pub fn without_slots(&self, tree: &mut Tree<'a>) -> Option<ElementId> {
        let is_gone =
            |it: &Element| it.slot_scope().is_some() || it.is_fragment() && it.children.is_empty();
        self.elements(tree).find(|it| !is_gone(it))?;
        let nothing = SlotContent { holder: Some(Holder::Nothing), ..SlotContent::default() };
        let kept = Vec::from_iter(self.branches.iter().enumerate().map(|(index, branch)| {
            match is_gone(&tree[branch.element]) {
                true => self.add_holder(tree, index, Some(nothing)),
                false => branch.element,
            }
        }));
        self.link(tree, 0, &kept);
        Some(kept[0])
    }

    /// A scoped slot for each name, which makes all the tests, and renders the branches of that name.
    pub fn tested_inside(
        &self,
        tree: &mut Tree<'a>,
        names: &[&'a str],
        diagnostics: &mut Diagnostics,
    ) -> Vec<NamedSlot<'a>> {
        let slots =
            Vec::from_iter(self.elements(tree).map(|it| it.slot.copied().unwrap_or_default()));
        let starts = Vec::from_iter(
            (0..names.len()).filter(|&index| !names[..index].contains(&names[index])),
        );
        let tests =
            self.branches.iter().map(|it| COST_OF_A_HOLDER + it.test.map_or(0, |it| it.code.len()));
        // Each chain may have a share of the allowance, by its length in the source.
        let span = tree[self.branches[0].element].span;
        let length = (tree[self.branches[names.len() - 1].element].span.end - span.start) as usize;
        if (starts.len() - 1) * tests.sum::<usize>() > 64 * length {
            diagnostics.report(Code::CodeTooLarge, span, "");
            return Vec::new();
        }
        let no_props = Expr::literal(NO_SLOT_PROPS, span);
        let entry = |start: usize| {
            let mut props = slots[0].scope.unwrap_or(no_props);
            let (mut holders, mut first_linked) = (Vec::new(), 0);
            for (index, own) in slots.iter().enumerate() {
                let other_props =
                    own.scope.filter(|it| ![NO_SLOT_PROPS, props.code].contains(&it.code));
                props = other_props.unwrap_or(props);
                let slot = match (index, other_props) {
                    (0, _) => Some(SlotContent {
                        holder: Some(Holder::Slot),
                        scope: Some(props),
                        ..slots[start]
                    }),
                    (_, Some(_)) => Some(SlotContent {
                        holder: Some(Holder::Props),
                        scope: Some(props),
                        ..<_>::default()
                    }),
                    (_, None) => None,
                };
                let holder = self.add_holder(tree, index, slot);
                tree[holder].parent = holders.first().copied().or(Some(self.parent));
                holders.push(holder);
                if names[index] == names[start] {
                    let id = self.branches[index].element;
                    self.take_out(tree, index, holder);
                    (tree[id].slot, tree[holder].children) =
                        (None, tree.arena.alloc([Child::Element(id)]));
                }
                // The rest of the chain goes inside the function that names the props.
                if other_props.is_some() {
                    self.link(tree, first_linked, &holders[first_linked..]);
                    let earlier = tree[holders[first_linked]].branching.get_or_insert_default();
                    earlier.branches.last_mut().into_iter().for_each(|it| it.test = None);
                    first_linked = index;
                    tree.maxima.levels += 1;
                }
            }
            self.link(tree, first_linked, &holders[first_linked..]);
            (names[start], holders[0])
        };
        starts.into_iter().map(entry).collect()
    }

    fn add_holder(
        &self,
        tree: &mut Tree<'a>,
        index: usize,
        slot: Option<SlotContent<'a>>,
    ) -> ElementId {
        let Element { span, start_tag_end, .. } = tree[self.branches[index].element];
        let holder =
            Element { parent: Some(self.parent), ..Element::template(span, start_tag_end) };
        let (slot, repeat) =
            (slot.map(|it| &*tree.arena.alloc(it)), self.outer_loop.filter(|_| index == 0));
        tree.maxima.levels += usize::from(index == 0);
        tree.elements.push(Element { slot, repeat, ..holder })
    }

    /// Leaves the test, and any loop around the chain, to the holder.
    fn take_out(&self, tree: &mut Tree<'a>, index: usize, holder: ElementId) {
        let element = &mut tree[self.branches[index].element];
        element.parent = Some(holder);
        // A later branch that is an input with a dynamic type has a chain of its own.
        element.branching.take_if(|own| index == 0 || own.test.is_none());
        element.repeat.take_if(|_| index == 0 && self.outer_loop.is_some());
    }

    /// Chains the elements, with the tests of the branches from `from` on.
    fn link(&self, tree: &mut Tree<'a>, from: usize, elements: &[ElementId]) {
        let with_test = |(branch, &element): (&Branch<'a>, _)| Branch { element, ..*branch };
        let mut branches =
            Vec::from_iter(self.branches[from..].iter().zip(elements).map(with_test));
        for &later in &elements[1..] {
            tree[later]
                .branching
                .get_or_insert(Box::new(Branching { is_else: true, ..<_>::default() }));
        }
        if let Some(test) = branches.remove(0).test {
            tree[elements[0]].branching =
                Some(Box::new(Branching { test: Some(test), branches, ..<_>::default() }));
        }
    }
}

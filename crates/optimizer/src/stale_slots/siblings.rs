//! A component in a later branch may also take over a sibling's instance. Vue pairs old and new children from both
//! ends, so that happens only from the first chain or loop among them to the last, when two change at once.

use rustc_hash::FxHashMap;
use vuepeg_base::deeper;
use vuepeg_render_tree::{Element, ElementId};

use super::alone::{SlotReader, Slots};
use super::places::VnodeType;

/// A child, once `<template>`s are flattened.
#[derive(Clone, Copy)]
struct Sibling {
    id: ElementId,
    /// The innermost chain or loop that it comes and goes with.
    control: Option<ElementId>,
    is_in_later_branch: bool,
}

impl SlotReader<'_, '_> {
    /// Calls `found` with the components that may need a mark, and with all that may be taken for them.
    pub(super) fn each_group_of_siblings(&self, found: &mut dyn FnMut(&[ElementId], &[ElementId])) {
        let is_parent = |it: &&Element| !it.is_fragment() || it.slot_scope().is_some();
        for parent in self.tree.elements.iter().filter(is_parent) {
            let mut siblings = Vec::new();
            self.flatten(parent, None, &mut siblings);
            let comes_and_goes = |it: &Sibling| it.control.is_some();
            let Some(first) = siblings.iter().position(comes_and_goes) else { continue };
            let last = siblings.iter().rposition(comes_and_goes).unwrap_or(first);
            let mut groups: FxHashMap<_, Vec<Sibling>> = FxHashMap::default();
            for sibling in siblings[first..=last].iter().filter(|it| self.may_be_mixed_up(it.id)) {
                groups.entry(VnodeType::of(&self.tree[sibling.id])).or_default().push(*sibling);
            }
            groups.retain(|_, all| all.iter().any(|it| it.control != all[0].control));
            for group in groups.values() {
                let marked = group.iter().filter(|it| self.may_need_mark(it)).map(|it| it.id);
                found(&Vec::from_iter(marked), &Vec::from_iter(group.iter().map(|it| it.id)));
            }
        }
    }

    fn may_need_mark(&self, it: &Sibling) -> bool {
        it.is_in_later_branch
            || self.runtime.may_lack_hashes()
            || self.alone(it.id).0 == Slots::Hashed
    }

    fn flatten(&self, parent: &Element, wrapper: Option<Sibling>, siblings: &mut Vec<Sibling>) {
        for first in parent.child_elements() {
            let element = &self.tree[first];
            let comes_and_goes = element.condition().is_some() || element.v_for().is_some();
            let control = comes_and_goes.then_some(first).or(wrapper.and_then(|it| it.control));
            // v-once gives the vnode a key of its own.
            for id in element.alternatives(first).filter(|&id| !self.tree[id].once) {
                let is_in_later_branch =
                    id != first || wrapper.is_some_and(|it| it.is_in_later_branch);
                let sibling = Sibling { id, control, is_in_later_branch };
                match self.tree[id].is_fragment() {
                    true => deeper(|| self.flatten(&self.tree[id], Some(sibling), siblings)),
                    false => siblings.push(sibling),
                }
            }
        }
    }
}

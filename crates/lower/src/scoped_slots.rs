//! Takes an element's scoped slots from among its children, as it closes.

use vuepeg_base::ecma;
use vuepeg_corrections::slots::{Parent, falls_through, keep_repeats, regroup};
use vuepeg_render_tree::{BuiltIn, Child, Datum, Element, ElementId, Special};

use crate::directives::may_receive_slots;
use crate::lowerer::{Lowerer, Open};

impl<'a> Lowerer<'a, '_> {
    pub(crate) fn regroup_slots(&mut self, open: &mut Open<'a>) {
        let Some(receiver) = self.receiver(open.id) else { return };
        let parent = Parent { id: open.id, receiver };
        let children = self.take_children(open.first_child);
        let children =
            regroup(&mut self.tree, parent, children, &mut open.scoped_slots, self.diagnostics);
        self.children.extend(children);
    }

    pub(crate) fn move_scoped_slots_out_of_children(&mut self, open: &mut Open<'a>) {
        self.remove_scoped_children(open.first_child);
        self.trim_trailing_space(open.first_child);
        let mut slots = open.scoped_slots.clone();
        ecma::assign_to_object(&mut slots, |(name, _)| *name);
        if slots.len() < open.scoped_slots.len()
            && let Some(receiver) = self.receiver(open.id)
        {
            slots = keep_repeats(&mut self.tree, receiver, &open.scoped_slots, self.diagnostics)
                .unwrap_or(slots);
        }
        // Vue's own list stays as it is.
        let is_added = |&(name, id): &(&str, ElementId)| {
            self.tree[id].holder().is_some() || self.tree[id].slot_name_code() != name
        };
        self.tree[open.id].slots_fall_through =
            slots.iter().any(is_added) && falls_through(&self.tree, &slots);
        self.data.extend(self.tree[open.id].data.iter());
        self.data.extend(slots.iter().map(|&(name, content)| Datum::ScopedSlot { name, content }));
        self.store_data(open.id);
    }

    pub(crate) fn remove_scoped_children(&mut self, first_child: usize) {
        let is_scoped = |child: &mut Child| {
            child.element().is_some_and(|id| self.tree[id].slot_scope().is_some())
        };
        self.children.extract_if(first_child.., is_scoped).for_each(drop);
    }

    /// The component that the closing element's scoped slots are for: itself, or the one that it is a wrapper in.
    fn receiver(&self, id: ElementId) -> Option<ElementId> {
        let has_v_slot = |element: &Element| element.attributes.has(BuiltIn::Slot);
        let is_wrapper = |element: &Element| {
            let is_for_a_slot = [Special::Slot, Special::SlotScope, Special::Scope]
                .into_iter()
                .any(|name| element.attribute(name).is_some());
            element.is_template()
                && !is_for_a_slot
                && !element.binds(Special::Slot)
                && !has_v_slot(element)
        };
        let mut outwards = [id].into_iter().chain(self.open.iter().rev().map(|open| open.id));
        let receiver = outwards.find(|&it| !is_wrapper(&self.tree[it]))?;
        let element = &self.tree[receiver];
        (may_receive_slots(element) && !element.is_slot_outlet() && !has_v_slot(element))
            .then_some(receiver)
    }
}

//! Skipping: a child with slot content doesn't render with its parent, if it is given the same as last time.
//!
//! ```text
//! <my-tag v-for="tag in tags" :key="tag"><a @click="drop(tag)">x</a></my-tag>
//!
//! <my-tag>  skippable, child wrapper, compares handlers
//!   <a>     compares handlers
//!
//! _$.child(_c('my-tag', { key: tag }, [
//!   _c('a', { on: { "click": _$.handler(function($event) { … }, [_$r, 1, tag]) } }, …
//! ```
//!
//! The runtime compares the vnodes. A handler is a new closure on every render, so it is compared by its number and
//! its captures. This pass rules out only what vnodes don't show.

use vuepeg_base::deeper;
use vuepeg_render_tree::{ByElement, ElementId};

use crate::hazards::Hazards;

#[derive(Clone, Copy, Debug, Default)]
pub struct SkipMark {
    pub is_skippable: bool,
    /// It is skippable, or has scoped slots. For the latter, the runtime only spares Vue the setting of equal props.
    pub needs_child_wrapper: bool,
    /// It is a component with slot content, or lies in the slot content of one.
    pub compares_handlers: bool,
}

pub type SkipMarks = ByElement<SkipMark>;

pub fn mark_skipping(hazards: &Hazards) -> SkipMarks {
    let mut marks = hazards.tree.table_of(SkipMark::default());
    if let (Some(root), None) = (hazards.tree.root, hazards.of_template) {
        mark_chain(&mut marks, hazards, root, false);
    }
    marks
}

/// Marks an element and its later branches. Tells whether any of them keeps the components around it from skipping.
/// `in_slot` tells that it lies in slot content that is compared.
fn mark_chain(marks: &mut SkipMarks, hazards: &Hazards, id: ElementId, in_slot: bool) -> bool {
    let mut needs_patch = deeper(|| match hazards.is_frozen(id) {
        true => !hazards.is_cached(id) && hazards.within(id).is_some(),
        false => mark_element(marks, hazards, id, in_slot),
    });
    for branch in hazards.tree[id].branches() {
        needs_patch |= mark_chain(marks, hazards, branch.element, in_slot);
    }
    needs_patch
}

fn mark_element(marks: &mut SkipMarks, hazards: &Hazards, id: ElementId, in_slot: bool) -> bool {
    let element = &hazards.tree[id];
    let is_component =
        element.may_be_component() && !element.is_fragment() && !element.is_slot_outlet();
    // What a scoped slot renders is unknown until the child has called it.
    let has_scoped_slot = element.scoped_slots().next().is_some();
    let has_comparable_content = is_component && !element.children.is_empty() && !has_scoped_slot;
    let compares_handlers = in_slot || has_comparable_content;

    let mut needs_patch = hazards.has_display_conflict(element);
    for child in element.child_elements().filter(|_| !element.inline_template) {
        needs_patch |= mark_chain(marks, hazards, child, compares_handlers);
    }
    for slot in element.scoped_slots() {
        needs_patch |= mark_chain(marks, hazards, slot, false);
    }

    let is_skippable = has_comparable_content && !needs_patch;
    let needs_child_wrapper = is_skippable || is_component && has_scoped_slot;
    marks[id] = SkipMark { is_skippable, needs_child_wrapper, compares_handlers };
    needs_patch
}

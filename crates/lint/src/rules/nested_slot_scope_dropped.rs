//! `<div><p slot-scope="row"/></div>`: Vue gives a scoped slot to the element around it, even if that is no component.

use vuepeg_base::{Cause, Diagnostics};
use vuepeg_render_tree::{Element, Special};

use crate::context::Context;

pub fn check(cx: &Context, element: &Element, diagnostics: &mut Diagnostics) {
    if element.may_be_component() && !element.is_slot_outlet() || element.holder().is_some() {
        return;
    }
    for slot in element.scoped_slots().map(|slot| &cx.tree[slot]) {
        // With v-slot, it is an error already.
        let scope = slot.non_empty_attribute(Special::SlotScope);
        if let Some(attribute) = scope.or(slot.non_empty_attribute(Special::Scope)) {
            diagnostics.report(Cause::SLOT_UNDER_ELEMENT, attribute.span, element.tag);
        }
    }
}

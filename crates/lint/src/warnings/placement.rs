//! Markup that has no effect where it stands.

use rustc_hash::FxHashMap;
use vuepeg_base::{Cause, Code};
use vuepeg_render_tree::{Element, ElementId, Special};

use super::linter::Linter;

impl Linter<'_, '_> {
    /// A `</p>` that is left over shows that the author meant the block to be inside.
    pub(crate) fn closed_paragraphs(&mut self) {
        let mut last_closed = FxHashMap::default();
        for (index, element) in
            self.tree.elements.iter().enumerate().filter(|(_, it)| it.tag == "p")
        {
            if let Some(closer) = self.tree.closed_by.get(&ElementId::from_index(index)) {
                last_closed.insert(element.parent, (index, *closer));
            } else if self.source(element.start_tag()).starts_with("</")
                && let Some((index, closer)) = last_closed.remove(&element.parent)
                && element.parent.is_some()
                && self.tree.elements[index]
                    .attributes
                    .iter()
                    .any(|it| it.directive.is_some() || it.name.starts_with("slot"))
                && let Some(block) =
                    self.tree.elements[index..].iter().find(|it| it.span.start == closer.start)
            {
                self.warn(Code::BlockClosesParagraph, closer, block.tag);
            }
        }
    }

    /// Vue hands a scoped slot to the element around it, whatever that is. With v-slot, that is an error.
    pub(crate) fn slots_without_component(&mut self, element: &Element) {
        if element.may_be_component() && !element.is_slot_outlet() || element.holder().is_some() {
            return;
        }
        for slot in element.scoped_slots().map(|slot| &self.tree[slot]) {
            if let Some(attribute) = slot
                .non_empty_attribute(Special::SlotScope)
                .or(slot.non_empty_attribute(Special::Scope))
            {
                self.warn(Cause::SLOT_UNDER_ELEMENT, attribute.span, element.tag);
            }
        }
    }

    pub(crate) fn model_without_control(&mut self, element: &Element) {
        // A <template> has a warning of its own.
        if !element.may_be_component()
            && !matches!(element.tag, "input" | "select" | "textarea" | "template")
        {
            for model in element.models() {
                self.warn(Code::ModelOnPlainElement, model.span, element.tag);
            }
        }
    }
}

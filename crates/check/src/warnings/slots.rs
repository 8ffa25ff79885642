//! Scoped slots that never reach the component.

use vuepeg_base::{Code, Span, ecma};
use vuepeg_render_tree::{Child, Element, ElementId, NO_SLOT_PROPS};

use super::linter::Linter;

fn slot_name<'a>(element: &Element<'a>) -> &'a str {
    element.slot_target().map_or("\"default\"", |target| target.code)
}

impl Linter<'_, '_> {
    pub(crate) fn overwritten_slots(&mut self) {
        let elements = &self.tree.elements;
        let mut is_kept = vec![false; elements.len()];
        for slot in elements.iter().flat_map(Element::scoped_slots) {
            is_kept[slot.index()] = true;
        }
        for (index, element) in elements.iter().enumerate() {
            let (Some(slot), Some(_)) = (element.slot, element.parent) else { continue };
            // The other copies of an <input> with a dynamic type are in no list.
            let is_copy = || self.is_copy(ElementId::from_index(index));
            if slot.scope.is_none() || element.forbidden || is_copy() {
                continue;
            }
            // Every turn of a loop writes to the one name. `v-for="x in [value]"` has but one.
            let repeats_name = element.tag == "template"
                && !slot.dynamic_target
                && element.looping().is_some_and(|it| !is_list_of_one(it.source.code));
            if repeats_name || !is_kept[index] && !element.is_later_branch() {
                let name = slot_name(element).trim_matches('"');
                self.warn(Code::ScopedSlotOverwritten, element.start_tag(), name);
            }
        }
    }

    fn is_copy(&self, id: ElementId) -> bool {
        let previous = self.tree.elements[..id.index()].last();
        previous.is_some_and(|previous| previous.span.start == self.tree[id].span.start)
    }

    /// Only the first branch of a chain decides whether the chain is slots or content.
    pub(crate) fn lost_slot_branches(&mut self, first: &Element) {
        let is_content = first.slot_scope().is_none();
        let tests_inside = first.filled("slot-scope").is_some();
        let mut has_default_content = None;
        for element in first.branches().iter().map(|branch| &self.tree[branch.element]) {
            let props = element.slot_scope().map(|scope| scope.code);
            let is_lost = if element.span.start == first.span.start {
                false
            } else if is_content {
                props.is_some()
            } else if tests_inside {
                // The chain is written inside the first branch's slot, if at all.
                let visible = |code: &str| code.replace(ecma::is_space, "");
                let given = first.slot_scope().map_or("", |scope| scope.code);
                first.tag == "template"
                    || slot_name(element) != slot_name(first)
                    || element.tag == "template" && element.slot_target().is_some()
                    || props.is_some_and(|it| it != NO_SLOT_PROPS && visible(it) != visible(given))
            } else {
                // It becomes the default slot, in place of the component's children.
                element.slot.is_none()
                    && *has_default_content.get_or_insert_with(|| self.has_default_content(first))
            };
            if is_lost {
                self.warn(Code::SlotLostInElseBranch, branch_attribute(element), "");
            }
        }
    }

    fn has_default_content(&self, slot: &Element) -> bool {
        let children = slot.parent.map_or(&[][..], |parent| self.tree[parent].children);
        // Bounded, since a component may have any number of chains.
        children.iter().take(64).any(|child| match child {
            Child::Element(id) => self.tree[*id].slot.is_none(),
            Child::Text(text) => text.text != " ",
        })
    }
}

fn is_list_of_one(code: &str) -> bool {
    code.starts_with('[') && code.ends_with(']') && !code.contains(',') && !code.contains("...")
}

fn branch_attribute(element: &Element) -> Span {
    let attribute = element.filled("v-else-if").or(element.attribute("v-else"));
    attribute.map_or(element.start_tag(), |attribute| attribute.span)
}

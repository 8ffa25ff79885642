//! The mark of one component, without regard to those that may share its instance.

use vuepeg_base::deeper;
use vuepeg_base::ecma::is_word_byte;
use vuepeg_js::FactTable;
use vuepeg_render_tree::{Child, Element, ElementId, TextKind, Tree};
use vuepeg_scopes::{Mention, Scopes};

/// What a component is told about changes in its scoped slots.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Slots {
    #[default]
    None,
    /// It renders again whenever its parent does.
    Changing,
    /// It renders again when the hash of their code differs.
    Hashed,
    Stable,
}

/// What the Vue that runs the code can tell about slots.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum SlotRuntime {
    #[default]
    Current,
    /// Before 2.6.13, it does not see that slots with a hash are gone, and at first not that children are.
    MissesRemoval,
    /// Before 2.6.7, `_u` takes no hash, and "these slots may change" is its second argument.
    HasNoHashes,
    /// It may be any of these.
    Unknown,
}

impl SlotRuntime {
    pub(super) fn may_lack_hashes(self) -> bool {
        matches!(self, Self::HasNoHashes | Self::Unknown)
    }
}

pub(super) struct SlotReader<'a, 's> {
    pub tree: &'s Tree<'a>,
    pub facts: &'s FactTable<'a>,
    pub scopes: &'s Scopes<'a>,
    pub runtime: SlotRuntime,
}

impl<'a> SlotReader<'a, '_> {
    /// Also gives a variable that Vue's compiler would leave stale.
    pub fn alone(&self, id: ElementId) -> (Slots, Option<Mention<'a>>) {
        let (tree, element) = (self.tree, &self.tree[id]);
        let is_in_branch =
            || tree.ancestors(id).chain([element]).any(|it| it.condition().is_some());
        if element.scoped_slots().next().is_none() {
            (Slots::None, None)
        } else if self.vue_sees_change(id) || self.runtime.may_lack_hashes() && is_in_branch() {
            (Slots::Changing, None)
        } else if let Some(stale) = self.stale_variable(id) {
            (Slots::Changing, Some(stale))
        } else {
            // Another branch may reuse the component with other slots. The hash tells them apart.
            (if is_in_branch() { Slots::Hashed } else { Slots::Stable }, None)
        }
    }

    /// Whether Vue may show its slots in another's place, or another's in its place. Only an older Vue does so in
    /// spite of a hash or of children.
    pub fn may_be_mixed_up(&self, id: ElementId) -> bool {
        let element = &self.tree[id];
        element.may_be_component()
            && (self.runtime != SlotRuntime::Current
                || !self.always_has_children(element) && self.alone(id).0 != Slots::Hashed)
    }

    fn vue_sees_change(&self, id: ElementId) -> bool {
        let element = &self.tree[id];
        let varies = |id| {
            let slot = &self.tree[id];
            slot.slot.is_some_and(|slot| slot.dynamic_target || slot.holder.is_some())
                || slot.condition().is_some()
                || slot.v_for().is_some()
                || self.passes_slot_on(id)
        };
        let declares =
            |outer: &Element| outer.v_for().is_some() || outer.slot_parameters().is_some();
        element.v_for().is_some()
            || element.scoped_slots().any(varies)
            || self.tree.ancestors(id).any(declares)
    }

    fn passes_slot_on(&self, id: ElementId) -> bool {
        let element = &self.tree[id];
        element.is_slot_outlet()
            || element.child_elements().any(|child| deeper(|| self.passes_slot_on(child)))
    }

    /// A variable from around the component that its slots read.
    fn stale_variable(&self, id: ElementId) -> Option<Mention<'a>> {
        let (tree, element, around) = (self.tree, &self.tree[id], self.scopes.inside(id));
        if !self.scopes.sees_variables(around) || self.always_has_children(element) {
            return None;
        }
        // With `:key="row.id"`, the component is made anew when `row.id` changes.
        let keys = Vec::from_iter(tree.ancestors(id).chain([element]).filter_map(Element::key));
        let is_keyed = |it: &Mention| {
            let read = &it.expression.code[it.name.start as usize..];
            let goes_on = |rest: &str| {
                rest.starts_with(|next| next == '.' || next == '[' || is_word_byte(next as u8))
            };
            keys.iter()
                .any(|key| read.strip_prefix(&*key.code()).is_some_and(|rest| !goes_on(rest)))
        };
        let is_stale = |it: &Mention| it.scope <= around && !is_keyed(it);
        self.scopes.find_mention(tree, self.facts, &mut element.scoped_slots(), &is_stale)
    }

    /// Vue then takes the component's slots anew whenever its parent renders.
    pub fn always_has_children(&self, element: &Element) -> bool {
        let is_one_vnode =
            |it: &Element| it.v_for().is_none() && !it.is_fragment() && !it.is_slot_outlet();
        element.children.iter().any(|child| match *child {
            Child::Text(text) => text.text != " " && !matches!(text.kind, TextKind::Comment),
            Child::Element(id) => {
                let first = &self.tree[id];
                let last_test = first.branches().last().map_or(first.condition(), |last| last.test);
                last_test.is_none() && first.alternatives(id).all(|it| is_one_vnode(&self.tree[it]))
            }
        })
    }
}

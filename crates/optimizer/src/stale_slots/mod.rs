//! Stale slots: a component with scoped slots renders with its parent only if it is told that they may have changed.
//!
//! ```text
//! <my-box v-else-if="locked" #default>Unlock</my-box>
//! <my-list #default>Empty</my-list>
//! <my-row v-for="row in rows" :key="row.id" #default>{{ row.name }}</my-row>
//!
//! <my-box>   hashed, corrected
//! <my-list>  stable
//! <my-row>   changing
//!
//! _c('my-box', { scopedSlots: _u([…], null, false, 1654983334)
//! _c('my-list', { scopedSlots: _u([…])
//! _c('my-row', { key: row.id, scopedSlots: _u([…], null, true)
//! ```
//!
//! Vue decides by the `v-if`, `v-for` and slots around the component, and overlooks `v-else-if` and `v-else`. Where two
//! such branches share an instance, it then shows the other branch's slots. This pass corrects that.

mod alone;
mod places;
mod siblings;

use std::cell::LazyCell;

use rustc_hash::FxHashMap;
use vuepeg_base::{Code, Span};
use vuepeg_js::FactTable;
use vuepeg_render_tree::{ByElement, Element, ElementId, Tree};
use vuepeg_scopes::Scopes;

use alone::SlotReader;
pub use alone::{SlotRuntime, Slots};

#[derive(Clone, Copy, Default)]
pub struct SlotMark<'a> {
    pub slots: Slots,
    /// Where Vue's compiler says something else: the correction, with its place and subject.
    pub correction: Option<(Code, Span, &'a str)>,
}

#[derive(Default)]
pub struct SlotMarks<'a>(FxHashMap<ElementId, SlotMark<'a>>);

impl<'a> SlotMarks<'a> {
    pub fn of(&self, id: ElementId) -> SlotMark<'a> {
        self.0.get(&id).copied().unwrap_or_default()
    }
}

/// Whether Vue may use a component's instance for another element of the template.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Sharing {
    Harmless,
    WithOtherSlots,
    /// One of them has neither slots nor children, or has both. Before 2.6.13, a hash does not help against those.
    DespiteHash,
}

pub fn mark_stale_slots<'a>(
    tree: &Tree<'a>,
    facts: &FactTable<'a>,
    scopes: &Scopes<'a>,
    runtime: SlotRuntime,
) -> SlotMarks<'a> {
    let reader = SlotReader { tree, facts, scopes, runtime };
    // Few templates need this search.
    let sharing = LazyCell::new(|| reader.find_sharing());
    let marks = scopes.slot_hosts.iter().map(|&id| (id, reader.mark(id, || sharing[id])));
    SlotMarks(marks.collect())
}

impl<'a> SlotReader<'a, '_> {
    fn mark(&self, id: ElementId, sharing: impl Fn() -> Sharing) -> SlotMark<'a> {
        let (element, (slots, stale)) = (&self.tree[id], self.alone(id));
        let is_at_risk = match slots {
            Slots::Stable if self.runtime.may_lack_hashes() => true,
            Slots::Stable => self.tree.ancestors(id).chain([element]).any(Element::is_later_branch),
            Slots::Hashed => self.runtime == SlotRuntime::MissesRemoval,
            Slots::None | Slots::Changing => false,
        };
        if !is_at_risk || self.always_has_children(element) {
            let correction = stale.map(|it| (Code::StaleSlotProp, it.span(), it.text()));
            return SlotMark { slots, correction };
        }
        let safe = match (sharing(), self.runtime) {
            (Sharing::Harmless, _) => slots,
            (_, SlotRuntime::Current) => Slots::Hashed,
            (Sharing::WithOtherSlots, SlotRuntime::MissesRemoval) => Slots::Hashed,
            _ => Slots::Changing,
        };
        let correction = (Code::StaleSlotInElseBranch, element.start_tag(), element.tag);
        SlotMark { slots: safe, correction: (safe != slots).then_some(correction) }
    }

    fn find_sharing(&self) -> ByElement<Sharing> {
        let mut all = self.tree.table_of(Sharing::Harmless);
        let mut note = |ids: &[ElementId], group: &[ElementId]| {
            let sharing = self.sharing_in(group);
            ids.iter().for_each(|&id| all[id] = sharing.max(all[id]));
        };
        self.groups_in_one_place().iter().for_each(|group| note(group, group));
        self.each_group_of_siblings(&mut note);
        all
    }

    fn sharing_in(&self, group: &[ElementId]) -> Sharing {
        let defeats_hash = |&id: &ElementId| {
            self.tree[id].scoped_slots().next().is_none() == self.tree[id].children.is_empty()
        };
        if self.runtime != SlotRuntime::Current && group.len() > 1 && group.iter().any(defeats_hash)
        {
            return Sharing::DespiteHash;
        }
        // Changing slots have no hash either, so Vue keeps them when stable ones follow.
        let unhashed =
            Vec::from_iter(group.iter().filter(|&&id| self.alone(id).0 != Slots::Hashed));
        let differs = |&&id: &&ElementId| {
            self.alone(id).0 == Slots::Changing
                || !self.slot_source(id).eq(self.slot_source(*unhashed[0]))
        };
        if unhashed.iter().any(differs) { Sharing::WithOtherSlots } else { Sharing::Harmless }
    }

    /// The words of an element's scoped slots.
    fn slot_source(&self, id: ElementId) -> impl Iterator<Item = &'a str> {
        self.tree[id].scoped_slots().map(|slot| &self.tree[slot]).flat_map(|slot| {
            let head = [slot.slot_target(), slot.slot_scope()].into_iter().flatten();
            let mut body = &self.tree.source[slot.span.range()];
            if slot.is_template() {
                body =
                    body.get((slot.start_tag_end - slot.span.start) as usize..).unwrap_or_default();
                body = body.rsplit_once("</").map_or(body, |(content, _)| content);
            }
            head.map(|part| part.code).chain(body.split_ascii_whitespace())
        })
    }
}

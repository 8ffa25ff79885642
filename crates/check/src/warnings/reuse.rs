//! Two branches of a chain may share one component instance. Vue tells their slots apart by a hash, but
//! gives none to those that lie in later branches alone.

use std::borrow::Cow;

use rustc_hash::FxHashMap;
use vuepeg_base::{Code, deeper, ecma};
use vuepeg_codegen::Slots;
use vuepeg_render_tree::{Element, ElementId};

use super::linter::{Linter, alternatives};

/// What Vue compares before it patches one vnode into another, and the place of their parent.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Likeness<'a> {
    parent: usize,
    tag: Cow<'a, str>,
    key: Option<&'a str>,
    slot: Option<&'a str>,
    has_data: bool,
}

/// Numbers the places in the page. Elements share a place only if they lie in different branches.
#[derive(Default)]
struct Places<'a> {
    likenesses: FxHashMap<Likeness<'a>, usize>,
    /// By likeness: its places, and how many of them are taken in the branches being read.
    rows: Vec<(Vec<usize>, usize)>,
    /// The likenesses that took a place, so that the next branch can start afresh.
    taken: Vec<usize>,
    /// By place: the first component there that does not render again on its own.
    occupants: Vec<Option<ElementId>>,
}

impl<'a> Places<'a> {
    fn add(&mut self) -> usize {
        self.occupants.push(None);
        self.occupants.len() - 1
    }

    fn take(&mut self, likeness: Likeness<'a>) -> usize {
        let row = *self.likenesses.entry(likeness).or_insert(self.rows.len());
        if row == self.rows.len() {
            self.rows.push((Vec::new(), 0));
        }
        if self.rows[row].0.len() == self.rows[row].1 {
            let place = self.add();
            self.rows[row].0.push(place);
        }
        self.taken.push(row);
        let (places, count) = &mut self.rows[row];
        *count += 1;
        places[*count - 1]
    }

    /// Frees the places taken since `mark`, and notes in `most` how far each row was filled.
    fn release(&mut self, mark: usize, most: &mut FxHashMap<usize, usize>) {
        for row in self.taken.drain(mark..) {
            let count = &mut self.rows[row].1;
            most.entry(row).and_modify(|most| *most = (*count).max(*most)).or_insert(*count);
            *count -= 1;
        }
    }
}

impl<'a> Linter<'a, '_> {
    pub(crate) fn reused_components(&mut self, root: ElementId) {
        let has_chain = self.tree.elements.iter().any(|element| !element.branches().is_empty());
        if has_chain
            && self.generated.progress.iter().any(|progress| progress.slots == Slots::Stable)
        {
            let mut places = Places::default();
            let page = places.add();
            self.place_chain(root, page, &mut places);
        }
    }

    fn place_chain(&mut self, first: ElementId, parent: usize, places: &mut Places<'a>) {
        if self.tree[first].branches().is_empty() {
            return deeper(|| self.place(first, parent, places));
        }
        let (mark, mut most) = (places.taken.len(), FxHashMap::default());
        for id in alternatives(self.tree, first) {
            deeper(|| self.place(id, parent, places));
            places.release(mark, &mut most);
        }
        for (row, count) in most {
            let before = std::mem::replace(&mut places.rows[row].1, count);
            places.taken.extend(std::iter::repeat_n(row, count - before));
        }
    }

    fn place(&mut self, id: ElementId, parent: usize, places: &mut Places<'a>) {
        let element = &self.tree[id];
        // v-once gives the vnode a key of its own.
        if element.once || self.is_done() {
            return;
        }
        if element.is_fragment() || element.tag == "slot" {
            return element.child_elements().for_each(|it| self.place_chain(it, parent, places));
        }
        let mut place = places.take(likeness(element, parent));
        let is_passive = element.may_be_component()
            && element.children.is_empty()
            && matches!(self.progress(id).slots, Slots::None | Slots::Stable);
        if is_passive {
            let other = &self.tree[*places.occupants[place].get_or_insert(id)];
            if other.span != element.span && !self.slot_source(other).eq(self.slot_source(element))
            {
                let stale = if self.progress(id).slots == Slots::Stable { element } else { other };
                self.warn(Code::StaleSlotInElseBranch, stale.start_tag(), stale.tag);
                place = places.add();
            }
        }
        let mark = places.taken.len();
        for inner in element.child_elements().chain(element.scoped_slots()) {
            self.place_chain(inner, place, places);
        }
        places.release(mark, &mut FxHashMap::default());
    }

    /// The words of an element's scoped slots.
    fn slot_source(&self, element: &Element<'a>) -> impl Iterator<Item = &'a str> {
        element.scoped_slots().map(|slot| &self.tree[slot]).flat_map(|slot| {
            let head = [slot.slot_target(), slot.slot_scope()].into_iter().flatten();
            let body = if slot.tag == "template" {
                self.content(slot).text
            } else {
                self.source(slot.span)
            };
            head.map(|part| part.code).chain(body.split_ascii_whitespace())
        })
    }
}

fn likeness<'a>(element: &Element<'a>, parent: usize) -> Likeness<'a> {
    let is_component = element.may_be_component();
    let tag = match element.component() {
        Some(name) if !name.is_literal() => Cow::Owned(format!(":{}", name.code)),
        _ if !is_component => Cow::Borrowed(element.tag),
        // `x-box`, `xBox` and `XBox` name one component.
        name => {
            let name = name.map_or(element.tag, |name| name.code.trim_matches('"'));
            Cow::Owned(ecma::camelize(&format!("-{name}")).into_owned())
        }
    };
    Likeness {
        parent,
        tag,
        key: element.key().map(|key| key.code),
        slot: element.slot_target().map(|target| target.code),
        has_data: is_component || element.needs_no_data != Some(true),
    }
}

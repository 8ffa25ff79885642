//! Two branches of a chain may share one component instance. Vue tells their slots apart by a hash, but
//! gives none to those that lie in later branches alone.

use std::borrow::Cow;

use rustc_hash::FxHashMap;
use vuepeg_base::{deeper, ecma};
use vuepeg_render_tree::{Element, ElementId, Value};

use super::{SlotRuntime, SlotUpdates, Slots};

/// Which other branches may take over a component.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Rivals {
    None,
    WithOtherSlots,
    /// One has neither slots nor children, or has both. Before 2.6.13, a hash does not help against those.
    PastHashes,
}

/// What Vue compares before it patches one vnode into another, and the place of their parent.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Likeness<'a> {
    parent: usize,
    tag: Cow<'a, str>,
    key: Option<Cow<'a, str>>,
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
    /// By place: the components there whose slots may be mixed up.
    occupants: Vec<Vec<ElementId>>,
    /// Whether such components are alike whatever their tags, as `<component :is>` may make them.
    ignores_tags: bool,
}

impl<'a> Places<'a> {
    fn add(&mut self) -> usize {
        self.occupants.push(Vec::new());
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

impl<'a> SlotUpdates<'a, '_> {
    /// By [`ElementId::index`].
    pub(super) fn find_rivals(&self) -> Vec<Rivals> {
        let tree = self.tree;
        let mut groups = self.shared_places(false);
        if tree.elements.iter().any(has_dynamic_tag) {
            let is_dynamic = |&id: &ElementId| has_dynamic_tag(&tree[id]);
            groups.extend(
                self.shared_places(true).into_iter().filter(|it| it.iter().any(is_dynamic)),
            );
        }
        let mut rivals = vec![Rivals::None; tree.elements.len()];
        let mut mark = |ids: &[ElementId], group: &[ElementId]| {
            let kind = self.rivals_in(group);
            ids.iter().for_each(|id| rivals[id.index()] = kind.max(rivals[id.index()]));
        };
        groups.iter().for_each(|group| mark(group, group));
        self.each_shifting_group(&mut mark);
        rivals
    }

    fn rivals_in(&self, group: &[ElementId]) -> Rivals {
        let is_past_hashes = |&id: &ElementId| {
            let element = &self.tree[id];
            let has_slots = element.scoped_slots().next().is_some();
            let has_children = !element.children.is_empty();
            has_slots == has_children
        };
        if self.runtime != SlotRuntime::Current
            && group.len() > 1
            && group.iter().any(is_past_hashes)
        {
            return Rivals::PastHashes;
        }
        // Changing slots have no hash either, so Vue keeps them when stable ones follow.
        let unhashed =
            Vec::from_iter(group.iter().filter(|&&id| self.alone(id).0 != Slots::Hashed));
        let differs = |&&id: &&ElementId| {
            self.alone(id).0 == Slots::Changing
                || !self.slot_source(id).eq(self.slot_source(*unhashed[0]))
        };
        if unhashed.iter().any(differs) { Rivals::WithOtherSlots } else { Rivals::None }
    }

    fn shared_places(&self, ignores_tags: bool) -> Vec<Vec<ElementId>> {
        let mut places = Places { ignores_tags, ..Places::default() };
        let page = places.add();
        self.tree.root.into_iter().for_each(|root| self.place_chain(root, page, &mut places));
        places.occupants
    }

    fn place_chain(&self, first: ElementId, parent: usize, places: &mut Places<'a>) {
        if self.tree[first].branches().is_empty() {
            return deeper(|| self.place(first, parent, places));
        }
        let (mark, mut most) = (places.taken.len(), FxHashMap::default());
        for id in self.tree[first].alternatives(first) {
            deeper(|| self.place(id, parent, places));
            places.release(mark, &mut most);
        }
        for (row, count) in most {
            let before = std::mem::replace(&mut places.rows[row].1, count);
            places.taken.extend(std::iter::repeat_n(row, count - before));
        }
    }

    fn place(&self, id: ElementId, parent: usize, places: &mut Places<'a>) {
        let element = &self.tree[id];
        // v-once gives the vnode a key of its own.
        if element.once {
            return;
        }
        let inner = element.child_elements().chain(element.scoped_slots());
        if element.is_fragment() || element.is_slot_outlet() {
            return inner.for_each(|it| self.place_chain(it, parent, places));
        }
        let (may_be_mixed_up, mut likeness) = (self.may_be_mixed_up(id), likeness(element, parent));
        if may_be_mixed_up && places.ignores_tags {
            likeness.tag = Cow::Borrowed("");
        }
        let place = places.take(likeness);
        places.occupants[place].extend(may_be_mixed_up.then_some(id));
        let mark = places.taken.len();
        for inner in inner {
            self.place_chain(inner, place, places);
        }
        places.release(mark, &mut FxHashMap::default());
    }

    /// Whether Vue may show its slots in another's place, or another's in its place. Only an older Vue does so in
    /// spite of a hash or of children.
    pub(super) fn may_be_mixed_up(&self, id: ElementId) -> bool {
        let element = &self.tree[id];
        element.may_be_component()
            && (self.runtime != SlotRuntime::Current
                || !self.always_has_children(element) && self.alone(id).0 != Slots::Hashed)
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

fn has_dynamic_tag(element: &Element) -> bool {
    element.component().is_some_and(|name| name.fixed_text().is_none())
}

pub(super) fn likeness<'a>(element: &Element<'a>, parent: usize) -> Likeness<'a> {
    let is_component = element.may_be_component();
    let tag = match element.component() {
        Some(name) if has_dynamic_tag(element) => Cow::Owned(format!(":{}", name.code())),
        _ if !is_component => Cow::Borrowed(element.tag),
        // `x-box`, `xBox` and `XBox` name one component.
        name => {
            let name = name.and_then(Value::fixed_text).unwrap_or(element.tag);
            Cow::Owned(ecma::camelize(&format!("-{name}")).into_owned())
        }
    };
    Likeness {
        parent,
        tag,
        key: element.key().map(Value::code),
        slot: element.slot_target().map(|target| target.code),
        has_data: is_component || element.has_data_object(),
    }
}

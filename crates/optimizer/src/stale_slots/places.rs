//! Which components stand in one place of the page, in different branches. Vue gives them one instance.
//!
//! In `<p v-if="a"><x-y/></p><p v-else><x-y/></p>`, both `<x-y>` are the first `<x-y>` in the first `<p>`.

use std::borrow::Cow;
use std::hash::Hash;

use rustc_hash::FxHashMap;
use vuepeg_base::{deeper, ecma};
use vuepeg_render_tree::{Element, ElementId};

use super::alone::SlotReader;

/// What Vue compares before it patches one vnode into another.
#[derive(PartialEq, Eq, Hash)]
pub struct VnodeType<'a> {
    tag: Cow<'a, str>,
    key: Option<Cow<'a, str>>,
    slot: Option<&'a str>,
    has_data: bool,
}

impl<'a> VnodeType<'a> {
    pub fn of(element: &Element<'a>) -> Self {
        // `x-box`, `xBox` and `XBox` name one component.
        let pascal_case = |name| ecma::camelize(&format!("-{name}")).into_owned().into();
        let is_component = element.may_be_component();
        let tag = match element.component() {
            Some(is) if let Some(name) = is.fixed_text() => pascal_case(name),
            Some(is) => format!(":{}", is.code()).into(),
            None if is_component => pascal_case(element.tag),
            None => element.tag.into(),
        };
        Self {
            tag,
            key: element.key().map(|key| key.code()),
            slot: element.slot_target().map(|target| target.code),
            has_data: is_component || element.has_data_object(),
        }
    }
}

#[derive(Default)]
struct Places<'a> {
    types: FxHashMap<VnodeType<'a>, usize>,
    /// A place is its parent's place, a type, and the number of earlier siblings of that type.
    places: FxHashMap<(Option<usize>, usize, usize), usize>,
    /// By place: the components there whose slots may be mixed up.
    groups: FxHashMap<usize, Vec<ElementId>>,
    /// Whether such components are alike whatever their tags, as `<component :is>` may make them.
    ignores_tags: bool,
}

/// The children of one vnode, as far as they have been read.
#[derive(Default)]
struct Children<'c> {
    parent: Option<usize>,
    /// How many there are of each type.
    counts: FxHashMap<usize, usize>,
    /// In a branch: those before its chain.
    before: Option<&'c Children<'c>>,
}

impl<'a> SlotReader<'a, '_> {
    pub(super) fn groups_in_one_place(&self) -> Vec<Vec<ElementId>> {
        let groups = |ignores_tags| {
            let mut places = Places { ignores_tags, ..Places::default() };
            if let Some(root) = self.tree.root {
                self.place_chain(root, &mut Children::default(), &mut places);
            }
            places.groups.into_values()
        };
        let is_dynamic = |it: &Element| it.component().is_some_and(|is| is.fixed_text().is_none());
        let mut all = Vec::from_iter(groups(false));
        if self.tree.elements.iter().any(is_dynamic) {
            all.extend(groups(true).filter(|all| all.iter().any(|&id| is_dynamic(&self.tree[id]))));
        }
        all
    }

    /// Each branch counts on from the same start, and the next sibling from the highest end.
    fn place_chain(&self, first: ElementId, children: &mut Children, places: &mut Places<'a>) {
        if self.tree[first].branches().is_empty() {
            return deeper(|| self.place(first, children, places));
        }
        let mut highest = FxHashMap::default();
        for id in self.tree[first].alternatives(first) {
            let mut branch =
                Children { parent: children.parent, before: Some(children), ..<_>::default() };
            deeper(|| self.place(id, &mut branch, places));
            for (vnode_type, count) in branch.counts {
                highest.entry(vnode_type).and_modify(|it| *it = count.max(*it)).or_insert(count);
            }
        }
        children.counts.extend(highest);
    }

    fn place(&self, id: ElementId, children: &mut Children, places: &mut Places<'a>) {
        let element = &self.tree[id];
        // v-once gives the vnode a key of its own.
        if element.once {
            return;
        }
        let content = element.child_elements().chain(element.scoped_slots());
        if element.is_fragment() || element.is_slot_outlet() {
            return content.for_each(|it| self.place_chain(it, children, places));
        }
        let (may_be_mixed_up, mut vnode_type) = (self.may_be_mixed_up(id), VnodeType::of(element));
        if may_be_mixed_up && places.ignores_tags {
            vnode_type.tag = "".into();
        }
        let vnode_type = number(&mut places.types, vnode_type);
        let mut outwards = std::iter::successors(Some(&*children), |it| it.before);
        let earlier = outwards.find_map(|it| it.counts.get(&vnode_type).copied()).unwrap_or(0);
        children.counts.insert(vnode_type, earlier + 1);
        let place = number(&mut places.places, (children.parent, vnode_type, earlier));
        if may_be_mixed_up {
            places.groups.entry(place).or_default().push(id);
        }
        let mut own = Children { parent: Some(place), ..<_>::default() };
        content.for_each(|it| self.place_chain(it, &mut own, places));
    }
}

/// Equal keys get the same number.
fn number<K: Eq + Hash>(numbers: &mut FxHashMap<K, usize>, key: K) -> usize {
    let next = numbers.len();
    *numbers.entry(key).or_insert(next)
}

//! A hazard is something that makes Vue's patch change the page although no value has changed. Reusing a vnode that
//! has one would show.

use rustc_hash::{FxHashMap, FxHashSet};
use vuepeg_base::deeper;
use vuepeg_js::FactTable;
use vuepeg_render_tree::{BuiltIn, Element, ElementId, Tree};
use vuepeg_scopes::Scopes;

use super::captures::Captures;
use super::reason::{Hazard, Reason};
use super::rules::{hazards_of, may_set_display};
use crate::statics::StaticMarks;

/// Generated code's own names start with this.
pub const RESERVED_PREFIX: &str = "_$";

pub struct Hazards<'a, 'h> {
    pub(crate) tree: &'h Tree<'a>,
    pub(crate) facts: &'h FactTable<'a>,
    pub(crate) statics: &'h StaticMarks,
    scopes: &'h Scopes<'a>,
    /// With this one, the whole template keeps its ordinary code.
    pub(crate) of_template: Option<Hazard>,
    of_handlers: FxHashMap<ElementId, Hazard>,
    tags_with_v_show: FxHashSet<&'a str>,
    pub captures: Captures<'a>,
}

/// What Vue does with a static tree, a `v-once` or a `v-pre`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Hoisting {
    Cached,
    /// As in a loop.
    BuiltEachTime,
}

impl<'a, 'h> Hazards<'a, 'h> {
    pub fn new(
        tree: &'h Tree<'a>,
        facts: &'h FactTable<'a>,
        scopes: &'h Scopes<'a>,
        statics: &'h StaticMarks,
        is_functional: bool,
    ) -> Self {
        let reserved_name = uses_reserved_name(tree.source).then_some(Reason::ReservedName);
        let reason = is_functional.then_some(Reason::Functional).or(reserved_name);
        let with_v_show = tree.elements.iter().filter(|it| it.has_directive(BuiltIn::Show));
        let mut hazards = Self {
            tree,
            facts,
            statics,
            scopes,
            of_template: reason.map(|reason| (reason, tree.root_tag())),
            of_handlers: FxHashMap::default(),
            tags_with_v_show: with_v_show.map(|element| element.tag).collect(),
            captures: Captures::new(tree, facts, scopes),
        };
        tree.root.into_iter().for_each(|root| hazards.read_handlers(root));
        hazards
    }

    /// Those in hoisted trees and inline templates are left out, since their code stays as it is.
    fn read_handlers(&mut self, id: ElementId) {
        let element = &self.tree[id];
        if self.of_template.is_none() && self.hoisting(id).is_none() {
            let hazard =
                self.captures.read(element, self.facts, self.scopes, self.scopes.inside(id));
            self.of_handlers.extend(hazard.map(|hazard| (id, hazard)));
            let children = element.child_elements().filter(|_| !element.inline_template);
            deeper(|| children.chain(element.scoped_slots()).for_each(|it| self.read_handlers(it)));
        }
        element.branches().iter().for_each(|branch| self.read_handlers(branch.element));
    }

    pub(crate) fn hoisting(&self, id: ElementId) -> Option<Hoisting> {
        let is_hoisted = self.statics.is_root(id) || self.tree[id].once;
        if is_hoisted && !self.statics.is_in_loop(id) && self.scopes.once_fault(id).is_none() {
            return Some(Hoisting::Cached);
        }
        (is_hoisted || self.tree[id].verbatim).then_some(Hoisting::BuiltEachTime)
    }

    /// The first of the element's own.
    pub(crate) fn of(&self, id: ElementId) -> Option<Hazard> {
        Reason::first(self.all(&self.tree[id]).chain([self.of_handlers.get(&id).copied()]))
    }

    /// The first of the element or of its descendants.
    pub(crate) fn within(&self, id: ElementId) -> Option<Hazard> {
        let mut children = self.tree[id].child_elements();
        self.of(id).or_else(|| children.find_map(|child| deeper(|| self.within(child))))
    }

    /// Whether the element would still be rebuilt without `reason`.
    pub fn has_another(&self, element: &Element, reason: Reason) -> bool {
        self.all(element).flatten().any(|(other, _)| other != reason)
    }

    fn all(&self, element: &Element) -> impl Iterator<Item = Option<Hazard>> {
        hazards_of(element, self.facts, self.has_display_conflict(element))
    }

    /// Each patch sets the style's `display` anew, after a `v-show` has changed it. That may be the `v-show` of another
    /// element with the same tag, since Vue may patch one into the other.
    pub(crate) fn has_display_conflict(&self, element: &Element) -> bool {
        let mut styles = element.data.iter().filter_map(|datum| datum.style());
        self.tags_with_v_show.contains(element.tag) && styles.any(|it| may_set_display(&it.code()))
    }
}

fn uses_reserved_name(source: &str) -> bool {
    let starts_word = |at: usize| !source[..at].ends_with(|last: char| last.is_alphanumeric());
    source.match_indices(RESERVED_PREFIX).any(|(at, _)| starts_word(at))
}

//! A hazard makes it unsafe to reuse a vnode, mostly since Vue's patch would change the page although no value has
//! changed. `tests/blocks/safety-rules.test.js` shows that each rule here is needed.

mod element;
mod handlers;
mod reason;

use std::cell::OnceCell;

use rustc_hash::{FxHashMap, FxHashSet};
use vuepeg_base::deeper;
use vuepeg_js::FactTable;
use vuepeg_render_tree::{ElementId, ExprId, Tree};
use vuepeg_scopes::Scopes;

use crate::statics::StaticMarks;
pub(crate) use reason::explained;
pub use reason::{Hazard, Reason, is_enforced};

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
    captures: FxHashMap<Option<ExprId>, &'a [&'a str]>,
    /// Every name that is assigned to anywhere. `None` if that can't be known.
    assigned_names: OnceCell<Option<FxHashSet<&'a str>>>,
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
        let mut hazards = Self {
            tree,
            facts,
            statics,
            scopes,
            of_template: reason.map(|reason| (reason, tree.root_tag())),
            of_handlers: FxHashMap::default(),
            captures: FxHashMap::default(),
            assigned_names: OnceCell::new(),
        };
        if let (Some(root), None) = (tree.root, reason) {
            hazards.read_chain(root);
        }
        hazards
    }

    /// Whether it starts a static tree, a `v-once` or a `v-pre`. Blocks and skipping leave the code inside as it is.
    pub(crate) fn is_frozen(&self, id: ElementId) -> bool {
        self.statics.is_root(id) || self.tree[id].once || self.tree[id].verbatim
    }

    /// Whether Vue builds a frozen tree only once. In a loop, it builds one on every render.
    pub(crate) fn is_cached(&self, id: ElementId) -> bool {
        let stays_in_place = self.statics.is_in_loop(id) || self.scopes.once_fault(id).is_some();
        (self.statics.is_root(id) || self.tree[id].once) && !stays_in_place
    }

    /// The first of the element's own.
    pub(crate) fn of(&self, id: ElementId) -> Option<Hazard> {
        Reason::first(self.of_markup(&self.tree[id]).chain([self.of_handlers.get(&id).copied()]))
    }

    /// The first of the element or of its descendants.
    pub(crate) fn within(&self, id: ElementId) -> Option<Hazard> {
        let mut children = self.tree[id].child_elements();
        self.of(id).or_else(|| children.find_map(|child| deeper(|| self.within(child))))
    }

    /// Whether the element would still be rebuilt without `reason`.
    pub fn has_another(&self, id: ElementId, reason: Reason) -> bool {
        self.of_markup(&self.tree[id]).flatten().any(|(other, _)| other != reason)
    }
}

pub fn uses_reserved_name(source: &str) -> bool {
    let starts_word = |at: usize| !source[..at].ends_with(|last: char| last.is_alphanumeric());
    source.match_indices(RESERVED_PREFIX).any(|(at, _)| starts_word(at))
}

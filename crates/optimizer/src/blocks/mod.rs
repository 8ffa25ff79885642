//! Blocks: trees of HTML elements whose vnodes can be reused for as long as the values in them stay the same.

mod captures;
mod hazards;
mod obstacles;
mod reason;

use vuepeg_base::{Span, deeper};
use vuepeg_js::FactTable;
use vuepeg_render_tree::{Element, ElementId, Tree};
use vuepeg_scopes::Scopes;

use crate::statics::StaticMarks;
pub use captures::Captures;
use captures::HandlerReader;
pub use hazards::Hazards;
pub use obstacles::{Obstacle, Obstacles, find_obstacles};
pub use reason::{Reason, is_enforced};

/// Generated code's own names start with this.
pub const RESERVED_PREFIX: &str = "_$";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Kind {
    /// Renders no vnode of its own: a `<template>` wrapper, or an element that is not in the tree.
    #[default]
    Transparent,
    /// In a tree that Vue builds once.
    Static,
    /// A block, or a part of one.
    Block,
    /// The span is that of the cause.
    Rebuilt(Reason, Span),
}

#[derive(Clone, Copy, Debug, Default)]
pub struct BlockMark {
    pub kind: Kind,
    /// Its children vary in number, or in what Vue pairs them by.
    pub varies: bool,
    /// A component that may skip a render when what it is given is unchanged.
    pub skippable: bool,
    /// It is, or is given to, such a component.
    pub compared: bool,
    /// A component with slot content of either kind. The runtime spares Vue the setting of unchanged props.
    pub is_hooked: bool,
}

pub struct BlockMarks<'a> {
    marks: Vec<BlockMark>,
    pub captures: Captures<'a>,
    pub typescript: bool,
}

impl BlockMarks<'_> {
    pub fn of(&self, id: ElementId) -> BlockMark {
        self.marks[id.index()]
    }
}

/// Where an element stands.
#[derive(Clone, Copy, Default)]
struct Place {
    is_root: bool,
    /// Why there can be no block here.
    barred: Option<(Reason, Span)>,
    in_slot: bool,
}

/// `barred` is a reason to make no blocks in the whole template.
pub fn mark_blocks<'a>(
    tree: &Tree<'a>,
    statics: &StaticMarks,
    facts: &FactTable<'a>,
    scopes: &Scopes<'a>,
    barred: Option<Reason>,
) -> BlockMarks<'a> {
    let mut marker = Marker {
        tree,
        statics,
        hazards: Hazards::new(tree, facts),
        scopes,
        handlers: HandlerReader::new(tree, facts, scopes),
        contenders: 0,
        marks: vec![BlockMark::default(); tree.elements.len()],
    };
    if let Some(root) = tree.root {
        match barred.or_else(|| uses_reserved_name(tree.source).then_some(Reason::ReservedName)) {
            Some(reason) => {
                marker.leave_alone(root, Kind::Rebuilt(reason, tree[root].start_tag()), true)
            }
            None => _ = marker.chain(root, Place { is_root: true, ..Place::default() }),
        }
    }
    BlockMarks {
        marks: marker.marks,
        captures: marker.handlers.captures,
        typescript: facts.typescript,
    }
}

fn uses_reserved_name(source: &str) -> bool {
    let starts_word = |at: usize| !source[..at].ends_with(|last: char| last.is_alphanumeric());
    source.match_indices(RESERVED_PREFIX).any(|(at, _)| starts_word(at))
}

struct Marker<'a, 'm> {
    tree: &'m Tree<'a>,
    statics: &'m StaticMarks,
    hazards: Hazards<'a, 'm>,
    scopes: &'m Scopes<'a>,
    handlers: HandlerReader<'a, 'm>,
    /// How many of the elements so far contend with a `v-show`.
    contenders: usize,
    marks: Vec<BlockMark>,
}

impl<'a> Marker<'a, '_> {
    /// Marks an element and its later branches. Tells whether all of them can be in a block.
    fn chain(&mut self, id: ElementId, place: Place) -> bool {
        let mut reusable = deeper(|| self.element(id, place));
        for branch in self.tree[id].branches() {
            reusable &= self.chain(branch.element, place);
        }
        reusable
    }

    fn element(&mut self, id: ElementId, place: Place) -> bool {
        let element = &self.tree[id];
        if let Some(reusable) = self.hoisted(id, place) {
            return reusable;
        }
        let is_wrapper = element.is_fragment();
        let captures_known = self.handlers.read(element, self.scopes.inside(id));
        let own = self.hazards.of(element, captures_known).filter(|_| !is_wrapper);
        let root = place.is_root.then(|| (Reason::Root, element.start_tag()));
        let is_host = element.may_be_component() && !is_wrapper && !element.is_slot_outlet();
        // What a scoped slot renders is unknown until the child has called it.
        let has_scoped_slot = element.scoped_slots().next().is_some();
        let skippable = is_host && !element.children.is_empty() && !has_scoped_slot;

        let barred =
            place.barred.or_else(|| if is_wrapper { root } else { hazards::for_children(element) });
        let inside = Place { is_root: false, barred, in_slot: place.in_slot || skippable };
        let earlier_contenders = self.contenders;
        self.contenders += usize::from(self.hazards.contends_for_display(element));
        let mut holds_only_blocks = true;
        for child in element.child_elements() {
            if element.inline_template {
                self.leave_alone(
                    child,
                    Kind::Rebuilt(Reason::InlineTemplate, element.start_tag()),
                    true,
                );
            } else {
                holds_only_blocks &= self.chain(child, inside);
            }
        }
        for slot in element.scoped_slots() {
            let barred = Some((Reason::SlotContent, element.start_tag()));
            self.chain(slot, Place { barred, ..Place::default() });
        }

        let holds = (!holds_only_blocks).then(|| (Reason::HoldsRebuilt, element.start_tag()));
        let reason = [place.barred, own, root, holds]
            .into_iter()
            .flatten()
            .find(|(reason, _)| reason.is_enforced());
        let skippable = skippable && self.contenders == earlier_contenders;
        self.marks[id.index()] = BlockMark {
            kind: match reason {
                _ if element.is_template() && (is_wrapper || element.slot_scope().is_some()) => {
                    Kind::Transparent
                }
                Some((reason, span)) => Kind::Rebuilt(reason, span),
                None => Kind::Block,
            },
            varies: element.child_elements().any(|child| has_varying_shape(&self.tree[child])),
            skippable,
            compared: inside.in_slot,
            is_hooked: skippable || is_host && has_scoped_slot,
        };
        reason.is_none()
    }

    /// Marks a tree that has a static render function, or is generated in a way of its own.
    fn hoisted(&mut self, id: ElementId, place: Place) -> Option<bool> {
        let (element, mark) = (&self.tree[id], self.statics.of(id));
        let is_static = mark.is_root == Some(true);
        if !(is_static || element.once || element.verbatim) {
            return None;
        }
        // In a loop, Vue builds even these on every render.
        let stays_in_place = mark.in_loop == Some(true) || self.scopes.once_fault(id).is_some();
        if !stays_in_place && (is_static || element.once) {
            self.leave_alone(id, Kind::Static, false);
            return Some(is_static);
        }
        let own = if element.once {
            Some(Reason::OnceInLoop)
        } else {
            self.has_pre(id).then_some(Reason::Pre)
        };
        let own = own.filter(|reason| reason.is_enforced());
        let within = self.hazard_within(id);
        self.contenders += usize::from(within.is_some());
        let reason = place.barred.or(within).or(own.map(|reason| (reason, element.start_tag())));
        self.leave_alone(
            id,
            reason.map_or(Kind::Block, |(reason, span)| Kind::Rebuilt(reason, span)),
            false,
        );
        Some(reason.is_none())
    }

    fn has_pre(&self, id: ElementId) -> bool {
        let element = &self.tree[id];
        element.verbatim || element.child_elements().any(|child| deeper(|| self.has_pre(child)))
    }

    fn hazard_within(&self, id: ElementId) -> Option<(Reason, Span)> {
        let element = &self.tree[id];
        let inner =
            || element.child_elements().find_map(|child| deeper(|| self.hazard_within(child)));
        self.hazards.of(element, Ok(())).or_else(inner)
    }

    fn leave_alone(&mut self, id: ElementId, kind: Kind, with_branches: bool) {
        let element = &self.tree[id];
        let is_cached =
            self.statics.of(id).is_root == Some(true) && self.statics.of(id).in_loop != Some(true);
        let kind = if is_cached && kind != Kind::Block { Kind::Static } else { kind };
        if !element.is_template() || element.verbatim {
            self.marks[id.index()].kind = kind;
        }
        let branches =
            element.branches().iter().map(|branch| branch.element).filter(|_| with_branches);
        for inner in element.child_elements().chain(element.scoped_slots()).chain(branches) {
            deeper(|| self.leave_alone(inner, kind, true));
        }
    }
}

fn has_varying_shape(child: &Element) -> bool {
    child.repeat.is_some()
        || child.branching.is_some()
        || child.is_template()
        || child.key().is_some_and(|key| !key.is_literal()) && is_enforced("varying-key")
}

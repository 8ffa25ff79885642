//! Blocks: trees of plain elements whose vnodes are reused for as long as the values in them stay the same.
//!
//! ```text
//! <ul>
//!   <li v-for="row in rows" :key="row.id"><b>{{ row.name }}</b></li>
//!   <li><input v-model="draft"></li>
//!
//! <ul>         rebuilt (root)
//!   <li>       block
//!     <b>      block
//!   <li>       rebuilt (holds-rebuilt)
//!     <input>  rebuilt (v-model)
//!
//! _vm._l((_vm.rows), function(row) { return _$0([row.id, _vm._s(row.name)]) }),
//! _c('li', [ … _c('input', { directives: …
//! ```
//!
//! An element is rebuilt if it inherits a hazard, has one of its own, is the root, or holds a rebuilt element.

use vuepeg_base::{Span, deeper};
use vuepeg_render_tree::{ByElement, Element, ElementId};

use crate::hazards::{Hazard, Hazards, Reason, is_enforced};

/// How a render comes by an element's vnode.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Rendering {
    /// It has none: it is a `<template>` that stands for its children, or is not in the tree.
    #[default]
    NoVnode,
    /// In a tree that Vue builds once.
    Static,
    /// A block, or a part of one.
    Block,
    /// The span is that of the cause.
    Rebuilt(Reason, Span),
}

impl Rendering {
    pub fn name(self) -> &'static str {
        match self {
            Self::NoVnode | Self::Static => "static",
            Self::Block => "block",
            Self::Rebuilt(..) => "rebuilt",
        }
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct BlockMark {
    pub rendering: Rendering,
    /// Its children vary in number, or in what Vue pairs them by. Their list is then one of the block's values.
    pub has_varying_children: bool,
}

pub type BlockMarks = ByElement<BlockMark>;

pub fn mark_blocks(hazards: &Hazards) -> BlockMarks {
    let tree = hazards.tree;
    let mut marker = Marker { hazards, marks: tree.table_of(BlockMark::default()) };
    match (tree.root, hazards.of_template) {
        (Some(root), None) => _ = marker.mark_chain(root, None, true),
        (Some(root), hazard) => marker.mark_subtrees_of_chain(root, block_unless(hazard)),
        (None, _) => {}
    }
    marker.marks
}

struct Marker<'a, 'm> {
    hazards: &'m Hazards<'a, 'm>,
    marks: BlockMarks,
}

impl Marker<'_, '_> {
    /// Marks an element and its later branches. Tells whether all of them can be in a block.
    fn mark_chain(&mut self, id: ElementId, inherited: Option<Hazard>, is_root: bool) -> bool {
        let mut fits_in_block = deeper(|| match self.hazards.is_frozen(id) {
            true => self.mark_frozen(id, inherited),
            false => self.mark_element(id, inherited, is_root),
        });
        for branch in self.hazards.tree[id].branches() {
            fits_in_block &= self.mark_chain(branch.element, inherited, is_root);
        }
        fits_in_block
    }

    fn mark_element(&mut self, id: ElementId, inherited: Option<Hazard>, is_root: bool) -> bool {
        let (tree, element) = (self.hazards.tree, &self.hazards.tree[id]);
        let at_tag = |reason| Some((reason, element.start_tag()));
        let root = at_tag(Reason::Root).filter(|_| is_root);
        let (own, for_children) = match element.is_fragment() {
            true => (None, root),
            false => (self.hazards.of(id), self.hazards.for_children(element)),
        };

        let mut holds_rebuilt = false;
        for child in element.child_elements() {
            if element.inline_template {
                self.mark_subtrees_of_chain(child, block_unless(at_tag(Reason::InlineTemplate)));
            } else {
                holds_rebuilt |= !self.mark_chain(child, inherited.or(for_children), false);
            }
        }
        for slot in element.scoped_slots() {
            self.mark_chain(slot, at_tag(Reason::SlotContent), false);
        }

        let from_children = at_tag(Reason::HoldsRebuilt).filter(|_| holds_rebuilt);
        let hazard = Reason::first([inherited, own, root, from_children]);
        let has_no_vnode =
            element.is_fragment() || element.is_template() && element.slot_scope().is_some();
        self.marks[id] = BlockMark {
            rendering: if has_no_vnode { Rendering::NoVnode } else { block_unless(hazard) },
            has_varying_children: element.child_elements().any(|child| varies(&tree[child])),
        };
        hazard.is_none()
    }

    /// No block is split off from a frozen tree, so all of it gets one mark.
    fn mark_frozen(&mut self, id: ElementId, inherited: Option<Hazard>) -> bool {
        let element = &self.hazards.tree[id];
        if self.hazards.is_cached(id) {
            self.mark_subtree(id, Rendering::Static);
            return self.hazards.statics.is_root(id);
        }
        let own = match element.once {
            true => Some((Reason::OnceInLoop, element.start_tag())),
            false => self.holds_v_pre(id).then(|| (Reason::Pre, element.start_tag())),
        };
        let hazard = inherited.or(self.hazards.within(id)).or(Reason::first([own]));
        self.mark_subtree(id, block_unless(hazard));
        hazard.is_none()
    }

    fn holds_v_pre(&self, id: ElementId) -> bool {
        let element = &self.hazards.tree[id];
        element.verbatim || element.child_elements().any(|child| deeper(|| self.holds_v_pre(child)))
    }

    /// Gives one mark to the element and all in it, but for the static trees that Vue caches.
    fn mark_subtree(&mut self, id: ElementId, mut rendering: Rendering) {
        let (element, statics) = (&self.hazards.tree[id], self.hazards.statics);
        if statics.is_root(id) && !statics.is_in_loop(id) && rendering != Rendering::Block {
            rendering = Rendering::Static;
        }
        if !element.is_template() || element.verbatim {
            self.marks[id].rendering = rendering;
        }
        for inner in element.child_elements().chain(element.scoped_slots()) {
            deeper(|| self.mark_subtrees_of_chain(inner, rendering));
        }
    }

    fn mark_subtrees_of_chain(&mut self, id: ElementId, rendering: Rendering) {
        self.mark_subtree(id, rendering);
        for branch in self.hazards.tree[id].branches() {
            self.mark_subtrees_of_chain(branch.element, rendering);
        }
    }
}

fn block_unless(hazard: Option<Hazard>) -> Rendering {
    hazard.map_or(Rendering::Block, |(reason, span)| Rendering::Rebuilt(reason, span))
}

fn varies(child: &Element) -> bool {
    child.repeat.is_some()
        || child.branching.is_some()
        || child.is_template()
        || child.key().is_some_and(|key| !key.is_literal()) && is_enforced("varying-key")
}

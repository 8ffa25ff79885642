//! Where a project's own code may change an element while it is being built.

use vuepeg_ast::{Attribute, Child, Datum, Diagnostics, ElementId, Tree};

use crate::Parser;
use crate::nesting::Open;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// The start tag has been read.
    Opened,
    /// The children are known, and the attributes that Vue's core reads have been taken.
    Filled,
    /// The element is in its parent.
    Closed,
}

/// The children that an open element has so far: the end of `list`, from `first` on.
pub struct Siblings<'a, 's> {
    pub list: &'s mut Vec<Child<'a>>,
    pub first: usize,
}

pub trait Hooks<'a> {
    fn transform(
        &mut self,
        stage: Stage,
        id: ElementId,
        tree: &mut Tree<'a>,
        siblings: Option<Siblings<'a, '_>>,
        diagnostics: &mut Diagnostics,
    );

    /// Called once the whole template has been read.
    fn finish(&mut self, tree: &mut Tree<'a>, diagnostics: &mut Diagnostics);
}

impl<'a> Parser<'a, '_> {
    #[inline]
    pub(crate) fn call_hooks(&mut self, stage: Stage, id: ElementId) {
        if let Some(hooks) = &mut self.hooks {
            let parent = self.open.last().filter(|_| stage != Stage::Filled);
            let siblings = parent
                .map(|parent| Siblings { list: &mut self.children, first: parent.first_child });
            hooks.transform(stage, id, &mut self.tree, siblings, self.diagnostics);
        }
    }

    /// Puts what the parser holds of the element into the tree for the hooks, and takes it back.
    #[cold]
    pub(crate) fn call_hooks_on_filled(&mut self, id: ElementId, open: Option<&Open<'a>>) {
        if let Some(open) = open {
            self.data.extend(
                open.scoped_slots
                    .iter()
                    .map(|&(name, content)| Datum::ScopedSlot { name, content }),
            );
            self.tree[id].children = self.take_children(open.first_child);
        }
        self.store_data(id);
        self.call_hooks(Stage::Filled, id);
        let is_held_by_open =
            |datum: &Datum| open.is_some() && matches!(datum, Datum::ScopedSlot { .. });
        self.data.extend(self.tree[id].data.iter().filter(|datum| !is_held_by_open(datum)));
        if open.is_some() {
            self.children.extend(self.tree[id].children);
        }
    }

    /// Drops the attributes that the options name, bound or not.
    #[inline]
    pub(crate) fn strip_attributes(&mut self, id: ElementId) {
        let is_kept = |attribute: &&Attribute| {
            let name = attribute.name;
            let bound = name.strip_prefix(':').or(name.strip_prefix("v-bind:"));
            !self
                .options
                .strip_attributes
                .iter()
                .any(|stripped| stripped == name || Some(&**stripped) == bound)
        };
        let attributes = self.tree[id].attributes;
        if !self.options.strip_attributes.is_empty()
            && !attributes.iter().all(|attribute| is_kept(&attribute))
        {
            let kept: Vec<_> = attributes.iter().filter(is_kept).cloned().collect();
            self.tree[id].attributes = self.tree.arena.alloc_slice_clone(&kept);
        }
    }
}

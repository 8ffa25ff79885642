//! Shows an element to the hooks, and takes over what they change.

use vuepeg_render_tree::{Datum, ElementId};

use crate::hooks::{Siblings, Stage};
use crate::lowerer::{Lowerer, Open};

impl<'a> Lowerer<'a, '_> {
    pub(crate) fn call_hooks(&mut self, stage: Stage, id: ElementId) {
        if let Some(hooks) = &mut self.hooks {
            let parent = self.open.last().filter(|_| stage != Stage::Filled);
            let siblings = parent
                .map(|parent| Siblings { list: &mut self.children, first: parent.first_child });
            hooks.transform(stage, id, &mut self.tree, siblings, self.diagnostics);
        }
    }

    /// Puts what the lowerer holds of the element into the tree for the hooks, and takes it back.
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
}

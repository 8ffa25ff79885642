//! Where a project's own code may change an element while it is being built.

use vuepeg_base::Diagnostics;
use vuepeg_render_tree::{Child, ElementId, Tree};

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

    /// Whether an attribute is bound as a DOM property. `None` leaves that to the rules of the web.
    fn must_use_prop(
        &mut self,
        id: ElementId,
        name: &str,
        tree: &mut Tree<'a>,
        diagnostics: &mut Diagnostics,
    ) -> Option<bool>;

    /// Called once the whole template has been read.
    fn finish(&mut self, tree: &mut Tree<'a>, diagnostics: &mut Diagnostics);
}

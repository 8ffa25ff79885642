//! Where the tree says something else than Vue's would.

use vuepeg_base::{Code, Span};

use crate::tree::Tree;

/// It is reported only if the generator writes what it is about. A style on a `<slot>`, say, reaches no code.
#[derive(Clone, Copy, Debug)]
pub struct Correction<'a> {
    /// Where the element or the text starts whose code it changes.
    pub owner: u32,
    pub code: Code,
    pub span: Span,
    pub subject: &'a str,
}

impl<'a> Tree<'a> {
    /// Those of the element or the text at `owner`.
    pub fn corrections_of(&self, owner: Span) -> &[Correction<'a>] {
        let before = |start| self.corrections.partition_point(|it| it.owner < start);
        &self.corrections[before(owner.start)..before(owner.start + 1)]
    }
}

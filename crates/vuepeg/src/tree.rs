//! The syntax tree that [`parse`](crate::parse) gives: a template as it was written, with a span for
//! every part.
//!
//! Tags are nested as Vue nests them, and entities are decoded. Nothing else has been interpreted: a
//! `v-else` is an attribute like any other, and the white space between elements is all there.

use std::cell::OnceCell;

pub use vuepeg_ast::*;
use vuepeg_base::{Bump, Positions};

use crate::diagnostic::Diagnostic;

/// The memory that a tree lives in. Dropping it frees the tree.
#[derive(Debug, Default)]
pub struct Arena(pub(crate) Bump);

/// A parsed template. Spans are bytes of the source, which for a component is the whole file.
#[derive(Debug)]
#[non_exhaustive]
pub struct Template<'a> {
    /// The nodes at the top. There are none for a component without an inline HTML template.
    pub nodes: &'a [Node<'a>],
    /// Faults of the markup, from which the tree has recovered. [`check`](crate::check) finds the rest.
    pub errors: Vec<Diagnostic>,
    pub(crate) source: &'a str,
    pub(crate) positions: OnceCell<Positions<'a>>,
}

/// A place in the source, as editors and [`Diagnostic`] count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Position {
    /// From 1.
    pub line: usize,
    /// From 1, in UTF-16 units.
    pub column: usize,
}

impl<'a> Template<'a> {
    /// Shows every node to the visitor, in the order of the source.
    pub fn visit(&self, visitor: &mut impl Visitor<'a>) {
        walk_nodes(visitor, self.nodes);
    }

    /// Where a span starts.
    pub fn position(&self, span: Span) -> Position {
        let found =
            self.positions.get_or_init(|| Positions::new(self.source)).at(span.start as usize);
        Position { line: found.line + 1, column: found.column + 1 }
    }
}

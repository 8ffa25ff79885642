//! The syntax tree that [`parse`](crate::parse) gives: a template as it was written, with a span for
//! every part.
//!
//! Markup is read as Vue reads it:
//!
//! - Tags are nested by its rules. A stray end tag makes no node, except that `</p>` and `</br>` make
//!   an element.
//! - Entities are decoded: all of them in text, and `&lt;`, `&gt;`, `&quot;`, `&amp;` and `&#39;` in values.
//! - An interpolation is read as the compiler reads it, so it may hold a `<` or a `}}`.
//! - White space is kept, but for that around the template and a line feed right after `<pre>` or
//!   `<textarea>`.
//!
//! Nothing else has been interpreted. A `v-else` is an attribute like any other, and a syntax switch
//! respells no attribute.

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
    /// Why there are no nodes, if the template is in another file or language.
    pub tips: Vec<Diagnostic>,
    /// Oddities among a component's blocks, by which nothing is lost.
    pub warnings: Vec<Diagnostic>,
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

    /// Where a span starts. A byte order mark in the source counts as a column.
    pub fn position(&self, span: Span) -> Position {
        let found =
            self.positions.get_or_init(|| Positions::new(self.source)).at(span.start as usize);
        Position { line: found.line + 1, column: found.column + 1 }
    }
}

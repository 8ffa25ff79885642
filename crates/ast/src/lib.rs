//! The tree of a Vue 2 template, its spans and its diagnostics.

mod catalogue;
mod data;
mod diagnostics;
pub mod ecma;
mod element;
mod expression;
mod origins;
mod span;
mod tags;
mod tree;

pub use bumpalo::Bump;
pub use catalogue::{Code, Severity};
pub use data::{Binding, ComponentModel, Datum, Directive, Fate, Form, HandlerShape, Listener};
pub use diagnostics::{Diagnostic, Diagnostics, MAX_DIAGNOSTICS};
pub use expression::{Expr, ExprKind, Filter, Pipeline};
pub use origins::{OffsetMap, Origins};
pub use span::Span;
pub use tags::{Namespace, TagFacts};
pub use tree::{
    Attribute, AttributeForm, Branch, Branching, Child, Element, ElementId, Extent, Loop,
    NO_SLOT_PROPS, SlotContent, Text, TextKind, Token, Tree,
};

/// Runs one level of a recursive walk, on a new stack if this one is nearly full.
#[inline]
pub fn deeper<T>(walk: impl FnOnce() -> T) -> T {
    stacker::maybe_grow(128 * 1024, 2 * 1024 * 1024, walk)
}

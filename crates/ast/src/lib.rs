//! The tree of a Vue 2 template, its spans and its diagnostics.

mod byte_kinds;
mod catalogue;
mod data;
mod diagnostics;
pub mod ecma;
mod element;
mod expression;
mod origins;
mod rarities;
mod span;
mod stack;
mod tags;
mod tree;

pub use bumpalo::Bump;
pub use byte_kinds::ByteKinds;
pub use catalogue::{Code, Severity};
pub use data::{
    Binding, ComponentModel, Data, Datum, Directive, Fate, Form, HandlerShape, Listener,
};
pub use diagnostics::{Diagnostic, Diagnostics, MAX_DIAGNOSTICS};
pub use expression::{Expr, ExprKind, Filter, Pipeline};
pub use origins::{OffsetMap, Origins};
pub use rarities::{Rarities, has_lone_pipe};
pub use span::Span;
pub use stack::deeper;
pub use tags::{Namespace, TagFacts};
pub use tree::{
    Attribute, AttributeForm, Branch, Branching, Child, Element, ElementId, Extent, Loop,
    NO_SLOT_PROPS, SlotContent, Text, TextKind, Token, Tree,
};

//! The syntax tree: a template as it was written, with a span for every part.
//! `vuepeg::tree` makes it public.
#![warn(missing_docs)]

mod nodes;
mod visitor;

pub use nodes::{
    Argument, Attribute, Comment, Directive, DirectiveKind, Element, Expression, Filter,
    Interpolation, Node, Pipeline,
};
pub use visitor::{Visitor, walk_attribute, walk_element, walk_nodes};
pub use vuepeg_base::{Snippet, Span};

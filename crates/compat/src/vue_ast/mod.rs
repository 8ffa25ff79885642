//! The render tree, written out with the fields of Vue's AST.

mod data;
mod json;
mod ranges;
mod writer;

pub(crate) use data::field_of;
pub use json::vue_ast;
pub(crate) use json::{linking_fields, own_fields, text_fields};
pub(crate) use writer::Json;

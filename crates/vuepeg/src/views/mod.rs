//! The tree, written out. Vue's own field names appear here and nowhere else.

mod data;
mod json;
mod outline;
mod ranges;
mod writer;

pub(crate) use json::{json, own_fields, text_fields};
pub(crate) use outline::outline;
pub(crate) use writer::Json;

//! Finds what never changes in a Vue 2 template. Marks are side tables: the tree stays as it is.

mod server;
mod statics;

pub use server::{ServerMark, ServerMarks, mark_server};
pub use statics::{StaticMark, StaticMarks, mark_static};

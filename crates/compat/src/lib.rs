//! The render tree as Vue's own AST, and the hooks that edit it. Vue's field names appear here and
//! nowhere else.

mod hooks;
mod vue_ast;

pub use hooks::{Channel, Session, with_hooks};
pub use vue_ast::vue_ast;

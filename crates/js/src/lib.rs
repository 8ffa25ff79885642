//! Checks and rewrites the JavaScript in Vue 2 templates: all that needs a JavaScript parser.

mod edit;
mod layout;
mod parse;
mod stack;
mod validate;

pub use edit::Edited;
pub use layout::{lay_out, lay_out_module};
pub use validate::{SyntaxError, SyntaxErrorKind, validate_body, validate_module};

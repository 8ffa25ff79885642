//! Makes syntax nodes of the grammar's matches: it nests tags, decodes entities, and takes
//! directives and interpolations apart.
//!
//! The nodes go to a [`Builder`] as they are read. [`syntax_tree`] keeps them all, and the compiler
//! lowers each one at once.

mod attribute;
mod nesting;
mod options;
mod syntax;
mod text;
mod tree;
pub mod values;

pub use attribute::{attribute, directive_as_named};
pub use nesting::{Builder, MAX_LEVELS, StartTag, parse};
pub use options::ParseOptions;
pub use syntax::{Syntax, respell, skip_in_tag};
pub use text::{TextPart, WrittenText, has_entities_decoded, has_interpolation};
pub use tree::syntax_tree;
pub use vuepeg_grammar::DELIMITERS;

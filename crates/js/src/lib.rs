//! Checks and rewrites the JavaScript in Vue 2 templates: all that needs a JavaScript parser.

mod cost;
mod depth;
mod edit;
pub mod engine;
mod es5;
mod facts;
mod inspect;
mod layout;
mod limit;
mod lower;
mod names;
mod octal;
mod parse;
mod piece;
mod rereading;
pub mod script;
mod tokens;
mod types;
mod unsupported;
mod validate;
mod without_with;

pub use depth::exceeded_limit;
pub use edit::{Edited, Editor};
pub use es5::{
    Es5Failure, Es5Options, Es5Pass, lower_module_to_es5, lower_pieces_to_es5, parts_for_buble,
};
pub use facts::{FactTable, Facts, Shape, Validity, read_fully, read_quickly};
pub use inspect::{Arms, Assignable, Inspector, Leaf, This, leaves};
pub use layout::{lay_out, lay_out_module};
pub use limit::Limit;
pub use lower::{Lowered, Origin, lower_to_es2015, lower_to_es2019};
pub use names::{Name, Usage, find_word, is_word_byte};
pub use piece::validate_piece;
pub use types::blank_out_types;
pub use validate::{SyntaxError, SyntaxErrorKind, validate_body, validate_module};
pub use without_with::{Context, Qualifier, is_borrowed_from_parent, is_global, remove_with};

//! Decides whether code is valid, early errors included. V8 is the judge, so this corrects oxc where the two differ.

mod octal;
mod syntax;
mod unsupported;

pub use syntax::{
    SyntaxError, SyntaxErrorKind, read_body, validate_body, validate_module, validate_piece,
};
pub use unsupported::is_destructuring;

//! The one door to oxc's parser. It refuses JavaScript that would cost too much to parse, and tells whether V8 would
//! load the rest.

mod limits;
mod parse;
mod validate;
mod walk;
mod wrap;

pub use limits::{Limit, engine, exceeded_in, exceeded_limit, is_surely_cheap};
pub use parse::{parse, parse_for_rewriting, with_room};
pub use validate::{
    SyntaxError, SyntaxErrorKind, is_destructuring, read_body, validate_body, validate_module,
    validate_piece,
};
pub use walk::{each_node, hand_down};
pub use wrap::{BODY_END, BODY_START, in_statement, outer_parentheses};

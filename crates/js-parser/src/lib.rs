//! The one door to oxc's parser. It refuses JavaScript that would cost too much to parse, and tells whether V8 would
//! load the rest.

mod limits;
mod parse;
mod validate;
mod walk;
mod wrap;

pub use limits::cost::is_surely_cheap;
pub use limits::depth::{exceeded_in, exceeded_limit};
pub use limits::engine;
pub use limits::limit::Limit;
pub use parse::{parse, with_room};
pub use validate::syntax::{
    SyntaxError, SyntaxErrorKind, read_body, validate_body, validate_module, validate_piece,
};
pub use validate::unsupported::is_destructuring;
pub use walk::{each_node, hand_down};
pub use wrap::{BODY_END, BODY_START, in_statement, outer_parentheses};

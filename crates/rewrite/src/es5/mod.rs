//! Lowers ES2015 to ES5 that has the same values, and the same side effects in the same order.
//!
//! ```text
//! ({ id }) => `#${id}`    function(_es5_1){var id=_es5_1.id;return "#".concat(id)}
//! ```
//!
//! It copies the text and writes anew only what is not ES5. The work is shared three ways, and each construct has one
//! place: oxc goes first for what came after ES2015, this pass takes the expressions, and Bublé, in the npm package,
//! comes last for the statements and classes that few templates have. `visit.rs` says what goes where.

mod functions;
mod helpers;
mod lists;
mod lowerer;
mod objects;
mod options;
mod passes;
mod patterns;
mod strings;
mod visit;

pub use lowerer::Es5Failure;
pub use options::Es5Options;
pub use passes::{Es5Pass, lower_module_to_es5, lower_pieces_to_es5, parts_for_buble};

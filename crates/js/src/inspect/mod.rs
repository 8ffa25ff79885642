//! Questions about the form of a piece, which few templates give cause to ask. Each parses its text anew, since a
//! syntax tree for every expression would cost more than these do.

mod display;
mod handler;
mod inspector;
mod keywords;
mod leaves;
mod literals;
mod shapes;
mod targets;

pub use inspector::Inspector;
pub use keywords::This;
pub use leaves::Leaf;
pub use literals::{Form, Literal};
pub use targets::{Arms, Assignable};

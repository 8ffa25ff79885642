//! Questions about the form of some code, which few templates give cause to ask.

mod handler;
mod inspector;
mod keywords;
mod leaves;
mod shapes;

pub use inspector::Inspector;
pub use keywords::This;
pub use leaves::{Leaf, leaves};
pub use shapes::Assignable;

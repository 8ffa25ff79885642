//! Questions about the form of some code, which few templates give cause to ask.

mod display;
mod handler;
mod inspector;
mod keywords;
mod leaves;
mod shapes;
mod targets;

pub use inspector::Inspector;
pub use keywords::This;
pub use leaves::{Leaf, leaves};
pub use targets::{Arms, Assignable};

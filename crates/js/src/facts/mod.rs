//! What the checks, the optimizer and the generator know of each expression. It is read once.

mod full;
mod kinds;
mod quick;
mod table;

pub use full::read_fully;
pub(crate) use full::read_with_types;
pub use kinds::{Facts, Shape, Validity};
pub use quick::read_quickly;
pub use table::FactTable;

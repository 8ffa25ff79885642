//! What the checks, the optimizer and the generator know of each expression. `quick` reads common code, and `full` the rest.

mod full;
mod quick;
mod table;
mod types;

pub use full::read_fully;
pub(crate) use full::read_with_types;
pub use quick::read_quickly;
pub use table::FactTable;
pub use types::{Facts, Shape, Validity};

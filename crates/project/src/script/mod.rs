//! Reads a whole script into a [`Summary`]: as much of it as tells which names a component has. Nothing is run.

mod classes;
mod declarations;
mod effects;
mod instances;
mod read;
mod setup;
mod summarizer;
mod summary;
mod values;

pub use read::{Dialect, summarize};
pub use summary::{Effect, Function, Instance, Shared, Summary, Uses, Value};

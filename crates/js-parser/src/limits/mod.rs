//! The limits on JavaScript. `cost` holds text to them before it is parsed, and `depth` and `engine` hold its tree.

pub(crate) mod cost;
mod depth;
pub mod engine;
pub(crate) mod limit;
mod rereading;
mod tokens;

pub use cost::is_surely_cheap;
pub use depth::{exceeded_in, exceeded_limit};
pub use limit::Limit;

//! The limits on JavaScript. `cost` holds text to them before it is parsed, and `depth` and `engine` hold its tree.

pub mod cost;
pub mod depth;
pub mod engine;
pub mod limit;
mod rereading;
mod tokens;

//! Finds the names that a component has: from its scripts, what they import, and what its project gives every component.
//!
//! Precision comes first. Where any part can't be followed there is no answer, and where a value could be one of
//! several, the names of all count.

mod aliases;
mod assignments;
mod calls;
mod census;
mod component;
mod evaluator;
mod files;
mod globals;
mod imports;
mod module;
mod names;
mod options;
mod own;
mod package;
mod plugins;
mod project;
pub mod script;
mod search;

pub use component::Scope;
pub use files::Files;
pub use names::{Assigned, Globals, Names};
pub use project::Project;

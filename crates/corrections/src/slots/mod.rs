//! Scoped slots that Vue's compiler keeps from their component.
//!
//! It files each under its name as the element closes, in the element that stands directly around it, and only if it
//! starts its chain. `branches` brings the others to the component, and `repeats` keeps those that share a name.

mod branches;
mod holders;
mod repeats;

pub use branches::{Parent, regroup};
pub use repeats::{falls_through, keep_repeats};

//! Scoped slots that Vue's compiler keeps from their component.
//!
//! It files each under its name as the element closes, in the element that stands directly around it, and only if it
//! starts its chain. `branches` brings the others to the component, and `repeats` keeps those that share a name.

mod branches;
mod holders;
mod repeats;

use vuepeg_base::{Code, Span};
use vuepeg_render_tree::{Correction, ElementId, Tree};

pub use branches::{Parent, regroup};
pub use repeats::{falls_through, keep_repeats};

/// A scoped slot, and the code for its name.
pub type Entry<'a> = (&'a str, ElementId);

fn record<'a>(tree: &mut Tree<'a>, receiver: ElementId, code: Code, span: Span, subject: &'a str) {
    tree.corrections.push(Correction { owner: tree[receiver].span.start, code, span, subject });
}

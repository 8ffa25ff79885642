//! The list of switches: syntax that Vue 2 lacks. The Rust option, the command's flag and the
//! JavaScript option all follow from it. docs/extending.md shows how to add one.

mod model_arg;
mod same_name;
mod switch;
mod tag_comments;

pub use switch::{Syntax, skip_in_tag};

/// An attribute passes through them in this order.
const SWITCHES: &[Syntax] = &[
    // One to a line.
    same_name::SWITCH,
    model_arg::SWITCH,
    tag_comments::SWITCH,
];

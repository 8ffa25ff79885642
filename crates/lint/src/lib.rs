//! Warns of templates that compile, but do the wrong thing. `rules/mod.rs` lists the rules.

mod context;
mod expressions;
mod ignore;
mod reads;
mod rules;
mod spelling;

pub use context::Context;
pub use ignore::{silence_in_blocks, silence_in_template};
pub use rules::{find_lost_blocks, lint_blocks, lint_template};

//! Warns of templates that compile, but do the wrong thing.

mod blocks;
mod ignore;
mod spelling;
mod warnings;

pub use blocks::{find_early_end, find_lost_blocks};
pub use ignore::{ignored_before_blocks, ignored_in_template};
pub use warnings::{Compiled, find_warnings};

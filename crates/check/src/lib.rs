//! Finds what is wrong with a compiled template: errors in its JavaScript, and warnings.

mod blocks;
mod errors;
mod ignore;
mod spelling;
mod warnings;

pub use blocks::{find_early_end, find_lost_blocks};
pub use errors::{Soundness, find_errors, reason, report_limit, report_not_strict};
pub use ignore::{ignored_before_blocks, ignored_in_template};
pub use warnings::{Compiled, find_warnings};

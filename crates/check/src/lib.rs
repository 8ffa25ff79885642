//! Finds what is wrong with a compiled template: errors in its JavaScript, and warnings.

mod errors;
mod warnings;

pub use errors::{Soundness, find_errors, reason, report_limit, report_not_strict};
pub use warnings::{Compiled, find_warnings};

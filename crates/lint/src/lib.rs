//! Warns of templates that compile, but do the wrong thing.

mod blocks;
mod ignore;
mod spelling;
mod warnings;

use vuepeg_base::Diagnostics;
use vuepeg_sfc::Component;

pub use blocks::find_lost_blocks;
pub use ignore::ignored_in_template;
pub use warnings::{Compiled, find_warnings};

/// Checks a `.vue` file outside its template. Gives what the comments before the `<template>` block silence in it.
pub fn lint_blocks(
    file: &str,
    component: &Component,
    diagnostics: &mut Diagnostics,
) -> ignore::Ignored {
    let ignored = ignore::silence_blocks(file, component, diagnostics);
    blocks::find_early_end(file, component, diagnostics);
    ignored
}

//! Generates Vue 2 render functions from a render tree and its marks.

mod blocks;
mod children;
mod control;
mod data;
mod directives;
mod element;
mod generated;
mod generator;
mod listeners;
mod respell;
mod script;
mod server;
mod slots;
mod variables;

use vuepeg_base::Diagnostics;

pub use blocks::generate_for_runtime;
pub use generated::{Block, ExpandedElement, Generated, Progress};
pub use generator::{Analysis, CodegenOptions, RuntimeMarks};
use generator::{Generator, Output};
pub use listeners::sort_listeners;
pub use script::{Callback, HandlerKind, Piece, Place, Script};
pub use server::{SERVER_HELPERS, generate_specialised};
pub use variables::{Declaration, Variable};

pub fn generate<'a>(
    analysis: Analysis<'a, '_>,
    options: &CodegenOptions,
    diagnostics: &mut Diagnostics,
) -> Generated<'a> {
    let output = if options.ssr { Output::Server } else { Output::Client };
    let mut generator = Generator::new(analysis, options, diagnostics);
    generator.function_body(analysis.tree.root, output);
    generator.finish()
}

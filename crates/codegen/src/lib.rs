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
mod script;
mod server;
mod slots;
mod variables;

use vuepeg_base::Diagnostics;
use vuepeg_optimizer::{ServerMarks, StaticMarks};
use vuepeg_render_tree::Tree;

pub use blocks::generate_blocks;
pub use generated::{Block, ExpandedElement, Generated, Progress, Runtime, Slots};
pub use generator::{BlockOptions, CodegenOptions};
use generator::{Generator, Output};
pub use listeners::sort_listeners;
pub use script::{Piece, Script};
pub use variables::{Callback, Declaration, Variable};

pub fn generate<'a>(
    tree: &Tree<'a>,
    marks: &StaticMarks,
    options: &CodegenOptions,
    diagnostics: &mut Diagnostics,
) -> Generated<'a> {
    Generator::new(tree, marks, &ServerMarks::default(), options, diagnostics).run(Output::Client)
}

pub fn generate_server<'a>(
    tree: &Tree<'a>,
    marks: &ServerMarks,
    options: &CodegenOptions,
    diagnostics: &mut Diagnostics,
) -> Generated<'a> {
    Generator::new(tree, &StaticMarks::default(), marks, options, diagnostics).run(Output::Server)
}

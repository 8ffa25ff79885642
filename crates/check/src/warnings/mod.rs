//! Warns of templates that Vue compiles, without a word, to code that does the wrong thing.
//!
//! Each file covers one family of faults. Where the fault lies in a choice of the generator, the check
//! reads what the generator did, and does not work the choice out again.

mod entities;
mod filters;
mod fragments;
mod helpers;
mod interpolations;
mod linter;
mod listeners;
mod once;
mod reuse;
mod scopes;
mod server;
mod slots;
mod style;
mod targets;
mod whitespace;

use vuepeg_base::Diagnostics;

pub use linter::Compiled;
use linter::Linter;

pub fn find_warnings(compiled: Compiled, diagnostics: &mut Diagnostics) {
    let Compiled { options, tree, statics, server, generated, facts } = compiled;
    let Some(root) = tree.root else { return };
    let js = vuepeg_js::Inspector { typescript: false };
    let mut linter = Linter { options, tree, statics, server, generated, facts, js, diagnostics };
    linter.each_element(root);
    linter.scopes(root);
    linter.reused_components(root);
    linter.overwritten_slots();
    linter.merged_listeners();
    linter.lost_blanks(root);
}

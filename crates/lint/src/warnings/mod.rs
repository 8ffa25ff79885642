//! Warns of templates that do the wrong thing, and have no one right reading to correct them to.
//! A warning about the near miss of a correction is mostly given where that correction is made.
//!
//! Each file covers one family of faults. Where the fault lies in a choice of the generator, the check
//! reads what the generator did, and does not work the choice out again.

mod filters;
mod fragments;
mod interpolations;
mod keywords;
mod linter;
mod listeners;
mod misspellings;
mod names;
mod once;
mod placement;
mod server;
mod slots;
mod uses;
mod variables;

use vuepeg_base::Diagnostics;
use vuepeg_js::Inspector;

pub use linter::Compiled;
use linter::Linter;

pub fn find_warnings(compiled: Compiled, diagnostics: &mut Diagnostics) {
    let Compiled { tree, server, generated, facts, scopes, functional, scope } = compiled;
    let Some(root) = tree.root else { return };
    let mut linter = Linter {
        tree,
        server,
        generated,
        facts: facts.with_types(),
        scopes,
        functional,
        scope: &|| scope(),
        js: Inspector { typescript: facts.typescript },
        names_by_this: Vec::new(),
        listener_spans: Default::default(),
        diagnostics,
    };
    linter.each_element(root);
    linter.closed_paragraphs();
    linter.keywords();
    linter.undefined_names();
}

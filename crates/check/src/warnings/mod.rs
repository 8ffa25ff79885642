//! Warns of templates that Vue compiles, without a word, to code that does the wrong thing.
//!
//! Each file covers one family of faults. Where the fault lies in a choice of the generator, the check
//! reads what the generator did, and does not work the choice out again.

mod entities;
mod filters;
mod fragments;
mod helpers;
mod interpolations;
mod keywords;
mod linter;
mod listeners;
mod misspellings;
mod names;
mod once;
mod placement;
mod reuse;
mod server;
mod slots;
mod style;
mod targets;
mod uses;
mod variables;
mod whitespace;

use vuepeg_base::Diagnostics;
use vuepeg_js::Inspector;

pub use linter::Compiled;
use linter::Linter;

pub fn find_warnings(compiled: Compiled, diagnostics: &mut Diagnostics) {
    let Compiled { options, tree, statics, server, generated, facts, scopes, functional, scope } =
        compiled;
    let Some(root) = tree.root else { return };
    let mut linter = Linter {
        options,
        tree,
        statics,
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
    linter.hidden_helpers();
    linter.reused_components(root);
    linter.overwritten_slots();
    linter.merged_listeners();
    linter.lost_blanks(root);
    linter.closed_paragraphs();
    linter.keywords();
    if functional {
        linter.helpers_of_instances();
    }
    linter.undefined_names();
}

//! Finds the errors in a template's JavaScript.
//!
//! There are two kinds: the generated code is invalid (`blame`), or Vue's compiler would rightly reject an attribute
//! that the code happens to survive (`written`).

mod blame;
mod checker;
mod depth;
mod written;

use std::sync::LazyLock;

use memchr::memmem::Finder;
use vuepeg_base::{Diagnostics, Severity};
use vuepeg_codegen::{Generated, Piece};
use vuepeg_js::FactTable;
use vuepeg_js_parser::validate_body;
use vuepeg_render_tree::Tree;

pub use blame::{reason, report_limit, report_not_strict};
use checker::Checker;

/// More than the levels that `v-model` and its like put around their values.
const GENERATED_LEVELS: u32 = 8;

/// What is known of the generated code.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Soundness {
    /// Every piece is, so the code is valid, in strict mode too.
    SelfContained,
    Valid,
    /// Invalid, or past a limit.
    Broken,
}

pub fn find_errors<'a>(
    tree: &Tree<'a>,
    generated: &Generated,
    facts: &FactTable<'a>,
    diagnostics: &mut Diagnostics,
) -> Soundness {
    let mut checker = Checker { tree, facts, typescript: facts.typescript, diagnostics };
    match validate(&mut checker, generated) {
        Soundness::Broken => Soundness::Broken,
        _ if checker.refuse_too_deep(generated) => Soundness::Broken,
        sound => sound,
    }
}

fn validate(checker: &mut Checker, generated: &Generated) -> Soundness {
    let pieces = || generated.scripts().flat_map(|script| &script.pieces);
    // Two attributes of this name make an invalid object, though neither is a piece.
    static PROTO: LazyLock<Finder> = LazyLock::new(|| Finder::new("__proto__"));
    if generated.scripts().all(|script| PROTO.find(script.text.as_bytes()).is_none())
        && pieces().all(|piece| checker.facts.of(&piece.expression).is_self_contained())
    {
        checker.check_written();
        return Soundness::SelfContained;
    }
    let past_limits = pieces().filter(|Piece { expression, span, .. }| {
        if checker.facts.vouches_for(expression.id())
            || checker.diagnostics.is_full(Severity::Error)
        {
            return false;
        }
        let slack = if expression.snippet().is_written() { 0 } else { GENERATED_LEVELS };
        checker.is_past_limits(expression.code, expression.role, slack, *span)
    });
    if past_limits.count() > 0 {
        return Soundness::Broken;
    }
    let mut soundness = Soundness::Valid;
    for script in generated.scripts() {
        if let Err(error) = validate_body(&script.text, checker.typescript) {
            soundness = Soundness::Broken;
            checker.blame(script, &error);
        }
    }
    checker.check_written();
    soundness
}

//! Finds the errors in a template's JavaScript.
//!
//! There are two kinds: the generated code is invalid (`blame`), or Vue's compiler would rightly reject an attribute
//! that the code happens to survive (`written`).

mod blame;
mod depth;
mod messages;
mod validator;
mod written;

use vuepeg_base::{Diagnostics, Severity};
use vuepeg_codegen::{Generated, Piece};
use vuepeg_js::FactTable;
use vuepeg_js_parser::validate_body;
use vuepeg_render_tree::Tree;

pub use messages::{reason, report_limit, report_not_strict};
use validator::Validator;

/// More than the levels that `v-model` and its like put around their values.
const GENERATED_LEVELS: u32 = 8;

/// What is known of the generated code.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Soundness {
    /// Every expression is valid alone, so the whole code is too, even in strict mode.
    SelfContained,
    /// A parse of the whole code found it valid.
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
    let mut validator = Validator { tree, facts, diagnostics };
    let soundness = if is_self_contained(generated, facts) {
        Soundness::SelfContained
    } else if refuse_large_pieces(&mut validator, generated) {
        return Soundness::Broken;
    } else {
        parse_scripts(&mut validator, generated)
    };
    validator.check_written();
    let is_broken = soundness == Soundness::Broken || validator.refuse_too_deep(generated);
    if is_broken { Soundness::Broken } else { soundness }
}

fn is_self_contained(generated: &Generated, facts: &FactTable) -> bool {
    let mut pieces = generated.scripts().flat_map(|script| &script.pieces);
    !generated.has_proto_key && pieces.all(|piece| facts.of(&piece.expression).is_self_contained())
}

/// Tells whether it reported an error.
fn refuse_large_pieces(validator: &mut Validator, generated: &Generated) -> bool {
    let mut is_refused = false;
    for Piece { expression, span, .. } in generated.scripts().flat_map(|script| &script.pieces) {
        if !validator.facts.vouches_for(expression.id)
            && !validator.diagnostics.is_full(Severity::Error)
        {
            let slack = if expression.snippet().is_written() { 0 } else { GENERATED_LEVELS };
            is_refused |=
                validator.refuse_past_limits(expression.code, expression.role, slack, *span);
        }
    }
    is_refused
}

fn parse_scripts(validator: &mut Validator, generated: &Generated) -> Soundness {
    let mut soundness = Soundness::Valid;
    for script in generated.scripts() {
        if let Err(error) = validate_body(&script.text, validator.facts.typescript) {
            soundness = Soundness::Broken;
            validator.blame(script, &error);
        }
    }
    soundness
}

//! Refuses code that is valid, but nests too deeply for an engine to load.

use vuepeg_ast::{Code, Diagnostics, Extent, Tree};
use vuepeg_codegen::Generated;
use vuepeg_js::engine::{
    CALL_COST, CONDITIONAL_COST, MOST_COST_PER_BYTE, STACK_BUDGET, overflows_engine_at,
};

use super::blame::nearest_span;
use super::scripts;

/// More than one element can cost, with a loop, a scoped slot and every wrapper of its data.
const MOST_COST_PER_LEVEL: usize = 400;

/// Tells whether it reported an error.
pub(crate) fn refuse_too_deep(
    tree: &Tree,
    generated: &Generated,
    typescript: bool,
    diagnostics: &mut Diagnostics,
) -> bool {
    let Extent { levels, branches, filters } = tree.extent;
    let around_pieces =
        levels * (MOST_COST_PER_LEVEL + branches * CONDITIONAL_COST) + filters * CALL_COST;
    // Hardly any template comes near enough to be worth parsing.
    let mut suspects = scripts(generated).filter(|script| {
        let longest = || script.pieces.iter().map(|piece| piece.code.len()).max().unwrap_or(0);
        script.text.len() * MOST_COST_PER_BYTE > STACK_BUDGET
            && around_pieces + longest() * MOST_COST_PER_BYTE > STACK_BUDGET
    });
    let overflow = suspects.find_map(|script| {
        Some(nearest_span(tree, script, overflows_engine_at(&script.text, typescript)?))
    });
    overflow.inspect(|&span| diagnostics.report(Code::CodeTooDeep, span, "")).is_some()
}

//! Refuses code that is valid, but nests too deeply for an engine to load.

use vuepeg_base::Code;
use vuepeg_codegen::Generated;
use vuepeg_js_parser::engine::{
    CALL_COST, CONDITIONAL_COST, MOST_COST_PER_BYTE, STACK_BUDGET, overflows_engine_at,
};
use vuepeg_render_tree::Maxima;

use crate::messages::{nearest_span, report_limit};
use crate::validator::Validator;

/// More than one element can cost, with a loop, a scoped slot and every wrapper of its data.
const MOST_COST_PER_LEVEL: usize = 400;

impl Validator<'_, '_> {
    /// Tells whether it reported an error.
    pub(crate) fn refuse_too_deep(&mut self, generated: &Generated) -> bool {
        let (tree, typescript) = (self.tree, self.facts.typescript);
        let Maxima { levels, branches, filters } = tree.maxima;
        let around_pieces =
            levels * (MOST_COST_PER_LEVEL + branches * CONDITIONAL_COST) + filters * CALL_COST;
        // Hardly any template comes near enough to be worth parsing.
        let mut suspects = generated.scripts().filter(|script| {
            let longest =
                || script.pieces.iter().map(|piece| piece.expression.code.len()).max().unwrap_or(0);
            script.text.len() * MOST_COST_PER_BYTE > STACK_BUDGET
                && around_pieces + longest() * MOST_COST_PER_BYTE > STACK_BUDGET
        });
        suspects.any(|script| {
            match overflows_engine_at(&script.text, typescript) {
                Ok(None) => return false,
                Ok(Some(at)) => {
                    self.diagnostics.report(Code::CodeTooDeep, nearest_span(tree, script, at), "")
                }
                Err(limit) => report_limit(tree.root_tag(), limit, self.diagnostics),
            }
            true
        })
    }
}

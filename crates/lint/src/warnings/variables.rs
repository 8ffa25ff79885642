//! Assignments to the variables of loops and slots, which are lost.

use rustc_hash::FxHashMap;
use vuepeg_base::Code;
use vuepeg_lower::MODEL_VALUE;
use vuepeg_render_tree::{ElementId, Site};
use vuepeg_scopes::Mention;

use super::linter::Linter;

impl<'a> Linter<'a, '_> {
    pub(crate) fn lost_assignments(&mut self, id: ElementId) {
        if !self.scopes.sees_variables(self.scopes.inside(id)) {
            return;
        }
        // A write is of use to the code that follows it, so this goes backwards.
        let mut last_reads = FxHashMap::default();
        for it in self.scopes.mentions(self.tree, self.facts, id).iter().rev() {
            let variable = (it.expression.id(), it.text());
            let Some(end) = it.name.assignment_end else {
                last_reads.entry(variable).or_insert(it.name.start);
                continue;
            };
            if matches!(it.site, Site::Handler | Site::ModelAssignment)
                && last_reads.get(&variable).is_none_or(|&read| read < end)
                && !self.is_model_on_alias(it)
            {
                self.warn(Code::AssignmentToLocal, it.span(), it.text());
            }
        }
    }

    /// That is an error already.
    fn is_model_on_alias(&self, it: &Mention) -> bool {
        let around = self.tree.ancestors(it.element).chain([&self.tree[it.element]]);
        it.expression.code.get(it.text().len() + 1..) == Some(MODEL_VALUE)
            && around.filter_map(|outer| outer.v_for()).any(|repeat| repeat.alias == it.text())
    }
}

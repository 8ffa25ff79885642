//! The variables of loops and slots, and the places from which they can't be read or written.

use rustc_hash::FxHashMap;
use vuepeg_base::Code;
use vuepeg_codegen::Slots;
use vuepeg_lower::MODEL_VALUE;
use vuepeg_render_tree::{ElementId, Site};
use vuepeg_scopes::{Mention, Wrapper};

use super::linter::Linter;

impl<'a> Linter<'a, '_> {
    pub(crate) fn variables(&mut self, id: ElementId) {
        let element = &self.tree[id];
        if self.scopes.wrapper(id, 0) == Some(Wrapper::Chain)
            && let Some(repeat) = element.looping().filter(|_| element.once)
        {
            let tests = element.expressions().into_iter().filter(|it| it.0 == Site::Test);
            let own = Vec::from_iter(self.names_in(repeat.parameters, |_| true));
            for (_, test) in tests {
                let names = self.facts.of(&test).names.iter().filter(|it| it.is_free());
                for name in names.filter(|it| own.contains(&&test.code[it.range()])) {
                    self.warn_at(Code::OnceOutsideScope, test.snippet().part(name.range()));
                }
            }
        }
        if element.once && self.progress(id).hoisted {
            let around = self.scopes.around(id, Wrapper::Once);
            let is_inside = |it: &Mention| {
                it.element != id
                    || self.scopes.at(id, it.site) > around
                    || !matches!(it.site, Site::Test | Site::LoopSource)
                    || it.site == Site::LoopSource
                        && self.scopes.around(id, Wrapper::Loop) == around
            };
            let found = self.mentions_within(
                id,
                element.child_elements().chain(element.scoped_slots()).collect(),
                true,
            );
            for it in
                Vec::from_iter(found.into_iter().filter(|it| it.scope <= around && is_inside(it)))
            {
                self.warn(Code::OnceOutsideScope, it.span(), it.text());
            }
        }
        // A component with children renders again whenever its parent does.
        if matches!(self.progress(id).slots, Slots::Stable | Slots::Hashed)
            && element.children.is_empty()
        {
            let inside = self.scopes.inside(id);
            for it in self.mentions_within(id, element.scoped_slots().collect(), false) {
                let keys = self.tree.ancestors(id).chain([element]).filter_map(|it| it.key());
                let is_keyed =
                    keys.flat_map(|key| self.names_in(key, |_| true)).any(|name| name == it.text());
                if it.scope <= inside && !is_keyed {
                    self.warn(Code::StaleSlotProp, it.span(), it.text());
                }
            }
        }
        if self.scopes.sees_variables(self.scopes.inside(id)) {
            self.lost_assignments(id);
        }
    }

    fn mentions_within(
        &self,
        id: ElementId,
        mut pending: Vec<ElementId>,
        with_own: bool,
    ) -> Vec<Mention<'a>> {
        let mut all =
            if with_own { self.scopes.mentions(self.tree, self.facts, id) } else { Vec::new() };
        while let Some(id) = pending.pop() {
            all.extend(self.scopes.mentions(self.tree, self.facts, id));
            pending.extend(self.tree[id].dependents());
        }
        all
    }

    fn lost_assignments(&mut self, id: ElementId) {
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
            && around.filter_map(|outer| outer.looping()).any(|repeat| repeat.alias == it.text())
    }
}

//! Where Vue's code for `v-once` would read a variable that is not in scope.

use rustc_hash::FxHashSet;
use vuepeg_base::sort_by_number;
use vuepeg_js::{FactTable, Usage};
use vuepeg_render_tree::{ElementId, Expr, Site, Tree};

use crate::mentions::Mention;
use crate::order::Wrapper;
use crate::table::{OnceFault, ScopeId, Scopes};

impl<'a> Scopes<'a> {
    pub fn once_fault(&self, id: ElementId) -> Option<OnceFault<'a>> {
        let found = self.once_faults.binary_search_by_key(&id, |it| it.0).ok()?;
        Some(self.once_faults[found].1)
    }

    /// A variable of the element's loop that its chain reads, and that no loop or slot around it declares too.
    #[cold]
    pub(crate) fn loop_variable_in_chain(
        &self,
        tree: &Tree<'a>,
        facts: &FactTable<'a>,
        id: ElementId,
        around: ScopeId,
    ) -> Option<OnceFault<'a>> {
        let (element, facts) = (&tree[id], facts.with_types());
        let parameters = element.condition().and(element.v_for())?.parameters;
        let declared = |list: Expr<'a>| {
            let names = facts.of(&list).names.iter().filter(|it| it.usage == Usage::Parameter);
            names.map(move |it| &list.code[it.range()])
        };
        let mut variables = FxHashSet::from_iter(declared(parameters));
        variables.retain(|name| self.declaring(around, name).is_none());
        let mut expressions = element.expressions();
        expressions.retain(|(site, _)| *site == Site::Test);
        let mut pending = Vec::from_iter(element.alternatives(id).skip(1));
        while let Some(inner) = pending.pop().map(|id| &tree[id]) {
            // A later branch's own loop may have the same variable.
            if !inner
                .v_for()
                .is_some_and(|it| declared(it.parameters).any(|it| variables.contains(it)))
            {
                expressions.extend(inner.expressions());
                pending.extend(inner.dependents());
            }
        }
        expressions.into_iter().find_map(|(_, expression)| {
            let mut names = facts.of(&expression).names.iter().filter(|it| it.is_free());
            let name = names.find(|it| variables.contains(&expression.code[it.range()]))?;
            let written = expression.snippet().part(name.range());
            Some(OnceFault { variable: written.text, span: written.span, is_in_chain: true })
        })
    }

    /// Notes those of the `candidates` that read a variable from around them, which a static render function can't see.
    pub(crate) fn find_once_faults(
        &mut self,
        tree: &Tree<'a>,
        facts: &FactTable<'a>,
        candidates: &[ElementId],
    ) {
        for &id in candidates {
            let (element, around) = (&tree[id], self.around(id, Wrapper::Once));
            let is_outer = |it: &Mention| it.scope <= around;
            let is_inside = |it: &Mention| match it.site {
                Site::Test | Site::SlotParameters => false,
                Site::SlotTarget => element.slot_scope().is_none(),
                Site::LoopSource | Site::LoopParameters => {
                    self.opened_by(id, Wrapper::Loop) > around
                }
                _ => true,
            };
            let own =
                self.mentions(tree, facts, id).into_iter().find(|it| is_outer(it) && is_inside(it));
            let content = &mut element.child_elements().chain(element.scoped_slots());
            if let Some(found) = own.or_else(|| self.find_mention(tree, facts, content, &is_outer))
            {
                let fault =
                    OnceFault { variable: found.text(), span: found.span(), is_in_chain: false };
                self.once_faults.push((id, fault));
            }
        }
        sort_by_number(&mut self.once_faults, |(id, _)| id.index() as u64);
    }
}

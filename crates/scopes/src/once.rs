//! Where Vue's code for `v-once` would read a variable that is not in scope.

use rustc_hash::FxHashSet;
use vuepeg_js::Usage;
use vuepeg_render_tree::{ElementId, Expr, Site};

use crate::build::Builder;
use crate::mentions::Mention;
use crate::order::Wrapper;
use crate::table::{OnceFault, ScopeId};

impl<'a> Builder<'a, '_> {
    /// A variable of the element's loop that its chain reads, and that no loop or slot around it declares too.
    pub fn fault_in_chain(&self, id: ElementId, around: ScopeId) -> Option<OnceFault<'a>> {
        let (tree, element, facts) = (self.tree, &self.tree[id], self.facts.with_types());
        let parameters = element.condition().and(element.v_for())?.parameters;
        let declared = |list: Expr<'a>| {
            let names = facts.of(&list).names.iter().filter(|it| it.usage == Usage::Parameter);
            names.map(move |it| &list.code[it.range()])
        };
        let mut variables = FxHashSet::from_iter(declared(parameters));
        variables.retain(|name| self.table.declaring(around, name).is_none());
        let mut expressions = element.expressions();
        expressions.retain(|(site, _)| *site == Site::Test);
        let mut pending = Vec::from_iter(element.alternatives(id).skip(1));
        while let Some(inner) = pending.pop().map(|id| &tree[id]) {
            // A later branch's own loop may have the same variable.
            let mut own = inner.v_for().into_iter().flat_map(|it| declared(it.parameters));
            if !own.any(|name| variables.contains(name)) {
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

    /// A variable from around the `v-once` that is read inside it, where a static render function can't see it.
    pub fn fault_in_content(&self, id: ElementId) -> Option<OnceFault<'a>> {
        let Self { tree, facts, table, .. } = self;
        let (element, around) = (&tree[id], table.around(id, Wrapper::Once));
        let is_outer = |it: &Mention| it.scope <= around;
        let is_inside = |it: &Mention| match it.site {
            Site::Test | Site::SlotParameters => false,
            Site::SlotTarget => element.slot_scope().is_none(),
            Site::LoopSource | Site::LoopParameters => table.opened_by(id, Wrapper::Loop) > around,
            _ => true,
        };
        let own = table.mentions(tree, facts, id).into_iter().filter(is_outer).find(is_inside);
        let content = &mut element.child_elements().chain(element.scoped_slots());
        let found = own.or_else(|| table.find_mention(tree, facts, content, &is_outer))?;
        Some(OnceFault { variable: found.text(), span: found.span(), is_in_chain: false })
    }
}

//! `v-for`

use vuepeg_base::{Code, Role, Snippet};
use vuepeg_parser::values::{LoopHead, loop_head};
use vuepeg_render_tree::{BuiltIn, ElementId, Loop};

use crate::lowerer::Lowerer;

impl Lowerer<'_, '_> {
    pub(crate) fn v_for(&mut self, id: ElementId) {
        let Some(attribute) = self.take_non_empty(id, BuiltIn::For) else { return };
        let (tree, span) = (&self.tree, attribute.span);
        let Some(LoopHead { alias, iterators, names, source }) = loop_head(attribute.value) else {
            return self.diagnostics.report(Code::InvalidLoop, span, attribute.value.text);
        };
        let named = iterators.into_iter().flatten().filter(|iterator| !iterator.is_empty());
        let joined = named.fold(alias.text, |earlier, name| tree.concat(&[earlier, ",", name]));
        let parameters =
            if iterators[0].is_none() { alias } else { Snippet::made_up(joined, names) };
        let (source, parameters) =
            (tree.expression(source), tree.code(Role::Parameters, parameters));
        let repeat = Loop { source, alias: alias.text, iterators, parameters, span };
        self.tree[id].repeat = Some(tree.arena.alloc(repeat));
    }
}

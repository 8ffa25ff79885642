//! `v-for`

use vuepeg_ast::{Attribute, Code, ElementId, Expr, Loop, ecma};
use vuepeg_grammar::{Rule, scan};

use crate::Parser;

impl<'a> Parser<'a, '_> {
    pub(crate) fn v_for(&mut self, id: ElementId) {
        let Some(attribute) = self.take_filled(id, "v-for") else { return };
        match self.loop_head(attribute) {
            Some(repeat) => self.tree[id].repeat = Some(self.tree.arena.alloc(repeat)),
            None => self.diagnostics.report(Code::InvalidLoop, attribute.span, attribute.value),
        }
    }

    fn loop_head(&self, attribute: &Attribute<'a>) -> Option<Loop<'a>> {
        let Attribute { value: head, span, .. } = *attribute;
        let mut parts = scan(Rule::for_head, head);
        let written = parts.next()?;
        let (mut alias, mut iterators, mut names_end) =
            (written.text(head), [None; 2], written.end);
        let source = loop {
            let part = parts.next()?;
            let text = ecma::trim(part.text(head));
            match part.rule {
                Rule::for_iterator if iterators[0].is_none() => iterators[0] = Some(text),
                Rule::for_iterator => iterators[1] = (part.end > part.start).then_some(text),
                _ => break self.tree.expression(text, span),
            }
            // Vue trims an alias only if iterators follow it.
            (alias, names_end) = (ecma::trim(alias), part.end);
        };
        let named = iterators.into_iter().flatten().filter(|iterator| !iterator.is_empty());
        let code =
            named.fold(alias, |earlier, iterator| self.tree.concat(&[earlier, ",", iterator]));
        let parameters =
            Expr::code(code, self.tree.expression(&head[written.start..names_end], span).span);
        Some(Loop { source, alias, iterators, parameters, span })
    }
}

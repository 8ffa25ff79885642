//! `key`, `ref`, `is` and `inline-template`.

use vuepeg_base::Code;
use vuepeg_render_tree::{Datum, ElementId, Expr};

use crate::lowerer::Lowerer;

impl Lowerer<'_, '_> {
    pub(crate) fn key(&mut self, id: ElementId) {
        let Some(key) = self.take_bound_or_static(id, "key").and_then(Expr::non_empty) else {
            return;
        };
        self.add_datum(Datum::Key, Some(key));
        let element = &self.tree[id];
        match element.tag {
            "template" => {
                self.diagnostics.report(Code::KeyOnTemplate, self.attribute_span(id, key), "")
            }
            "slot" => self.diagnostics.report(Code::KeyOnSlot, self.attribute_span(id, key), ""),
            _ => {}
        }
        let iterators = element.looping().into_iter().flat_map(|repeat| repeat.iterators).flatten();
        if iterators.rev().find(|iterator| !iterator.is_empty()) == Some(key.code)
            && element.parent.is_some_and(|parent| self.tree[parent].tag == "transition-group")
        {
            self.diagnostics.report(
                Code::IndexKeyInTransition,
                self.attribute_span(id, key),
                key.code,
            );
        }
    }

    pub(crate) fn reference(&mut self, id: ElementId) {
        if let Some(name) = self.take_bound_or_static(id, "ref").and_then(Expr::non_empty) {
            let in_loop =
                self.tree.ancestors(id).chain([&self.tree[id]]).any(|outer| outer.repeat.is_some());
            self.data.push(Datum::Ref { name: self.tree.arena.alloc(name), in_loop });
        }
    }

    pub(crate) fn component(&mut self, id: ElementId) {
        let name = self.take_bound_or_static(id, "is").and_then(Expr::non_empty);
        self.add_datum(Datum::Component, name);
        self.tree[id].inline_template = self.take(id, "inline-template").is_some();
    }
}

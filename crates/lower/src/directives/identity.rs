//! `key`, `ref`, `is` and `inline-template`.

use vuepeg_base::Code;
use vuepeg_render_tree::{Datum, ElementId, Special, Value};

use crate::lowerer::Lowerer;

impl Lowerer<'_, '_> {
    pub(crate) fn key(&mut self, id: ElementId) {
        let Some(key) = self.take_value(id, Special::Key).and_then(Value::non_empty) else {
            return;
        };
        self.add_datum(Datum::Key, Some(key));
        let element = &self.tree[id];
        if element.is_template_or_slot() {
            let code = if element.is_template() { Code::KeyOnTemplate } else { Code::KeyOnSlot };
            self.diagnostics.report(code, self.attribute_span(id, key), "");
        }
        let iterators = element.v_for().into_iter().flat_map(|repeat| repeat.iterators).flatten();
        if let Some(index) = iterators.rev().find(|iterator| !iterator.is_empty())
            && element.parent.is_some_and(|parent| self.tree[parent].tag == "transition-group")
            && key.code() == index
        {
            self.diagnostics.report(
                Code::IndexKeyInTransition,
                self.attribute_span(id, key),
                index,
            );
        }
    }

    pub(crate) fn reference(&mut self, id: ElementId) {
        if let Some(name) = self.take_value(id, Special::Ref).and_then(Value::non_empty) {
            let in_loop =
                self.tree.ancestors(id).chain([&self.tree[id]]).any(|outer| outer.repeat.is_some());
            self.data.push(Datum::Ref { name: self.tree.arena.alloc(name), in_loop });
        }
    }

    pub(crate) fn component(&mut self, id: ElementId) {
        let name = self.take_value(id, Special::Is).and_then(Value::non_empty);
        self.add_datum(Datum::Component, name);
        self.tree[id].inline_template =
            self.tree[id].attributes.take(Special::InlineTemplate).is_some();
    }
}

//! `v-pre`: no attribute is a directive, and text has no interpolations.

use vuepeg_render_tree::{Binding, Datum, ElementId, Naming};

use crate::lowerer::Lowerer;

impl Lowerer<'_, '_> {
    pub(crate) fn v_pre(&mut self, id: ElementId) {
        if !self.in_v_pre {
            self.in_v_pre = self.take(id, "v-pre").is_some();
            self.tree[id].pre = self.in_v_pre;
        }
        if !self.in_v_pre {
            return;
        }
        let element = &mut self.tree[id];
        element.verbatim = true;
        if element.listed_attributes().next().is_none() {
            element.needs_no_data = if element.pre { element.needs_no_data } else { Some(true) };
            return;
        }
        // A hook may have given it data already.
        let is_replaced =
            |datum: &Datum| matches!(datum, Datum::Attr(attr) if !attr.naming.is_dynamic());
        self.data.extend(element.data.iter().filter(|datum| !is_replaced(datum)));
        for attribute in element.listed_attributes() {
            let value = self.static_value(attribute);
            let attr = Binding {
                name: attribute.name,
                naming: Naming::Attribute,
                value,
                span: attribute.span,
            };
            self.data.push(Datum::Attr(self.tree.arena.alloc(attr)));
        }
        self.store_data(id);
    }
}

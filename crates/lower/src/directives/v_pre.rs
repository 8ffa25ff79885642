//! `v-pre`: no attribute is a directive, and text has no interpolations.

use vuepeg_render_tree::{BuiltIn, DataObject, Datum, ElementId};

use crate::attributes::static_binding;
use crate::lowerer::Lowerer;

impl Lowerer<'_, '_> {
    pub(crate) fn v_pre(&mut self, id: ElementId) {
        if !self.in_v_pre {
            self.in_v_pre = self.tree[id].attributes.take(BuiltIn::Pre).is_some();
            self.tree[id].pre = self.in_v_pre;
        }
        if !self.in_v_pre {
            return;
        }
        let element = &mut self.tree[id];
        element.verbatim = true;
        if element.attributes.untaken().next().is_none() {
            if !element.pre {
                element.data_object = DataObject::Omitted;
            }
            return;
        }
        // A hook may have given it data already.
        let is_replaced =
            |datum: &Datum| matches!(datum, Datum::Attr(attr) if !attr.naming.is_dynamic());
        self.data.extend(element.data.iter().filter(|datum| !is_replaced(datum)));
        for attribute in element.attributes.untaken() {
            self.data.push(Datum::Attr(self.tree.arena.alloc(static_binding(attribute))));
        }
        self.store_data(id);
    }
}

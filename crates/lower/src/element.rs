//! The order in which an element's attributes take effect. The generated code depends on it.

use vuepeg_base::Code;
use vuepeg_render_tree::{BuiltIn, Data, DataObject, ElementId, Special};

use crate::hooks::Stage;
use crate::lowerer::{Lowerer, Open};

impl<'a> Lowerer<'a, '_> {
    /// What must be known before the children are read. Tells whether that was all there is to do.
    pub(crate) fn enter(&mut self, id: ElementId) -> bool {
        self.check_attribute_names(id);
        self.forbid_side_effects(id);
        let processed = self.expand_dynamic_input_type(id);
        if processed || self.hooks.is_some() {
            self.call_hooks(Stage::Opened, id);
        }
        if self.tree[id].tag == "pre" {
            (self.pre_depth, self.is_pre_to_vue) = (self.pre_depth + 1, true);
        }
        self.v_pre(id);
        if !self.in_v_pre && !processed && !self.tree[id].attributes.is_empty() {
            self.v_for(id);
            self.v_if(id);
            self.tree[id].once = self.tree[id].attributes.take(BuiltIn::Once).is_some();
        }
        processed
    }

    /// The rest, once the children are known.
    pub(crate) fn process(&mut self, id: ElementId, mut open: Option<&mut Open<'a>>) {
        let has_scoped_slots = open.as_ref().is_some_and(|open| !open.scoped_slots.is_empty());
        if self.tree[id].attributes.is_empty() && self.hooks.is_none() {
            return self.decide_data_object(id, has_scoped_slots);
        }
        self.key(id);
        let has_more = self.tree[id].attributes.untaken().next().is_some();
        self.decide_data_object(id, has_scoped_slots || has_more || !self.data.is_empty());
        // A hook may have added data when the element was opened.
        self.data.extend(self.tree[id].data.iter());
        self.reference(id);
        self.slot_attributes(id);
        self.v_slot(id, open.as_deref_mut());
        self.slot_outlet(id);
        self.component(id);
        self.class(id);
        self.style(id);
        if self.hooks.is_some() {
            self.call_hooks_on_filled(id, open.as_deref());
        }
        self.remaining_attributes(id);
        self.store_data(id);
    }

    pub(crate) fn decide_data_object(&mut self, id: ElementId, is_needed: bool) {
        self.tree[id].data_object =
            if is_needed { DataObject::Written } else { DataObject::Omitted };
    }

    pub(crate) fn store_data(&mut self, id: ElementId) {
        self.tree[id].data = Data(self.tree.arena.alloc_slice_copy(&self.data));
        self.data.clear();
    }

    fn forbid_side_effects(&mut self, id: ElementId) {
        let element = &mut self.tree[id];
        let runs = || {
            element
                .non_empty_attribute(Special::Type)
                .is_none_or(|kind| kind.value.text == "text/javascript")
        };
        if element.tag == "style" || element.tag == "script" && runs() {
            element.has_side_effects = true;
            self.diagnostics.report(Code::SideEffectTag, element.start_tag(), element.tag);
        }
    }
}

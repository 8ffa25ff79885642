//! What `v-model` does to the tree. Its binding and its listener are made in `expansion.rs`.

use vuepeg_base::{Code, Snippet};
use vuepeg_render_tree::{Attribute, Branch, Branching, ElementId, Expr};

use crate::attributes::{made_up_attribute, take};
use crate::lowerer::Lowerer;

impl<'a> Lowerer<'a, '_> {
    pub(super) fn reject_model_on_alias(&mut self, id: ElementId, model: &Attribute) {
        let mut loops =
            self.tree.ancestors(id).chain([&self.tree[id]]).filter_map(|outer| outer.looping());
        if loops.any(|repeat| repeat.alias == model.value) {
            self.diagnostics.report(Code::ModelOnAlias, model.span, model.value);
        }
    }

    /// Makes `<input v-model :type>` a chain of a checkbox, a radio button and any other input.
    pub(crate) fn expand_dynamic_input_type(&mut self, id: ElementId) -> bool {
        let Some(kind) = self.dynamic_input_type(id) else { return false };
        let (attributes, span) = (self.tree[id].attributes, self.tree[id].start_tag());
        let mut has_room_for_a_copy = || {
            self.count_parts(1 + attributes.len(), span) && self.count_directives(attributes, span)
        };
        if !(has_room_for_a_copy() && has_room_for_a_copy()) {
            return false;
        }
        let condition = self.take_non_empty(id, "v-if").map(|attribute| self.raw_value(attribute));
        let is_else = self.take(id, "v-else").is_some();
        let else_test =
            self.take_non_empty(id, "v-else-if").filter(|_| !is_else).map(|it| self.raw_value(it));

        // Vue builds the three inputs anew, and forgets the namespace.
        self.tree[id].namespace = None;
        let input = self.tree[id].clone();
        let constant = |name| Snippet::made_up(name, kind.span);
        self.retype_input(id, "type", constant("checkbox"), true);
        self.focus_on(id);
        self.v_for(id);
        self.process(id, None);
        let other_branch = |this: &mut Self, name, value| {
            let branch = this.tree.add(input.clone());
            this.retype_input(branch, name, value, false);
            this.process(branch, None);
            branch
        };
        let radio = other_branch(self, "type", constant("radio"));
        let any_other = other_branch(self, ":type", kind.snippet());

        let test = |name| {
            let also = condition.map_or(["", "", ""], |condition| ["&&(", condition.code, ")"]);
            let code =
                self.tree.concat(&["(", kind.code, ")==='", name, "'", also[0], also[1], also[2]]);
            Some(self.tree.made_up(code, kind.span))
        };
        let branches = vec![
            Branch { test: test("radio"), element: radio },
            Branch { test: condition, element: any_other },
        ];
        self.tree[id].branching =
            Some(Box::new(Branching { test: test("checkbox"), branches, is_else, else_test }));
        true
    }

    fn dynamic_input_type(&mut self, id: ElementId) -> Option<Expr<'a>> {
        let input = &self.tree[id];
        if input.tag != "input" || input.filled("v-model").is_none() {
            return None;
        }
        let object = input.filled("v-bind").filter(|_| input.filled("type").is_none());
        let is_bound = input.binds("type");
        if self.in_v_pre || input.attribute("v-pre").is_some() {
            if let Some(model) = input.filled("v-model").filter(|_| is_bound || object.is_some()) {
                self.correct(Code::MarkupLostInVPre, model.span, model.name);
            }
            return None;
        }
        let bound =
            if is_bound { self.take_bound(id, "type").and_then(Expr::non_empty) } else { None };
        bound.or_else(|| {
            let object = object?.value_snippet();
            Some(self.tree.made_up(self.tree.concat(&["(", object.text, ").type"]), object.span))
        })
    }

    /// Gives a branch its own copy of the listed attributes, and its type.
    fn retype_input(&mut self, id: ElementId, name: &'a str, value: Snippet<'a>, keeps_loop: bool) {
        let mut attributes: Vec<Attribute> = self.tree[id].listed_attributes().cloned().collect();
        if !keeps_loop {
            take(&attributes, |attribute| attribute.name == "v-for");
            attributes
                .iter_mut()
                .for_each(|attribute| attribute.mapped &= attribute.name != "v-for");
        }
        attributes.push(made_up_attribute(self.tree.arena, name, value));
        self.tree[id].attributes = self.tree.arena.alloc_slice_clone(&attributes);
    }
}

//! What `v-model` does to the tree. Its binding and its listener are made in `expansion.rs`.

use vuepeg_base::{Code, Snippet};
use vuepeg_render_tree::{
    Attribute, Attributes, Branch, Branching, BuiltIn, ElementId, Expr, Special,
};

use crate::attributes::made_up_attribute;
use crate::lowerer::Lowerer;

impl<'a> Lowerer<'a, '_> {
    pub(super) fn reject_model_on_alias(&mut self, id: ElementId, model: &Attribute) {
        let mut loops =
            self.tree.ancestors(id).chain([&self.tree[id]]).filter_map(|outer| outer.v_for());
        if loops.any(|repeat| repeat.alias == model.value.text) {
            self.diagnostics.report(Code::ModelOnAlias, model.span, model.value.text);
        }
    }

    /// Makes `<input v-model :type>` a chain of a checkbox, a radio button and any other input.
    pub(crate) fn expand_dynamic_input_type(&mut self, id: ElementId) -> bool {
        let Some(kind) = self.dynamic_input_type(id) else { return false };
        let (attributes, span) = (self.tree[id].attributes, self.tree[id].start_tag());
        let mut has_room_for_a_copy = || {
            self.count_parts(1 + attributes.len(), span) && self.count_directives(&attributes, span)
        };
        if !(has_room_for_a_copy() && has_room_for_a_copy()) {
            return false;
        }
        let condition =
            self.take_non_empty(id, BuiltIn::If).map(|attribute| self.raw_value(attribute));
        let is_else = self.tree[id].attributes.take(BuiltIn::Else).is_some();
        let else_test = self
            .take_non_empty(id, BuiltIn::ElseIf)
            .filter(|_| !is_else)
            .map(|it| self.raw_value(it));

        // Vue builds the three inputs anew, and forgets the namespace.
        self.tree[id].namespace = None;
        let input = self.tree[id].clone();
        let constant = |name| Snippet::made_up(name, kind.span);
        self.retype_input(id, "type", constant("checkbox"), true);
        self.v_for(id);
        self.process(id, None);
        let other_branch = |this: &mut Self, name, value| {
            let branch = this.tree.elements.push(input.clone());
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
        if input.tag != "input" || input.non_empty_attribute(BuiltIn::Model).is_none() {
            return None;
        }
        let object = input
            .non_empty_attribute(BuiltIn::Bind)
            .filter(|_| input.non_empty_attribute(Special::Type).is_none());
        let is_bound = input.binds(Special::Type);
        if self.in_v_pre || input.attribute(BuiltIn::Pre).is_some() {
            if let Some(model) =
                input.non_empty_attribute(BuiltIn::Model).filter(|_| is_bound || object.is_some())
            {
                self.correct(Code::MarkupLostInVPre, model.span, model.name);
            }
            return None;
        }
        let bound = if is_bound {
            self.take_bound(id, Special::Type).and_then(Expr::non_empty)
        } else {
            None
        };
        bound.or_else(|| {
            let object = object?.value;
            Some(self.tree.made_up(self.tree.concat(&["(", object.text, ").type"]), object.span))
        })
    }

    /// Gives a branch its own copy of the attributes that are left, and its type.
    fn retype_input(&mut self, id: ElementId, name: &'a str, value: Snippet<'a>, keeps_loop: bool) {
        let mut attributes: Vec<Attribute> = self.tree[id].attributes.untaken().cloned().collect();
        if !keeps_loop {
            Attributes::new(&attributes).take(BuiltIn::For);
            attributes.iter_mut().for_each(|it| it.is_hidden |= it.is(BuiltIn::For));
        }
        attributes.push(made_up_attribute(self.tree.arena, name, value));
        self.tree[id].attributes = Attributes::new(self.tree.arena.alloc_slice_clone(&attributes));
    }
}

//! The parser's part of `v-model`. The generator turns it into a binding and a listener.

use std::cell::Cell;

use vuepeg_ast::{Attribute, AttributeForm, Branch, Branching, Code, ElementId, Expr, Tree, ecma};
use vuepeg_grammar::{Matches, Rule, scan};

use crate::Parser;

/// Code that assigns `value` to `target`, through `$set` if that is a property.
pub fn assignment<'a>(tree: &Tree<'a>, target: &str, value: &str) -> &'a str {
    let trimmed = ecma::trim(target);
    // `model_target` is right for every target. The other two branches only save time.
    let parts = if trimmed.ends_with(']') {
        scan(Rule::model_target, trimmed)
    } else if trimmed.contains('.') {
        scan(Rule::dotted_model_target, trimmed)
    } else {
        Matches::default()
    };
    let mut parts = parts.peekable();
    if let Some(object) = parts.next_if(|part| part.rule == Rule::model_object) {
        let (object, key) = (&trimmed[..object.end - ".".len()], &trimmed[object.end..]);
        return tree.concat(&["$set(", object, ", \"", key, "\", ", value, ")"]);
    }
    if parts.peek().is_none() {
        return tree.concat(&[target, "=", value]);
    }
    // The last outermost pair of brackets holds the key.
    let (mut depth, mut open, mut close) = (0, 0, 0);
    for part in parts {
        match (part.rule, depth) {
            (Rule::open_bracket, 0) => (depth, open) = (1, part.start),
            (Rule::open_bracket, _) => depth += 1,
            (Rule::close_bracket, 1) => (depth, close) = (0, part.start),
            (Rule::close_bracket, 2..) => depth -= 1,
            _ => {}
        }
    }
    let key = trimmed.get(open + 1..close).unwrap_or_default();
    tree.concat(&["$set(", &trimmed[..open], ", ", key, ", ", value, ")"])
}

impl<'a> Parser<'a, '_> {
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
        let condition = self.take_filled(id, "v-if").map(|attribute| self.raw_value(attribute));
        let is_else = self.take(id, "v-else").is_some();
        let else_test =
            self.take_filled(id, "v-else-if").filter(|_| !is_else).map(|it| self.raw_value(it));

        // Vue builds the three inputs anew, and forgets the namespace.
        self.tree[id].namespace = None;
        let input = self.tree[id].clone();
        self.retype_input(id, "type", "checkbox", kind, true);
        self.v_for(id);
        self.process(id, None);
        let other_branch = |parser: &mut Self, name, value| {
            let branch = parser.tree.add(input.clone());
            parser.retype_input(branch, name, value, kind, false);
            parser.process(branch, None);
            branch
        };
        let radio = other_branch(self, "type", "radio");
        let any_other = other_branch(self, ":type", kind.code);

        let test = |name| {
            let also = condition.map_or(["", "", ""], |condition| ["&&(", condition.code, ")"]);
            let code =
                self.tree.concat(&["(", kind.code, ")==='", name, "'", also[0], also[1], also[2]]);
            Some(Expr::code(code, kind.span))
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
        let is_bound = input.filled(":type").or(input.filled("v-bind:type")).is_some();
        let bound =
            if is_bound { self.take_bound(id, "type").and_then(Expr::non_empty) } else { None };
        bound.or_else(|| {
            let object = self.raw_value(object?);
            Some(Expr::code(self.tree.concat(&["(", object.code, ").type"]), object.span))
        })
    }

    /// Gives a branch its own copy of the listed attributes, and its type.
    fn retype_input(
        &mut self,
        id: ElementId,
        name: &'a str,
        value: &'a str,
        kind: Expr,
        keeps_loop: bool,
    ) {
        let mut attributes: Vec<Attribute> = self.tree[id].listed_attributes().cloned().collect();
        if !keeps_loop {
            crate::take(&attributes, "", "v-for");
            attributes
                .iter_mut()
                .for_each(|attribute| attribute.mapped &= attribute.name != "v-for");
        }
        let form = if name == ":type" { AttributeForm::SimpleBind } else { AttributeForm::Plain };
        let (span, listed) = (kind.span, Cell::new(true));
        attributes.push(Attribute {
            name,
            value,
            form,
            span,
            has_value: true,
            listed,
            mapped: true,
        });
        self.tree[id].attributes = self.tree.arena.alloc_slice_clone(&attributes);
    }
}

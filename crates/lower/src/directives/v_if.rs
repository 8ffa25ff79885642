//! `v-if`, `v-else-if` and `v-else`.

use vuepeg_base::{Cause, Code, ecma};
use vuepeg_render_tree::{Branch, Branching, BuiltIn, Child, ElementId, TextKind};

use crate::lowerer::Lowerer;

impl Lowerer<'_, '_> {
    pub(crate) fn v_if(&mut self, id: ElementId) {
        let mut part = Branching::default();
        if let Some(attribute) = self.take_non_empty(id, BuiltIn::If) {
            part.test = Some(self.raw_value(attribute));
        } else {
            part.is_else = self.tree[id].attributes.take(BuiltIn::Else).is_some();
            part.else_test =
                self.take_non_empty(id, BuiltIn::ElseIf).map(|attribute| self.raw_value(attribute));
        }
        if part.test.is_some() || part.is_else || part.else_test.is_some() {
            self.tree[id].branching = Some(Box::new(part));
        }
    }

    /// Makes `id` a branch of its preceding sibling. The text between them is dropped.
    pub(crate) fn join_preceding_chain(&mut self, id: ElementId) {
        let first_sibling = self.open.last().map_or(0, |parent| parent.first_child);
        while let Some(&Child::Text(between)) = self.children[first_sibling..].last() {
            let is_blank = ecma::trim(&self.tree.source[between.span.range()]).is_empty();
            let is_layout = between.text == " " || is_blank && !self.is_pre_to_vue;
            let loses_text = !is_blank && !matches!(between.kind, TextKind::Comment);
            if !is_layout {
                let cause = if loses_text {
                    Code::TextBetweenBranches.into()
                } else {
                    Cause::BLANK_BETWEEN_BRANCHES
                };
                self.diagnostics.report(cause, between.span, between.text);
            }
            self.children.pop();
        }
        match self.children[first_sibling..].last().and_then(Child::element) {
            Some(first) if self.tree[first].condition().is_some() => self.add_branch(first, id),
            _ => {
                let element = &self.tree[id];
                let attribute = element
                    .non_empty_attribute(BuiltIn::ElseIf)
                    .or(element.attribute(BuiltIn::Else));
                let (span, name) =
                    attribute.map_or((element.start_tag(), "v-else"), |it| (it.span, it.name));
                self.diagnostics.report(Code::StrayElse, span, name);
            }
        }
    }

    pub(crate) fn add_branch(&mut self, first: ElementId, element: ElementId) {
        if let Some(parent) = self.open.last_mut() {
            parent.has_stray_slots |=
                [first, element].iter().any(|&it| self.tree[it].slot_scope().is_some());
        }
        if self.tree[first].branches().last().is_some_and(|last| last.test.is_none()) {
            self.diagnostics.report(Code::BranchAfterElse, self.tree[element].start_tag(), "");
        }
        let test = self.tree[element].branching.as_ref().and_then(|part| part.else_test);
        let branches = &mut self.tree[first].branching.get_or_insert_default().branches;
        branches.push(Branch { test, element });
        let count = 1 + branches.len();
        self.count_branches(count, self.tree[element].start_tag());
    }
}

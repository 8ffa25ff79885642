//! The variables that a piece declares, reads and writes.

use std::ops::Range;

use oxc_ast::ast::*;
use oxc_ast_visit::{Visit, walk};
use oxc_semantic::Scoping;

use super::{Inspector, Offset};
use crate::piece::Role;
use crate::validate::{BODY_START, read_body};

#[derive(Clone, Debug)]
pub struct Mention {
    pub at: Range<usize>,
    /// `None` if the piece does not declare the variable.
    pub declared_at: Option<Range<usize>>,
    /// If it is written to, where that assignment ends.
    pub assignment_end: Option<usize>,
}

impl Inspector {
    /// Every use of a variable, in the order of the text.
    pub fn mentions(self, text: &str, role: Role) -> Vec<Mention> {
        let (statement, offset) = role.statement(text);
        let found = read_body(&statement, self.typescript, |body, semantic| {
            let mut finder = Finder {
                scoping: semantic.scoping(),
                offset: Offset(BODY_START.len() + offset),
                assignment_end: 0,
                found: Vec::new(),
            };
            finder.visit_function_body(body);
            finder.found
        });
        found.unwrap_or_default()
    }

    /// The names that a list of parameters declares.
    pub fn parameter_names(self, text: &str) -> Vec<Range<usize>> {
        let names = self.read(text, Role::Parameters, |wrapped, offset| {
            let Expression::FunctionExpression(function) = wrapped else { return None };
            let names = function.params.iter_bindings().flat_map(|it| it.get_binding_identifiers());
            Some(names.map(|name| offset.range(name.span)).collect())
        });
        names.unwrap_or_default()
    }
}

struct Finder<'s> {
    scoping: &'s Scoping,
    offset: Offset,
    assignment_end: usize,
    found: Vec<Mention>,
}

impl<'a> Visit<'a> for Finder<'_> {
    fn visit_identifier_reference(&mut self, it: &IdentifierReference<'a>) {
        let reference = self.scoping.get_reference(it.reference_id());
        let declaration = reference.symbol_id().map(|symbol| self.scoping.symbol_span(symbol));
        let at = self.offset.range(it.span);
        self.found.push(Mention {
            // The function that wraps the piece has a name too.
            declared_at: declaration
                .filter(|span| span.start as usize >= self.offset.0)
                .map(|span| self.offset.range(span)),
            assignment_end: reference.is_write().then_some(self.assignment_end.max(at.end)),
            at,
        });
    }

    fn visit_assignment_expression(&mut self, it: &AssignmentExpression<'a>) {
        let end = (it.span.end as usize).saturating_sub(self.offset.0);
        let outer = std::mem::replace(&mut self.assignment_end, end);
        walk::walk_assignment_expression(self, it);
        self.assignment_end = outer;
    }

    fn visit_ts_type_name(&mut self, _: &TSTypeName<'a>) {}
    fn visit_ts_type(&mut self, _: &TSType<'a>) {}
}

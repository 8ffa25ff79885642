//! Syntax that oxc reads and V8 refuses, as of Node 20: proposals, and what only later engines have.

use oxc_ast::ast::*;
use oxc_ast_visit::{Visit, walk};
use oxc_regular_expression::ast::{CapturingGroup, IgnoreGroup};
use oxc_regular_expression::visit::{
    Visit as VisitPattern, walk::walk_capturing_group, walk::walk_ignore_group,
};
use rustc_hash::FxHashSet;

/// The first such syntax in `program`, and what it is.
pub fn find(program: &Program) -> Option<(Span, &'static str)> {
    let mut finder = Finder::default();
    finder.visit_program(program);
    finder.found
}

#[derive(Default)]
struct Finder<'a> {
    found: Option<(Span, &'static str)>,
    /// Of the regular expression being read.
    group_names: FxHashSet<&'a str>,
}

impl Finder<'_> {
    fn refuse_if(&mut self, condition: bool, span: Span, why: &'static str) {
        self.found = self.found.or(condition.then_some((span, why)));
    }
}

impl<'a> Visit<'a> for Finder<'a> {
    fn visit_decorator(&mut self, it: &Decorator<'a>) {
        self.refuse_if(true, it.span, "Decorators are not supported");
    }

    fn visit_accessor_property(&mut self, it: &AccessorProperty<'a>) {
        self.refuse_if(true, it.span, "`accessor` is not supported");
    }

    fn visit_variable_declaration(&mut self, it: &VariableDeclaration<'a>) {
        self.refuse_if(it.kind.is_using(), it.span, "`using` is not supported");
        walk::walk_variable_declaration(self, it);
    }

    fn visit_import_expression(&mut self, it: &ImportExpression<'a>) {
        self.refuse_if(it.phase.is_some(), it.span, "Import phases are not supported");
        walk::walk_import_expression(self, it);
    }

    fn visit_object_property(&mut self, it: &ObjectProperty<'a>) {
        let has_rest = matches!(&it.value, Expression::FunctionExpression(function) if function.params.rest.is_some());
        self.refuse_if(
            it.kind == PropertyKind::Get && has_rest,
            it.span,
            "A getter takes no parameters",
        );
        walk::walk_object_property(self, it);
    }

    fn visit_reg_exp_literal(&mut self, it: &RegExpLiteral<'a>) {
        self.group_names.clear();
        it.regex.pattern.pattern.iter().for_each(|pattern| self.visit_pattern(pattern));
    }
}

impl<'a> VisitPattern<'a> for Finder<'a> {
    fn visit_capturing_group(&mut self, it: &CapturingGroup<'a>) {
        let is_repeat = it.name.is_some_and(|name| !self.group_names.insert(name.as_str()));
        self.refuse_if(is_repeat, it.span, "Two groups of a regular expression have one name");
        walk_capturing_group(self, it);
    }

    fn visit_ignore_group(&mut self, it: &IgnoreGroup<'a>) {
        self.refuse_if(
            it.modifiers.is_some(),
            it.span,
            "Flags inside a regular expression are not supported",
        );
        walk_ignore_group(self, it);
    }
}

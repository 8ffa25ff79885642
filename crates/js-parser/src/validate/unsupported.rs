//! Syntax that oxc reads and V8 refuses, as of Node 20: proposals, what only later engines have, and its own slips.

use oxc_ast::ast::*;
use oxc_ast_visit::{Visit, walk};
use oxc_regular_expression::ast::{CapturingGroup, IgnoreGroup};
use oxc_regular_expression::visit::{
    Visit as VisitPattern, walk::walk_capturing_group, walk::walk_ignore_group,
};
use oxc_span::GetSpan;
use rustc_hash::FxHashSet;

const MOST_CAPTURES: usize = 32_767;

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
    captures: usize,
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

    /// V8 holds the `[0]` of `f([0], [a] = b)` against the pattern after it.
    fn visit_arguments(&mut self, all: &oxc_allocator::Vec<'a, Argument<'a>>) {
        let is_suspect = |it: &Argument| it.as_expression().is_some_and(is_destructuring);
        if let Some(last) = all.iter().rposition(is_suspect) {
            let mut earlier = NonPatterns { found: false };
            all[..last].iter().for_each(|it| earlier.visit_argument(it));
            let why = "A destructuring assignment needs parentheses as an argument after an array or object";
            self.refuse_if(earlier.found, all[last].span(), why);
        }
        all.iter().for_each(|it| self.visit_argument(it));
    }

    fn visit_reg_exp_literal(&mut self, it: &RegExpLiteral<'a>) {
        self.group_names.clear();
        self.captures = 0;
        it.regex.pattern.pattern.iter().for_each(|pattern| self.visit_pattern(pattern));
    }
}

impl<'a> VisitPattern<'a> for Finder<'a> {
    fn visit_capturing_group(&mut self, it: &CapturingGroup<'a>) {
        let is_repeat = it.name.is_some_and(|name| !self.group_names.insert(name.as_str()));
        self.refuse_if(is_repeat, it.span, "Two groups of a regular expression have one name");
        self.captures += 1;
        let why = "A regular expression has more than 32,767 capturing groups";
        self.refuse_if(self.captures > MOST_CAPTURES, it.span, why);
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

/// As in `[a] = b`.
pub fn is_destructuring(code: &Expression) -> bool {
    matches!(code, Expression::AssignmentExpression(it) if it.left.is_assignment_target_pattern())
}

/// Finds array and object literals that could not be assigned to, in the parts of an argument that V8 reads as one.
struct NonPatterns {
    found: bool,
}

impl<'a> Visit<'a> for NonPatterns {
    fn visit_expression(&mut self, it: &Expression<'a>) {
        use Expression::*;
        match it {
            ArrayExpression(_) | ObjectExpression(_) => self.found |= !could_be_target(it),
            ConditionalExpression(it) => self.visit_expression(&it.test),
            AssignmentExpression(it) if it.left.is_simple_assignment_target() => {
                self.visit_assignment_target(&it.left)
            }
            AssignmentExpression(_) | ParenthesizedExpression(_) | ClassExpression(_) => {}
            FunctionExpression(_) | ArrowFunctionExpression(_) => {}
            _ => walk::walk_expression(self, it),
        }
    }
}

fn could_be_target(code: &Expression) -> bool {
    match code {
        Expression::ArrayExpression(array) => array.elements.iter().all(|item| match item {
            ArrayExpressionElement::SpreadElement(rest) => could_be_target(&rest.argument),
            item => item.as_expression().is_none_or(could_be_target),
        }),
        Expression::ObjectExpression(object) => object.properties.iter().all(|it| match it {
            ObjectPropertyKind::ObjectProperty(it) => could_be_target(&it.value),
            ObjectPropertyKind::SpreadProperty(rest) => could_be_target(&rest.argument),
        }),
        Expression::AssignmentExpression(it) => it.operator == AssignmentOperator::Assign,
        _ => {
            let inner = code.without_parentheses();
            inner.is_identifier_reference() || inner.is_member_expression()
        }
    }
}

//! Visits every node of a syntax tree. Each `impl Visit` adds a whole walk to the WebAssembly module, so code that
//! needn't steer the walk shares this one.

use oxc_ast::AstKind;
use oxc_ast::ast::{Program, RegExpLiteral};
use oxc_ast_visit::Visit;
use oxc_regular_expression::visit::{RegExpAstKind, Visit as VisitPattern};

/// Calls `visit` with each node and its ancestors, outermost first. A parent comes before its children.
pub fn each_node<'a>(program: &Program<'a>, visit: &mut dyn FnMut(AstKind<'a>, &[AstKind<'a>])) {
    Walker { ancestors: Vec::with_capacity(16), visit }.visit_program(program);
}

/// Hands a value down the tree. `visit` gets a node, its parent, and what it returned for that parent.
pub fn hand_down<'a, T: Copy>(
    program: &Program<'a>,
    for_program: T,
    mut visit: impl FnMut(AstKind<'a>, AstKind<'a>, T) -> T,
) {
    let mut values = vec![for_program];
    each_node(program, &mut |node, ancestors| {
        let Some(&parent) = ancestors.last() else { return };
        values.truncate(ancestors.len());
        values.push(visit(node, parent, values[ancestors.len() - 1]));
    });
}

/// Calls `visit` with each node in the pattern of a regular expression.
pub(crate) fn each_pattern_node<'a>(
    literal: &RegExpLiteral<'a>,
    visit: impl FnMut(RegExpAstKind<'a>),
) {
    if let Some(pattern) = &literal.regex.pattern.pattern {
        PatternWalker(visit).visit_pattern(pattern);
    }
}

struct Walker<'v, 'a> {
    ancestors: Vec<AstKind<'a>>,
    visit: &'v mut dyn FnMut(AstKind<'a>, &[AstKind<'a>]),
}

impl<'a> Visit<'a> for Walker<'_, 'a> {
    fn enter_node(&mut self, node: AstKind<'a>) {
        (self.visit)(node, &self.ancestors);
        self.ancestors.push(node);
    }

    fn leave_node(&mut self, _: AstKind<'a>) {
        self.ancestors.pop();
    }
}

struct PatternWalker<F>(F);

impl<'a, F: FnMut(RegExpAstKind<'a>)> VisitPattern<'a> for PatternWalker<F> {
    fn enter_node(&mut self, node: RegExpAstKind<'a>) {
        self.0(node);
    }
}

//! Visits every node of a syntax tree. Each `impl Visit` adds a whole walk to the WebAssembly module, so code that
//! needn't steer the walk shares this one.

use oxc_ast::AstKind;
use oxc_ast::ast::Program;
use oxc_ast_visit::Visit;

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

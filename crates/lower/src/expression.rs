//! The JavaScript that Vue builds around the author's: filter calls, assignments and handlers.

use vuepeg_ast::Expression;
use vuepeg_base::{Code, HandlerShape, ModelTarget, Role, Snippet, Span};
use vuepeg_corrections::{Target, reread_target, uncalled_handler};
use vuepeg_js::Inspector;
use vuepeg_parser::values::{handler_shape, model_target};
use vuepeg_render_tree::{Expr, Filter, Handler, Pipeline, Tree};

/// The expression, with its filters turned into calls.
#[inline(always)]
pub(crate) fn with_filter_calls<'a>(tree: &Tree<'a>, written: &Expression<'a>) -> Expr<'a> {
    match written.pipeline {
        None => tree.expression(written.code),
        Some(pipeline) => filter_calls(tree, written.code, pipeline),
    }
}

fn filter_calls<'a>(
    tree: &Tree<'a>,
    whole: Snippet,
    written: &vuepeg_ast::Pipeline<'a>,
) -> Expr<'a> {
    let input = tree.expression(written.input);
    let filters = tree.arena.alloc_slice_fill_iter(written.filters.iter().map(|filter| Filter {
        name: filter.name.text,
        arguments: filter.arguments.map(|code| tree.code(Role::Arguments, code)),
        span: filter.span,
    }));
    let mut calls = Vec::new();
    filters.iter().rev().for_each(|filter| calls.extend(["_f(\"", filter.name, "\")("]));
    calls.push(input.code);
    for filter in &*filters {
        calls.extend(filter.arguments.map_or(["", ")"], |arguments| [",", arguments.code]));
    }
    let mut code = tree.made_up(tree.concat(&calls), whole.span);
    code.pipeline = Some(tree.arena.alloc(Pipeline { input, filters }));
    code
}

/// What `v-model` or `.sync` assigns to.
pub(crate) struct Assignee<'a> {
    by_vue: ModelTarget<'a>,
    target: Target<'a>,
    span: Span,
}

impl<'a> Assignee<'a> {
    pub fn of(tree: &Tree<'a>, value: Expr<'a>) -> Self {
        let (js, by_vue) = (Inspector { typescript: tree.typescript }, model_target(value.code));
        let target = reread_target(js, value.code, by_vue);
        Self { by_vue, target, span: value.span }
    }

    pub fn is_not_assignable(&self) -> bool {
        matches!(self.target, Target::NotAssignable)
    }

    pub fn correction(&self) -> Option<Code> {
        matches!(self.target, Target::Corrected { .. }).then_some(Code::AssignmentTargetMisread)
    }

    /// Code that assigns `value` to it, through `$set` if it is a property.
    pub fn assignment(&self, tree: &Tree<'a>, value: &str) -> &'a str {
        match self.target.assignment(value) {
            Some(corrected) => tree.arena.alloc_str(&corrected),
            None => tree.concat(&self.by_vue.assignment(value)),
        }
    }

    /// For code around an assignment. Vue goes by a handler's looks, even where it has written the code itself.
    pub fn handler(&self, tree: &Tree<'a>, code: &'a str) -> Handler<'a> {
        let (code, correction) = (Snippet::made_up(code, self.span).trim(), self.correction());
        let shape =
            if correction.is_some() { HandlerShape::Statements } else { handler_shape(code.text) };
        Handler { correction, ..as_vue_has_it(tree, code, shape) }
    }
}

/// For a handler that a hook has written or edited.
pub fn handler<'a>(tree: &Tree<'a>, code: Snippet<'a>) -> Handler<'a> {
    handler_of_shape(tree, code, handler_shape(code.text))
}

/// `shape` is what Vue takes the code for.
pub(crate) fn handler_of_shape<'a>(
    tree: &Tree<'a>,
    code: Snippet<'a>,
    shape: HandlerShape,
) -> Handler<'a> {
    match uncalled_handler(Inspector { typescript: tree.typescript }, code.text, shape) {
        None => as_vue_has_it(tree, code, shape),
        Some((range, shape)) => Handler {
            code: tree.expression(code.part(range)),
            shape,
            correction: Some(Code::HandlerNeverCalled),
        },
    }
}

fn as_vue_has_it<'a>(tree: &Tree<'a>, code: Snippet<'a>, shape: HandlerShape) -> Handler<'a> {
    let is_statements = shape == HandlerShape::Statements
        || shape == HandlerShape::Call && code.text.ends_with(';');
    let code = tree.code(if is_statements { Role::Statements } else { Role::Expression }, code);
    Handler { code, shape, correction: None }
}

//! The JavaScript that Vue builds around the author's: filter calls, assignments and handlers.

use vuepeg_ast::Expression;
use vuepeg_base::{HandlerShape, Role, Snippet};
use vuepeg_parser::values::{ModelTarget, handler_shape};
use vuepeg_render_tree::{Expr, Filter, Pipeline, Tree};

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
    let pipeline = tree.arena.alloc(Pipeline { input, filters });
    tree.made_up(tree.concat(&calls), whole.span).with_pipeline(pipeline)
}

/// Code that assigns `value` to `target`, through `$set` if that is a property.
pub fn assignment<'a>(tree: &Tree<'a>, target: ModelTarget, value: &str) -> &'a str {
    match target {
        ModelTarget::Variable(name) => tree.concat(&[name, "=", value]),
        ModelTarget::Dotted { object, name } => {
            tree.concat(&["$set(", object, ", \"", name, "\", ", value, ")"])
        }
        ModelTarget::Indexed { object, key } => {
            tree.concat(&["$set(", object, ", ", key, ", ", value, ")"])
        }
    }
}

/// Vue goes by a handler's looks, even where it has written the code itself.
pub fn handler<'a>(tree: &Tree<'a>, code: Snippet<'a>) -> (Expr<'a>, HandlerShape) {
    handler_of_shape(tree, code, handler_shape(code.text))
}

#[inline]
pub(crate) fn handler_of_shape<'a>(
    tree: &Tree<'a>,
    code: Snippet<'a>,
    shape: HandlerShape,
) -> (Expr<'a>, HandlerShape) {
    let is_statements = shape == HandlerShape::Statements
        || shape == HandlerShape::Call && code.text.ends_with(';');
    (tree.code(if is_statements { Role::Statements } else { Role::Expression }, code), shape)
}

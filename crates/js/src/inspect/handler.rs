//! Handlers that are a function or the name of one, and statements that work one out only to throw it away.

use std::ops::Range;

use oxc_ast::ast::*;
use oxc_span::GetSpan;
use vuepeg_base::{HandlerShape, Role, ecma};

use super::inspector::Inspector;

impl Inspector {
    /// The range and the shape of a handler that is wholly a path or a function, such as `form?.save;`.
    pub fn whole_callee(self, handler: &str) -> Option<(Range<usize>, HandlerShape)> {
        let code = handler.trim_end_matches(|it| it == ';' || ecma::is_space(it));
        self.read(code, Role::Expression, |whole, offset| {
            let shape = match whole.get_inner_expression() {
                inner if inner.is_function() => HandlerShape::Function,
                inner if is_path(inner) => HandlerShape::LatePath,
                _ => return None,
            };
            Some((offset.range(whole.span()), shape))
        })
    }

    /// The first function, or name that may stand for one, that the statements never call.
    pub fn uncalled_function(self, statements: &str) -> Option<Range<usize>> {
        self.read(statements, Role::Statements, |wrapped, offset| {
            let Expression::FunctionExpression(function) = wrapped else { return None };
            let span = match &function.body.as_ref()?.statements[..] {
                [Statement::FunctionDeclaration(only)] => Some(only.span),
                several => several.iter().find_map(in_statement),
            };
            span.map(|span| offset.range(span))
        })
    }
}

/// Such as `save` or `form?.actions[0]`. A path into `$event` is an argument of the handler, and so does not count.
fn is_path(it: &Expression) -> bool {
    let mut root = it;
    loop {
        let member = match root {
            Expression::ChainExpression(chain) => chain.expression.member_expression(),
            other => other.as_member_expression(),
        };
        match (member, root) {
            (Some(member), _) => root = member.object().get_inner_expression(),
            (None, Expression::Identifier(name)) => {
                return !matches!(name.name.as_str(), "$event" | "undefined" | "arguments");
            }
            (None, _) => return !std::ptr::eq(root, it),
        }
    }
}

fn in_statement(it: &Statement) -> Option<Span> {
    match it {
        Statement::ExpressionStatement(statement) => discarded(&statement.expression),
        Statement::BlockStatement(block) => block.body.iter().find_map(in_statement),
        Statement::IfStatement(choice) => {
            [&choice.consequent].into_iter().chain(&choice.alternate).find_map(in_statement)
        }
        _ => None,
    }
}

fn discarded(it: &Expression) -> Option<Span> {
    let is_uncalled = match it.get_inner_expression() {
        Expression::LogicalExpression(logical) => return discarded(&logical.right),
        Expression::SequenceExpression(all) => return all.expressions.iter().find_map(discarded),
        Expression::ConditionalExpression(choice) => {
            let branches = [&choice.consequent, &choice.alternate];
            // In `ok ? count++ : count`, the name only fills the place.
            let is_filler =
                |branch: &&Expression| !branch.is_function() && branches.iter().any(assigns);
            return branches.into_iter().filter(|it| !is_filler(it)).find_map(discarded);
        }
        Expression::Identifier(name) => {
            !matches!(name.name.as_str(), "undefined" | "$event" | "noop")
        }
        Expression::FunctionExpression(function) => {
            function.body.as_ref().is_some_and(|body| !body.is_empty())
        }
        Expression::ArrowFunctionExpression(arrow) => match &arrow.body {
            ArrowFunctionBody::FunctionBody(body) => !body.is_empty(),
            value => value.as_expression().is_some_and(|value| !value.is_literal()),
        },
        Expression::CallExpression(call) => {
            // `save.bind(this)`, and not a method of the author's that happens to be called so.
            let binds = matches!(&call.callee, Expression::StaticMemberExpression(it) if it.property.name == "bind");
            let first = call.arguments.first();
            binds && matches!(first, Some(Argument::ThisExpression(_) | Argument::NullLiteral(_)))
        }
        Expression::ChainExpression(chain) => chain.expression.as_member_expression().is_some(),
        other => other.is_member_expression(),
    };
    is_uncalled.then(|| it.span())
}

fn assigns(it: &&Expression) -> bool {
    use Expression::{AssignmentExpression, UpdateExpression};
    matches!(it.get_inner_expression(), AssignmentExpression(_) | UpdateExpression(_))
}

//! oxc parses only whole programs, so a function's body or a piece of a template is wrapped in one first.

use oxc_ast::ast::{Expression, ParenthesizedExpression, Statement};
use vuepeg_base::Role;

/// What `new Function(body)` puts around the body.
pub const BODY_START: &str = "function f(){";
pub const BODY_END: &str = "\n}";

/// The piece in a statement that asks for its role, and the piece's offset there.
pub fn in_statement(text: &str, role: Role) -> (String, usize) {
    let (before, after) = match role {
        Role::Expression => ("", ""),
        Role::Statements => ("function(){", "}"),
        Role::Parameters => ("function(", "){}"),
        Role::Arguments => ("0(0,", ""),
        Role::Quoted | Role::Fields => ("\"", "\""),
    };
    (["(", before, text, after, ")"].concat(), 1 + before.len())
}

/// The outer parentheses that [`in_statement`] wrote. `None` if the piece broke out of them, as `a) + (b` does.
pub fn outer_parentheses<'s, 'a>(
    parsed: &'s [Statement<'a>],
) -> Option<&'s ParenthesizedExpression<'a>> {
    let [Statement::ExpressionStatement(only)] = parsed else { return None };
    let Expression::ParenthesizedExpression(outer) = &only.expression else { return None };
    Some(outer)
}

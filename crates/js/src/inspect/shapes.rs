//! How JavaScript reads an expression that Vue takes apart by its looks.

use std::ops::Range;

use oxc_ast::AstType::{RegExpLiteral, StringLiteral, TemplateElement};
use oxc_ast::ast::{BinaryOperator, Expression};
use oxc_span::GetSpan;
use vuepeg_base::{Role, sort_by_number};
use vuepeg_js_parser::{each_node, outer_parentheses};

use super::inspector::Inspector;

impl Inspector {
    pub fn is_object_or_array(self, text: &str) -> bool {
        let is_literal = |expression: &Expression, _| {
            let inner = expression.get_inner_expression();
            Some(matches!(inner, Expression::ObjectExpression(_) | Expression::ArrayExpression(_)))
        };
        text.contains(['{', '[']) && self.read(text, Role::Expression, is_literal) == Some(true)
    }

    /// What follows a `|` that lies outside all brackets, if it has the form of a filter.
    pub fn filter_like_operand(self, text: &str) -> Option<Range<usize>> {
        self.read(text, Role::Expression, |expression, offset| {
            let mut pending = vec![expression];
            while let Some(next) = pending.pop() {
                match next {
                    Expression::BinaryExpression(it)
                        if it.operator == BinaryOperator::BitwiseOR && is_filter(&it.right) =>
                    {
                        return Some(offset.range(it.right.span()));
                    }
                    Expression::BinaryExpression(it) => pending.extend([&it.left, &it.right]),
                    Expression::LogicalExpression(it) => pending.extend([&it.left, &it.right]),
                    Expression::ConditionalExpression(it) => pending.push(&it.alternate),
                    _ => {}
                }
            }
            None
        })
    }

    /// The text of strings, template literals and regular expressions, in order.
    pub fn literal_texts(self, text: &str, role: Role) -> Option<Vec<Range<usize>>> {
        self.parse(text, role, |program, offset| {
            outer_parentheses(&program.body)?;
            let mut found = Vec::new();
            each_node(program, &mut |node, _| {
                if matches!(node.ty(), StringLiteral | TemplateElement | RegExpLiteral) {
                    found.push(offset.range(node.span()));
                }
            });
            sort_by_number(&mut found, |literal| literal.start as u64);
            Some(found)
        })
    }
}

/// `name`, `name(arguments)` or `a-hyphenated-name`.
fn is_filter(it: &Expression) -> bool {
    match it {
        Expression::Identifier(_) => true,
        Expression::CallExpression(call) => call.callee.is_identifier_reference(),
        Expression::BinaryExpression(parts) => {
            parts.operator == BinaryOperator::Subtraction
                && parts.left.span().end + 1 == parts.right.span().start
                && is_filter(&parts.left)
                && is_filter(&parts.right)
        }
        _ => false,
    }
}

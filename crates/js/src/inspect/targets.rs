//! An expression, as something to assign to.

use std::ops::Range;

use oxc_ast::ast::*;
use oxc_span::GetSpan;
use vuepeg_base::Role;

use super::inspector::{Inspector, Offset};

/// `a ? b : c.d` has two arms, and any other expression one.
pub struct Arms {
    /// Without the parentheses, types and comments around it.
    pub whole: Range<usize>,
    pub arms: Vec<(Range<usize>, Assignable)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Assignable {
    Variable(Range<usize>),
    /// `object.name`
    Named {
        object: Range<usize>,
        name: Range<usize>,
    },
    /// `object[key]`
    Computed {
        object: Range<usize>,
        key: Range<usize>,
        is_sequence: bool,
    },
    /// Such as `''` or `undefined`.
    Constant,
    No,
}

impl Inspector {
    pub fn arms(self, text: &str) -> Option<Arms> {
        self.read(text, Role::Expression, |expression, offset| {
            let whole = expression.get_inner_expression();
            let (mut pending, mut arms) = (vec![whole], Vec::new());
            while let Some(arm) = pending.pop() {
                match arm.without_parentheses() {
                    Expression::ConditionalExpression(it) => {
                        pending.extend([&it.alternate, &it.consequent])
                    }
                    _ => arms.push((offset.range(arm.span()), assignable(arm, offset))),
                }
            }
            Some(Arms { whole: offset.range(whole.span()), arms })
        })
    }
}

fn assignable(it: &Expression, offset: Offset) -> Assignable {
    match it.get_inner_expression() {
        constant if constant.is_literal() || constant.is_undefined() => Assignable::Constant,
        Expression::Identifier(name) => Assignable::Variable(offset.range(name.span)),
        Expression::StaticMemberExpression(member) => Assignable::Named {
            object: offset.range(member.object.span()),
            name: offset.range(member.property.span),
        },
        Expression::ComputedMemberExpression(member) => Assignable::Computed {
            object: offset.range(member.object.span()),
            key: offset.range(member.expression.span()),
            is_sequence: matches!(member.expression, Expression::SequenceExpression(_)),
        },
        _ => Assignable::No,
    }
}

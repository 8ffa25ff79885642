//! An expression, as something to assign to.

use std::ops::Range;

use oxc_ast::ast::*;
use oxc_span::GetSpan;
use vuepeg_base::{ModelTarget, Role};

use super::inspector::{Inspector, Offset};

/// `a ? b : c.d` has two arms, and any other expression one.
pub struct Arms<'a> {
    /// Without the parentheses, types and comments around it.
    pub whole: Range<usize>,
    pub arms: Vec<(Range<usize>, Assignable<'a>)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Assignable<'a> {
    Yes(ModelTarget<'a>),
    /// Such as `''` or `undefined`.
    Constant,
    No,
}

impl Inspector {
    pub fn arms(self, text: &str) -> Option<Arms<'_>> {
        self.read(text, Role::Expression, |expression, offset| {
            let whole = expression.get_inner_expression();
            let (mut pending, mut arms) = (vec![whole], Vec::new());
            while let Some(arm) = pending.pop() {
                match arm.without_parentheses() {
                    Expression::ConditionalExpression(it) => {
                        pending.extend([&it.alternate, &it.consequent])
                    }
                    _ => arms.push((offset.range(arm.span()), assignable(arm, text, offset))),
                }
            }
            Some(Arms { whole: offset.range(whole.span()), arms })
        })
    }
}

fn assignable<'a>(it: &Expression, text: &'a str, offset: Offset) -> Assignable<'a> {
    let code = |node: &dyn GetSpan| &text[offset.range(node.span())];
    Assignable::Yes(match it.get_inner_expression() {
        constant if constant.is_literal() || constant.is_undefined() => {
            return Assignable::Constant;
        }
        Expression::Identifier(name) => ModelTarget::Variable(code(&**name)),
        Expression::StaticMemberExpression(it) => {
            ModelTarget::Dotted { object: code(&it.object), name: code(&it.property) }
        }
        Expression::ComputedMemberExpression(it) => match (code(&it.object), &it.expression) {
            (object, keys @ Expression::SequenceExpression(_)) => {
                ModelTarget::IndexedBySequence { object, keys: code(keys) }
            }
            (object, key) => ModelTarget::Indexed { object, key: code(key) },
        },
        _ => return Assignable::No,
    })
}

//! Takes object and array literals apart, for the block optimizer.

use std::ops::Range;

use oxc_ast::ast::{ArrayExpressionElement, Expression, ObjectPropertyKind, PropertyKind};
use oxc_span::GetSpan;
use vuepeg_base::Role;

use super::inspector::{Inspector, Offset};

/// A part of an object or array literal that is computed.
#[derive(Debug, PartialEq, Eq)]
pub struct Leaf {
    pub range: Range<usize>,
    /// Is its own key, as in `{ active }`.
    pub shorthand: bool,
}

impl Inspector {
    /// The computed parts of nested object and array literals, in the order in which they are evaluated.
    /// Anything that can't be taken apart is one leaf.
    pub fn leaves(self, code: &str) -> Option<Vec<Leaf>> {
        // The code may end in a comment.
        self.read(&format!("{code}\n"), Role::Expression, |literal, offset| {
            let mut found = Vec::new();
            collect_leaves(literal, offset, &mut found);
            Some(found)
        })
    }
}

fn collect_leaves(expression: &Expression, offset: Offset, found: &mut Vec<Leaf>) {
    let leaf = |it: &Expression, shorthand| Leaf { range: offset.range(it.span()), shorthand };
    let is_key_and_value = |property: &ObjectPropertyKind| {
        property.as_property().is_some_and(|it| it.kind == PropertyKind::Init && !it.method)
    };
    match expression {
        Expression::StringLiteral(_)
        | Expression::NumericLiteral(_)
        | Expression::BooleanLiteral(_)
        | Expression::NullLiteral(_) => {}
        Expression::ArrayExpression(array)
            if !array.elements.iter().any(ArrayExpressionElement::is_spread) =>
        {
            for item in array.elements.iter().filter_map(ArrayExpressionElement::as_expression) {
                collect_leaves(item, offset, found);
            }
        }
        Expression::ObjectExpression(object) if object.properties.iter().all(is_key_and_value) => {
            for property in object.properties.iter().filter_map(ObjectPropertyKind::as_property) {
                if property.computed {
                    found.extend(property.key.as_expression().map(|key| leaf(key, false)));
                }
                if property.shorthand {
                    found.push(leaf(&property.value, true));
                } else {
                    collect_leaves(&property.value, offset, found);
                }
            }
        }
        _ => found.push(leaf(expression, false)),
    }
}

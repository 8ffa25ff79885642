//! Takes object and array literals apart, for the block optimizer.

use std::ops::Range;

use oxc_ast::ast::{ArrayExpressionElement, Expression, ObjectPropertyKind, PropertyKind};
use oxc_span::{GetSpan, SourceType};
use vuepeg_js_parser::{outer_parentheses, parse};

/// A part of an object or array literal that is computed.
#[derive(Debug, PartialEq, Eq)]
pub struct Leaf {
    pub range: Range<usize>,
    /// Is its own key, as in `{ active }`.
    pub shorthand: bool,
}

/// The computed parts of nested object and array literals, in the order in which they are evaluated.
/// Anything that can't be taken apart is one leaf.
pub fn leaves(code: &str, typescript: bool) -> Option<Vec<Leaf>> {
    let source_type = SourceType::cjs().with_typescript(typescript);
    let found = parse(&format!("({code}\n)"), source_type, |parsed| {
        let mut found = Vec::new();
        collect_leaves(&outer_parentheses(&parsed.program.body)?.expression, &mut found);
        parsed.diagnostics.is_empty().then_some(found)
    });
    found.ok()?
}

fn collect_leaves(expression: &Expression, found: &mut Vec<Leaf>) {
    let leaf = |expression: &Expression, shorthand| {
        // Less the parenthesis that `leaves` puts first.
        let span = expression.span();
        Leaf { range: span.start as usize - 1..span.end as usize - 1, shorthand }
    };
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
                collect_leaves(item, found);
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
                    collect_leaves(&property.value, found);
                }
            }
        }
        _ => found.push(leaf(expression, false)),
    }
}

//! Takes object and array literals apart, for the block optimizer.

use std::ops::Range;

use oxc_ast::ast::{
    ArrayExpressionElement, Expression, ObjectPropertyKind, PropertyKind, Statement,
};
use oxc_span::{GetSpan, SourceType};
use vuepeg_js_parser::parse;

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
    read_expression(code, typescript, |expression| {
        let mut found = Vec::new();
        collect_leaves(expression, &mut found);
        found
    })
}

fn collect_leaves(expression: &Expression, found: &mut Vec<Leaf>) {
    let leaf = |expression: &Expression, shorthand| {
        // Less the parenthesis that `read_expression` puts first.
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

fn read_expression<T>(
    code: &str,
    typescript: bool,
    read: impl FnOnce(&Expression) -> T,
) -> Option<T> {
    let source_type = SourceType::cjs().with_typescript(typescript);
    parse(&format!("({code}\n)"), source_type, |parsed| match &parsed.program.body[..] {
        [Statement::ExpressionStatement(statement)] if parsed.diagnostics.is_empty() => {
            match &statement.expression {
                Expression::ParenthesizedExpression(whole) => Some(read(&whole.expression)),
                _ => None,
            }
        }
        _ => None,
    })
    .ok()?
}

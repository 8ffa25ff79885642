//! What the block optimizer needs to know about a template's expressions. `None` always means "can't tell".

use std::ops::Range;

use oxc_ast::ast::{
    ArrayExpressionElement, AssignmentTargetPropertyIdentifier, BindingIdentifier, Expression,
    Function, IdentifierReference, ObjectPropertyKind, PropertyKind, SimpleAssignmentTarget,
    Statement, ThisExpression,
};
use oxc_ast_visit::{Visit, walk};
use oxc_span::{GetSpan, SourceType};
use oxc_syntax::scope::ScopeFlags;

use crate::parse::parse;

/// The names in some code. Inner scopes are ignored, so a local variable counts too.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Mentions {
    pub names: Vec<String>,
    pub assigns: Vec<String>,
    pub declares: Vec<String>,
    /// Uses the `this` or `arguments` of the function around it.
    pub needs_its_place: bool,
}

/// A part of an object or array literal that is computed.
#[derive(Debug, PartialEq, Eq)]
pub struct Leaf {
    pub range: Range<usize>,
    /// Is its own key, as in `{ active }`.
    pub shorthand: bool,
}

impl Mentions {
    /// Of an expression, or of the statements of a handler.
    pub fn of(code: &str) -> Option<Self> {
        read_expression(code, Self::of_expression).or_else(|| {
            read_expression(&format!("function(){{{code}\n}}"), |wrapper| {
                matches!(wrapper, Expression::FunctionExpression(_))
                    .then(|| Self::of_expression(wrapper))
            })?
        })
    }

    /// Of a function or an arrow function. `None` for any other expression.
    pub fn of_function(code: &str) -> Option<Self> {
        read_expression(code, |function| {
            function.is_function().then(|| Self::of_expression(function))
        })?
    }

    /// Of a list of parameters.
    pub fn of_parameters(code: &str) -> Option<Self> {
        Self::of_function(&format!("function({code}\n){{}}"))
    }

    fn of_expression(expression: &Expression) -> Self {
        let mut collector = Collector::default();
        collector.visit_expression(expression);
        collector.found
    }
}

/// Whether the code stays one item when it is put in a list: `a, b` doesn't.
pub fn is_one_value(code: &str) -> bool {
    !code.contains(',')
        || read_expression(code, |value| !matches!(value, Expression::SequenceExpression(_)))
            == Some(true)
}

/// The computed parts of nested object and array literals, in the order in which they are evaluated.
/// Anything that can't be taken apart is one leaf.
pub fn leaves(code: &str) -> Option<Vec<Leaf>> {
    read_expression(code, |expression| {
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
    let is_simple = |property: &ObjectPropertyKind| {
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
        Expression::ObjectExpression(object) if object.properties.iter().all(is_simple) => {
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

fn read_expression<T>(code: &str, read: impl FnOnce(&Expression) -> T) -> Option<T> {
    parse(&format!("({code}\n)"), SourceType::cjs(), |parsed| match &parsed.program.body[..] {
        [Statement::ExpressionStatement(statement)] if parsed.diagnostics.is_empty() => {
            match &statement.expression {
                Expression::ParenthesizedExpression(whole) => Some(read(&whole.expression)),
                _ => None,
            }
        }
        _ => None,
    })?
}

#[derive(Default)]
struct Collector {
    found: Mentions,
    functions: usize,
}

impl<'a> Visit<'a> for Collector {
    fn visit_identifier_reference(&mut self, identifier: &IdentifierReference<'a>) {
        self.found.needs_its_place |= self.functions == 0 && identifier.name == "arguments";
        self.found.names.push(identifier.name.to_string());
    }

    fn visit_binding_identifier(&mut self, identifier: &BindingIdentifier<'a>) {
        self.found.declares.push(identifier.name.to_string());
    }

    fn visit_this_expression(&mut self, _: &ThisExpression) {
        self.found.needs_its_place |= self.functions == 0;
    }

    fn visit_function(&mut self, function: &Function<'a>, flags: ScopeFlags) {
        self.functions += 1;
        walk::walk_function(self, function, flags);
        self.functions -= 1;
    }

    fn visit_simple_assignment_target(&mut self, target: &SimpleAssignmentTarget<'a>) {
        if let SimpleAssignmentTarget::AssignmentTargetIdentifier(identifier) = target {
            self.found.assigns.push(identifier.name.to_string());
        }
        walk::walk_simple_assignment_target(self, target);
    }

    fn visit_assignment_target_property_identifier(
        &mut self,
        target: &AssignmentTargetPropertyIdentifier<'a>,
    ) {
        self.found.assigns.push(target.binding.name.to_string());
        walk::walk_assignment_target_property_identifier(self, target);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn leaf_texts(code: &str) -> Vec<&str> {
        leaves(code).unwrap().into_iter().map(|leaf| &code[leaf.range]).collect()
    }

    #[test]
    fn literals_are_taken_apart_in_order() {
        assert_eq!(
            leaf_texts("['é', a, { b: c > 1, [d]: 0, e }, [, (f, g)]]"),
            ["a", "c > 1", "d", "e", "(f, g)"]
        );
    }

    #[test]
    fn spreads_and_accessors_stay_whole() {
        assert_eq!(
            leaf_texts("[{ ...a }, [...b], { get c() {} }]"),
            ["{ ...a }", "[...b]", "{ get c() {} }"]
        );
    }

    #[test]
    fn every_form_of_assignment_is_seen() {
        let found =
            Mentions::of("a = 1; b++; [c] = x; ({ d, k: e } = x); for (f of x); x.y = 2").unwrap();
        assert_eq!(found.assigns, ["a", "b", "c", "d", "e", "f"]);
    }

    #[test]
    fn only_a_function_has_its_own_this_and_arguments() {
        let needs_its_place = |code| Mentions::of_function(code).map(|found| found.needs_its_place);
        assert_eq!(needs_its_place("() => this.a"), Some(true));
        assert_eq!(needs_its_place("() => arguments"), Some(true));
        assert_eq!(needs_its_place("function () { return () => this[arguments] }"), Some(false));
        assert_eq!(needs_its_place("function () {}.bind(this)"), None);
    }

    #[test]
    fn parameters_declare_the_names_in_their_patterns() {
        assert_eq!(
            Mentions::of_parameters("{ a, b: [c = d] }, e").unwrap().declares,
            ["a", "c", "e"]
        );
    }

    #[test]
    fn a_comma_splits_a_value_only_at_the_top() {
        assert!(is_one_value("f(a, b)") && is_one_value("(a, b)"));
        assert!(!is_one_value("a, b") && !is_one_value("a), (b"));
    }
}

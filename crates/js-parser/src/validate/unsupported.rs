//! Syntax that oxc reads and V8 refuses, as of Node 20: proposals, what only later engines have, and its own slips.

use oxc_ast::AstKind;
use oxc_ast::ast::*;
use oxc_ast_visit::{Visit, walk};
use oxc_regular_expression::visit::{RegExpAstKind, Visit as VisitPattern};
use oxc_span::GetSpan;
use rustc_hash::FxHashSet;

use crate::walk::each_node;

const MOST_CAPTURES: usize = 32_767;

/// Where the syntax is, and the message for it.
type Refusal = (Span, &'static str);

/// The first such syntax in `program`.
pub fn find(program: &Program) -> Option<Refusal> {
    let mut found = None;
    each_node(program, &mut |node, _| found = found.or_else(|| in_node(node)));
    found
}

fn in_node(node: AstKind) -> Option<Refusal> {
    let has_rest = |it: &Expression| matches!(it, Expression::FunctionExpression(it) if it.params.rest.is_some());
    let why = match node {
        AstKind::Decorator(_) => "Decorators are not supported",
        AstKind::AccessorProperty(_) => "`accessor` is not supported",
        AstKind::VariableDeclaration(it) if it.kind.is_using() => "`using` is not supported",
        AstKind::ImportExpression(it) if it.phase.is_some() => "Import phases are not supported",
        AstKind::ObjectProperty(it) if it.kind == PropertyKind::Get && has_rest(&it.value) => {
            "A getter takes no parameters"
        }
        AstKind::CallExpression(it) => return in_arguments(&it.arguments),
        AstKind::NewExpression(it) => return in_arguments(&it.arguments),
        AstKind::RegExpLiteral(it) => return in_pattern(it),
        _ => return None,
    };
    Some((node.span(), why))
}

/// V8 holds the `[0]` of `f([0], [a] = b)` against the pattern after it.
fn in_arguments(all: &[Argument]) -> Option<Refusal> {
    let last = all.iter().rposition(|it| it.as_expression().is_some_and(is_destructuring))?;
    let mut earlier = NonPatterns { found: false };
    all[..last].iter().for_each(|it| earlier.visit_argument(it));
    let why =
        "A destructuring assignment needs parentheses as an argument after an array or object";
    earlier.found.then(|| (all[last].span(), why))
}

fn in_pattern(literal: &RegExpLiteral) -> Option<Refusal> {
    let mut groups = Groups::default();
    groups.visit_pattern(literal.regex.pattern.pattern.as_deref()?);
    groups.found
}

#[derive(Default)]
struct Groups<'a> {
    names: FxHashSet<&'a str>,
    captures: usize,
    found: Option<Refusal>,
}

impl<'a> VisitPattern<'a> for Groups<'a> {
    fn enter_node(&mut self, node: RegExpAstKind<'a>) {
        use RegExpAstKind::{CapturingGroup, IgnoreGroup};
        self.captures += usize::from(matches!(node, CapturingGroup(_)));
        self.found.get_or_insert(match node {
            CapturingGroup(it) if it.name.is_some_and(|name| !self.names.insert(name.as_str())) => {
                (it.span, "Two groups of a regular expression have one name")
            }
            CapturingGroup(it) if self.captures > MOST_CAPTURES => {
                (it.span, "A regular expression has more than 32,767 capturing groups")
            }
            IgnoreGroup(it) if it.modifiers.is_some() => {
                (it.span, "Flags inside a regular expression are not supported")
            }
            _ => return,
        });
    }
}

/// As in `[a] = b`.
pub fn is_destructuring(code: &Expression) -> bool {
    matches!(code, Expression::AssignmentExpression(it) if it.left.is_assignment_target_pattern())
}

/// Finds array and object literals that could not be assigned to, in the parts of an argument that V8 reads as one.
struct NonPatterns {
    found: bool,
}

impl<'a> Visit<'a> for NonPatterns {
    fn visit_expression(&mut self, it: &Expression<'a>) {
        use Expression::*;
        match it {
            ArrayExpression(_) | ObjectExpression(_) => self.found |= !could_be_target(it),
            ConditionalExpression(it) => self.visit_expression(&it.test),
            AssignmentExpression(it) if it.left.is_simple_assignment_target() => {
                self.visit_assignment_target(&it.left)
            }
            AssignmentExpression(_) | ParenthesizedExpression(_) | ClassExpression(_) => {}
            FunctionExpression(_) | ArrowFunctionExpression(_) => {}
            _ => walk::walk_expression(self, it),
        }
    }
}

fn could_be_target(code: &Expression) -> bool {
    match code {
        Expression::ArrayExpression(array) => array.elements.iter().all(|item| match item {
            ArrayExpressionElement::SpreadElement(rest) => could_be_target(&rest.argument),
            item => item.as_expression().is_none_or(could_be_target),
        }),
        Expression::ObjectExpression(object) => object.properties.iter().all(|it| match it {
            ObjectPropertyKind::ObjectProperty(it) => could_be_target(&it.value),
            ObjectPropertyKind::SpreadProperty(rest) => could_be_target(&rest.argument),
        }),
        Expression::AssignmentExpression(it) => it.operator == AssignmentOperator::Assign,
        _ => {
            let inner = code.without_parentheses();
            inner.is_identifier_reference() || inner.is_member_expression()
        }
    }
}

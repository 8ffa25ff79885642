//! The limits on one piece: how deeply it nests, and how long its chains and its lists of arguments are.

use oxc_ast::ast::{Program, RegExpLiteral};
use oxc_ast::{AstKind, AstType};
use oxc_regular_expression::visit::RegExpAstKind;
use oxc_span::{GetSpan, SourceType, Span};
use vuepeg_base::Role;

use super::cost::is_surely_cheap;
use super::limit::Limit;
use crate::parse::parse;
use crate::walk::{each_pattern_node, hand_down};
use crate::wrap::in_statement;

const MOST_LEVELS: u32 = 200;
const MOST_LINKS: u32 = 2_000;
/// V8 refuses a call with 65,535 arguments, or a function with as many parameters.
const MOST_ARGUMENTS: usize = 10_000;

/// The nodes of a flat chain, such as `a + b + c` or `a.b().c`.
#[rustfmt::skip]
const LINKS: &[AstType] = { use AstType::*; &[
    BinaryExpression, LogicalExpression, CallExpression, TaggedTemplateExpression, StaticMemberExpression,
    ComputedMemberExpression, PrivateFieldExpression, TSAsExpression, TSSatisfiesExpression, TSNonNullExpression,
] };

/// The nodes that are a level of nesting, besides most statements and types.
#[rustfmt::skip]
const LEVELS: &[AstType] = { use AstType::*; &[
    ParenthesizedExpression, ArrayExpression, ObjectExpression, ArrowFunctionExpression, Class, ImportExpression,
    UnaryExpression, UpdateExpression, AwaitExpression, YieldExpression, PrivateInExpression, ConditionalExpression,
    AssignmentExpression, ArrayPattern, ObjectPattern, ArrayAssignmentTarget, ObjectAssignmentTarget, TSModuleBlock,
    TSTypeAssertion, TSInstantiationExpression, TSParenthesizedType, TSArrayType, TSTupleType, TSFunctionType,
    TSConstructorType, TSConditionalType, TSMappedType, TSTypeOperator, TSTypeQuery, TSImportType,
] };

/// The limit that a piece exceeds, if any. One that doesn't parse exceeds none, unless it is too costly to try.
///
/// `slack` is for the levels and links that the generator has put around the author's text.
pub fn exceeded_limit(text: &str, role: Role, slack: u32, typescript: bool) -> Option<Limit> {
    if text.len() <= MOST_LEVELS as usize && is_surely_cheap(text) {
        return None;
    }
    let (statement, offset) = in_statement(text, role);
    let piece = Span::sized(offset as u32, text.len() as u32);
    let source_type = SourceType::script().with_typescript(typescript);
    parse(&statement, source_type, |it| exceeded_in(&it.program, piece, slack)).unwrap_or_else(Some)
}

/// The same, for a piece that has been parsed. It counts along each path from the root, so chains inside chains add up.
pub fn exceeded_in(program: &Program, piece: Span, slack: u32) -> Option<Limit> {
    if piece.size() <= MOST_LEVELS {
        return None;
    }
    let mut exceeded = None;
    hand_down(program, (0, 0), |node, parent, (mut levels, mut links)| {
        if node.span().start >= piece.start {
            levels += u32::from(is_in_brackets(node, parent)) + own_levels(node, parent);
            links += u32::from(LINKS.contains(&node.ty()));
        }
        if levels > MOST_LEVELS + slack {
            exceeded.get_or_insert(Limit::Nesting);
        } else if links > MOST_LINKS + slack || argument_count(node) > MOST_ARGUMENTS {
            exceeded.get_or_insert(Limit::Chain);
        }
        (levels, links)
    });
    exceeded
}

/// Whether the node is the `b` of `a(b)`, `new A(b)`, `a[b]` or `` `${b}` ``.
fn is_in_brackets(node: AstKind, parent: AstKind) -> bool {
    use AstType::*;
    matches!(
        parent.ty(),
        CallExpression | NewExpression | ComputedMemberExpression | TemplateLiteral
    ) && node.ty() != TemplateElement
        && node.span().start > parent.span().start
}

fn own_levels(node: AstKind, parent: AstKind) -> u32 {
    use AstKind::*;
    match node {
        RegExpLiteral(literal) => levels_of_groups(literal),
        // `a ** b ** c` groups to the right.
        BinaryExpression(it) => u32::from(it.operator.as_str() == "**"),
        Function(_) => u32::from(!matches!(parent, MethodDefinition(_))),
        ExpressionStatement(_)
        | ReturnStatement(_)
        | VariableDeclaration(_)
        | EmptyStatement(_) => 0,
        _ => u32::from(node.is_statement() || node.is_type() || LEVELS.contains(&node.ty())),
    }
}

fn levels_of_groups(literal: &RegExpLiteral) -> u32 {
    use RegExpAstKind::*;
    // For each node from the root to the current one, the groups that are open there.
    let (mut open_groups, mut deepest) = (vec![0], 0);
    each_pattern_node(literal, &mut |node, ancestors| {
        let is_group = matches!(
            node,
            CapturingGroup(_) | IgnoreGroup(_) | LookAroundAssertion(_) | CharacterClass(_)
        );
        let levels = open_groups[ancestors.len()] + u32::from(is_group);
        open_groups.truncate(ancestors.len() + 1);
        open_groups.push(levels);
        deepest = deepest.max(levels);
    });
    deepest
}

fn argument_count(node: AstKind) -> usize {
    match node {
        AstKind::CallExpression(it) => it.arguments.len(),
        AstKind::NewExpression(it) => it.arguments.len(),
        AstKind::TaggedTemplateExpression(it) => it.quasi.expressions.len(),
        AstKind::FormalParameters(it) => it.items.len(),
        _ => 0,
    }
}

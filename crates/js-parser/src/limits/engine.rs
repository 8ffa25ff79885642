//! Whether a JavaScript engine can load the code. Its parser recurses, on a stack of about 1 MB.
//!
//! V8 parses a function in full when it is first called, and only skims the functions inside it, which takes less
//! stack. Costs are in tenths of what it needs to parse one `?:` in full. tests/limits/loads.test.js holds them against V8.

use oxc_ast::{AstKind, AstType};
use oxc_span::{GetSpan, SourceType};
use vuepeg_base::Role;

use super::limit::Limit;
use crate::parse::parse;
use crate::walk::hand_down;
use crate::wrap::in_statement;

/// V8 overflows near 26,000. The rest is left to the caller.
pub const STACK_BUDGET: usize = 25_000;
/// The most that one byte of code can add, as in `a=>a=>a`.
pub const MOST_COST_PER_BYTE: usize = 11;
pub const CALL_COST: usize = 19;
pub const CONDITIONAL_COST: usize = 10;
const FUNCTION_COST: usize = 27;
/// The frames of a running function and of the helper that called it.
const RUNNING_COST: usize = 12;

/// The stack that V8 has used when it reaches a node.
#[derive(Clone, Copy, Default)]
struct Used {
    /// By the functions around the node, while they run.
    running: usize,
    /// When it parses the innermost of those functions in full.
    in_full: usize,
    /// When it skims that function, as a part of an outer one.
    skimming: usize,
    /// V8 doesn't skim a function that starts here, since `(function` and `!function` are usually called at once.
    eager_start: u32,
}

/// Where a function's body nests past the budget, if it does.
pub fn overflows_engine_at(body: &str, typescript: bool) -> Result<Option<usize>, Limit> {
    let (statement, offset) = in_statement(body, Role::Statements);
    let mut overflow = None;
    parse(&statement, SourceType::script().with_typescript(typescript), |parsed| {
        hand_down(&parsed.program, Used::default(), |node, parent, outer| {
            let used = used_inside(node, parent, outer);
            if used.in_full.max(used.skimming) > STACK_BUDGET {
                overflow.get_or_insert((node.span().start as usize).saturating_sub(offset));
            }
            used
        })
    })?;
    Ok(overflow)
}

fn used_inside(node: AstKind, parent: AstKind, mut used: Used) -> Used {
    let is_sum = |it| matches!(it, AstKind::BinaryExpression(it) if it.operator.as_str() == "+");
    let is_first = node.span().start == parent.span().start;
    let cost_of_place = match parent {
        // V8 reads `a+b+c` as one node, and it is how a text's parts are joined. Other chains are trees.
        _ if is_first && is_sum(parent) && is_sum(node) => return used,
        AstKind::BinaryExpression(_) if is_first => (5, 0),
        AstKind::CallExpression(_) | AstKind::NewExpression(_) if !is_first => (CALL_COST - 6, 10),
        AstKind::ComputedMemberExpression(_) if !is_first => (9, 7),
        _ => (0, 0),
    };
    for (in_full, skimming) in [cost_of_place, cost_of(node)] {
        used.in_full += in_full;
        used.skimming += skimming;
    }
    match node {
        AstKind::ParenthesizedExpression(it) => used.eager_start = it.expression.span().start,
        AstKind::UnaryExpression(it) => used.eager_start = it.argument.span().start,
        AstKind::Function(it) if it.span.start == used.eager_start => {
            used.in_full += 2 * FUNCTION_COST;
            used.skimming += FUNCTION_COST;
        }
        AstKind::Function(_) => {
            used.skimming = used.in_full.max(used.skimming) + FUNCTION_COST;
            used.running += RUNNING_COST;
            used.in_full = used.running;
        }
        _ => {}
    }
    used
}

/// When it is parsed in full, and when it is skimmed.
fn cost_of(node: AstKind) -> (usize, usize) {
    use AstType::*;
    match node.ty() {
        ArrowFunctionExpression => (33, 20),
        ObjectExpression | Class | ObjectPattern | ArrayPattern | AssignmentPattern => (19, 17),
        ObjectAssignmentTarget | ArrayAssignmentTarget | BindingIdentifier => (19, 17),
        ParenthesizedExpression | ImportExpression => (16, 14),
        TemplateLiteral | TaggedTemplateExpression => (15, 10),
        ArrayExpression => (13, 9),
        ConditionalExpression => (CONDITIONAL_COST, 4),
        CallExpression | NewExpression | AssignmentExpression => (6, 4),
        SpreadElement => (5, 5),
        IdentifierReference | IdentifierName | ObjectProperty | ClassBody | MethodDefinition => {
            (0, 0)
        }
        Function | FormalParameters | FormalParameter | FunctionBody | ReturnStatement => (0, 0),
        _ if node.is_statement() || node.is_declaration() => (12, 12),
        _ => (4, 3),
    }
}

//! Whether a JavaScript engine can load the code. Its parser recurses, on a stack of about 1 MB.
//!
//! V8 parses a function in full when it is first called, and only skims the functions inside it, which takes less
//! stack. Costs are in tenths of what it needs to parse one `?:` in full. tests/limits/loads.test.js holds them against V8.

use oxc_ast::ast::*;
use oxc_ast_visit::{Visit, walk};
use oxc_span::{GetSpan, SourceType};
use oxc_syntax::scope::ScopeFlags;
use vuepeg_base::Role;

use super::limit::Limit;
use crate::parse::parse;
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

/// Where a function's body nests past the budget, if it does.
pub fn overflows_engine_at(body: &str, typescript: bool) -> Result<Option<usize>, Limit> {
    let (statement, offset) = in_statement(body, Role::Statements);
    parse(&statement, SourceType::script().with_typescript(typescript), |parsed| {
        let mut stack = Stack::default();
        stack.visit_program(&parsed.program);
        stack.overflow.map(|at| (at as usize).saturating_sub(offset))
    })
}

#[derive(Default)]
struct Stack {
    used: Used,
    /// Where a function starts that V8 expects to be called at once, and so does not skim.
    eager_function: Option<u32>,
    overflow: Option<u32>,
}

/// The stack that V8 has used when it reaches a node.
#[derive(Clone, Copy, Default)]
struct Used {
    /// By the functions around the node, while they run.
    running: usize,
    /// When it parses the innermost of those functions in full.
    in_full: usize,
    /// When it skims that function, as a part of an outer one.
    skimming: usize,
}

impl Stack {
    fn push(&mut self, cost: (usize, usize), at: Span, walk: impl FnOnce(&mut Self)) {
        let Used { running, in_full, skimming } = self.used;
        let used = Used { running, in_full: in_full + cost.0, skimming: skimming + cost.1 };
        self.enter(used, at, walk);
    }

    fn enter(&mut self, used: Used, at: Span, walk: impl FnOnce(&mut Self)) {
        let outer = std::mem::replace(&mut self.used, used);
        if used.in_full.max(used.skimming) > STACK_BUDGET {
            self.overflow = self.overflow.or(Some(at.start));
        } else if self.overflow.is_none() {
            walk(self);
        }
        self.used = outer;
    }

    /// V8 reads `a+b+c` as one node, and it is how a text's parts are joined. Other chains are trees.
    fn binary<'a>(&mut self, it: &BinaryExpression<'a>) {
        let is_sum = |it: &BinaryExpression| it.operator == BinaryOperator::Addition;
        let mut last = it;
        loop {
            self.visit_expression(&last.right);
            match &last.left {
                Expression::BinaryExpression(left) if is_sum(last) && is_sum(left) => last = left,
                left => return self.push((5, 0), left.span(), |this| this.visit_expression(left)),
            }
        }
    }
}

impl<'a> Visit<'a> for Stack {
    fn visit_expression(&mut self, it: &Expression<'a>) {
        use Expression::*;
        let cost = match it {
            Identifier(_) | FunctionExpression(_) => (0, 0),
            ArrowFunctionExpression(_) => (33, 20),
            ObjectExpression(_) | ClassExpression(_) => (19, 17),
            ParenthesizedExpression(_) | ImportExpression(_) => (16, 14),
            TemplateLiteral(_) | TaggedTemplateExpression(_) => (15, 10),
            ArrayExpression(_) => (13, 9),
            ConditionalExpression(_) => (CONDITIONAL_COST, 4),
            CallExpression(_) | NewExpression(_) | AssignmentExpression(_) => (6, 4),
            _ => (4, 3),
        };
        match it {
            ParenthesizedExpression(inner) => {
                self.eager_function = Some(inner.expression.span().start)
            }
            UnaryExpression(unary) => self.eager_function = Some(unary.argument.span().start),
            _ => {}
        }
        self.push(cost, it.span(), |this| match it {
            BinaryExpression(binary) => this.binary(binary),
            _ => walk::walk_expression(this, it),
        });
    }

    fn visit_function(&mut self, it: &Function<'a>, flags: ScopeFlags) {
        let walk = |this: &mut Self| walk::walk_function(this, it, flags);
        if self.eager_function == Some(it.span.start) {
            return self.push((2 * FUNCTION_COST, FUNCTION_COST), it.span, walk);
        }
        let running = self.used.running + RUNNING_COST;
        let skimming = self.used.in_full.max(self.used.skimming) + FUNCTION_COST;
        self.enter(Used { running, in_full: running, skimming }, it.span, walk);
    }

    fn visit_arguments(&mut self, all: &oxc_allocator::Vec<'a, Argument<'a>>) {
        for it in all {
            self.push((CALL_COST - 6, 10), it.span(), |this| walk::walk_argument(this, it));
        }
    }

    fn visit_computed_member_expression(&mut self, it: &ComputedMemberExpression<'a>) {
        self.visit_expression(&it.object);
        self.push((9, 7), it.expression.span(), |this| this.visit_expression(&it.expression));
    }

    fn visit_spread_element(&mut self, it: &SpreadElement<'a>) {
        self.push((5, 5), it.span, |this| walk::walk_spread_element(this, it));
    }

    fn visit_statement(&mut self, it: &Statement<'a>) {
        let cost = if matches!(it, Statement::ReturnStatement(_)) { 0 } else { 12 };
        self.push((cost, cost), it.span(), |this| walk::walk_statement(this, it));
    }

    fn visit_binding_pattern(&mut self, it: &BindingPattern<'a>) {
        self.push((19, 17), it.span(), |this| walk::walk_binding_pattern(this, it));
    }

    fn visit_assignment_target_pattern(&mut self, it: &AssignmentTargetPattern<'a>) {
        self.push((19, 17), it.span(), |this| walk::walk_assignment_target_pattern(this, it));
    }
}

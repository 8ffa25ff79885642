//! The limits on one piece: how deeply it nests, and how long its chains and its lists of arguments are.

use oxc_ast::ast::*;
use oxc_ast_visit::{Visit, walk};
use oxc_regular_expression::visit::{RegExpAstKind, Visit as VisitPattern};
use oxc_span::{GetSpan, SourceType};
use vuepeg_base::Role;

use super::cost::is_surely_cheap;
use super::limit::Limit;
use crate::parse::parse;
use crate::wrap::in_statement;

const MOST_LEVELS: u32 = 200;
const MOST_LINKS: u32 = 2_000;
/// V8 refuses a call with 65,535 arguments, or a function with as many parameters.
const MOST_ARGUMENTS: usize = 10_000;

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

/// The same, for a piece that has been parsed.
pub fn exceeded_in(program: &Program, piece: Span, slack: u32) -> Option<Limit> {
    let mut depth = Depth { piece_start: piece.start, slack, ..Depth::default() };
    if piece.size() > MOST_LEVELS {
        depth.visit_program(program);
    }
    depth.exceeded
}

/// Counts along the path from the root, so that chains inside chains add up.
#[derive(Default)]
struct Depth {
    piece_start: u32,
    slack: u32,
    nesting: u32,
    links: u32,
    exceeded: Option<Limit>,
}

impl Depth {
    fn count(
        &mut self,
        node: &impl GetSpan,
        nesting: u32,
        links: u32,
        walk: impl FnOnce(&mut Self),
    ) {
        let outer = (self.nesting, self.links);
        if node.span().start >= self.piece_start {
            (self.nesting, self.links) = (self.nesting + nesting, self.links + links);
        }
        if self.nesting > MOST_LEVELS + self.slack {
            self.exceeded = Some(Limit::Nesting);
        } else if self.links > MOST_LINKS + self.slack {
            self.exceeded = Some(Limit::Chain);
        } else if self.exceeded.is_none() {
            walk(self);
        }
        (self.nesting, self.links) = outer;
    }

    fn nest(&mut self, node: &impl GetSpan, walk: impl FnOnce(&mut Self)) {
        self.count(node, 1, 0, walk);
    }

    fn list(&mut self, length: usize) {
        if length > MOST_ARGUMENTS {
            self.exceeded = Some(Limit::Chain);
        }
    }
}

impl<'a> Visit<'a> for Depth {
    fn visit_expression(&mut self, it: &Expression<'a>) {
        use Expression::*;
        let (nesting, links) = match it {
            // It groups to the right.
            BinaryExpression(binary) if binary.operator == BinaryOperator::Exponential => (1, 0),
            BinaryExpression(_)
            | LogicalExpression(_)
            | CallExpression(_)
            | TaggedTemplateExpression(_) => (0, 1),
            StaticMemberExpression(_) | ComputedMemberExpression(_) | PrivateFieldExpression(_) => {
                (0, 1)
            }
            TSAsExpression(_) | TSSatisfiesExpression(_) | TSNonNullExpression(_) => (0, 1),
            ChainExpression(_) => (0, 1),
            Identifier(_) | ThisExpression(_) | SequenceExpression(_) => (0, 0),
            // Their contents are counted below.
            TemplateLiteral(_) => (0, 0),
            NewExpression(new) if !matches!(new.callee, NewExpression(_)) => (0, 1),
            other => (u32::from(!other.is_literal()), 0),
        };
        self.count(it, nesting, links, |this| walk::walk_expression(this, it));
    }

    fn visit_arguments(&mut self, it: &oxc_allocator::Vec<'a, Argument<'a>>) {
        self.list(it.len());
        it.iter().for_each(|argument| self.nest(argument, |this| this.visit_argument(argument)));
    }

    fn visit_computed_member_expression(&mut self, it: &ComputedMemberExpression<'a>) {
        self.visit_expression(&it.object);
        self.nest(it, |this| this.visit_expression(&it.expression));
    }

    fn visit_template_literal(&mut self, it: &TemplateLiteral<'a>) {
        for inner in &it.expressions {
            self.nest(inner, |this| this.visit_expression(inner));
        }
    }

    fn visit_tagged_template_expression(&mut self, it: &TaggedTemplateExpression<'a>) {
        self.list(it.quasi.expressions.len());
        walk::walk_tagged_template_expression(self, it);
    }

    fn visit_statement(&mut self, it: &Statement<'a>) {
        use Statement::*;
        let is_flat = matches!(
            it,
            ExpressionStatement(_)
                | ReturnStatement(_)
                | VariableDeclaration(_)
                | EmptyStatement(_)
        );
        self.count(it, u32::from(!is_flat), 0, |this| walk::walk_statement(this, it));
    }

    fn visit_formal_parameters(&mut self, it: &FormalParameters<'a>) {
        self.list(it.items.len());
        walk::walk_formal_parameters(self, it);
    }

    fn visit_binding_pattern(&mut self, it: &BindingPattern<'a>) {
        let nesting = u32::from(it.is_destructuring_pattern());
        self.count(it, nesting, 0, |this| walk::walk_binding_pattern(this, it));
    }

    fn visit_assignment_target_pattern(&mut self, it: &AssignmentTargetPattern<'a>) {
        self.nest(it, |this| walk::walk_assignment_target_pattern(this, it));
    }

    fn visit_reg_exp_literal(&mut self, it: &RegExpLiteral<'a>) {
        it.regex.pattern.pattern.iter().for_each(|pattern| self.visit_pattern(pattern));
    }

    fn visit_ts_type(&mut self, it: &TSType<'a>) {
        self.nest(it, |this| walk::walk_ts_type(this, it));
    }
}

impl<'a> VisitPattern<'a> for Depth {
    fn enter_node(&mut self, kind: RegExpAstKind<'a>) {
        self.nesting += u32::from(is_group(&kind));
        if self.nesting > MOST_LEVELS + self.slack {
            self.exceeded = Some(Limit::Nesting);
        }
    }

    fn leave_node(&mut self, kind: RegExpAstKind<'a>) {
        self.nesting -= u32::from(is_group(&kind));
    }
}

fn is_group(kind: &RegExpAstKind) -> bool {
    use RegExpAstKind::*;
    matches!(kind, CapturingGroup(_) | IgnoreGroup(_) | LookAroundAssertion(_) | CharacterClass(_))
}

//! Answers the questions that warnings ask about a piece. Ranges are bytes of the piece, and one that is
//! not valid has no answers.

use std::ops::Range;

use oxc_ast::ast::{Expression, Statement};
use oxc_span::{SourceType, Span};
use vuepeg_base::Role;

use crate::parse::parse;
use crate::piece::in_statement;

#[derive(Clone, Copy, Debug)]
pub struct Inspector {
    pub typescript: bool,
}

/// Where a piece starts in the text that was parsed.
#[derive(Clone, Copy)]
pub(super) struct Offset(pub usize);

impl Offset {
    /// Whether something starts in the piece, and not in its wrapper.
    pub fn holds(self, span: Span) -> bool {
        span.start as usize >= self.0
    }

    pub fn range(self, span: Span) -> Range<usize> {
        span.start as usize - self.0..span.end as usize - self.0
    }
}

impl Inspector {
    pub fn is_expression(self, text: &str) -> bool {
        self.read(text, Role::Expression, |_, _| Some(())).is_some()
    }

    /// Hands `reader` the piece in its role's wrapper.
    pub(super) fn read<T>(
        self,
        text: &str,
        role: Role,
        reader: impl for<'a> FnOnce(&Expression<'a>, Offset) -> Option<T>,
    ) -> Option<T> {
        let (statement, offset) = in_statement(text, role);
        parse(&statement, SourceType::script().with_typescript(self.typescript), |parsed| {
            match &parsed.program.body[..] {
                [Statement::ExpressionStatement(only)]
                    if parsed.diagnostics.is_empty()
                        && let Expression::ParenthesizedExpression(wrapped) = &only.expression =>
                {
                    reader(&wrapped.expression, Offset(offset))
                }
                _ => None,
            }
        })
        .ok()?
    }
}

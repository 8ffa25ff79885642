//! Answers the questions that corrections and warnings ask about a piece. Ranges are bytes of the piece, and one that is
//! invalid or past a limit has no answers. Validation reports such a piece.

use std::ops::Range;

use oxc_ast::ast::{Expression, Program};
use oxc_span::{SourceType, Span};
use vuepeg_base::Role;
use vuepeg_js_parser::{in_statement, outer_parentheses, parse, validate_piece};

use crate::facts::{read_fully, read_quickly, read_with_types};
use crate::names::{Name, Usage};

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
    /// For an expression, or for a filter's arguments.
    pub fn parses(self, text: &str, role: Role) -> bool {
        // In `(0(0, a) | b)`, the arguments end before the text does.
        let fits = |it: &Expression, _| match it {
            Expression::CallExpression(call) if call.callee.is_number_literal() => Some(()),
            _ => (role == Role::Expression).then_some(()),
        };
        read_quickly(text, role, &mut Vec::new()).is_some() || self.read(text, role, fits).is_some()
    }

    /// Whether an expression that does not parse might, if it went on.
    pub fn is_cut_short(self, text: &str) -> bool {
        let fault = validate_piece(text, Role::Expression, self.typescript).err();
        fault.is_some_and(|it| it.at.end >= text.trim_end().len() && it.at.end > 0)
    }

    /// The variables that it reads, or as parameters declares.
    pub fn names(self, text: &str, role: Role) -> Vec<&str> {
        let mut names = Vec::new();
        let read = if self.typescript { read_with_types } else { read_fully };
        let found = read(text, role, &mut names).names.iter();
        let is_wanted = |it: &&Name| match role {
            Role::Parameters => it.usage == Usage::Parameter,
            _ => it.is_free(),
        };
        found.filter(is_wanted).map(|name| &text[name.range()]).collect()
    }

    /// Hands `reader` the piece in its role's wrapper.
    pub(super) fn read<T>(
        self,
        text: &str,
        role: Role,
        reader: impl for<'a> FnOnce(&Expression<'a>, Offset) -> Option<T>,
    ) -> Option<T> {
        self.parse(text, role, |program, offset| {
            reader(&outer_parentheses(&program.body)?.expression, offset)
        })
    }

    /// Hands `reader` the whole program around the piece.
    pub(super) fn parse<T>(
        self,
        text: &str,
        role: Role,
        reader: impl for<'a> FnOnce(&'a Program<'a>, Offset) -> Option<T>,
    ) -> Option<T> {
        let (statement, offset) = in_statement(text, role);
        let read = parse(&statement, SourceType::script().with_typescript(self.typescript), |it| {
            it.diagnostics.is_empty().then(|| reader(&it.program, Offset(offset)))?
        });
        read.ok()?
    }
}

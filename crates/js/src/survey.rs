//! The fast path: proves a template's pieces sound and finds their free names, with few calls to the parser.

use std::mem::take;
use std::ops::Range;

use oxc_ast::ast::*;
use oxc_span::{GetSpan, SourceType};

use crate::ordinary::Ordinary;
use crate::parse::parse;
use crate::piece::Role;
use crate::plain;

/// A batch ends once it is this long, since its tree takes some thirty times the memory.
const BATCH_BYTES: usize = 64 << 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Usage {
    /// A variable that the piece does not declare.
    Reference,
    /// Such a variable in `{ name }`.
    Shorthand,
    /// Declared by a piece of parameters, for the code that follows it.
    Parameter,
}

/// A name, by its bytes in a piece.
#[derive(Clone, Copy, Debug)]
pub struct Name {
    pub start: u32,
    pub end: u32,
    pub usage: Usage,
}

impl Name {
    pub fn range(&self) -> Range<usize> {
        self.start as usize..self.end as usize
    }
}

/// Pieces that are each exactly what their role asks for, valid in sloppy and strict code, and far from any limit.
#[derive(Debug)]
pub struct Survey {
    names: Vec<Name>,
    pieces: Vec<Range<u32>>,
}

/// A piece that needs the parser, and its place in the batch.
struct Pending {
    index: usize,
    role: Role,
    text: Span,
}

impl Survey {
    /// `None` says only that some piece is unusual. It may well be valid.
    pub fn of<'t>(pieces: impl Iterator<Item = (&'t str, Role)>) -> Option<Survey> {
        let count = pieces.size_hint().0;
        let mut survey =
            Survey { names: Vec::with_capacity(count * 2), pieces: Vec::with_capacity(count) };
        let mut batch = String::new();
        let mut pending = Vec::new();
        for (index, (text, role)) in pieces.enumerate() {
            let first = survey.names.len() as u32;
            if !plain::read(text, role, &mut survey.names) {
                if role == Role::Quoted {
                    return None;
                }
                let (before, after) = role.wrapper();
                batch.push(if pending.is_empty() { '[' } else { ',' });
                batch.push_str(before);
                let start = u32::try_from(batch.len()).ok()?;
                pending.push(Pending { index, role, text: Span::sized(start, text.len() as u32) });
                batch.push_str(text);
                batch.push_str(after);
            }
            survey.pieces.push(first..survey.names.len() as u32);
            if batch.len() > BATCH_BYTES {
                survey.read_batch(take(&mut batch), &take(&mut pending))?;
            }
        }
        if !pending.is_empty() {
            survey.read_batch(batch, &pending)?;
        }
        Some(survey)
    }

    /// The names of the piece at `index`, in the order of its text.
    pub fn names(&self, index: usize) -> &[Name] {
        let Range { start, end } = self.pieces[index];
        &self.names[start as usize..end as usize]
    }

    fn read_batch(&mut self, batch: String, pending: &[Pending]) -> Option<()> {
        let batch = &(batch + "]");
        parse(batch, SourceType::script(), |parsed| {
            let comments = &parsed.program.comments[..];
            let is_clean = parsed.diagnostics.is_empty()
                && comments.iter().all(|comment| is_harmless(comment, pending, batch))
                && parsed.irregular_whitespaces.is_empty();
            let [Statement::ExpressionStatement(statement)] = &parsed.program.body[..] else {
                return None;
            };
            let Expression::ArrayExpression(array) = &statement.expression else { return None };
            if !is_clean || array.elements.len() != pending.len() {
                return None;
            }
            let mut ordinary = Ordinary::new(&mut self.names);
            for (element, piece) in array.elements.iter().zip(pending) {
                let expression = element
                    .as_expression()
                    .filter(|found| is_exactly(found, piece, comments, batch))?;
                self.pieces[piece.index] =
                    ordinary.read(expression, piece.role, piece.text.start)?;
            }
            Some(())
        })?
    }
}

/// Whether it lies within one piece, and is a comment in a module too.
fn is_harmless(comment: &Comment, pending: &[Pending], batch: &str) -> bool {
    let piece = pending.get(pending.partition_point(|piece| piece.text.end < comment.span.end));
    let is_inside = |piece: &Pending| match comment.is_block() {
        true => piece.text.contains_inclusive(comment.span),
        false => piece.text.contains_inclusive(comment.span.expand_right(1)),
    };
    batch[comment.span].starts_with('/') && piece.is_some_and(is_inside)
}

/// Whether the parser read the piece and its wrapper as one element, and the wrapper as what it is meant to be.
fn is_exactly(found: &Expression, piece: &Pending, comments: &[Comment], batch: &str) -> bool {
    let (before, after) = piece.role.wrapper();
    let whole =
        Span::new(piece.text.start - before.len() as u32, piece.text.end + after.len() as u32);
    let mut span = found.span();
    let later = &comments[comments.partition_point(|comment| comment.span.start < span.end)..];
    if let [comment, ..] = later
        && comment.is_block()
        && batch[Span::new(span.end, comment.span.start)].bytes().all(|byte| byte == b' ')
    {
        span.end = comment.span.end;
    }
    let fills = span == whole
        || (whole.contains_inclusive(span) && batch[whole].trim_ascii() == &batch[span]);
    fills
        && match (piece.role, found) {
            (Role::Expression, _) => true,
            (Role::Statements, Expression::FunctionExpression(_)) => true,
            (Role::Parameters, Expression::FunctionExpression(function)) => {
                function.params.span == piece.text.expand(1)
            }
            (Role::Arguments, Expression::CallExpression(call)) => call.callee.is_number_literal(),
            _ => false,
        }
}

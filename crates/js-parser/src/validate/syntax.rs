//! Finds the first syntax error in a piece, in the body of a function, or in a module.

use std::ops::Range;

use oxc_ast::AstType;
use oxc_ast::ast::*;
use oxc_diagnostics::OxcDiagnostic;
use oxc_parser::ParserReturn;
use oxc_semantic::{Scoping, SemanticBuilder};
use oxc_span::{GetSpan, SourceType};
use vuepeg_base::Role;

use super::octal::missed_octal_escape;
use super::unsupported;
use crate::limits::limit::Limit;
use crate::parse::parse;
use crate::walk::each_node;
use crate::wrap::{BODY_END, BODY_START, in_statement, outer_parentheses};

/// Each assignment to a call costs another parse.
const MOST_ASSIGNED_CALLS: usize = 64;

#[derive(Debug, Clone, PartialEq)]
pub struct SyntaxError {
    /// The bytes at fault, in the text that was checked.
    pub at: Range<usize>,
    pub kind: SyntaxErrorKind,
}

#[derive(Debug, Clone, PartialEq)]
pub enum SyntaxErrorKind {
    /// The token at fault can't stand there.
    Unexpected,
    NotAssignable,
    PastLimit(Limit),
    /// Any other rule is broken: the parser's words for it.
    Rule(String),
}

impl SyntaxError {
    fn new(span: Span, kind: SyntaxErrorKind) -> Self {
        Self { at: span.start as usize..span.end as usize, kind }
    }

    fn from_oxc(error: &OxcDiagnostic) -> Self {
        let primary = error.labels.iter().find(|label| label.primary());
        let label = primary.or(error.labels.iter().max_by_key(|label| label.offset()));
        let span = label.map_or(Span::empty(0), |label| Span::sized(label.offset(), label.len()));
        let message = &*error.message;
        let kind = if message.starts_with("Unexpected token") || message.starts_with("Expected ") {
            SyntaxErrorKind::Unexpected
        } else if message.starts_with("Cannot assign to this") {
            SyntaxErrorKind::NotAssignable
        } else {
            SyntaxErrorKind::Rule(message.trim_end_matches('.').to_owned())
        };
        Self::new(span, kind)
    }

    /// The same error, counted from `start`.
    pub fn after(self, start: usize) -> Self {
        Self { at: self.at.start.saturating_sub(start)..self.at.end.saturating_sub(start), ..self }
    }
}

/// Checks a function's body as `new Function(body)` does.
pub fn validate_body(body: &str, typescript: bool) -> Result<(), SyntaxError> {
    // V8 loads `f() = 1` and throws when it runs, where oxc refuses it. So check `f().$ = 1` in its place.
    const PROPERTY: &str = ".$";
    let mut patched = body.to_owned();
    let mut patches: Vec<usize> = Vec::new();
    loop {
        let checked =
            read_body(&patched, typescript, |program, _, _| patch_in_pattern(program, &patches));
        let error = match checked {
            Ok(None) => return Ok(()),
            Ok(Some(span)) => {
                SyntaxError::new(span, SyntaxErrorKind::NotAssignable).after(BODY_START.len())
            }
            Err(error)
                if patches.len() < MOST_ASSIGNED_CALLS && is_assigned_call(&patched, &error) =>
            {
                patched.insert_str(error.at.end, PROPERTY);
                for end in patches.iter_mut().filter(|end| **end > error.at.end) {
                    *end += PROPERTY.len();
                }
                patches.push(error.at.end + PROPERTY.len());
                continue;
            }
            Err(error) => error,
        };
        let unpatched =
            |at: usize| at - PROPERTY.len() * patches.iter().filter(|&&end| end <= at).count();
        let at = unpatched(error.at.start)..unpatched(error.at.end);
        return Err(SyntaxError { at, ..error });
    }
}

/// Checks one piece. Commas, spreads and stray brackets can make its verdict differ from that of the whole code.
pub fn validate_piece(text: &str, role: Role, typescript: bool) -> Result<(), SyntaxError> {
    let (statement, offset) = in_statement(text, role);
    validate_body(&statement, typescript).map_err(|error| error.after(offset))
}

/// Checks an ES module, which is strict.
pub fn validate_module(code: &str, typescript: bool) -> Result<(), SyntaxError> {
    read(code, SourceType::mjs().with_typescript(typescript), |_, _| Ok(()))
}

/// Checks a function's body, and hands it to `reader`. There, spans count from before [`BODY_START`].
pub fn read_body<T>(
    body: &str,
    typescript: bool,
    reader: impl for<'a> FnOnce(&Program<'a>, &FunctionBody<'a>, &Scoping) -> T,
) -> Result<T, SyntaxError> {
    let text = [BODY_START, body, BODY_END].concat();
    let result =
        read(&text, SourceType::script().with_typescript(typescript), |program, scoping| {
            match &program.body[..] {
                [Statement::FunctionDeclaration(function)] if let Some(body) = &function.body => {
                    Ok(reader(program, body, scoping))
                }
                // The body closed the function early.
                statements => {
                    let end = statements.first().map_or(1, |function| function.span().end);
                    Err(SyntaxError::new(Span::new(end - 1, end), SyntaxErrorKind::Unexpected))
                }
            }
        });
    result.map_err(|error| error.after(BODY_START.len()))
}

fn read<T>(
    text: &str,
    source_type: SourceType,
    reader: impl for<'a> FnOnce(&Program<'a>, &Scoping) -> Result<T, SyntaxError>,
) -> Result<T, SyntaxError> {
    let result = parse(text, source_type, |parsed| {
        if let Some(error) = parsed.diagnostics.errors().next() {
            return Err(SyntaxError::from_oxc(error));
        }
        if let Some(span) = false_white_space(text, parsed) {
            return Err(SyntaxError::new(span, SyntaxErrorKind::Unexpected));
        }
        if let Some((span, why)) = unsupported::find(&parsed.program) {
            return Err(SyntaxError::new(span, SyntaxErrorKind::Rule(why.to_owned())));
        }
        let built = SemanticBuilder::new().with_check_syntax_error(true).build(&parsed.program);
        // oxc allows no `with` in TypeScript. Ours is gone before TypeScript sees it.
        let is_excused = |error: &OxcDiagnostic| {
            source_type.is_script()
                && source_type.is_typescript()
                && error.message.starts_with("'with'")
        };
        match built.diagnostics.errors().find(|error| !is_excused(error)) {
            Some(error) => Err(SyntaxError::from_oxc(error)),
            None if let Some(span) = missed_octal_escape(&parsed.program) => {
                let rule = "Octal escape sequences are not allowed in strict mode".to_owned();
                Err(SyntaxError::new(span, SyntaxErrorKind::Rule(rule)))
            }
            None => reader(&parsed.program, built.semantic.scoping()),
        }
    });
    result.map_err(|limit| SyntaxError { at: 0..0, kind: SyntaxErrorKind::PastLimit(limit) })?
}

/// oxc skips U+0085 and U+200B, as TypeScript does. In JavaScript they are not white space.
fn false_white_space(text: &str, parsed: &ParserReturn) -> Option<Span> {
    let mut spaces = parsed.irregular_whitespaces.iter().copied();
    spaces.find(|&span| matches!(&text[span], "\u{85}" | "\u{200b}"))
}

fn is_assigned_call(text: &str, error: &SyntaxError) -> bool {
    let Some(target) =
        text.get(error.at.clone()).filter(|_| error.kind == SyntaxErrorKind::NotAssignable)
    else {
        return false;
    };
    let after = text[error.at.end..].trim_start_matches(|c: char| c.is_whitespace() || c == ')');
    let is_call = |parsed: &ParserReturn| {
        let inner =
            outer_parentheses(&parsed.program.body).map(|it| it.expression.without_parentheses());
        matches!(inner, Some(Expression::CallExpression(_)))
    };
    !["&&=", "||=", "??="].iter().any(|logical| after.starts_with(logical))
        && parse(&format!("({target})"), SourceType::script(), |parsed| is_call(parsed)) == Ok(true)
}

/// Finds a patched call inside a destructuring pattern, which V8 refuses too. `patches` has where each patch ends.
fn patch_in_pattern(program: &Program, patches: &[usize]) -> Option<Span> {
    use AstType::*;
    const PATTERNS: [AstType; 4] = [
        ArrayAssignmentTarget,
        AssignmentTargetRest,
        AssignmentTargetPropertyProperty,
        AssignmentTargetWithDefault,
    ];
    let mut found = None;
    if !patches.is_empty() {
        each_node(program, &mut |node, ancestors| {
            if node.ty() == StaticMemberExpression
                && ancestors.last().is_some_and(|parent| PATTERNS.contains(&parent.ty()))
                && patches.contains(&(node.span().end as usize - BODY_START.len()))
            {
                found = Some(node.span());
            }
        });
    }
    found
}

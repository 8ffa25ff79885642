//! Traces invalid code to the text in the template that made it so.

use vuepeg_base::{Code, Diagnostics, Role, Severity, Span};
use vuepeg_codegen::{Piece, Script};
use vuepeg_js_parser::{Limit, SyntaxError, SyntaxErrorKind, validate_piece};
use vuepeg_render_tree::Tree;

use crate::checker::Checker;

impl Checker<'_, '_> {
    /// Reports at least one error.
    pub(crate) fn blame(&mut self, script: &Script, error: &SyntaxError) {
        let mut is_explained = false;
        let mut suspect = None;
        for piece in &script.pieces {
            if self.diagnostics.is_full(Severity::Error) {
                return;
            }
            let Err(fault) = self.validate_in_place(piece, script) else { continue };
            let written = &self.tree.source[piece.span.range()];
            if piece.expression.code.is_empty() && script.text[..piece.at as usize].ends_with("if(")
            {
                self.report_once(Code::ExactWithAllKeys, piece.span, "");
            } else if piece.expression.snippet().is_written()
                || piece.expression.role != Role::Statements
                    && piece.expression.role != Role::Expression
            {
                self.report_syntax(
                    piece.expression.code,
                    piece.expression.role,
                    piece.span,
                    &fault,
                );
            } else if let Err(fault) = validate_piece(written, Role::Expression, self.typescript) {
                self.report_syntax(written, Role::Expression, piece.span, &fault);
            } else if fault.kind == SyntaxErrorKind::NotAssignable {
                self.report_once(Code::InvalidTarget, piece.span, written);
            } else {
                // Perhaps it only holds a copy of another attribute, which is at fault.
                suspect = suspect
                    .or((piece.expression.role == Role::Statements)
                        .then_some((piece.span, written)));
                continue;
            }
            is_explained = true;
        }
        match suspect {
            _ if is_explained => {}
            Some((span, written)) => self.diagnostics.report(Code::InvalidTarget, span, written),
            None if let SyntaxErrorKind::PastLimit(limit) = error.kind => {
                report_limit(self.tree.root_tag(), limit, self.diagnostics)
            }
            None => self.blame_by_place(script, error),
        }
    }

    /// Each piece is valid alone, so the fault lies in how one meets the code around it.
    fn blame_by_place(&mut self, script: &Script, error: &SyntaxError) {
        let span = nearest_span(self.tree, script, error.at.start);
        let piece =
            nearest(script, error.at.start).filter(|piece| piece.expression.snippet().is_written());
        let why = match piece {
            Some(piece)
                if error.kind == SyntaxErrorKind::Unexpected
                    && piece.expression.code.contains(',') =>
            {
                format!("`{}` is more than one expression", piece.expression.code)
            }
            Some(piece) => reason(piece.expression.code, &error.clone().after(piece.at as usize)),
            None => {
                reason(&self.tree.source[span.range()], &SyntaxError { at: 0..0, ..error.clone() })
            }
        };
        let is_handler = piece.is_some_and(|piece| piece.expression.role == Role::Statements);
        self.diagnostics.report(
            if is_handler { Code::InvalidHandler } else { Code::InvalidExpression },
            span,
            &why,
        );
    }

    /// An interpolation is the arguments of a call, so it may be empty, or a spread.
    fn validate_in_place(&self, piece: &Piece, script: &Script) -> Result<(), SyntaxError> {
        validate_piece(piece.expression.code, piece.expression.role, self.typescript).or_else(
            |fault| {
                let before = &script.text[..piece.at as usize];
                let is_arguments = (before.ends_with("_s(") || before.ends_with("\")("))
                    && validate_piece(
                        &format!("{})", piece.expression.code),
                        Role::Arguments,
                        self.typescript,
                    )
                    .is_ok();
                if is_arguments { Ok(()) } else { Err(fault) }
            },
        )
    }

    pub(crate) fn report_syntax(
        &mut self,
        text: &str,
        role: Role,
        span: Span,
        fault: &SyntaxError,
    ) {
        let code = match role {
            Role::Quoted | Role::Fields => {
                return self.report_once(Code::UnquotableName, span, text);
            }
            Role::Expression | Role::Arguments => Code::InvalidExpression,
            Role::Statements => Code::InvalidHandler,
            Role::Parameters => Code::InvalidParameters,
        };
        self.report_once(code, span, &reason(text, fault));
    }

    /// One mistake can break several pieces, and the attribute they came from.
    fn report_once(&mut self, code: Code, span: Span, subject: &str) {
        use Code::*;
        let is_reported = self.diagnostics.iter().any(|earlier| {
            matches!(
                earlier.code,
                InvalidExpression
                    | InvalidHandler
                    | InvalidParameters
                    | InvalidTarget
                    | UnquotableName
                    | EmptyBinding
            ) && earlier.span.start <= span.end
                && span.start <= earlier.span.end
        });
        if !is_reported {
            self.diagnostics.report(code, self.visible(span), subject);
        }
    }

    /// A blank value is shown by its whole attribute.
    fn visible(&self, span: Span) -> Span {
        if !self.tree.source[span.range()].trim().is_empty() {
            return span;
        }
        let mut attributes = self
            .tree
            .elements
            .iter()
            .flat_map(|element| element.attributes.iter())
            .map(|it| it.span);
        attributes.find(|whole| whole.start <= span.start && span.end <= whole.end).unwrap_or(span)
    }
}

/// Reports that the whole code is past a limit, although no piece is.
pub fn report_limit(root: Span, limit: Limit, diagnostics: &mut Diagnostics) {
    let (code, subject) =
        if limit == Limit::Nesting { (Code::CodeTooDeep, "") } else { limit.error() };
    diagnostics.report(code, root, subject);
}

/// Reports valid code that a module can't hold.
pub fn report_not_strict(
    tree: &Tree,
    script: &Script,
    error: &SyntaxError,
    diagnostics: &mut Diagnostics,
) {
    if let SyntaxErrorKind::PastLimit(limit) = error.kind {
        return report_limit(tree.root_tag(), limit, diagnostics);
    }
    let span = nearest_span(tree, script, error.at.start);
    if error.kind == SyntaxErrorKind::NotAssignable {
        return diagnostics.report(
            Code::InvalidTarget,
            span,
            script.text.get(error.at.clone()).unwrap_or_default(),
        );
    }
    let (text, start) = nearest(script, error.at.start)
        .map_or((&*script.text, 0), |piece| (piece.expression.code, piece.at));
    diagnostics.report(Code::NotStrict, span, &reason(text, &error.clone().after(start as usize)));
}

/// What is wrong with `text`, as the end of a sentence.
pub fn reason(text: &str, fault: &SyntaxError) -> String {
    const MOST_QUOTED: usize = 60;
    let short = |text: &str| match text.floor_char_boundary(MOST_QUOTED) {
        end if end < text.len() => format!("{}…", &text[..end]),
        _ => text.to_owned(),
    };
    let token =
        text.get(fault.at.start..fault.at.end.min(text.len())).filter(|token| !token.is_empty());
    let quoted = short(text.trim());
    match (&fault.kind, token) {
        _ if quoted.is_empty() => "it is empty".into(),
        (SyntaxErrorKind::PastLimit(_), _) => format!("`{quoted}` is past a limit"),
        (SyntaxErrorKind::Rule(rule), _) if !rule.starts_with("Empty parenthesized") => {
            let (first, rest) = rule.split_at(rule.ceil_char_boundary(1));
            format!("{}{rest}, in `{quoted}`", first.to_lowercase())
        }
        (SyntaxErrorKind::NotAssignable, Some(target)) => {
            format!("`{}` can't be assigned to", short(target))
        }
        (_, Some(invisible @ ("\u{85}" | "\u{200b}"))) => {
            format!("`{quoted}` holds the invisible character {}", invisible.escape_unicode())
        }
        (_, Some(token)) if token.trim() == text.trim() => format!("`{quoted}` can't stand here"),
        (_, Some(token)) => format!("unexpected `{}` in `{quoted}`", short(token)),
        _ if text.lines().last().is_some_and(|line| line.contains("//")) => {
            format!("the `//` comment in `{quoted}` hides the code after it")
        }
        _ => format!("`{quoted}` is incomplete"),
    }
}

/// The last piece that starts at or before an offset of the script.
fn nearest<'s, 'a>(script: &'s Script<'a>, at: usize) -> Option<&'s Piece<'a>> {
    script.pieces[..script.pieces.partition_point(|piece| piece.at as usize <= at)].last()
}

pub(crate) fn nearest_span(tree: &Tree, script: &Script, at: usize) -> Span {
    let root = tree.root.map(|root| tree[root].start_tag());
    nearest(script, at).map(|piece| piece.span).or(root).unwrap_or_default()
}

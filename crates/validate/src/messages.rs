//! Puts a fault of the generated code into words, and finds its place in the template.

use vuepeg_base::{Code, Diagnostics, Span};
use vuepeg_codegen::{Piece, Script};
use vuepeg_js_parser::{Limit, SyntaxError, SyntaxErrorKind};
use vuepeg_render_tree::Tree;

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
        let target = script.text.get(error.at.clone()).unwrap_or_default();
        return diagnostics.report(Code::InvalidTarget, span, target);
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
pub(crate) fn nearest<'s, 'a>(script: &'s Script<'a>, at: usize) -> Option<&'s Piece<'a>> {
    script.pieces[..script.pieces.partition_point(|piece| piece.at as usize <= at)].last()
}

pub(crate) fn nearest_span(tree: &Tree, script: &Script, at: usize) -> Span {
    nearest(script, at).map_or(tree.root_tag(), |piece| piece.span)
}

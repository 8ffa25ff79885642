//! Draws a diagnostic with the code it points at.

use std::ops::Range;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use vuepeg::Diagnostic;
use vuepeg_base::{Severity, printable_lines};

use crate::file::File;

// A frame's cost and size must not grow with the file, which may be a single line.
const MAX_CONTEXT_BYTES: usize = 200;
const MAX_MARKED_BYTES: usize = 600;

pub fn render(file: &File, severity: Severity, found: &Diagnostic, colour: bool) -> String {
    let level = match severity {
        Severity::Error => Level::ERROR,
        Severity::Warning => Level::WARNING,
        Severity::Tip => Level::NOTE.with_name("tip"),
        Severity::Correction => Level::NOTE.with_name("correction"),
    };
    let mut group = Group::with_title(level.primary_title(&found.msg).id(found.code));
    let mut place = file.printable_name();
    if !file.text.is_empty() {
        place += &format!(":{}:{}", found.line, found.column);
        let [before, marked, after] = excerpt(file.text, found.bytes.clone()).map(printable_lines);
        let (excerpt, marked) =
            ([&*before, &marked, &after].concat(), before.len()..before.len() + marked.len());
        let snippet = Snippet::source(excerpt).line_start(found.line);
        group = group.element(snippet.annotation(AnnotationKind::Primary.span(marked)));
    }
    let renderer = if colour { Renderer::styled() } else { Renderer::plain() };
    group = group.element(Level::HELP.message(found.help));
    if let Some(fix) = &found.fix {
        group = group.element(Level::HELP.with_name("--fix").message(&fix.title));
    }
    format!("{place}: {}", renderer.render(&[group]))
}

/// The lines around `range`: what lies before it, in it and after it.
fn excerpt(text: &str, range: Range<usize>) -> [&str; 3] {
    let end = text.floor_char_boundary(range.end.min(range.start + MAX_MARKED_BYTES));
    let earliest = text.floor_char_boundary(range.start.saturating_sub(MAX_CONTEXT_BYTES));
    let latest = text.floor_char_boundary(end + MAX_CONTEXT_BYTES);
    let from = text[earliest..range.start].rfind('\n').map_or(earliest, |at| earliest + at + 1);
    let to = text[end..latest].find('\n').map_or(latest, |at| end + at + 1);
    // A CR that is cut off from its LF would be shown.
    [from..range.start, range.start..end, end..to].map(|part| text[part].trim_end_matches('\r'))
}

//! Draws a diagnostic with the code it points at.

use std::ops::Range;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use vuepeg::Diagnostic;
use vuepeg_base::Severity;

use crate::file::File;

// A frame's cost and size must not grow with the file, which may be a single line.
const MAX_CONTEXT_BYTES: usize = 200;
const MAX_MARKED_BYTES: usize = 600;

pub fn render(file: &File, severity: Severity, found: &Diagnostic, colour: bool) -> String {
    let level = match severity {
        Severity::Error => Level::ERROR,
        Severity::Warning => Level::WARNING,
        Severity::Tip => Level::NOTE.with_name("tip"),
    };
    let mut group = Group::with_title(level.primary_title(&found.msg).id(found.code));
    let mut place = file.printable_name();
    if !file.text.is_empty() {
        place += &format!(":{}:{}", found.line, found.column);
        let (excerpt, marked) = excerpt(file.text, found.bytes.clone());
        let snippet = Snippet::source(excerpt).line_start(found.line);
        group = group.element(snippet.annotation(AnnotationKind::Primary.span(marked)));
    }
    let renderer = if colour { Renderer::styled() } else { Renderer::plain() };
    format!("{place}: {}", renderer.render(&[group.element(Level::HELP.message(found.help))]))
}

/// The lines around `range`, and where the range lies in them.
fn excerpt(text: &str, range: Range<usize>) -> (&str, Range<usize>) {
    let end = text.floor_char_boundary(range.end.min(range.start + MAX_MARKED_BYTES));
    let earliest = text.floor_char_boundary(range.start.saturating_sub(MAX_CONTEXT_BYTES));
    let latest = text.floor_char_boundary(end + MAX_CONTEXT_BYTES);
    let from = text[earliest..range.start].rfind('\n').map_or(earliest, |at| earliest + at + 1);
    let to = text[end..latest].find('\n').map_or(latest, |at| end + at + 1);
    (&text[from..to], range.start - from..end - from)
}

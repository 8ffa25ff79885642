//! Collects what the stages find wrong.

use crate::catalogue::{Code, Severity};
use crate::printable::printable;
use crate::span::Span;

/// How many diagnostics of each severity one template keeps.
pub const MAX_DIAGNOSTICS: usize = 100;
const MAX_SUBJECT_BYTES: usize = 160;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnostic {
    pub code: Code,
    pub span: Span,
    pub message: String,
}

#[derive(Debug, Default)]
pub struct Diagnostics {
    found: Vec<Diagnostic>,
    counts: [usize; 3],
}

impl Diagnostics {
    /// `subject` fills the `{}` in the code's message.
    #[cold]
    pub fn report(&mut self, code: Code, span: Span, subject: &str) {
        let is_repeat = |earlier: &Diagnostic| {
            let is_same_place = earlier.code == code && earlier.span == span;
            // Only a hook's messages differ in more than their place.
            is_same_place
                && (!code.name().starts_with("hook-") || earlier.message.contains(subject))
        };
        // However long the list, it must tell that the template was refused.
        let is_first_refusal =
            code.is_refusal() && !self.iter().any(|found| found.code.is_refusal());
        if self.is_full(code.severity()) && !is_first_refusal || self.found.iter().any(is_repeat) {
            return;
        }
        let kept = &subject[..subject.floor_char_boundary(MAX_SUBJECT_BYTES)];
        let ellipsis = if kept.len() < subject.len() { "…" } else { "" };
        let on_one_line = kept.split_whitespace().collect::<Vec<_>>().join(" ");
        let mut message = code.message().replace("{}", &printable(&(on_one_line + ellipsis)));
        self.counts[code.severity() as usize] += 1;
        if self.counts[code.severity() as usize] == MAX_DIAGNOSTICS {
            message += &format!(" (The list stops here, at {MAX_DIAGNOSTICS}.)");
        }
        self.found.push(Diagnostic { code, span, message });
    }

    /// Whether further reports of this severity are dropped, so that looking for them can stop.
    pub fn is_full(&self, severity: Severity) -> bool {
        self.counts[severity as usize] >= MAX_DIAGNOSTICS
    }

    pub fn has_errors(&self) -> bool {
        self.counts[Severity::Error as usize] > 0
    }

    pub fn iter(&self) -> impl Iterator<Item = &Diagnostic> {
        self.found.iter()
    }

    /// In the order of the source.
    pub fn into_sorted(mut self) -> Vec<Diagnostic> {
        self.found.sort_by_cached_key(|diagnostic| diagnostic.span.start);
        self.found
    }
}

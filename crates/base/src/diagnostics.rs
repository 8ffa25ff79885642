//! Collects what the stages find wrong.

use crate::catalogue::{Cause, Code, Severity};
use crate::printable::printable;
use crate::sorting::sort_by_number;
use crate::span::Span;

/// How many diagnostics of each severity one template keeps.
pub const MAX_DIAGNOSTICS: usize = 100;
const MAX_SUBJECT_BYTES: usize = 160;

#[derive(Clone, Debug, derive_more::Deref)]
pub struct Diagnostic {
    #[deref]
    pub cause: Cause,
    pub span: Span,
    /// The cause's, with its subject filled in.
    pub message: String,
    pub rewrite: Option<Rewrite>,
}

/// Other text for a part of the source, which does away with a fault.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rewrite {
    pub span: Span,
    pub text: String,
    /// Such as "Remove `this.`".
    pub title: String,
    /// Whether it is surely what the author meant. Only then is it applied without asking.
    pub is_certain: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Diagnostics {
    found: Vec<Diagnostic>,
    /// Indexed by severity.
    counts: [usize; 4],
    /// Each code's number, and where it is silenced. Sorted, and the spans of one code don't overlap.
    silenced: Vec<(usize, Span)>,
}

impl Diagnostics {
    /// `subject` fills the `{}` in the message.
    #[cold]
    pub fn report(&mut self, cause: impl Into<Cause>, span: Span, subject: &str) {
        self.add(cause.into(), span, subject);
    }

    /// Reports a name, and suggests the one that may have been meant in its place.
    pub fn report_name(
        &mut self,
        cause: impl Into<Cause>,
        span: Span,
        name: &str,
        meant: Option<&str>,
    ) {
        if let (Some(added), Some(meant)) = (self.add(cause.into(), span, name), meant) {
            let shown = printable(meant);
            added.message += &format!(" Did you mean `{shown}`?");
            let (title, text) = (format!("Write `{shown}`"), meant.into());
            added.rewrite = Some(Rewrite { span, text, title, is_certain: false });
        }
    }

    /// Like `report`, but gives the new diagnostic, unless it is a repeat, is silenced, or finds the list full.
    #[cold]
    pub fn add(&mut self, cause: Cause, span: Span, subject: &str) -> Option<&mut Diagnostic> {
        let Cause { code, severity, message, .. } = cause;
        let is_repeat = |earlier: &Diagnostic| {
            let is_same_place =
                (earlier.code, earlier.severity, earlier.span) == (code, severity, span);
            // Only a hook's messages differ in more than their place.
            is_same_place
                && (!code.name().starts_with("hook-") || earlier.message.contains(subject))
        };
        // However long the list, it must tell that the template was refused, or has lost markup.
        let is_as_grave = |found: &Diagnostic| {
            found.code.is_refusal() || found.stops_every_build() && !code.is_refusal()
        };
        if self.is_full(severity) && (!cause.stops_every_build() || self.iter().any(is_as_grave))
            || severity != Severity::Error && self.is_silenced(code, span)
            || self.found.iter().any(is_repeat)
        {
            return None;
        }
        let kept = &subject[..subject.floor_char_boundary(MAX_SUBJECT_BYTES)];
        let ellipsis = if kept.len() < subject.len() { "…" } else { "" };
        let on_one_line = kept.split_whitespace().collect::<Vec<_>>().join(" ");
        let mut message = message.replace("{}", &printable(&(on_one_line + ellipsis)));
        self.counts[severity as usize] += 1;
        if self.counts[severity as usize] == MAX_DIAGNOSTICS {
            message += &format!(" (The list stops here, at {MAX_DIAGNOSTICS}.)");
        }
        self.found.push(Diagnostic { cause, span, message, rewrite: None });
        self.found.last_mut()
    }

    /// Takes over what another list has found.
    pub fn append(&mut self, other: Self) {
        other.found.iter().for_each(|found| self.counts[found.severity as usize] += 1);
        self.found.extend(other.found);
    }

    /// Drops each diagnostic that has one of these codes and starts in that code's span, whether it is found already or later.
    /// Errors are never dropped.
    pub fn silence(&mut self, places: Vec<(Code, Span)>) {
        self.silenced.extend(places.into_iter().map(|(code, span)| (code as usize, span)));
        sort_by_number(&mut self.silenced, |(_, span)| span.start.into());
        sort_by_number(&mut self.silenced, |&(code, _)| code as u64);
        self.silenced.dedup_by(|(code, span), (earlier_code, earlier)| {
            let overlaps = code == earlier_code && span.start <= earlier.end;
            earlier.end = earlier.end.max(if overlaps { span.end } else { 0 });
            overlaps
        });
        for found in std::mem::take(&mut self.found) {
            match found.severity != Severity::Error && self.is_silenced(found.code, found.span) {
                true => self.counts[found.severity as usize] -= 1,
                false => self.found.push(found),
            }
        }
    }

    pub fn is_silenced(&self, code: Code, span: Span) -> bool {
        let place = (code as usize, span.start);
        let before = self.silenced.partition_point(|&(code, span)| (code, span.start) <= place);
        self.silenced[..before].last().is_some_and(|it| it.0 == place.0 && place.1 < it.1.end)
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

    /// The correction with this code at this place, unless it was left out.
    pub fn correction_mut(&mut self, code: Code, span: Span) -> Option<&mut Diagnostic> {
        let wanted = (code, Severity::Correction, span);
        self.found.iter_mut().find(|it| (it.code, it.severity, it.span) == wanted)
    }

    /// In the order of the source.
    pub fn into_sorted(mut self) -> Vec<Diagnostic> {
        sort_by_number(&mut self.found, |diagnostic| diagnostic.span.start.into());
        self.found
    }
}

//! Diagnostics as the public API gives them, with lines, columns and UTF-16 offsets.

use std::ops::Range;

use serde::Serialize;
use vuepeg_base::{Cause, Code, Diagnostics, Positions, Severity, Span, printable};

use crate::input::Input;

/// An error, tip, warning or correction, and its place in the source.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Diagnostic {
    /// A name that never changes, such as `unclosed-tag`.
    pub code: &'static str,
    /// What is wrong, for people.
    pub msg: String,
    /// A way to fix it.
    pub help: &'static str,
    /// In UTF-16 units, as JavaScript counts.
    pub start: usize,
    /// Where it ends, in the same units.
    pub end: usize,
    /// From 1.
    pub line: usize,
    /// From 1, in UTF-16 units.
    pub column: usize,
    /// `start..end` in bytes, as Rust counts.
    #[serde(skip)]
    pub bytes: Range<usize>,
    /// The rewrite that the author certainly meant.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fix: Option<Rewrite>,
    /// Rewrites that a person has to choose.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub suggestions: Vec<Rewrite>,
    /// For the npm package: it is an error in production too.
    #[doc(hidden)]
    #[serde(skip)]
    pub stops_every_build: bool,
}

/// Other text for a part of the source.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Rewrite {
    /// What it does, for people.
    pub title: String,
    /// In UTF-16 units.
    pub start: usize,
    /// Where the part ends, in the same units.
    pub end: usize,
    /// What takes its place.
    pub text: String,
    /// `start..end` in bytes.
    #[serde(skip)]
    pub bytes: Range<usize>,
}

/// What [`check`](crate::check) finds.
#[derive(Clone, Debug, Default, Serialize)]
#[non_exhaustive]
pub struct Report {
    /// What keeps the template from compiling.
    pub errors: Vec<Diagnostic>,
    /// Advice that Vue's compiler gives too.
    pub tips: Vec<Diagnostic>,
    /// Where the code is valid, but does not do what the template says.
    pub warnings: Vec<Diagnostic>,
    /// Where the code does what the template says, and that of Vue's compiler does not. They call for no action.
    pub corrections: Vec<Diagnostic>,
}

impl Diagnostic {
    /// For the command line, which finds faults before there is a source.
    #[doc(hidden)]
    pub fn about_file(code: Code, subject: &str) -> Self {
        let (cause, span) = (Cause::from(code), Span::default());
        let message = cause.message.replace("{}", &printable(subject));
        let found = vuepeg_base::Diagnostic { cause, span, message, rewrite: None };
        Self::new(found, "", &Positions::new(""))
    }

    fn new(found: vuepeg_base::Diagnostic, file: &str, positions: &Positions) -> Self {
        let Range { start, end } = found.span.range();
        let bytes = file.floor_char_boundary(start)..file.ceil_char_boundary(end);
        let (start, end) = (positions.at(bytes.start), positions.at(bytes.end));
        let is_certain = found.rewrite.as_ref().is_some_and(|it| it.is_certain);
        let mut rewrite =
            found.rewrite.map(|vuepeg_base::Rewrite { span, text, title, .. }| {
                let [start, end] =
                    [span.start, span.end].map(|at| positions.at(at as usize).offset);
                Rewrite { title, start, end, text, bytes: span.range() }
            });
        Self {
            code: found.cause.code.name(),
            msg: found.message,
            help: found.cause.help,
            start: start.offset,
            end: end.offset,
            line: start.line + 1,
            column: start.column + 1,
            bytes,
            fix: rewrite.take_if(|_| is_certain),
            suggestions: rewrite.into_iter().collect(),
            stops_every_build: found.cause.stops_every_build(),
        }
    }
}

impl Report {
    /// The input's own diagnostics, then those about its template, each placed in the file.
    pub(crate) fn new(input: &Input, about_template: Diagnostics) -> Self {
        let mut all = input.diagnostics.clone().into_sorted();
        for mut found in about_template.into_sorted() {
            found.span = input.in_file(found.span);
            found.rewrite.iter_mut().for_each(|it| it.span = input.in_file(it.span));
            all.push(found);
        }
        let mut report = Self::default();
        let ends =
            all.iter().map(|it| it.span.end.max(it.rewrite.as_ref().map_or(0, |it| it.span.end)));
        let Some(furthest) = ends.max() else { return report };
        let file = &input.file[..input.file.ceil_char_boundary(furthest as usize)];
        let positions = Positions::new(file);
        for found in all {
            let list = match found.severity {
                Severity::Error => &mut report.errors,
                Severity::Tip => &mut report.tips,
                Severity::Warning => &mut report.warnings,
                Severity::Correction => &mut report.corrections,
            };
            list.push(Diagnostic::new(found, file, &positions));
        }
        report
    }
}

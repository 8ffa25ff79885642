use std::ops::Range;

use serde::Serialize;
use vuepeg_base::{Diagnostics, Positions, Severity, printable};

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
#[derive(Clone, Debug, Serialize)]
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
    pub fn about_file(code: vuepeg_base::Code, subject: &str) -> Self {
        let (msg, help) = (code.message().replace("{}", &printable(subject)), code.fix());
        let (code, fix, suggestions) = (code.name(), None, Vec::new());
        Self {
            code,
            msg,
            help,
            start: 0,
            end: 0,
            line: 1,
            column: 1,
            bytes: 0..0,
            fix,
            suggestions,
            stops_every_build: true,
        }
    }
}

/// Places the diagnostics in the file, and sorts them by severity.
pub(crate) fn report(
    input: &Input,
    about_file: Diagnostics,
    about_template: Diagnostics,
) -> Report {
    let mut report = Report {
        errors: Vec::new(),
        tips: Vec::new(),
        warnings: Vec::new(),
        corrections: Vec::new(),
    };
    let mut found = about_file.into_sorted();
    found.extend(about_template.into_sorted().into_iter().map(|mut diagnostic| {
        diagnostic.span = input.in_file(diagnostic.span);
        diagnostic.rewrite.iter_mut().for_each(|it| it.span = input.in_file(it.span));
        diagnostic
    }));
    let ends =
        found.iter().map(|it| it.span.end.max(it.rewrite.as_ref().map_or(0, |it| it.span.end)));
    let Some(furthest) = ends.max() else {
        return report;
    };
    let file = &input.file[..input.file.ceil_char_boundary(furthest as usize)];
    let positions = Positions::new(file);
    for vuepeg_base::Diagnostic {
        code,
        severity,
        stops_every_build,
        span,
        message,
        help,
        rewrite,
    } in found
    {
        let bytes = file.floor_char_boundary(span.start as usize)
            ..file.ceil_char_boundary(span.end as usize);
        let (start, end) = (positions.at(bytes.start), positions.at(bytes.end));
        let list = match severity {
            Severity::Error => &mut report.errors,
            Severity::Tip => &mut report.tips,
            Severity::Warning => &mut report.warnings,
            Severity::Correction => &mut report.corrections,
        };
        let is_certain = rewrite.as_ref().is_some_and(|it| it.is_certain);
        let mut rewrite = rewrite.map(|vuepeg_base::Rewrite { span, text, title, .. }| {
            let [start, end] = [span.start, span.end].map(|at| positions.at(at as usize).offset);
            Rewrite { title, start, end, text, bytes: span.range() }
        });
        list.push(Diagnostic {
            code: code.name(),
            msg: message,
            help,
            start: start.offset,
            end: end.offset,
            line: start.line + 1,
            column: start.column + 1,
            bytes,
            fix: rewrite.take_if(|_| is_certain),
            suggestions: rewrite.into_iter().collect(),
            stops_every_build,
        });
    }
    report
}

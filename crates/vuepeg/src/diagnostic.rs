use std::ops::Range;

use serde::Serialize;
use vuepeg_base::{Diagnostics, Positions, Severity, printable};

use crate::input::Input;

/// An error, tip or warning, and its place in the source.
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
}

impl Diagnostic {
    /// For the command line, which finds faults before there is a source.
    #[doc(hidden)]
    pub fn about_file(code: vuepeg_base::Code, subject: &str) -> Self {
        let (msg, help) = (code.message().replace("{}", &printable(subject)), code.fix());
        Self { code: code.name(), msg, help, start: 0, end: 0, line: 1, column: 1, bytes: 0..0 }
    }
}

/// Places the diagnostics in the file, and sorts them by severity.
pub(crate) fn report(
    input: &Input,
    about_file: Diagnostics,
    about_template: Diagnostics,
) -> Report {
    let mut report = Report { errors: Vec::new(), tips: Vec::new(), warnings: Vec::new() };
    let mut found = about_file.into_sorted();
    found.extend(about_template.into_sorted().into_iter().map(|mut diagnostic| {
        diagnostic.span = input.in_file(diagnostic.span);
        diagnostic
    }));
    let Some(furthest) = found.iter().map(|diagnostic| diagnostic.span.end).max() else {
        return report;
    };
    let file = &input.file[..input.file.ceil_char_boundary(furthest as usize)];
    let positions = Positions::new(file);
    for vuepeg_base::Diagnostic { code, span, message } in found {
        let bytes = file.floor_char_boundary(span.start as usize)
            ..file.ceil_char_boundary(span.end as usize);
        let (start, end) = (positions.at(bytes.start), positions.at(bytes.end));
        let list = match code.severity() {
            Severity::Error => &mut report.errors,
            Severity::Tip => &mut report.tips,
            Severity::Warning => &mut report.warnings,
        };
        list.push(Diagnostic {
            code: code.name(),
            msg: message,
            help: code.fix(),
            start: start.offset,
            end: end.offset,
            line: start.line + 1,
            column: start.column + 1,
            bytes,
        });
    }
    report
}

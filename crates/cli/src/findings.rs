//! A file's diagnostics, and the forms in which they are printed.

use std::borrow::Cow;
use std::fmt::Write;

use serde::Serialize;
use vuepeg::{Diagnostic, Rewrite};
use vuepeg_base::{Code, Severity, printable, sort_by_number};

use crate::file::File;
use crate::frame;
use crate::inputs::Fault;
use crate::status::Status;

#[derive(Default, Serialize)]
pub struct Findings {
    pub errors: Vec<Diagnostic>,
    pub tips: Vec<Diagnostic>,
    /// Only `check` gives these, and the corrections.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub warnings: Option<Vec<Diagnostic>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub corrections: Option<Vec<Diagnostic>>,
    /// Whether people are shown the corrections. JSON always has them.
    #[serde(skip)]
    pub shows_corrections: bool,
    /// Whether the file could not be read, or its output not written.
    #[serde(skip)]
    pub failed: bool,
    /// Whether `check` found no template in HTML.
    #[serde(skip)]
    pub lacks_template: bool,
    /// How many fixes `check` has written.
    #[serde(skip)]
    pub fixed: usize,
}

impl From<Fault> for Findings {
    fn from(Fault(code, subject): Fault) -> Self {
        let errors = vec![Diagnostic::about_file(code, &subject)];
        Self { errors, failed: code != Code::FileTooLarge, ..Self::default() }
    }
}

impl Findings {
    pub fn new(errors: Vec<Diagnostic>, tips: Vec<Diagnostic>) -> Self {
        Self { errors, tips, ..Self::default() }
    }

    pub fn status(&self) -> Status {
        match (self.failed, self.errors.is_empty()) {
            (true, _) => Status::Failed,
            (false, false) => Status::TemplateErrors,
            (false, true) => Status::Clean,
        }
    }

    /// In the order of the source.
    pub fn fixes(&self) -> impl Iterator<Item = &Rewrite> {
        self.in_source_order(true).into_iter().filter_map(|(_, found)| found.fix.as_ref())
    }

    fn in_source_order(&self, with_corrections: bool) -> Vec<(Severity, &Diagnostic)> {
        let errors = self.errors.iter().map(|found| (Severity::Error, found));
        let warnings = self.warnings.iter().flatten().map(|found| (Severity::Warning, found));
        let tips = self.tips.iter().map(|found| (Severity::Tip, found));
        let mut all: Vec<_> = errors.chain(warnings).chain(tips).collect();
        let corrections = self.corrections.iter().flatten().filter(|_| with_corrections);
        all.extend(corrections.map(|found| (Severity::Correction, found)));
        sort_by_number(&mut all, |(_, found)| found.start as u64);
        all
    }

    pub fn human(&self, file: &File, colour: bool) -> String {
        let found = self.in_source_order(self.shows_corrections).into_iter();
        found
            .map(|(severity, found)| frame::render(file, severity, found, colour) + "\n\n")
            .collect()
    }

    /// One line: the file's name, the fields of `product`, and the findings.
    pub fn json(&self, file: &File, product: impl Serialize) -> String {
        #[derive(Serialize)]
        struct Line<'a, T> {
            file: Cow<'a, str>,
            #[serde(flatten)]
            product: T,
            #[serde(flatten)]
            findings: &'a Findings,
        }
        let line = Line { file: file.name(), product, findings: self };
        escape_controls(serde_json::to_string(&line).expect("all keys are strings")) + "\n"
    }

    /// Workflow commands, which GitHub Actions shows as annotations.
    pub fn github(&self, file: &File) -> String {
        let data = |text: &str| text.replace('%', "%25").replace('\r', "%0D").replace('\n', "%0A");
        let name = file.path.strip_prefix(".").unwrap_or(file.path).to_string_lossy();
        let name = printable(&data(&name)).replace(':', "%3A").replace(',', "%2C");
        let mut commands = String::new();
        for (severity, found) in self.in_source_order(self.shows_corrections) {
            let level = match severity {
                Severity::Error => "error",
                Severity::Warning => "warning",
                Severity::Tip | Severity::Correction => "notice",
            };
            let Diagnostic { code, line, column, msg, help, .. } = found;
            let message = data(&format!("{msg} {help}"));
            let place = format!("file={name},line={line},col={column}");
            let _ = writeln!(commands, "::{level} {place},title={code}::{message}");
        }
        commands
    }
}

/// JSON lets DEL and U+0080 to U+009F stand as they are, but a terminal obeys some.
fn escape_controls(json: String) -> String {
    let (mut escaped, mut copied) = (String::new(), 0);
    // These bytes start such characters. Most lines have neither.
    for at in memchr::memchr2_iter(0x7f, 0xc2, json.as_bytes()) {
        if let Some(control) = json[at..].chars().next().filter(|it| it.is_control()) {
            let _ = write!(escaped, "{}\\u{:04x}", &json[copied..at], u32::from(control));
            copied = at + control.len_utf8();
        }
    }
    if copied == 0 { json } else { escaped + &json[copied..] }
}

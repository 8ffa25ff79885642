//! `vuepeg check`.

use std::io::Write;

use clap::{Args, ValueEnum};
use vuepeg::{Diagnostic, Options};
use vuepeg_base::{Code, Severity};

use crate::arguments::{InputArguments, TemplateArguments};
use crate::batch::{self, Outcome, Tally, Task, unless_pipe_closed};
use crate::file::File;
use crate::findings::Findings;
use crate::inputs;
use crate::status::{Status, Stop};
use crate::system::Stream;

#[derive(Args)]
pub struct Arguments {
    #[command(flatten)]
    inputs: InputArguments,

    /// How to report
    #[arg(long, value_enum, default_value = "human")]
    format: Format,

    /// Exit with 1 on a warning too
    #[arg(long)]
    deny_warnings: bool,

    /// Leave out the warnings or tips with this code
    #[arg(long, value_name = "CODE", value_delimiter = ',', value_parser = allowable_code)]
    allow: Vec<&'static str>,

    #[command(flatten)]
    template: TemplateArguments,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Format {
    /// Code frames, and a count
    Human,
    /// A line for each input
    Json,
    /// Annotations for GitHub Actions
    Github,
}

fn allowable_code(name: &str) -> Result<&'static str, String> {
    let allowable = Code::ALL.iter().filter(|code| code.severity() != Severity::Error);
    let names: Vec<_> = allowable.map(|code| code.name()).collect();
    names
        .iter()
        .copied()
        .find(|known| *known == name)
        .ok_or_else(|| format!("only these warnings and tips can be allowed: {}", names.join(", ")))
}

pub fn run(arguments: Arguments) -> Result<Status, Stop> {
    let Arguments { inputs: given, format, deny_warnings, allow, template } = arguments;
    let check = Check { options: template.options()?, format, allow };
    let tally = batch::run(&check, inputs::expand(&given.paths), given.jobs)?;
    if format == Format::Human {
        unless_pipe_closed(writeln!(Stream::Out, "{}", summary(&tally)))?;
    }
    let denied = deny_warnings && tally.warnings > 0;
    Ok(tally.status.max(if denied { Status::TemplateErrors } else { Status::Clean }))
}

fn summary(tally: &Tally) -> String {
    let counts = [
        ("file", tally.files),
        ("error", tally.errors),
        ("warning", tally.warnings),
        ("tip", tally.tips),
    ];
    let [files, errors, warnings, tips] =
        counts.map(|(noun, count)| format!("{count} {noun}{}", if count == 1 { "" } else { "s" }));
    format!("Checked {files}: {errors}, {warnings}, {tips}.")
}

struct Check {
    options: Options,
    format: Format,
    allow: Vec<&'static str>,
}

impl Check {
    fn report(&self, file: &File, findings: Findings) -> Outcome {
        let stdout = match self.format {
            Format::Json => return Outcome::json(file, (), findings),
            Format::Github => findings.github(file),
            Format::Human if findings.failed => String::new(),
            Format::Human => findings.human(file, Stream::Out.has_colour()),
        };
        Outcome::reported(file, stdout, findings)
    }

    fn not_allowed(&self, mut found: Vec<Diagnostic>) -> Vec<Diagnostic> {
        found.retain(|found| !self.allow.contains(&found.code));
        found
    }
}

impl Task for Check {
    fn run(&self, file: &File) -> Outcome {
        let report = vuepeg::check(file.source(), &self.options);
        let findings = Findings::new(report.errors, self.not_allowed(report.tips));
        self.report(
            file,
            Findings { warnings: Some(self.not_allowed(report.warnings)), ..findings },
        )
    }

    fn refuse(&self, file: &File, findings: Findings) -> Outcome {
        self.report(file, Findings { warnings: Some(Vec::new()), ..findings })
    }
}

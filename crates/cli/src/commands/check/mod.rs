//! `vuepeg check`.

mod fix;
mod summary;

use std::io::Write;
use std::path::PathBuf;

use clap::{Args, ValueEnum};
use vuepeg::checking::{self, Files, Project};
use vuepeg::{Diagnostic, Options};
use vuepeg_base::Code;

use crate::arguments::{InputArguments, TemplateArguments, path};
use crate::batch::{self, Outcome, Task, unless_pipe_closed};
use crate::disk::Disk;
use crate::file::File;
use crate::findings::Findings;
use crate::inputs::{self, is_stdin};
use crate::status::{Status, Stop};
use crate::system::Stream;

#[derive(Args)]
#[command(mut_arg("paths", |paths| paths.required(false).required_unless_present("stdin_filename")))]
pub struct Arguments {
    #[command(flatten)]
    inputs: InputArguments,

    /// How to report
    #[arg(long, value_enum, default_value = "human")]
    format: Format,

    /// Exit with 1 on a warning too
    #[arg(long)]
    deny_warnings: bool,

    /// Also show where vuepeg's code is right and Vue's is not; JSON always has these
    #[arg(long)]
    corrections: bool,

    /// Leave out the warnings, tips or corrections with this code
    #[arg(long, value_name = "CODE", value_delimiter = ',', value_parser = allowable_code)]
    allow: Vec<&'static str>,

    /// Rewrite the files where it is certain what was meant
    #[arg(long)]
    fix: bool,

    /// Check standard input as if it were this file, such as an editor's unsaved buffer
    #[arg(long, value_name = "FILE", value_parser = path())]
    stdin_filename: Option<PathBuf>,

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
    let names: Vec<_> = Code::silenceable().map(Code::name).collect();
    names.iter().copied().find(|known| *known == name).ok_or_else(|| {
        format!("only these warnings, tips and corrections can be allowed: {}", names.join(", "))
    })
}

pub fn run(mut arguments: Arguments) -> Result<Status, Stop> {
    if arguments.inputs.paths.is_empty() {
        arguments.inputs.paths.push("-".into());
    }
    let Arguments { inputs: given, stdin_filename, template, .. } = &arguments;
    let has_stdin = given.paths.iter().any(|path| is_stdin(path));
    if stdin_filename.is_some() && !has_stdin {
        return Err(Stop(
            "--stdin-filename names standard input, which is not among the inputs".into(),
        ));
    }
    if arguments.fix && has_stdin {
        return Err(Stop(
            "--fix can't write to standard input. --format json gives each fix".into(),
        ));
    }
    let project = &Project::of_paths(&Disk, &given.paths);
    let check = Check { arguments: &arguments, options: template.options()?, project };
    let tally = batch::run(&check, inputs::expand(&given.paths), given.jobs)?;
    let wants_names = !arguments.allow.contains(&Code::UndefinedName.name());
    let notes = if wants_names { summary::unchecked_names(project) } else { String::new() };
    unless_pipe_closed(match arguments.format {
        Format::Human => writeln!(Stream::Out, "{notes}{}", summary::counts(&tally)),
        Format::Json | Format::Github => write!(Stream::Err, "{notes}"),
    })?;
    let denied = arguments.deny_warnings && tally.warnings > 0;
    Ok(tally.status.max(if denied { Status::TemplateErrors } else { Status::Clean }))
}

struct Check<'p> {
    options: Options,
    project: &'p Project<'p>,
    arguments: &'p Arguments,
}

impl Check<'_> {
    /// Gives standard input the name from `--stdin-filename`.
    fn named<'f>(&'f self, file: &File<'f>) -> File<'f> {
        let name = self.arguments.stdin_filename.as_deref().filter(|_| is_stdin(file.path));
        File { path: name.unwrap_or(file.path), ..*file }
    }

    fn find(&self, file: &File) -> Findings {
        let place = Some((self.project, file.path));
        let (report, has_template) = checking::check(file.source(), &self.options, place, None);
        Findings {
            warnings: Some(self.not_allowed(report.warnings)),
            corrections: Some(self.not_allowed(report.corrections)),
            shows_corrections: self.arguments.corrections,
            lacks_template: !has_template,
            ..Findings::new(report.errors, self.not_allowed(report.tips))
        }
    }

    fn not_allowed(&self, mut found: Vec<Diagnostic>) -> Vec<Diagnostic> {
        found.retain(|found| !self.arguments.allow.contains(&found.code));
        found
    }

    fn report(&self, file: &File, findings: Findings) -> Outcome {
        let stdout = match self.arguments.format {
            Format::Json => return Outcome::json(file, (), findings),
            Format::Github => findings.github(file),
            Format::Human if findings.failed => String::new(),
            Format::Human => findings.human(file, Stream::Out.has_colour()),
        };
        Outcome::for_stdout(file, stdout, findings)
    }
}

impl Task for Check<'_> {
    fn run(&self, file: &File) -> Outcome {
        let file = &self.named(file);
        let findings = self.find(file);
        if !self.arguments.fix || findings.fixes().next().is_none() || !Disk.is_file(file.path) {
            return self.report(file, findings);
        }
        match fix::fix(file, findings, |file| self.find(file)) {
            Ok((text, findings)) => self.report(&File { text: &text, ..*file }, findings),
            Err(fault) => self.refuse(&File { text: "", ..*file }, fault.into()),
        }
    }

    fn refuse(&self, file: &File, findings: Findings) -> Outcome {
        self.report(
            &self.named(file),
            Findings { warnings: Some(Vec::new()), corrections: Some(Vec::new()), ..findings },
        )
    }
}

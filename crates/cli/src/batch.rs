//! Runs a task on every input, and prints what comes of each in the order of the inputs.

use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::panic::{AssertUnwindSafe, catch_unwind};

use serde::Serialize;
use vuepeg_base::Code;

use crate::file::{self, File};
use crate::findings::Findings;
use crate::inputs::{Fault, Input};
use crate::parallel::for_each_in_order;
use crate::progress::Progress;
use crate::status::{Status, Stop};
use crate::system::Stream;

/// What a command does with one file.
pub trait Task: Sync {
    fn run(&self, file: &File) -> Outcome;

    /// Reports a file that could not be read.
    fn refuse(&self, file: &File, findings: Findings) -> Outcome {
        Outcome::for_people(file, String::new(), findings)
    }
}

impl<F: Fn(&File) -> Outcome + Sync> Task for F {
    fn run(&self, file: &File) -> Outcome {
        self(file)
    }
}

/// Prints a line of JSON for each input: what the function gives, or its default for a file that can't be read.
pub struct JsonLines<F>(pub F);

impl<T: Default + Serialize, F: Fn(&File) -> (T, Findings) + Sync> Task for JsonLines<F> {
    fn run(&self, file: &File) -> Outcome {
        let (product, findings) = self.0(file);
        Outcome::json(file, product, findings)
    }

    fn refuse(&self, file: &File, findings: Findings) -> Outcome {
        Outcome::json(file, T::default(), findings)
    }
}

pub struct Outcome {
    pub stdout: String,
    pub stderr: String,
    pub findings: Findings,
}

impl Outcome {
    /// The findings go to standard error.
    pub fn for_people(file: &File, stdout: String, findings: Findings) -> Self {
        Self { stdout, stderr: findings.human(file, Stream::Err.has_colour()), findings }
    }

    /// `stdout` has the findings. A file that could not be read is named on standard error too.
    pub fn for_stdout(file: &File, stdout: String, findings: Findings) -> Self {
        if findings.failed {
            return Self::for_people(file, stdout, findings);
        }
        Self { stdout, stderr: String::new(), findings }
    }

    pub fn json(file: &File, product: impl Serialize, findings: Findings) -> Self {
        Self::for_stdout(file, findings.json(file, product), findings)
    }
}

#[derive(Default)]
pub struct Tally {
    pub status: Status,
    pub files: usize,
    pub errors: usize,
    pub warnings: usize,
    pub tips: usize,
    pub without_template: usize,
    pub fixable: usize,
    pub fixed: usize,
}

impl Tally {
    fn add(&mut self, findings: &Findings) {
        self.status = self.status.max(findings.status());
        self.files += 1;
        self.errors += findings.errors.len();
        self.warnings += findings.warnings.as_ref().map_or(0, Vec::len);
        self.tips += findings.tips.len();
        self.without_template += usize::from(findings.lacks_template);
        self.fixable += findings.fixes().count();
        self.fixed += findings.fixed;
    }
}

pub fn run(
    task: &dyn Task,
    inputs: impl Iterator<Item = Input>,
    jobs: Option<NonZeroUsize>,
) -> Result<Tally, Stop> {
    let jobs = jobs.or_else(|| std::thread::available_parallelism().ok()).map_or(1, usize::from);
    let mut progress = Progress::start();
    // A terminal without colour, such as `TERM=dumb`, can't erase the bar.
    let inputs: Box<dyn Iterator<Item = Input>> =
        if Stream::Err.is_terminal() && Stream::Err.has_colour() {
            let all: Vec<_> = inputs.collect();
            progress.total = Some(all.len()).filter(|&total| total > 1);
            Box::new(all.into_iter())
        } else {
            Box::new(inputs)
        };
    let mut tally = Tally::default();
    let printed = for_each_in_order(
        inputs,
        jobs,
        |input| input.is_stream,
        |input| work(task, input),
        |outcome| {
            tally.add(&outcome.findings);
            progress.print(&outcome.stdout, &outcome.stderr, tally.files)
        },
    );
    drop(progress);
    if tally.files == 0 {
        let _ = writeln!(Stream::Err, "No .vue files were found.");
    }
    unless_pipe_closed(printed).map(|()| tally)
}

/// A reader that has seen enough is no failure.
pub fn unless_pipe_closed(printed: io::Result<()>) -> Result<(), Stop> {
    match printed {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(Stop(format!("the output can't be written: {error}")))
        }
        _ => Ok(()),
    }
}

fn work(task: &dyn Task, Input { path, fault, .. }: &Input) -> Outcome {
    let run = |(text, _): (String, _)| {
        catch_unwind(AssertUnwindSafe(|| task.run(&File { path, text: &text })))
            .map_err(|_| Fault(Code::InternalError, String::new()))
    };
    fault
        .clone()
        .map_or_else(|| file::read(path), Err)
        .and_then(run)
        .unwrap_or_else(|fault| task.refuse(&File { path, text: "" }, fault.into()))
}

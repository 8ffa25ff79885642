//! Runs a task on every input, and prints what comes of each in the order of the inputs.

use std::io::{self, IsTerminal, Write};
use std::num::NonZeroUsize;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;
use vuepeg_base::Code;

use crate::file::{self, File};
use crate::findings::Findings;
use crate::inputs::{Fault, Input};
use crate::parallel::for_each_in_order;
use crate::status::{Status, Stop};

/// A shorter run shows no progress bar.
const LONG_RUN: Duration = Duration::from_millis(300);

pub trait Task: Sync {
    fn run(&self, file: &File) -> Outcome;

    /// Reports a file that could not be read.
    fn refuse(&self, file: &File, findings: Findings) -> Outcome {
        Outcome::for_people(file, String::new(), findings)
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
        Self { stdout, stderr: findings.human(file, console::colors_enabled_stderr()), findings }
    }

    /// `stdout` has the findings. A file that could not be read is named on standard error too.
    pub fn reported(file: &File, stdout: String, findings: Findings) -> Self {
        if findings.failed {
            return Self::for_people(file, stdout, findings);
        }
        Self { stdout, stderr: String::new(), findings }
    }

    pub fn json(file: &File, product: impl Serialize, findings: Findings) -> Self {
        Self::reported(file, findings.json(file, product), findings)
    }
}

#[derive(Default)]
pub struct Tally {
    pub status: Status,
    pub files: usize,
    pub errors: usize,
    pub warnings: usize,
    pub tips: usize,
}

impl Tally {
    fn add(&mut self, findings: &Findings) {
        self.status = self.status.max(findings.status());
        self.files += 1;
        self.errors += findings.errors.len();
        self.warnings += findings.warnings.as_ref().map_or(0, Vec::len);
        self.tips += findings.tips.len();
    }
}

pub fn run(
    task: &dyn Task,
    inputs: impl Iterator<Item = Input>,
    jobs: Option<NonZeroUsize>,
) -> Result<Tally, Stop> {
    let jobs = jobs.or_else(|| std::thread::available_parallelism().ok()).map_or(1, usize::from);
    let mut progress = Progress { started: Instant::now(), total: None, bar: None };
    let inputs: Box<dyn Iterator<Item = Input>> = if io::stderr().is_terminal() {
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
            progress.print(&outcome, tally.files)
        },
    );
    progress.bar.inspect(|bar| bar.finish_and_clear());
    if tally.files == 0 {
        let _ = writeln!(io::stderr(), "No .vue files were found.");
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
    let run = |text: String| {
        catch_unwind(AssertUnwindSafe(|| task.run(&File { path, text: &text })))
            .map_err(|_| Fault(Code::InternalError, String::new()))
    };
    fault
        .clone()
        .map_or_else(|| file::read(path), Err)
        .and_then(run)
        .unwrap_or_else(|fault| task.refuse(&File { path, text: "" }, fault.into()))
}

struct Progress {
    started: Instant,
    /// Known only where a bar can be shown.
    total: Option<usize>,
    bar: Option<ProgressBar>,
}

impl Progress {
    fn print(&mut self, Outcome { stdout, stderr, .. }: &Outcome, done: usize) -> io::Result<()> {
        let print = || {
            // The files are still worth finishing when nobody reads the remarks.
            let _ = io::stderr().write_all(stderr.as_bytes());
            io::stdout().write_all(stdout.as_bytes())
        };
        let Some(total) = self.total.filter(|_| self.started.elapsed() > LONG_RUN) else {
            return print();
        };
        let bar = self.bar.get_or_insert_with(|| {
            let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} files");
            ProgressBar::new(total as u64).with_style(style.expect("the template is valid"))
        });
        bar.set_position(done as u64);
        let reaches_terminal =
            !stderr.is_empty() || !stdout.is_empty() && io::stdout().is_terminal();
        if reaches_terminal { bar.suspend(print) } else { print() }
    }
}

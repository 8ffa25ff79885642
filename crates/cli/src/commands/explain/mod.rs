//! `vuepeg explain`.

mod advice;
mod json;
mod page;
mod summary;
mod text;

use std::cmp::Reverse;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use clap::{Args, ValueEnum};
use vuepeg::Options;
use vuepeg_base::printable;

use crate::arguments::{InputArguments, TemplateArguments, path};
use crate::batch::{self, JsonLines, Outcome, unless_pipe_closed};
use crate::file::File;
use crate::findings::Findings;
use crate::inputs;
use crate::status::{Status, Stop};
use crate::system::{Stream, canonicalize};
use crate::write::{Staged, stage};
use summary::{Counts, Explained};

/// The outlines of more templates would push the overview off the screen.
const MOST_OUTLINES: usize = 5;

#[derive(Args)]
pub struct Arguments {
    #[command(flatten)]
    inputs: InputArguments,

    /// What to print
    #[arg(long, value_enum, default_value = "human")]
    format: Format,

    /// List the elements of every template, even of more than five
    #[arg(long)]
    all: bool,

    /// Write a self-contained page instead, with the source coloured by kind
    #[arg(long, value_name = "OUT", value_parser = path(), conflicts_with = "format")]
    html: Option<PathBuf>,

    #[command(flatten)]
    template: TemplateArguments,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Format {
    /// What is worth changing, and an outline of the elements
    Human,
    /// A line for each input
    Json,
}

pub fn run(arguments: Arguments) -> Result<Status, Stop> {
    let Arguments { inputs: given, format, all, html, template } = arguments;
    if let Some(out) = html.as_deref().filter(|out| is_template(out, &given.paths)) {
        return Err(Stop(format!("--html would overwrite a template: {}", out.display())));
    }
    let (options, inputs) = (template.options()?, inputs::expand(&given.paths));
    if format == Format::Json {
        let task = JsonLines(|file: &File| json::explain(file, &options));
        return Ok(batch::run(&task, inputs, given.jobs)?.status);
    }
    let (as_page, may_be_several) = (html.is_some(), given.may_be_several());
    let done = Mutex::new(Vec::new());
    let task = |file: &File| {
        let (nodes, report) = vuepeg::explain::explain(file.source(), &options);
        let done = || done.lock().unwrap_or_else(PoisonError::into_inner);
        let mut stdout = String::new();
        if !nodes.is_empty() {
            let advice = advice::advice(file.text, &nodes);
            let may_be_shown = all || done().len() < MOST_OUTLINES;
            let details = match as_page {
                true => page::section(file.text, &nodes, &advice),
                false if may_be_shown => text::outline(file.text, &nodes, &advice),
                false => String::new(),
            };
            let (name, counts) = (file.printable_name(), Counts::of(&nodes));
            let obstacles = nodes.iter().filter_map(|it| Some(it.barrier()?.obstacle)).collect();
            done().push(Explained { name, counts, obstacles, advice, details });
        } else if report.errors.is_empty() && !as_page && !may_be_several {
            stdout = format!("{}: no template\n", file.printable_name());
        }
        Outcome::for_people(file, stdout, Findings::new(report.errors, Vec::new()))
    };
    let tally = batch::run(&task, inputs, given.jobs)?;
    let mut ranked = done.into_inner().unwrap_or_else(PoisonError::into_inner);
    ranked.sort_by(|a, b| {
        (Reverse(a.counts.rebuilt), &a.name).cmp(&(Reverse(b.counts.rebuilt), &b.name))
    });

    let printed = match html {
        Some(out) => Stream::Out.write_all(write_page(&out, &ranked, &options)?.as_bytes()),
        None => print(&ranked, &options, all),
    };
    unless_pipe_closed(printed).map(|()| tally.status)
}

/// Gives the words to print.
fn write_page(out: &Path, ranked: &[Explained], options: &Options) -> Result<String, Stop> {
    if ranked.is_empty() {
        return Ok("No template could be explained, so no page was written.\n".into());
    }
    let failed = |error| Stop(format!("{} can't be written: {error}", out.display()));
    stage(out, &page::document(ranked, options)).and_then(Staged::commit).map_err(failed)?;
    Ok(format!("Wrote {}: {}\n", printable(&out.to_string_lossy()), Counts::total(ranked)))
}

fn print(ranked: &[Explained], options: &Options, all: bool) -> io::Result<()> {
    let mut out = Stream::Out;
    if let [Explained { name, counts, details, .. }] = ranked {
        return write!(out, "{name}: {counts}\n{}{details}", counts.switches(options));
    }
    if !ranked.is_empty() {
        write!(out, "{}", text::overview(ranked, options))?;
    }
    if !all && ranked.len() > MOST_OUTLINES {
        return writeln!(out, "\nTo see the elements of a file, explain it alone, or add --all.");
    }
    ranked.iter().try_for_each(|it| write!(out, "\n{}: {}\n{}", it.name, it.counts, it.details))
}

fn is_template(out: &Path, given: &[PathBuf]) -> bool {
    let is_given =
        |out: PathBuf| given.iter().any(|path| canonicalize(path).is_ok_and(|path| path == out));
    inputs::is_component(out) || canonicalize(out).is_ok_and(is_given)
}

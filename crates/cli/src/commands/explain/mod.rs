//! `vuepeg explain`.

mod page;
mod summary;
mod text;

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use clap::Args;
use vuepeg::Options;

use crate::arguments::{InputArguments, TemplateArguments};
use crate::batch::{self, Outcome, Task, unless_pipe_closed};
use crate::file::File;
use crate::findings::Findings;
use crate::inputs;
use crate::status::{Status, Stop};
use crate::write::{Staged, stage};
use summary::{Counts, Explained};

#[derive(Args)]
pub struct Arguments {
    #[command(flatten)]
    inputs: InputArguments,

    /// Write a self-contained page instead, with the source coloured by kind
    #[arg(long, value_name = "OUT")]
    html: Option<PathBuf>,

    #[command(flatten)]
    template: TemplateArguments,
}

struct Explain {
    options: Options,
    as_page: bool,
    done: Mutex<Vec<Explained>>,
}

pub fn run(Arguments { inputs: given, html, template }: Arguments) -> Result<Status, Stop> {
    if let Some(out) = html.as_deref().filter(|out| is_template(out, &given.paths)) {
        return Err(Stop(format!("--html would overwrite a template: {}", out.display())));
    }
    let task =
        Explain { options: template.options()?, as_page: html.is_some(), done: Mutex::default() };
    let tally = batch::run(&task, inputs::expand(&given.paths), given.jobs)?;
    let mut ranked = task.done.into_inner().unwrap_or_else(|poisoned| poisoned.into_inner());
    ranked
        .sort_by(|a, b| b.counts.rebuilt.cmp(&a.counts.rebuilt).then_with(|| a.name.cmp(&b.name)));

    let last_words = match html {
        Some(_) if ranked.is_empty() => {
            "No template could be explained, so no page was written.\n".into()
        }
        Some(out) => {
            let failed = |error| Stop(format!("{} can't be written: {error}", out.display()));
            stage(&out, &page::document(&ranked)).and_then(Staged::commit).map_err(failed)?;
            format!(
                "Wrote {}: {}\n",
                out.display(),
                ranked.iter().map(|file| file.counts).sum::<Counts>()
            )
        }
        None if ranked.len() > 1 => text::ranking(&ranked),
        None => String::new(),
    };
    unless_pipe_closed(io::stdout().write_all(last_words.as_bytes()))?;
    Ok(tally.status)
}

fn is_template(out: &Path, given: &[PathBuf]) -> bool {
    let is_given =
        |out: PathBuf| given.iter().any(|path| path.canonicalize().is_ok_and(|path| path == out));
    inputs::is_component(out) || out.canonicalize().is_ok_and(is_given)
}

impl Task for Explain {
    fn run(&self, file: &File) -> Outcome {
        let (nodes, report) = vuepeg::explain::explain(file.source(), &self.options);
        let mut stdout = String::new();
        if !nodes.is_empty() {
            let (name, counts) = (file.printable_name(), Counts::of(&nodes));
            let html = if self.as_page { page::section(file.text, &nodes) } else { String::new() };
            if !self.as_page {
                stdout = format!("{name}: {counts}\n{}\n", text::outline(file.text, &nodes));
            }
            self.done.lock().unwrap_or_else(|poisoned| poisoned.into_inner()).push(Explained {
                name,
                counts,
                html,
            });
        } else if report.errors.is_empty() && !self.as_page {
            stdout = format!("{}: no template\n\n", file.printable_name());
        }
        Outcome::for_people(file, stdout, Findings::new(report.errors, Vec::new()))
    }
}

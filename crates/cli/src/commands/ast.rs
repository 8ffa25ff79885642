//! `vuepeg ast`.

use clap::{Args, ValueEnum};
use serde::Serialize;
use serde_json::value::RawValue;
use vuepeg::{Ast, Options};

use crate::arguments::{InputArguments, TemplateArguments};
use crate::batch::{self, Outcome, Task};
use crate::file::File;
use crate::findings::Findings;
use crate::inputs;
use crate::status::{Status, Stop};

#[derive(Args)]
pub struct Arguments {
    #[command(flatten)]
    inputs: InputArguments,

    /// What to print
    #[arg(long, value_enum, default_value = "tree")]
    format: Format,

    #[command(flatten)]
    template: TemplateArguments,
}

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    /// An outline that shows which nodes are static
    Tree,
    /// A line for each input, with the tree that vue-template-compiler gives
    Json,
}

pub fn run(Arguments { inputs: given, format, template }: Arguments) -> Result<Status, Stop> {
    let options = template.options()?;
    let task: &dyn Task = match format {
        Format::Tree => &Outlines { options, with_names: given.may_be_several() },
        Format::Json => &JsonLines(options),
    };
    Ok(batch::run(task, inputs::expand(&given.paths), given.jobs)?.status)
}

struct Outlines {
    options: Options,
    with_names: bool,
}

impl Task for Outlines {
    fn run(&self, file: &File) -> Outcome {
        let Ast { mut text, errors, tips, .. } = vuepeg::outline(file.source(), &self.options);
        if self.with_names && !text.is_empty() {
            text = format!("{}\n{text}\n", file.printable_name());
        }
        Outcome::for_people(file, text, Findings::new(errors, tips))
    }
}

struct JsonLines(Options);

#[derive(Default, Serialize)]
struct Tree {
    ast: Option<Box<RawValue>>,
}

impl Task for JsonLines {
    fn run(&self, file: &File) -> Outcome {
        let Ast { text, errors, tips, .. } = vuepeg::ast(file.source(), &self.0);
        let ast = Some(RawValue::from_string(text).expect("the tree is JSON"));
        Outcome::json(file, Tree { ast }, Findings::new(errors, tips))
    }

    fn refuse(&self, file: &File, findings: Findings) -> Outcome {
        Outcome::json(file, Tree::default(), findings)
    }
}

//! `vuepeg ast`.

use clap::{Args, ValueEnum};
use serde::Serialize;
use serde_json::value::RawValue;
use vuepeg::Ast;

use crate::arguments::{InputArguments, TemplateArguments};
use crate::batch::{self, JsonLines, Outcome, Task};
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

#[derive(Default, Serialize)]
struct Tree {
    ast: Option<Box<RawValue>>,
}

pub fn run(Arguments { inputs: given, format, template }: Arguments) -> Result<Status, Stop> {
    let (options, with_names) = (&template.options()?, given.may_be_several());
    let task: &dyn Task = match format {
        Format::Tree => &|file: &File| {
            let Ast { mut text, errors, tips, .. } = vuepeg::outline(file.source(), options);
            if with_names && !text.is_empty() {
                text = format!("{}\n{text}\n", file.printable_name());
            }
            Outcome::for_people(file, text, Findings::new(errors, tips))
        },
        Format::Json => &JsonLines(|file: &File| {
            let Ast { text, errors, tips, .. } = vuepeg::ast(file.source(), options);
            let ast = Some(RawValue::from_string(text).expect("the tree is JSON"));
            (Tree { ast }, Findings::new(errors, tips))
        }),
    };
    Ok(batch::run(task, inputs::expand(&given.paths), given.jobs)?.status)
}

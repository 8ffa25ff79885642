//! `vuepeg compile`.

use clap::{Args, ValueEnum};
use serde::Serialize;
use vuepeg::Options;

use crate::arguments::{InputArguments, TemplateArguments};
use crate::batch::{self, Outcome, Task};
use crate::file::File;
use crate::findings::Findings;
use crate::{Status, Stop, inputs};

#[derive(Args)]
pub struct Arguments {
    #[command(flatten)]
    inputs: InputArguments,

    /// What to print
    #[arg(long, value_enum)]
    format: Format,

    #[command(flatten)]
    template: TemplateArguments,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Format {
    /// A line for each input, with the code that vue-template-compiler gives
    Json,
}

pub fn run(arguments: Arguments) -> Result<Status, Stop> {
    let Arguments { inputs: given, format: Format::Json, template } = arguments;
    Ok(batch::run(&JsonLines(template.options()?), inputs::expand(&given.paths), given.jobs)?
        .status)
}

struct JsonLines(Options);

#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
struct Code {
    render: Option<String>,
    static_render_fns: Vec<String>,
}

impl Task for JsonLines {
    fn run(&self, file: &File) -> Outcome {
        let compiled = vuepeg::compile(file.source(), &self.0);
        let code = Code { render: compiled.render, static_render_fns: compiled.static_render_fns };
        Outcome::json(file, code, Findings::new(compiled.errors, compiled.tips))
    }

    fn refuse(&self, file: &File, findings: Findings) -> Outcome {
        Outcome::json(file, Code::default(), findings)
    }
}

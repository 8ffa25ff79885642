//! `vuepeg compile`.

use std::path::PathBuf;

use clap::{Args, ValueEnum};
use serde::Serialize;
use vuepeg::{Compiled, Optimize};

use super::module::Modules;
use crate::arguments::{InputArguments, TemplateArguments, path};
use crate::batch::{self, JsonLines};
use crate::file::File;
use crate::findings::Findings;
use crate::inputs;
use crate::out_dir::OutDir;
use crate::status::{Status, Stop};

#[derive(Args)]
pub struct Arguments {
    #[command(flatten)]
    inputs: InputArguments,

    /// What to print
    #[arg(long, value_enum, default_value = "module")]
    format: Format,

    /// Write each module to a file under DIR: App.vue becomes App.render.js
    #[arg(long, value_name = "DIR", value_parser = path())]
    out_dir: Option<PathBuf>,

    /// Add a source map: beside each file in --out-dir, otherwise inline
    #[arg(long)]
    source_map: bool,

    #[command(flatten)]
    template: TemplateArguments,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Format {
    /// An ES module that exports render and staticRenderFns
    Module,
    /// A line for each input, with the code that vue-template-compiler gives
    Json,
}

pub fn run(arguments: Arguments) -> Result<Status, Stop> {
    let Arguments { inputs: given, format, out_dir, source_map, template } = arguments;
    let options = template.options()?;
    let inputs = inputs::expand(&given.paths);
    if format == Format::Json {
        if out_dir.is_some() || source_map {
            return Err(Stop("--out-dir and --source-map need --format module".into()));
        }
        if options.optimize == Optimize::Blocks || options.skip_unchanged_children {
            return Err(Stop(
                "--optimize blocks and --skip-unchanged-children need --format module".into(),
            ));
        }
        let task = JsonLines(|file: &File| {
            let Compiled { render, static_render_fns, errors, tips, .. } =
                vuepeg::compile(file.source(), &options);
            (RenderFunctions { render, static_render_fns }, Findings::new(errors, tips))
        });
        return Ok(batch::run(&task, inputs, given.jobs)?.status);
    }
    let out_dir = out_dir.map(|path| OutDir::create(&path, &given.paths)).transpose()?;
    let modules = Modules { options, source_map, out_dir, with_names: given.may_be_several() };
    let tally = match &modules.out_dir {
        Some(out_dir) => batch::run(&modules, out_dir.claim_outputs(inputs), given.jobs),
        None => batch::run(&modules, inputs, given.jobs),
    };
    Ok(tally?.status)
}

#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
struct RenderFunctions {
    render: Option<String>,
    static_render_fns: Vec<String>,
}

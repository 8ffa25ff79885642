//! What the stages make of a template, each part with its place in the source.

use vuepeg_module::{ModuleForm, ModuleOptions, functions};

use crate::diagnostic::Report;
use crate::input::{Input, Source};
use crate::module::{Module, compile_module};
use crate::options::Options;
pub use crate::outline::{Line, outline};
use crate::pipeline;

/// A module, or without `module` the functions of [`crate::compile`]. The map leads to elements and texts too.
pub fn code(source: Source, options: &Options, module: Option<ModuleOptions>) -> Module {
    let options = &Options { maps_nodes: true, ..options.clone() };
    let is_module = module.is_some();
    let mut module = module.unwrap_or_default();
    module.source_map = Some(String::new());
    if is_module {
        return compile_module(source, options, &module);
    }
    module.form = ModuleForm::Declarations;
    let input = Input::new(source, options);
    let (made, found) = pipeline::run_stages(&input, options, &Default::default(), |it| {
        it.assemble(|stages, found| functions(stages).finish(input.file, &module, found))
    });
    Module::new(made.flatten(), Report::new(&input, found))
}

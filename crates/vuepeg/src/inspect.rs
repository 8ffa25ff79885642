//! What the stages make of a template, each part with its place in the source.

use vuepeg_module::{ModuleForm, ModuleOptions, Parts};

use crate::diagnostic::Report;
use crate::input::Source;
use crate::module::Module;
use crate::options::Options;
pub use crate::outline::Line;
use crate::outline::for_each_line;
use crate::pipeline;

/// Hands over each line of [`crate::outline`].
pub fn outline(source: Source, options: &Options, take: &mut dyn FnMut(Line)) {
    pipeline::run(source, options, |compilation| for_each_line(compilation, take));
}

/// A module, or without `module` the functions of [`crate::compile`]. The map leads to elements and texts too.
pub fn code(source: Source, options: &Options, module: Option<ModuleOptions>) -> Module {
    let options = &Options { maps_nodes: true, ..options.clone() };
    let is_module = module.is_some();
    let mut module = module.unwrap_or_default();
    module.source_map = Some(String::new());
    if is_module {
        return crate::compile_module(source, options, &module);
    }
    module.form = ModuleForm::Declarations;
    let (made, Report { errors, tips, .. }) = pipeline::run(source, options, |it| {
        let pipeline::Compilation {
            input,
            tree,
            generated,
            facts,
            scopes,
            soundness,
            diagnostics,
            ..
        } = it;
        let in_file = &|at| input.in_file((at..at).into()).start as usize;
        let parts = Parts { tree, generated, facts, scopes, soundness: *soundness, in_file };
        vuepeg_module::functions(parts).finish(input.file, &module, diagnostics)
    });
    Module::new(made.flatten(), errors, tips)
}

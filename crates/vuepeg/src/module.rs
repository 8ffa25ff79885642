//! Render functions as strict code without `with`, for bundlers.

use vuepeg_module::{Draft, Host, ModuleOptions, Parts, assemble};

use crate::diagnostic::{Diagnostic, Report};
use crate::input::Source;
use crate::options::{Options, Target};
use crate::pipeline::{self, Compilation};

/// What [`compile_module`] gives.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Module {
    /// Always valid. `None` for a component that has no inline HTML template, and for errors that leave no such code.
    pub code: Option<String>,
    /// The source map as JSON, if one was asked for and there is code.
    pub map: Option<String>,
    /// As from [`compile`](crate::compile), and for code that a module can't hold.
    pub errors: Vec<Diagnostic>,
    /// Advice that Vue's compiler gives too.
    pub tips: Vec<Diagnostic>,
}

/// Compiles a template to a module.
///
/// ```
/// use vuepeg::{ModuleOptions, Options, Source};
///
/// let source = Source::Template("<p>{{ greeting }}</p>");
/// let code = vuepeg::compile_module(source, &Options::default(), &ModuleOptions::default()).code.unwrap();
/// assert!(code.contains("return _c('p', [_vm._v(_vm._s(_vm.greeting))])"));
/// assert!(code.ends_with("export { render, staticRenderFns }\n"));
/// ```
pub fn compile_module(source: Source, options: &Options, module: &ModuleOptions) -> Module {
    let (made, Report { errors, tips, .. }) = pipeline::run_for(
        source,
        options,
        Some(module),
        |compilation| draft(compilation, module),
        |draft, input, diagnostics| draft?.finish(input.file, module, diagnostics),
    );
    let (code, map) = made.flatten().unzip();
    Module { code, map: map.flatten(), errors, tips }
}

fn draft(compilation: &mut Compilation, module: &ModuleOptions) -> Option<Draft> {
    let input = Some(compilation.input).filter(|input| !input.is_refused())?;
    let functional = module.functional || input.block().is_some_and(|block| block.functional);
    if !functional {
        pipeline::optimize_blocks(compilation);
    }
    let Compilation { options, tree, generated, facts, soundness, diagnostics, .. } = compilation;
    let in_file = &|at| input.in_file((at..at).into()).start as usize;
    let parts = Parts { tree, generated, facts, soundness: *soundness, in_file };
    assemble(parts, host(options, functional), module, diagnostics)
}

/// The declarations of render functions that another compiler generated, or why they can't be strict.
pub fn declarations_of(
    bodies: &[String],
    options: &Options,
    module: &ModuleOptions,
) -> Result<String, String> {
    vuepeg_module::declarations_of(bodies, host(options, module.functional), module)
}

fn host(options: &Options, functional: bool) -> Host<'_> {
    let always_gives_c = options.target == Target::Vue2_7;
    Host { functional, always_gives_c, setup_bindings: options.setup_bindings() }
}

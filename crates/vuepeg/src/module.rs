//! Render functions as strict code without `with`, for bundlers.

use std::ops::Range;

use vuepeg_base::{Code, Diagnostics};
use vuepeg_module::{Draft, Finished, ModuleOptions, assemble};
use vuepeg_project::script::{Dialect, summarize};
use vuepeg_rewrite::Context;

use crate::diagnostic::{Diagnostic, Report};
use crate::input::{Input, Source};
use crate::options::{Bindings, Options, Target};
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
    /// For the npm package: the parts of the code that the lowering to ES5 has left to Bublé.
    #[doc(hidden)]
    pub for_buble: Vec<Range<usize>>,
}

impl Module {
    pub(crate) fn new(made: Option<Finished>, Report { errors, tips, .. }: Report) -> Self {
        let (code, map, for_buble) =
            made.map_or_else(Default::default, |it| (Some(it.code), it.map, it.for_buble));
        Self { code, map, errors, tips, for_buble }
    }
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
    let mut input = Input::new(source, options);
    let bindings = options.bindings.is_none().then(|| setup_bindings(&mut input)).flatten();
    let with_bindings = bindings.map(|it| Options { bindings: Some(it), ..options.clone() });
    let options = with_bindings.as_ref().unwrap_or(options);
    let (draft, mut found) = pipeline::run_stages(&input, options, module, |it| draft(it, module));
    let made = draft.flatten().and_then(|draft| draft.finish(input.file, module, &mut found));
    Module::new(made, Report::new(&input, found))
}

/// What `compileScript` would give, for a component with `<script setup>`.
fn setup_bindings(input: &mut Input) -> Option<Bindings> {
    let scripts = input.scripts().filter(|_| input.template.is_some())?;
    let setup = scripts.setup?;
    let dialect =
        Dialect::of(scripts.language()).filter(|_| setup.non_empty_attribute("src").is_none());
    let Some(summary) = dialect.and_then(|dialect| summarize(&scripts.code(input.file), dialect))
    else {
        let span = setup.start_tag.clone().into();
        input.diagnostics.report(Code::SetupNotBound, span, "");
        return None;
    };
    let mut bindings = Bindings::default();
    bindings.kinds.extend(summary.top_level.into_iter().map(|(name, kind)| (name, kind.into())));
    Some(bindings)
}

fn draft(mut compilation: Compilation, module: &ModuleOptions) -> (Option<Draft>, Diagnostics) {
    if compilation.input.is_refused {
        return (None, compilation.diagnostics);
    }
    let functional = module.functional || compilation.input.functional;
    if !functional {
        compilation.optimize();
    }
    if !module.typescript || module.es5.is_some() {
        compilation.remove_types();
    }
    let context = Context { functional, ..context(compilation.options, module) };
    compilation.assemble(|parts, diagnostics| assemble(parts, context, module, diagnostics))
}

/// The declarations of render functions that another compiler generated, or why they can't be strict.
pub fn declarations_of(
    bodies: &[String],
    options: &Options,
    module: &ModuleOptions,
) -> Result<String, String> {
    let mut bodies = bodies.to_vec();
    if options.remove_types && !module.typescript {
        bodies.iter_mut().for_each(vuepeg_rewrite::blank_out_types);
    }
    vuepeg_module::declarations_of(&bodies, context(options, module))
}

fn context<'c>(options: &'c Options, module: &ModuleOptions) -> Context<'c> {
    let ModuleOptions { functional, typescript, .. } = *module;
    let (always_gives_c, setup_bindings) =
        (options.target == Target::Vue2_7, options.setup_bindings());
    Context { functional, always_gives_c, setup_bindings, typescript, own_prefix: None }
}

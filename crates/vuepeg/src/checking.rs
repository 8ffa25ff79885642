//! `check`: compiles a template, and then runs the linter on it.

use std::cell::LazyCell;
use std::path::Path;

use vuepeg_lint::{
    self as lint, lint_blocks, lint_template, silence_in_blocks, silence_in_template,
};
use vuepeg_module::ModuleOptions;
use vuepeg_project::Scope;
pub use vuepeg_project::{Files, Globals, Project};

use crate::diagnostic::{Diagnostic, Report};
use crate::input::{Input, Source};
use crate::options::{Options, Target};
use crate::pipeline::{self, Compilation};

/// What `check` knows beside the source.
#[derive(Clone, Copy, Default)]
pub struct Context<'c> {
    /// The project, and the component's path. Without them, a name could come from anywhere.
    pub place: Option<(&'c Project<'c>, &'c Path)>,
    /// What the component's template comes to, if that is in a language such as pug. Positions then refer to this.
    pub html: Option<&'c str>,
}

/// [`crate::check`], and whether there was a template to check.
pub fn check(
    source: Source,
    options: &Options,
    Context { place, html }: Context,
) -> (Report, bool) {
    let older = place
        .and_then(|(project, path)| for_older_vue(source, options, || project.vue_version(path)));
    let options = older.as_ref().unwrap_or(options);
    let mut input = Input::new(source, options);
    let mut ignored = Vec::new();
    if let Some((file, component)) = &input.component {
        ignored = silence_in_blocks(file, component, &mut input.diagnostics);
        lint_blocks(file, component, &mut input.diagnostics);
    }
    if let Some(html) = html {
        input = input.with_template(html, options);
    }
    let scope = LazyCell::new(|| {
        let ((project, path), (file, component)) = place.zip(input.component.as_ref())?;
        Scope::new(project, path, file, component)
    });
    let (linted, diagnostics) = pipeline::run_stages(&input, options, &Default::default(), |it| {
        let Compilation { tree, server, generated, facts, scopes, diagnostics, .. } = it;
        let parse_options = &options.for_lowering(tree.typescript).parse;
        silence_in_template(tree, parse_options, ignored, diagnostics);
        let (functional, component) = (input.functional, &|| scope.as_ref());
        let cx = lint::Context { tree, server, generated, facts, scopes, functional, component };
        lint_template(&cx, diagnostics);
    });
    (Report::new(&input, diagnostics), linted.is_some())
}

/// What compiling the template corrects, whatever its comments silence.
pub fn corrections(template: &str, options: &Options, module: &ModuleOptions) -> Vec<Diagnostic> {
    let input = Input::new(Source::Template(template), options);
    let (_, diagnostics) = pipeline::run_stages(&input, options, module, |_| ());
    Report::new(&input, diagnostics).corrections
}

/// Before Vue 2.6.13 a slot's fallback is in no function, so `this` needs no correction there.
fn for_older_vue(
    source: Source,
    options: &Options,
    installed: impl FnOnce() -> Option<String>,
) -> Option<Options> {
    let (Source::Template(text) | Source::Component(text)) = source;
    let may_matter = options.target == Target::Vue2_7 && text.contains("</slot>");
    let patch: u32 = may_matter.then(installed)??.strip_prefix("2.6.")?.parse().ok()?;
    (patch < 13).then(|| Options { target: Target::Vue2_6_12, ..options.clone() })
}

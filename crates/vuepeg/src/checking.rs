//! `check`: compiles a template, and then runs the linter on it.

use std::cell::LazyCell;
use std::path::Path;

use vuepeg_lint::{Context, lint_blocks, lint_template, silence_in_blocks, silence_in_template};
use vuepeg_module::ModuleOptions;
use vuepeg_project::Scope;
pub use vuepeg_project::{Files, Globals, Project};

use crate::diagnostic::{Diagnostic, Report};
use crate::input::{Input, Source};
use crate::options::{Options, Target};
use crate::pipeline::{self, Compilation};

/// A project, and a component's path in it.
type Place<'p> = (&'p Project<'p>, &'p Path);

/// [`crate::check`], and whether there was a template to check. Without a `place`, a name could come from anywhere.
/// `html` is what a template in a language such as pug comes to, and positions then refer to it.
pub fn check(
    source: Source,
    options: &Options,
    place: Option<Place>,
    html: Option<&str>,
) -> (Report, bool) {
    let older = place.and_then(|place| for_older_vue(source, options, place));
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
    let (linted, diagnostics) =
        pipeline::run_stages(&input, options, &Default::default(), |mut it| {
            let Compilation { tree, server, generated, facts, scopes, diagnostics, .. } = &mut it;
            let parse_options = &options.for_lowering(tree.typescript).parse;
            silence_in_template(tree, parse_options, ignored, diagnostics);
            let (functional, component) = (input.functional, &|| scope.as_ref());
            let cx = Context { tree, server, generated, facts, scopes, functional, component };
            lint_template(&cx, diagnostics);
            ((), it.diagnostics)
        });
    (Report::new(&input, diagnostics), linted.is_some())
}

/// What compiling the template corrects, whatever its comments silence.
pub fn corrections(template: &str, options: &Options, module: &ModuleOptions) -> Vec<Diagnostic> {
    let input = Input::new(Source::Template(template), options);
    let (_, diagnostics) = pipeline::run_stages(&input, options, module, |it| ((), it.diagnostics));
    Report::new(&input, diagnostics).corrections
}

/// Before Vue 2.6.13 a slot's fallback is in no function, so `this` needs no correction there.
fn for_older_vue(source: Source, options: &Options, (project, path): Place) -> Option<Options> {
    let (Source::Template(text) | Source::Component(text)) = source;
    let may_matter = options.target == Target::Vue2_7 && text.contains("</slot>");
    let installed = may_matter.then(|| project.vue_version(path))??;
    let patch: u32 = installed.strip_prefix("2.6.")?.parse().ok()?;
    (patch < 13).then(|| Options { target: Target::Vue2_6_12, ..options.clone() })
}

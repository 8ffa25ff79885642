//! The stage that only `check` runs.

use std::cell::LazyCell;
use std::path::Path;

use vuepeg_base::{Diagnostics, Span};
use vuepeg_lint::{
    Compiled, find_early_end, find_warnings, ignored_before_blocks, ignored_in_template,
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
    let mut about_file = Diagnostics::default();
    let mut input = Input::new(source, options, &mut about_file);
    let mut ignored = Vec::new();
    if let Some((file, component)) = &input.component {
        let before_blocks = ignored_before_blocks(file, component, &mut about_file);
        let template = component.blocks.iter().rfind(|block| block.tag == "template");
        let before_template = before_blocks.iter().filter(|it| {
            template.is_some_and(|block| block.start_tag.start == it.1.start as usize)
        });
        ignored.extend(before_template.map(|&(code, _)| (code, Span { start: 0, end: u32::MAX })));
        about_file.silence(before_blocks);
        find_early_end(file, component, &mut about_file);
    }
    if let Some(html) = html {
        about_file = Diagnostics::default();
        input = Input::new(Source::Template(html), options, &mut about_file).standing_for(input);
    }
    let scope = LazyCell::new(|| {
        let ((project, path), (file, component)) = place.zip(input.component.as_ref())?;
        Scope::new(project, path, file, component)
    });
    let find = |Compilation {
                    tree,
                    server,
                    generated,
                    facts,
                    scopes,
                    diagnostics,
                    ..
                }: &mut Compilation| {
        let (options, functional) =
            (&options.for_lowering(tree.typescript).parse, input.functional);
        ignored.extend(ignored_in_template(tree, options, diagnostics));
        diagnostics.silence(ignored);
        let scope = &|| scope.as_ref();
        find_warnings(
            Compiled {
                tree,
                server,
                generated,
                facts,
                scopes,
                functional,
                scope,
            },
            diagnostics,
        );
    };
    let (checked, report) = pipeline::run_for(&input, about_file, options, None, find, |(), _| ());
    (report, checked.is_some())
}

/// What compiling the template corrects, whatever its comments silence.
pub fn corrections(template: &str, options: &Options, module: &ModuleOptions) -> Vec<Diagnostic> {
    let mut about_file = Diagnostics::default();
    let input = Input::new(Source::Template(template), options, &mut about_file);
    pipeline::run_for(&input, about_file, options, Some(module), |_| (), |(), _| ()).1.corrections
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

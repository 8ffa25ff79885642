//! Runs the stages in order.

use std::cell::Cell;

use vuepeg_base::{Bump, Diagnostics};
use vuepeg_codegen::{Analysis, BlockOptions, Generated, generate, generate_blocks};
use vuepeg_compat::Session;
use vuepeg_js::FactTable;
use vuepeg_lower::{Hooks, lower};
use vuepeg_module::ModuleOptions;
use vuepeg_optimizer::{ServerMarks, StaticMarks, mark_blocks, mark_server, mark_static};
use vuepeg_render_tree::Tree;
use vuepeg_rewrite::blank_out_types;
use vuepeg_scopes::Scopes;
use vuepeg_validate::{Soundness, find_errors};

use crate::diagnostic::{self, Report};
use crate::input::{Input, Source};
use crate::options::{Optimize, Options};

/// An arena that grew past this is freed, so that one huge template doesn't pin its memory.
const MAX_KEPT_ARENA_BYTES: usize = 1 << 20;

thread_local! {
    static SPARE_ARENA: Cell<Option<Bump>> = const { Cell::new(None) };
}

/// All that the stages made of one template.
pub(crate) struct Compilation<'a> {
    pub input: &'a Input<'a>,
    pub options: &'a Options,
    pub tree: Tree<'a>,
    pub statics: StaticMarks,
    pub server: ServerMarks,
    pub generated: Generated<'a>,
    pub facts: FactTable<'a>,
    pub scopes: Scopes<'a>,
    pub soundness: Soundness,
    /// With spans in the template, which may be a part of the file.
    pub diagnostics: Diagnostics,
}

/// `finish` takes what it needs from the compilation. It isn't called if there is no template.
pub(crate) fn run<T>(
    source: Source,
    options: &Options,
    finish: impl FnOnce(&mut Compilation) -> T,
) -> (Option<T>, Report) {
    let mut about_file = Diagnostics::default();
    let input = Input::new(source, options, &mut about_file);
    run_for(&input, about_file, options, None, finish, |product, _| product)
}

/// [`run`], with the options of a module that bear on the earlier stages. `polish` goes on from what `finish` has
/// taken, once the compilation is freed.
pub(crate) fn run_for<T, U>(
    input: &Input,
    about_file: Diagnostics,
    options: &Options,
    module: Option<&ModuleOptions>,
    finish: impl FnOnce(&mut Compilation) -> T,
    polish: impl FnOnce(T, &mut Diagnostics) -> U,
) -> (Option<U>, Report) {
    let default = ModuleOptions::default();
    let module = module.unwrap_or(&default);
    let mut arena = SPARE_ARENA.take().unwrap_or_default();
    let finished = input.template().map(|template| {
        let mut compilation = compile(input, template, &arena, options, module);
        (finish(&mut compilation), compilation.diagnostics)
    });
    if arena.allocated_bytes() <= MAX_KEPT_ARENA_BYTES {
        arena.reset();
        SPARE_ARENA.set(Some(arena));
    } else {
        drop(arena);
    }
    let (product, about_template) = finished.unzip();
    let mut about_template = about_template.unwrap_or_default();
    let product = product.map(|product| polish(product, &mut about_template));
    (product, diagnostic::report(input, about_file, about_template))
}

fn compile<'a>(
    input: &'a Input,
    template: &'a str,
    arena: &'a Bump,
    options: &'a Options,
    module: &'a ModuleOptions,
) -> Compilation<'a> {
    let mut diagnostics = Diagnostics::default();
    let mut hooks =
        Session::start(template, arena, options.output_source_range, module.asset_urls.as_ref());
    let parse_hooks = hooks.as_mut().map(|session| session as &mut dyn Hooks);
    let typescript = module.typescript || options.remove_types || input.has_typescript();
    let functional = module.functional || input.functional;
    let mut tree =
        lower(template, arena, &options.for_lowering(typescript), parse_hooks, &mut diagnostics);
    if let (None, Some(asset_urls)) = (&hooks, &module.asset_urls) {
        asset_urls.rewrite(&mut tree);
    }
    let (mut statics, mut server) = (StaticMarks::default(), ServerMarks::default());
    if options.ssr {
        server = mark_server(&tree);
    } else if options.optimize != Optimize::None {
        statics = mark_static(&tree);
    }
    let facts = FactTable::new(&tree);
    let mut scopes = Scopes::default();
    // Hooks may edit the tree between two runs.
    let mut generate_code = |tree: &Tree<'a>, diagnostics: &mut Diagnostics| {
        let has_server_code = |id| server.has_server_code(id);
        scopes = Scopes::new(tree, &facts, options.ssr.then_some(&has_server_code));
        let analysis =
            Analysis { tree, facts: &facts, scopes: &scopes, statics: &statics, server: &server };
        generate(analysis, &options.for_codegen(functional), diagnostics)
    };
    let generated = match &mut hooks {
        Some(session) => session.generate(&mut tree, &statics, generate_code, &mut diagnostics),
        None => generate_code(&tree, &mut diagnostics),
    };
    let soundness = find_errors(&tree, &generated, &facts, &mut diagnostics);
    Compilation {
        input,
        options,
        tree,
        statics,
        server,
        generated,
        facts,
        scopes,
        soundness,
        diagnostics,
    }
}

/// Replaces the code with code for `vuepeg/runtime`, if the options ask for that. Errors are found
/// before this, so they are the same with any options.
pub(crate) fn optimize_blocks(compilation: &mut Compilation) {
    let Compilation { tree, options, statics, server, facts, scopes, diagnostics, .. } =
        compilation;
    let (blocks, skip_unchanged_children) =
        (options.optimize == Optimize::Blocks, options.skip_unchanged_children);
    if !(blocks || skip_unchanged_children) || options.ssr || diagnostics.has_errors() {
        return;
    }
    let marks = &mark_blocks(tree, statics, facts, scopes, None);
    let analysis = Analysis { tree, facts, scopes, statics, server };
    let wanted = BlockOptions { marks, blocks, skip_unchanged_children };
    // It is seldom needed again, and the two would take twice the memory.
    compilation.generated.forget_code();
    let ignored = &mut Diagnostics::default();
    let with_runtime = generate_blocks(analysis, wanted, &options.for_codegen(false))
        .map(|generated| (find_errors(tree, &generated, facts, ignored), generated))
        .filter(|(soundness, _)| *soundness != Soundness::Broken);
    match with_runtime {
        Some(better) => (compilation.soundness, compilation.generated) = better,
        None => compilation.generated = generate(analysis, &options.for_codegen(false), ignored),
    }
}

/// Makes JavaScript of code that has TypeScript in it. Self-contained code has none.
pub(crate) fn remove_types(Compilation { generated, facts, soundness, .. }: &mut Compilation) {
    if facts.typescript && *soundness == Soundness::Valid {
        generated.scripts_mut().for_each(|script| blank_out_types(&mut script.text));
    }
}

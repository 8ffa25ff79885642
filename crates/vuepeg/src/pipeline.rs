//! Runs the stages in order.

use std::cell::Cell;

use vuepeg_base::{Bump, Diagnostics};
use vuepeg_codegen::{
    Analysis, CodegenOptions, Generated, RuntimeMarks, generate, generate_for_runtime,
    generate_specialised,
};
use vuepeg_compat::Session;
use vuepeg_js::FactTable;
use vuepeg_lower::{Hooks, lower};
use vuepeg_module::{ModuleOptions, Stages};
use vuepeg_optimizer::{
    Hazards, ServerMarks, SlotMarks, StaticMarks, mark_blocks, mark_server, mark_skipping,
    mark_stale_slots, mark_static, uses_reserved_name,
};
use vuepeg_render_tree::Tree;
use vuepeg_rewrite::blank_out_types;
use vuepeg_scopes::Scopes;
use vuepeg_validate::{Soundness, find_errors};

use crate::diagnostic::Report;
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
    pub slots: SlotMarks<'a>,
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
    let input = Input::new(source, options);
    let (product, diagnostics) =
        run_stages(&input, options, &ModuleOptions::default(), |mut it| {
            (finish(&mut it), it.diagnostics)
        });
    (product, Report::new(&input, diagnostics))
}

/// The middle of [`run`], for callers that add to the input or to the diagnostics. `finish` gives the diagnostics back.
pub(crate) fn run_stages<T>(
    input: &Input,
    options: &Options,
    module: &ModuleOptions,
    finish: impl FnOnce(Compilation) -> (T, Diagnostics),
) -> (Option<T>, Diagnostics) {
    let Some(template) = &input.template else { return Default::default() };
    let mut arena = SPARE_ARENA.take().unwrap_or_default();
    let (product, diagnostics) = finish(compile(input, &template.content, &arena, options, module));
    if arena.allocated_bytes() <= MAX_KEPT_ARENA_BYTES {
        arena.reset();
        SPARE_ARENA.set(Some(arena));
    }
    (Some(product), diagnostics)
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
    let (mut scopes, mut slots) = (Scopes::default(), SlotMarks::default());
    // Hooks may edit the tree between two runs.
    let mut generate_code = |tree: &Tree<'a>, diagnostics: &mut Diagnostics| {
        let has_server_code = |id| server.has_server_code(id);
        scopes = Scopes::new(tree, &facts, options.ssr.then_some(&has_server_code));
        let (facts, scopes, options) = (&facts, &scopes, options.for_codegen(functional));
        slots = mark_stale_slots(tree, facts, scopes, options.slot_runtime);
        let (statics, server, slots) = (&statics, &server, &slots);
        generate(Analysis { tree, facts, scopes, statics, server, slots }, &options, diagnostics)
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
        slots,
        generated,
        facts,
        scopes,
        soundness,
        diagnostics,
    }
}

fn for_runtime<'a>(
    analysis: Analysis<'a, '_>,
    options: &Options,
    for_codegen: &CodegenOptions,
) -> Option<Generated<'a>> {
    let Analysis { tree, facts, scopes, statics, .. } = analysis;
    let hazards = &Hazards::new(tree, facts, scopes, statics, false);
    let blocks = (options.optimize == Optimize::Blocks).then(|| mark_blocks(hazards));
    let skipping = options.skip_unchanged_children.then(|| mark_skipping(hazards));
    let marks = RuntimeMarks { hazards, blocks: blocks.as_ref(), skipping: skipping.as_ref() };
    generate_for_runtime(analysis, marks, for_codegen)
}

impl Compilation<'_> {
    /// Replaces the code with faster code, if the options ask for that. Errors are found before this, so they are the
    /// same with any options.
    pub fn optimize(&mut self) {
        let Self { tree, options, statics, server, slots, facts, scopes, .. } = self;
        let is_asked_for = match options.ssr {
            true => options.optimize == Optimize::Blocks && !uses_reserved_name(tree.source),
            false => options.optimize == Optimize::Blocks || options.skip_unchanged_children,
        };
        if !is_asked_for || self.diagnostics.has_errors() {
            return;
        }
        let analysis = Analysis { tree, facts, scopes, statics, server, slots };
        // The plain code is seldom needed again, and keeping it would double the memory.
        self.generated.forget_code();
        let (for_codegen, errors) = (&options.for_codegen(false), &mut Diagnostics::default());
        let optimized = match options.ssr {
            true => Some(generate_specialised(analysis, for_codegen)),
            false => for_runtime(analysis, options, for_codegen),
        };
        if let Some(generated) = optimized {
            let soundness = find_errors(tree, &generated, facts, errors);
            if soundness != Soundness::Broken {
                (self.soundness, self.generated) = (soundness, generated);
                return;
            }
            // The runtime's wrappers may take the code past a limit, but must never make it invalid.
            let is_past_limit = errors.iter().any(|it| it.code.is_refusal());
            debug_assert!(is_past_limit, "the optimized code is invalid: {errors:?}");
        }
        self.generated = generate(analysis, for_codegen, errors);
    }

    /// Makes JavaScript of code that has TypeScript in it. Self-contained code has none.
    pub fn remove_types(&mut self) {
        if self.facts.typescript && self.soundness == Soundness::Valid {
            self.generated.scripts_mut().for_each(|script| blank_out_types(&mut script.text));
        }
    }

    /// Hands the results to a function of the `module` stage.
    pub fn assemble<T>(
        self,
        assemble: impl FnOnce(Stages, &mut Diagnostics) -> T,
    ) -> (T, Diagnostics) {
        let Self {
            input, tree, generated, ref facts, ref scopes, soundness, mut diagnostics, ..
        } = self;
        let in_file = &|at| input.in_file((at..at).into()).start as usize;
        let stages = Stages { tree, generated, facts, scopes, soundness, in_file };
        (assemble(stages, &mut diagnostics), diagnostics)
    }
}

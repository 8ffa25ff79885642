//! Each stage's work on an input, for criterion, `benches/compare` and the allocation snapshot.

mod inputs;

use std::hint::black_box;

use vuepeg::{ModuleOptions, Optimize, Options, Source};
use vuepeg_base::{Bump, Diagnostics};
use vuepeg_codegen::{
    Analysis, CodegenOptions, Generated, RuntimeMarks, generate, generate_for_runtime,
};
use vuepeg_grammar::Markup;
use vuepeg_js::FactTable;
use vuepeg_lower::{LowerOptions, lower};
use vuepeg_optimizer::{
    Hazards, ServerMarks, SlotMarks, SlotRuntime, StaticMarks, mark_blocks, mark_server,
    mark_skipping, mark_stale_slots, mark_static,
};
use vuepeg_parser::{ParseOptions, syntax_tree};
use vuepeg_render_tree::{Element, Tree};
use vuepeg_scopes::Scopes;
use vuepeg_validate::find_errors;

pub use inputs::{Input, corpus, shapes};

/// Runs the work that it is given, and measures that.
pub type Meter<'m> = &'m mut dyn FnMut(&mut dyn FnMut());

/// Prepares what the stage needs, and hands the stage's own work to the meter, once.
pub type Stage = fn(&[String], Meter);

/// `benches/compare` pairs the benchmarks of two revisions by name, so a name must keep its meaning.
pub const STAGES: &[(&str, Stage)] = &[
    ("grammar", grammar),
    // Each of these two includes the line above it, since the three run in one go.
    ("parser-alone", parser_alone),
    ("parser", parser_with_lowering),
    ("facts", facts),
    ("scopes", |all, meter| pass(all, meter, |it| Scopes::new(&it.tree, &it.facts, None).used())),
    ("optimizer-statics", |all, meter| pass(all, meter, |it| mark_static(&it.tree).used())),
    ("optimizer-server", |all, meter| pass(all, meter, |it| mark_server(&it.tree).used())),
    ("optimizer-stale-slots", |all, meter| pass(all, meter, |it| it.stale_slots().used())),
    ("optimizer-hazards", |all, meter| pass(all, meter, |it| it.hazards().used())),
    ("optimizer-blocks", |all, meter| pass_on_hazards(all, meter, |it| mark_blocks(it).used())),
    ("optimizer-skipping", |all, meter| pass_on_hazards(all, meter, |it| mark_skipping(it).used())),
    // This includes `optimizer-stale-slots`, whose marks the generator can't do without.
    ("codegen", codegen),
    ("codegen-optimized", codegen_optimized),
    ("validation", validation),
    // Whole compilations. `optimized` means with blocks and skipping.
    ("compile", |all, meter| compile(all, false, meter)),
    ("server", |all, meter| compile(all, true, meter)),
    ("module", |all, meter| module(all, false, meter)),
    ("module-optimized", |all, meter| module(all, true, meter)),
];

trait Used: Sized {
    /// Keeps rustc from dropping the work that made this value.
    fn used(self) {
        black_box(self);
    }
}

impl<T> Used for T {}

/// A template's tree, and the tables that the later stages read.
struct Analysed<'a> {
    tree: Tree<'a>,
    facts: FactTable<'a>,
    scopes: Scopes<'a>,
    statics: StaticMarks,
    server: ServerMarks,
}

impl<'a> Analysed<'a> {
    fn all(templates: &'a [String], arena: &'a Bump) -> Vec<Self> {
        let analyse = |template: &'a String| {
            let tree = parse(template, arena);
            let facts = FactTable::new(&tree);
            let (statics, scopes) = (mark_static(&tree), Scopes::new(&tree, &facts, None));
            Self { tree, facts, scopes, statics, server: ServerMarks::default() }
        };
        templates.iter().map(analyse).collect()
    }

    /// Facts are read when they are first asked for. This keeps that cost out of the stage that asks first.
    fn all_with_facts(templates: &'a [String], arena: &'a Bump) -> Vec<Self> {
        let all = Self::all(templates, arena);
        all.iter().for_each(|it| read_facts(&it.tree, &it.facts));
        all
    }

    fn stale_slots(&self) -> SlotMarks<'a> {
        mark_stale_slots(&self.tree, &self.facts, &self.scopes, SlotRuntime::Current)
    }

    fn hazards(&self) -> Hazards<'a, '_> {
        Hazards::new(&self.tree, &self.facts, &self.scopes, &self.statics, false)
    }

    fn analysis<'s>(&'s self, slots: &'s SlotMarks<'a>) -> Analysis<'a, 's> {
        let Self { tree, facts, scopes, statics, server } = self;
        Analysis { tree, facts, scopes, statics, server, slots }
    }

    fn generate(&self) -> Generated<'a> {
        let (slots, options) = (self.stale_slots(), CodegenOptions::default());
        generate(self.analysis(&slots), &options, &mut Diagnostics::default())
    }
}

fn grammar(templates: &[String], meter: Meter) {
    meter(&mut || {
        for template in templates {
            let mut markup = Markup::new(template, 0);
            while black_box(markup.next(&mut |_| None)).is_some() {}
        }
    });
}

fn parse<'a>(template: &'a str, arena: &'a Bump) -> Tree<'a> {
    lower(template, arena, &LowerOptions::default(), None, &mut Diagnostics::default())
}

fn parser_alone(templates: &[String], meter: Meter) {
    let (mut arena, options) = (Bump::new(), ParseOptions::default());
    meter(&mut || {
        for template in templates {
            let diagnostics = &mut Diagnostics::default();
            syntax_tree(template, 0..template.len(), &arena, &options, diagnostics).used();
            arena.reset();
        }
    });
}

fn parser_with_lowering(templates: &[String], meter: Meter) {
    let mut arena = Bump::new();
    meter(&mut || {
        for template in templates {
            parse(template, &arena).used();
            arena.reset();
        }
    });
}

fn read_facts<'a>(tree: &Tree<'a>, facts: &FactTable<'a>) {
    let expressions = tree.elements.iter().flat_map(Element::expressions);
    expressions.for_each(|(_, expression)| facts.of(&expression).used());
}

fn facts(templates: &[String], meter: Meter) {
    pass(templates, meter, |it| read_facts(&it.tree, &FactTable::new(&it.tree)));
}

/// Measures `run` on each template, with all that comes before it done.
fn pass(templates: &[String], meter: Meter, run: fn(&Analysed)) {
    let arena = Bump::new();
    let all = Analysed::all_with_facts(templates, &arena);
    meter(&mut || all.iter().for_each(run));
}

fn pass_on_hazards(templates: &[String], meter: Meter, run: fn(&Hazards)) {
    let arena = Bump::new();
    let all = Analysed::all_with_facts(templates, &arena);
    let hazards = Vec::from_iter(all.iter().map(Analysed::hazards));
    meter(&mut || hazards.iter().for_each(run));
}

fn codegen(templates: &[String], meter: Meter) {
    let arena = Bump::new();
    let all = Analysed::all(templates, &arena);
    meter(&mut || all.iter().for_each(|it| it.generate().used()));
}

fn codegen_optimized(templates: &[String], meter: Meter) {
    let arena = Bump::new();
    let all = Analysed::all_with_facts(templates, &arena);
    let marked = Vec::from_iter(all.iter().map(|it| {
        let hazards = it.hazards();
        (it, it.stale_slots(), mark_blocks(&hazards), mark_skipping(&hazards), hazards)
    }));
    meter(&mut || {
        for (it, slots, blocks, skipping, hazards) in &marked {
            let marks = RuntimeMarks { hazards, blocks: Some(blocks), skipping: Some(skipping) };
            generate_for_runtime(it.analysis(slots), marks, &CodegenOptions::default()).used();
        }
    });
}

fn validation(templates: &[String], meter: Meter) {
    let arena = Bump::new();
    let all = Analysed::all_with_facts(templates, &arena);
    let generated = Vec::from_iter(all.iter().map(Analysed::generate));
    meter(&mut || {
        for (it, generated) in all.iter().zip(&generated) {
            find_errors(&it.tree, generated, &it.facts, &mut Diagnostics::default()).used();
        }
    });
}

fn compile(templates: &[String], ssr: bool, meter: Meter) {
    let mut options = Options::default();
    options.ssr = ssr;
    meter(&mut || {
        for template in templates {
            let compiled = vuepeg::compile(Source::Template(template), &options);
            assert_eq!(black_box(compiled).errors, []);
        }
    });
}

fn module(templates: &[String], optimized: bool, meter: Meter) {
    let (mut options, module) = (Options::default(), ModuleOptions::default());
    if optimized {
        (options.optimize, options.skip_unchanged_children) = (Optimize::Blocks, true);
    }
    meter(&mut || {
        for template in templates {
            let compiled = vuepeg::compile_module(Source::Template(template), &options, &module);
            assert_eq!(black_box(compiled).errors, []);
        }
    });
}

//! Each stage's work on an input, for criterion, `benches/compare` and the allocation snapshot.

mod inputs;

use std::hint::black_box;

use vuepeg::{ModuleOptions, Options, Source};
use vuepeg_base::{Bump, Diagnostics};
use vuepeg_codegen::{Analysis, CodegenOptions, generate};
use vuepeg_grammar::Markup;
use vuepeg_js::FactTable;
use vuepeg_lower::{LowerOptions, lower};
use vuepeg_optimizer::{ServerMarks, mark_static};
use vuepeg_render_tree::Tree;
use vuepeg_scopes::Scopes;

pub use inputs::{Input, corpus, shapes};

/// Runs the work that it is given, and measures that.
pub type Meter<'m> = &'m mut dyn FnMut(&mut dyn FnMut());

/// Prepares what the stage needs, and hands the stage's own work to the meter, once.
pub type Stage = fn(&[String], Meter);

/// `parser` includes the grammar and lowering, which run as it goes. The last three are whole
/// compilations, with the check of the JavaScript.
pub const STAGES: &[(&str, Stage)] = &[
    ("grammar", grammar),
    ("parser", parser),
    ("optimizer", optimizer),
    ("codegen", codegen),
    ("compile", |templates, meter| compile(templates, false, meter)),
    ("server", |templates, meter| compile(templates, true, meter)),
    ("module", module),
];

fn grammar(templates: &[String], meter: Meter) {
    meter(&mut || {
        for template in templates {
            let mut markup = Markup::new(template, 0);
            while black_box(markup.next(|_| None)).is_some() {}
        }
    });
}

fn parse<'a>(template: &'a str, arena: &'a Bump) -> Tree<'a> {
    lower(template, arena, &LowerOptions::default(), None, &mut Diagnostics::default())
}

fn parser(templates: &[String], meter: Meter) {
    let mut arena = Bump::new();
    meter(&mut || {
        for template in templates {
            black_box(parse(template, &arena));
            arena.reset();
        }
    });
}

fn optimizer(templates: &[String], meter: Meter) {
    let arena = Bump::new();
    let trees: Vec<_> = templates.iter().map(|template| parse(template, &arena)).collect();
    meter(&mut || {
        for tree in &trees {
            black_box(mark_static(tree));
        }
    });
}

fn codegen(templates: &[String], meter: Meter) {
    let (arena, options) = (Bump::new(), CodegenOptions::default());
    let trees: Vec<_> = templates.iter().map(|template| parse(template, &arena)).collect();
    let server = &ServerMarks::default();
    let analysed = Vec::from_iter(trees.iter().map(|tree| {
        let facts = FactTable::new(tree);
        (tree, mark_static(tree), Scopes::new(tree, &facts, None), facts)
    }));
    meter(&mut || {
        for (tree, statics, scopes, facts) in &analysed {
            let analysis = Analysis { tree, facts, scopes, statics, server };
            black_box(generate(analysis, &options, &mut Diagnostics::default()));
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

fn module(templates: &[String], meter: Meter) {
    let (options, module) = (Options::default(), ModuleOptions::default());
    meter(&mut || {
        for template in templates {
            let compiled = vuepeg::compile_module(Source::Template(template), &options, &module);
            assert_eq!(black_box(compiled).errors, []);
        }
    });
}

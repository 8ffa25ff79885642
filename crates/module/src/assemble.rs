//! Removes `with` from each render function, and joins them.

use std::collections::BTreeMap;

use vuepeg_base::Diagnostics;
use vuepeg_check::{Soundness, reason, report_limit, report_not_strict};
use vuepeg_codegen::{Generated, Runtime, Script};
use vuepeg_js::{Context, Edited, FactTable, lay_out_module, remove_with};
use vuepeg_optimizer::RESERVED_PREFIX;
use vuepeg_render_tree::Tree;

use crate::options::{ModuleForm, ModuleOptions};
use crate::source_map::{self, Mapping};
use crate::{blocks, lowering, mappings};

const EXPORTS: &str = "render._withStripped = true\nexport { render, staticRenderFns }\n";

/// What the earlier stages made of a template.
pub struct Parts<'a, 'p> {
    pub tree: &'p Tree<'a>,
    pub generated: &'p Generated<'a>,
    pub facts: &'p FactTable<'a>,
    pub soundness: Soundness,
    pub file: &'p str,
    /// Where an offset of the template lies in the file.
    pub in_file: &'p dyn Fn(usize) -> usize,
}

/// The component that will call the functions.
#[derive(Clone, Copy)]
pub struct Host<'h> {
    pub functional: bool,
    /// Before 2.7.4, Vue calls the function of a functional template's static tree with `null` for `_c`.
    pub always_gives_c: bool,
    pub setup_bindings: Option<&'h BTreeMap<String, String>>,
}

/// The code and its map, unless the errors leave none.
pub fn assemble(
    parts: &Parts,
    host: Host,
    options: &ModuleOptions,
    diagnostics: &mut Diagnostics,
) -> Option<(String, Option<String>)> {
    let runtime = parts.generated.runtime.as_ref();
    let bodies = with_context(host, options, |context| {
        bodies(
            parts,
            Context { own_prefix: runtime.map(|_| RESERVED_PREFIX), ..context },
            diagnostics,
        )
    })?;
    let (mut code, starts) = declarations(runtime, &bodies, host, options.form);
    let layout = (options.form == ModuleForm::Exports).then(|| {
        code.push_str(EXPORTS);
        let mut layout = lay_out_module(&code, options.typescript);
        code = std::mem::take(&mut layout.code);
        layout
    });
    let mut all = Vec::new();
    if options.source_map.is_some() {
        for ((script, body), start) in parts.generated.scripts().zip(&bodies).zip(starts) {
            let in_module = |at| start + body.new_offset(at);
            let in_code = |at| {
                layout.as_ref().map_or(in_module(at), |layout| layout.new_offset(in_module(at)))
            };
            add_mappings(parts, script, in_code, &mut all);
        }
    }
    if options.lower_syntax {
        let report = |limit| report_limit(parts.tree, limit, diagnostics);
        lowering::apply(&mut code, &mut all, options.typescript).map_err(report).ok()?;
    }
    let encode = |filename| source_map::encode(&code, parts.file, filename, &all);
    let map = options.source_map.as_deref().map(encode);
    Some((code, map))
}

/// The declarations of render functions that another compiler generated, or why they can't be strict.
pub fn declarations_of(
    bodies: &[String],
    host: Host,
    module: &ModuleOptions,
) -> Result<String, String> {
    with_context(host, module, |context| {
        let strict = bodies
            .iter()
            .map(|body| remove_with(body, context).map_err(|error| reason(body, &error)));
        let strict = strict.collect::<Result<Vec<_>, _>>()?;
        Ok(declarations(None, &strict, host, ModuleForm::Declarations).0)
    })
}

fn with_context<T>(host: Host, module: &ModuleOptions, work: impl FnOnce(Context) -> T) -> T {
    let bindings = host.setup_bindings;
    let is_setup = |name: &str| {
        bindings.and_then(|kinds| kinds.get(name)).is_some_and(|kind| kind.starts_with("setup"))
    };
    work(Context {
        functional: host.functional,
        is_setup_binding: bindings.map(|_| &is_setup as _),
        typescript: module.typescript,
        own_prefix: None,
    })
}

fn bodies(parts: &Parts, context: Context, diagnostics: &mut Diagnostics) -> Option<Vec<Edited>> {
    let Parts { tree, generated, facts, soundness, .. } = *parts;
    if soundness == Soundness::Broken || diagnostics.iter().any(|found| found.code.is_refusal()) {
        return None;
    }
    let bodies = generated.scripts().map(|script| {
        if soundness == Soundness::SelfContained {
            return Some(script.without_with(facts, context));
        }
        let report = |error| report_not_strict(tree, script, &error, diagnostics);
        remove_with(&script.text, context).map_err(report).ok()
    });
    bodies.collect()
}

/// Spelled as Vue's compiler does, since tools search the text. Also gives where each body starts.
fn declarations(
    runtime: Option<&Runtime>,
    bodies: &[Edited],
    host: Host,
    form: ModuleForm,
) -> (String, Vec<usize>) {
    let mut code =
        String::with_capacity(bodies.iter().map(|body| body.code.len() + 32).sum::<usize>() + 128);
    let parameters = match (host.functional, host.always_gives_c) {
        (false, _) => "(){",
        (true, true) => "(_c,_vm){",
        (true, false) => "(_h,_vm){var _c=_vm._c;",
    };
    let mut starts = Vec::with_capacity(bodies.len());
    let (bodies, builders) =
        bodies.split_at(bodies.len() - runtime.map_or(0, |runtime| runtime.blocks.len()));
    if runtime.is_some() {
        code += blocks::import(form);
    }
    for (index, body) in bodies.iter().enumerate() {
        code += ["var render = function render", "function ", ",function "][index.min(2)];
        code += parameters;
        if index == 0 && runtime.is_some() {
            code += blocks::NAME_RENDER;
        }
        starts.push(code.len());
        code += &body.code;
        code += if index == 0 { "\n}\nvar staticRenderFns = [" } else { "\n}" };
    }
    code += "]\n";
    if let Some(runtime) = runtime {
        blocks::declare(runtime, builders, &mut code, &mut starts);
    }
    (code, starts)
}

fn add_mappings(
    parts: &Parts,
    script: &Script,
    in_code: impl Fn(usize) -> usize,
    all: &mut Vec<Mapping>,
) {
    let mut add = |at: usize, original| {
        let generated = in_code(at);
        all.pop_if(|last| last.generated == generated);
        all.push(Mapping { generated, original });
    };
    for piece in &script.pieces {
        mappings::for_each(parts.tree.source, piece, |at, written| {
            add(piece.at as usize + at, Some((parts.in_file)(written)));
        });
        add(piece.at as usize + piece.expression.code.len(), None);
    }
}

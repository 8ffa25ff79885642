//! Removes `with` from each render function, and joins them.

use std::collections::BTreeMap;

use vuepeg_base::Diagnostics;
use vuepeg_codegen::{Generated, Runtime};
use vuepeg_js::FactTable;
use vuepeg_optimizer::RESERVED_PREFIX;
use vuepeg_render_tree::Tree;
use vuepeg_rewrite::{Context, Edited, remove_with};
use vuepeg_scopes::Scopes;
use vuepeg_validate::{Soundness, reason, report_not_strict};

use crate::lowering::{Doubted, Doubts};
use crate::options::{ModuleForm, ModuleOptions};
use crate::{Draft, blocks, mappings};

/// What the earlier stages made of a template.
pub struct Parts<'a, 'p> {
    pub tree: &'p mut Tree<'a>,
    pub generated: &'p mut Generated<'a>,
    pub facts: &'p FactTable<'a>,
    pub scopes: &'p Scopes<'a>,
    pub soundness: Soundness,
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

/// The module, unless the errors leave none. It frees what it has used, since the peak of memory is here.
pub fn assemble(
    mut parts: Parts,
    host: Host,
    options: &ModuleOptions,
    diagnostics: &mut Diagnostics,
) -> Option<Draft> {
    let (root, has_map) = (parts.tree.root_tag(), options.source_map.is_some());
    let own_prefix = parts.generated.runtime.as_ref().map(|_| RESERVED_PREFIX);
    let lowered = parts.generated.scripts().filter(|_| options.lowers());
    let doubted = Vec::from_iter(lowered.map(|script| Doubted::in_script(script, parts.facts)));
    let tracks_offsets = has_map || doubted.iter().any(|pieces| !pieces.is_empty());
    let mut bodies = with_context(host, options, |context| {
        bodies(&mut parts, Context { own_prefix, ..context }, tracks_offsets, diagnostics)
    })?;
    let (code, starts) =
        declarations(parts.generated.runtime.as_ref(), &bodies, host, options.form);
    let mut doubts =
        Doubts { pieces: Vec::new(), covers_all: parts.soundness == Soundness::SelfContained };
    for ((pieces, body), start) in doubted.into_iter().zip(&bodies).zip(&starts) {
        doubts
            .pieces
            .extend(pieces.into_iter().map(|it| it.moved(|at| start + body.new_offset(at))));
    }
    let mut mappings = Vec::new();
    if has_map {
        for ((script, body), start) in parts.generated.scripts().zip(&mut bodies).zip(starts) {
            body.code = String::new();
            let in_code = |at| start + body.new_offset(at);
            mappings::add(parts.tree.source, script, in_code, parts.in_file, &mut mappings);
        }
    }
    Some(Draft { code, mappings, doubts, root })
}

/// The render functions as they are, `with` and all, with their map.
pub fn functions(parts: Parts) -> Draft {
    let (mut code, mut mappings) = (String::new(), Vec::new());
    for (index, script) in parts.generated.scripts().enumerate() {
        code += &match index {
            0 => "// render\n".into(),
            _ => format!("\n// staticRenderFns[{}]\n", index - 1),
        };
        mappings::add(
            parts.tree.source,
            script,
            |at| code.len() + at,
            parts.in_file,
            &mut mappings,
        );
        code.extend([&script.text, "\n"]);
    }
    Draft { code, mappings, doubts: Doubts::default(), root: parts.tree.root_tag() }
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

fn bodies(
    parts: &mut Parts,
    context: Context,
    tracks_offsets: bool,
    diagnostics: &mut Diagnostics,
) -> Option<Vec<Edited>> {
    let Parts { tree, generated, facts, scopes, soundness, .. } = parts;
    if *soundness == Soundness::Broken || diagnostics.iter().any(|found| found.code.is_refusal()) {
        return None;
    }
    if *soundness == Soundness::SelfContained {
        (tree.root, tree.elements) = Default::default();
    }
    let bodies = generated.scripts_mut().map(|script| {
        let report = |error| report_not_strict(tree, script, &error, diagnostics);
        let body = match soundness {
            Soundness::SelfContained => script.without_with(facts, scopes, context, tracks_offsets),
            _ => remove_with(&script.text, context).map_err(report).ok()?,
        };
        script.forget_text();
        Some(body)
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

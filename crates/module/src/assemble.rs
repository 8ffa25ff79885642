//! Removes `with` from each render function, and joins them.

use vuepeg_base::Diagnostics;
use vuepeg_codegen::{Block, Generated, Piece, SERVER_HELPERS};
use vuepeg_js::FactTable;
use vuepeg_optimizer::RESERVED_PREFIX;
use vuepeg_render_tree::{Expr, Tree};
use vuepeg_rewrite::{Context, Edited, remove_with};
use vuepeg_scopes::Scopes;
use vuepeg_validate::{Soundness, reason, report_not_strict};

use crate::draft::Draft;
use crate::lowering::{Mapped, NewerPiece, NewerSyntax};
use crate::mappings;
use crate::options::{ModuleForm, ModuleOptions};

/// What the earlier stages made of a template. Memory peaks in [`assemble`], so it frees what it has used.
pub struct Stages<'a, 'p> {
    pub tree: Tree<'a>,
    pub generated: Generated<'a>,
    pub facts: &'p FactTable<'a>,
    pub scopes: &'p Scopes<'a>,
    pub soundness: Soundness,
    /// Where an offset of the template lies in the file.
    pub in_file: &'p dyn Fn(usize) -> usize,
}

/// The module, unless the errors leave none.
pub fn assemble(
    stages: Stages,
    context: Context,
    options: &ModuleOptions,
    diagnostics: &mut Diagnostics,
) -> Option<Draft> {
    let Stages { tree, mut generated, facts, scopes, soundness, in_file } = stages;
    if soundness == Soundness::Broken || diagnostics.iter().any(|found| found.code.is_refusal()) {
        return None;
    }
    let is_self_contained = soundness == Soundness::SelfContained;
    let (source, root, has_map) = (tree.source, tree.root_tag(), options.source_map.is_some());
    // Only code that has to be parsed can have an error, for whose place the tree is needed.
    let tree = (!is_self_contained).then_some(tree);
    let has_own_names = generated.uses_runtime || generated.calls_server_helpers;
    let context = Context { own_prefix: has_own_names.then_some(RESERVED_PREFIX), ..context };
    let is_newer = |it: &&Piece| options.lowers() && !facts.of(&it.expression).is_surely_es5;

    let mut bodies = Vec::new();
    for script in generated.scripts_mut() {
        bodies.push(if let Some(tree) = &tree {
            let report = |error| report_not_strict(tree, script, &error, diagnostics);
            remove_with(&script.text, context).map_err(report).ok()?
        } else {
            let needs_offsets = has_map || script.pieces.iter().any(|it| is_newer(&it));
            script.without_with(facts, scopes, context, needs_offsets)
        });
        script.forget_text();
    }
    let blocks = generated.uses_runtime.then_some(&*generated.blocks);
    let (mut code, starts) = declarations(blocks, &bodies, context, options.form);
    if generated.calls_server_helpers {
        code += &SERVER_HELPERS;
    }

    let (mut mappings, mut pieces) = (Vec::new(), Vec::new());
    for ((script, mut body), start) in generated.scripts().zip(bodies).zip(starts) {
        // Only the offsets are still needed.
        body.code = String::new();
        let in_code = |at| start + body.new_offset(at);
        pieces.extend(script.pieces.iter().filter(is_newer).map(|it| {
            let (start, Expr { code, role, .. }) = (it.at as usize, it.expression);
            NewerPiece { code: in_code(start)..in_code(start + code.len()), role, span: it.span }
        }));
        if has_map {
            mappings::add(source, script, in_code, in_file, &mut mappings);
        }
    }
    let newer = NewerSyntax { pieces, is_only_in_pieces: is_self_contained };
    Some(Draft { module: Mapped { code, mappings }, newer, root })
}

/// The render functions as they are, `with` and all, with their map.
pub fn functions(Stages { tree, generated, in_file, .. }: Stages) -> Draft {
    let (mut code, mut mappings) = (String::new(), Vec::new());
    for (index, script) in generated.scripts().enumerate() {
        code += &match index {
            0 => "// render\n".into(),
            _ => format!("\n// staticRenderFns[{}]\n", index - 1),
        };
        mappings::add(tree.source, script, |at| code.len() + at, in_file, &mut mappings);
        code.extend([&script.text, "\n"]);
    }
    let module = Mapped { code, mappings };
    Draft { module, newer: NewerSyntax::default(), root: tree.root_tag() }
}

/// The declarations of render functions that another compiler generated, or why they can't be strict.
pub fn declarations_of(bodies: &[String], context: Context) -> Result<String, String> {
    let strict = |body: &String| remove_with(body, context).map_err(|error| reason(body, &error));
    let bodies = bodies.iter().map(strict).collect::<Result<Vec<_>, _>>()?;
    Ok(declarations(None, &bodies, context, ModuleForm::Declarations).0)
}

/// Spelled as Vue's compiler does, since tools search the text. Also gives where each body starts.
fn declarations(
    blocks: Option<&[Block]>,
    bodies: &[Edited],
    context: Context,
    form: ModuleForm,
) -> (String, Vec<usize>) {
    let mut code =
        String::with_capacity(bodies.iter().map(|body| body.code.len() + 32).sum::<usize>() + 128);
    let parameters = match (context.functional, context.always_gives_c) {
        (false, _) => "(){",
        (true, true) => "(_c,_vm){",
        (true, false) => "(_h,_vm){var _c=_vm._c;",
    };
    let mut starts = Vec::with_capacity(bodies.len());
    let (bodies, builders) = bodies.split_at(bodies.len() - blocks.map_or(0, <[_]>::len));
    if blocks.is_some() {
        code += match form {
            ModuleForm::Exports => "import _$ from \"vuepeg/runtime\"\n",
            // Tools that write the rest of the module understand `require`, since assets use it.
            ModuleForm::Declarations => "var _$ = require(\"vuepeg/runtime\")\n",
        };
    }
    for (index, body) in bodies.iter().enumerate() {
        code += ["var render = function render", "function ", ",function "][index.min(2)];
        code += parameters;
        if index == 0 && blocks.is_some() {
            // The runtime compares it with the component's render function.
            code += "var _$r=render;";
        }
        starts.push(code.len());
        code += &body.code;
        code += if index == 0 { "\n}\nvar staticRenderFns = [" } else { "\n}" };
    }
    code += "]\n";
    for (number, (block, builder)) in blocks.unwrap_or_default().iter().zip(builders).enumerate() {
        code +=
            &format!("var _${number} = _$.block({},function(_$v,_$k,_$h,_$d){{", block.arguments);
        starts.push(code.len());
        code.extend([&builder.code, "\n}", &block.constants, ")\n"]);
    }
    (code, starts)
}

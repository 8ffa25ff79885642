//! Code that uses `vuepeg/runtime`. Only a module can import it.

use vuepeg_ast::Diagnostics;
use vuepeg_codegen::{BlockOptions, Runtime, generate_blocks};
use vuepeg_js::Edited;
use vuepeg_optimizer::mark_blocks;

use super::ModuleForm;
use crate::Optimize;
use crate::javascript::{self, Soundness};
use crate::pipeline::Compilation;

/// Goes first in the render function, which the runtime compares with the component's.
pub const NAME_RENDER: &str = "var _$r=render;";

/// Replaces the ordinary code, if the options ask for that. Errors are found in the ordinary code alone, so they are
/// the same with any options.
pub fn optimize(compilation: &mut Compilation, typescript: bool) {
    let Compilation { tree, options, statics, diagnostics, .. } = compilation;
    let (blocks, skip_unchanged_children) =
        (options.optimize == Optimize::Blocks, options.skip_unchanged_children);
    if !(blocks || skip_unchanged_children) || options.ssr || diagnostics.has_errors() {
        return;
    }
    let marks = &mark_blocks(tree, statics, None);
    let wanted = BlockOptions { marks, blocks, skip_unchanged_children };
    let Some(generated) = generate_blocks(tree, statics, wanted, &options.for_codegen()) else {
        return;
    };
    let soundness = javascript::check(tree, &generated, typescript, &mut Diagnostics::default());
    if !matches!(soundness, Soundness::Broken) {
        (compilation.generated, compilation.soundness) = (generated, soundness);
    }
}

/// Tools that write the rest of the module understand `require`, since assets use it.
pub fn import(form: ModuleForm) -> &'static str {
    match form {
        ModuleForm::Exports => "import _$ from \"vuepeg/runtime\"\n",
        ModuleForm::Declarations => "var _$ = require(\"vuepeg/runtime\")\n",
    }
}

/// Adds the blocks to `code`, and where each one's builder starts to `starts`.
pub fn declare(runtime: &Runtime, builders: &[Edited], code: &mut String, starts: &mut Vec<usize>) {
    for (number, (block, builder)) in runtime.blocks.iter().zip(builders).enumerate() {
        *code += &format!("var _${number} = _$.block({},function(_$v,_$k){{", block.arguments);
        starts.push(code.len());
        code.extend([&builder.code, "\n})\n"]);
    }
}

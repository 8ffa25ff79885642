//! Code that uses `vuepeg/runtime`. Only a module can import it.

use vuepeg_codegen::Block;
use vuepeg_rewrite::Edited;

use crate::options::ModuleForm;

/// Goes first in the render function, which the runtime compares with the component's.
pub const NAME_RENDER: &str = "var _$r=render;";

/// Tools that write the rest of the module understand `require`, since assets use it.
pub fn import(form: ModuleForm) -> &'static str {
    match form {
        ModuleForm::Exports => "import _$ from \"vuepeg/runtime\"\n",
        ModuleForm::Declarations => "var _$ = require(\"vuepeg/runtime\")\n",
    }
}

/// Adds the blocks to `code`, and where each one's builder starts to `starts`.
pub fn declare(blocks: &[Block], builders: &[Edited], code: &mut String, starts: &mut Vec<usize>) {
    for (number, (block, builder)) in blocks.iter().zip(builders).enumerate() {
        *code += &format!("var _${number} = _$.block({},function(_$v,_$k){{", block.arguments);
        starts.push(code.len());
        code.extend([&builder.code, "\n})\n"]);
    }
}

//! The last steps to a module, which need nothing of the template's tree.

use vuepeg_base::{Diagnostics, Span};
use vuepeg_check::report_limit;
use vuepeg_js::lay_out_module;

use crate::options::{ModuleForm, ModuleOptions};
use crate::source_map::Mapping;
use crate::{lowering, source_map};

const EXPORTS: &str = "render._withStripped = true\nexport { render, staticRenderFns }\n";

/// The declarations of the render functions.
pub struct Draft {
    pub(crate) code: String,
    pub(crate) mappings: Vec<Mapping>,
    /// The root's start tag.
    pub(crate) root: Span,
}

impl Draft {
    /// The code and its map, unless it is past a limit.
    pub fn finish(
        self,
        file: &str,
        options: &ModuleOptions,
        diagnostics: &mut Diagnostics,
    ) -> Option<(String, Option<String>)> {
        let Self { mut code, mut mappings, root } = self;
        if options.form == ModuleForm::Exports {
            code.push_str(EXPORTS);
            if let Some(layout) = lay_out_module(&code, options.typescript) {
                for Mapping { generated, .. } in &mut mappings {
                    *generated = layout.new_offset(*generated as usize) as u32;
                }
                code = layout.code;
            }
        }
        if options.lower_syntax {
            let report = |limit| report_limit(root, limit, diagnostics);
            lowering::apply(&mut code, &mut mappings, options.typescript).map_err(report).ok()?;
        }
        let encode = |filename| source_map::encode(&code, file, filename, &mappings);
        let map = options.source_map.as_deref().map(encode);
        Some((code, map))
    }
}

//! The last steps to a module, which need nothing of the template's tree.

use std::ops::Range;

use vuepeg_base::{Diagnostics, Span};
use vuepeg_rewrite::{SourceType, lay_out};
use vuepeg_validate::report_limit;

use crate::lowering::{Mapped, NewerSyntax};
use crate::options::{ModuleForm, ModuleOptions};
use crate::source_map::Mapping;
use crate::{lowering, source_map};

const EXPORTS: &str = "render._withStripped = true\nexport { render, staticRenderFns }\n";

/// The declarations of the render functions.
pub struct Draft {
    pub(crate) module: Mapped,
    pub(crate) newer: NewerSyntax,
    /// The root's start tag.
    pub(crate) root: Span,
}

pub struct Finished {
    pub code: String,
    pub map: Option<String>,
    /// With `es5`: the parts of the code that Bublé still has to lower.
    pub for_buble: Vec<Range<usize>>,
}

impl Draft {
    /// Nothing, if the code is past a limit or can't be lowered.
    pub fn finish(
        self,
        file: &str,
        options: &ModuleOptions,
        diagnostics: &mut Diagnostics,
    ) -> Option<Finished> {
        let Self { mut module, newer, root } = self;
        let mut for_buble = Vec::new();
        if let Some(es5) = &options.es5 {
            let report = |failure| lowering::report(failure, &newer, root, diagnostics);
            for_buble = module.lower_to_es5(&newer, es5).map_err(report).ok()?;
        }
        if options.form == ModuleForm::Exports {
            module.code.push_str(EXPORTS);
            let source_type = SourceType::mjs().with_typescript(options.typescript);
            if let Some(layout) = lay_out(&module.code, source_type) {
                for Mapping { generated, .. } in &mut module.mappings {
                    *generated = layout.new_offset(*generated as usize) as u32;
                }
                module.code = layout.code;
            }
        }
        if options.lower_syntax {
            let report = |limit| report_limit(root, limit, diagnostics);
            module.lower_to_es2019(&newer, options.typescript).map_err(report).ok()?;
        }
        let encode = |filename| source_map::encode(&module.code, file, filename, &module.mappings);
        let map = options.source_map.as_deref().map(encode);
        Some(Finished { code: module.code, map, for_buble })
    }
}

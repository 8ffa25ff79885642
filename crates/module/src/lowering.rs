//! Lowers a module's syntax, and carries its mappings over.

use std::ops::Range;

use vuepeg_base::{Code, Diagnostics, Role, Span};
use vuepeg_codegen::{Piece, Script};
use vuepeg_js::FactTable;
use vuepeg_js_parser::Limit;
use vuepeg_js_parser::engine::overflows_engine_at;
use vuepeg_rewrite::{
    Edited, Es5Failure, Es5Options, Origin, lower_module_to_es5, lower_pieces_to_es5,
    lower_to_es2015, lower_to_es2019, parts_for_buble,
};
use vuepeg_validate::report_limit;

use crate::source_map::Mapping;

/// Lowering turns flat lists into nested calls. In a shorter piece they are too few to overflow an engine's stack.
const LONG_PIECE: usize = 500;

/// Where a module may be newer than ES5. Most have no such place, and are not read again.
#[derive(Default)]
pub struct Doubts {
    /// In the order of the code.
    pub pieces: Vec<Doubted>,
    /// Whether each can be read alone, and there is no other.
    pub covers_all: bool,
}

pub struct Doubted {
    code: Range<usize>,
    role: Role,
    /// In the template.
    span: Span,
}

impl Doubted {
    pub fn in_script(script: &Script, facts: &FactTable) -> Vec<Self> {
        let doubted = script.pieces.iter().filter(|it| !facts.of(&it.expression).is_surely_es5);
        let placed = |&Piece { expression, at, span, .. }| {
            let code = at as usize..at as usize + expression.code.len();
            Self { code, role: expression.role, span }
        };
        doubted.map(placed).collect()
    }

    pub fn moved(self, new_offset: impl Fn(usize) -> usize) -> Self {
        Self { code: new_offset(self.code.start)..new_offset(self.code.end), ..self }
    }
}

/// A module's code, and its mappings in the order of that.
pub struct Mapped {
    pub code: String,
    pub mappings: Vec<Mapping>,
}

impl Mapped {
    pub fn lower_to_es2019(&mut self, doubts: &Doubts, typescript: bool) -> Result<(), Limit> {
        if !doubts.covers_all || !doubts.pieces.is_empty() {
            let lowered = lower_to_es2019(&self.code, typescript, self.has_map())?;
            self.adopt(lowered);
        }
        Ok(())
    }

    /// Gives the parts of the new code that are left for Bublé.
    pub fn lower_to_es5(
        &mut self,
        doubts: &Doubts,
        options: &Es5Options,
    ) -> Result<Vec<Range<usize>>, Es5Failure> {
        let has_map = self.has_map();
        let pieces = &mut doubts.pieces.iter().map(|it| (it.code.clone(), it.role));
        let by_pieces = match doubts.covers_all {
            true => lower_pieces_to_es5(&self.code, pieces, options, has_map)?,
            false => None,
        };
        let mut pass =
            by_pieces.map_or_else(|| lower_module_to_es5(&self.code, options, has_map), Ok)?;
        if pass.needs_oxc {
            let lowered = lower_to_es2015(&self.code, options.exponentiation, has_map);
            self.adopt(Some(lowered.map_err(Es5Failure::PastLimit)?));
            pass = lower_module_to_es5(&self.code, options, has_map)?;
        }
        let may_be_deep =
            pass.lowered.is_some() && doubts.pieces.iter().any(|it| it.code.len() > LONG_PIECE);
        self.adopt(pass.lowered);
        if may_be_deep && overflows_engine_at(&self.code, false) != Ok(None) {
            return Err(Es5Failure::PastLimit(Limit::Nesting));
        }
        if pass.needs_buble { parts_for_buble(&self.code, options) } else { Ok(Vec::new()) }
    }

    fn has_map(&self) -> bool {
        !self.mappings.is_empty()
    }

    fn adopt(&mut self, lowered: Option<Edited>) {
        let Some(Edited { code, origins }) = lowered else { return };
        let mut carried: Vec<Mapping> = Vec::new();
        for Origin { new, old } in origins {
            let later = self.mappings.partition_point(|it| it.generated <= old.start);
            let inside = self.mappings[later..].iter().take_while(|it| it.generated < old.end);
            for &Mapping { generated, original } in
                self.mappings[..later].last().into_iter().chain(inside)
            {
                let generated = new + generated.saturating_sub(old.start);
                carried.pop_if(|last| last.generated == generated);
                carried.push(Mapping { generated, original });
            }
        }
        carried.dedup_by_key(|mapping| mapping.original);
        *self = Self { code, mappings: carried };
    }
}

/// `root` is the place for what lies in no piece.
pub fn report(failure: Es5Failure, doubts: &Doubts, root: Span, diagnostics: &mut Diagnostics) {
    match failure {
        Es5Failure::PastLimit(limit) => report_limit(root, limit, diagnostics),
        Es5Failure::NotLowerable { at, what, transform } => {
            let piece = doubts.pieces.iter().find(|it| it.code.contains(&at));
            let way_out = transform.map(|name| {
                format!(
                    ". If your browsers have it, set `transpileOptions.transforms.{name}` to false"
                )
            });
            let subject = [what, &way_out.unwrap_or_default()].concat();
            diagnostics.report(Code::NotLowerable, piece.map_or(root, |it| it.span), &subject);
        }
    }
}

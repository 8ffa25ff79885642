//! Lowers a module's syntax, and carries its mappings over.

use std::ops::Range;

use vuepeg_base::{Code, Diagnostics, Role, Span};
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

/// Where a module may be newer than ES5. Most have no such place, and lowering then parses nothing.
#[derive(Default)]
pub struct NewerSyntax {
    /// In the order of the code.
    pub pieces: Vec<NewerPiece>,
    /// Whether every piece is self-contained. Otherwise newer syntax may lie anywhere.
    pub is_only_in_pieces: bool,
}

/// A piece that the facts don't show to be ES5.
pub struct NewerPiece {
    /// In the module.
    pub code: Range<usize>,
    pub role: Role,
    /// In the template.
    pub span: Span,
}

/// A module's code, and its mappings in the order of that.
pub struct Mapped {
    pub code: String,
    pub mappings: Vec<Mapping>,
}

impl Mapped {
    pub fn lower_to_es2019(&mut self, newer: &NewerSyntax, typescript: bool) -> Result<(), Limit> {
        if !newer.is_only_in_pieces || !newer.pieces.is_empty() {
            let lowered = lower_to_es2019(&self.code, typescript, self.has_map())?;
            self.adopt(lowered);
        }
        Ok(())
    }

    /// Gives the parts of the new code that are left for Bublé.
    pub fn lower_to_es5(
        &mut self,
        newer: &NewerSyntax,
        options: &Es5Options,
    ) -> Result<Vec<Range<usize>>, Es5Failure> {
        let has_map = self.has_map();
        let pieces = &mut newer.pieces.iter().map(|it| (it.code.clone(), it.role));
        let by_pieces = match newer.is_only_in_pieces {
            true => lower_pieces_to_es5(&self.code, pieces, options, has_map)?,
            false => None,
        };
        let mut pass =
            by_pieces.map_or_else(|| lower_module_to_es5(&self.code, options, has_map), Ok)?;
        if pass.needs_oxc {
            let lowered = lower_to_es2015(&self.code, *options.exponentiation, has_map);
            self.adopt(Some(lowered.map_err(Es5Failure::PastLimit)?));
            pass = lower_module_to_es5(&self.code, options, has_map)?;
        }
        let may_be_deep =
            pass.lowered.is_some() && newer.pieces.iter().any(|it| it.code.len() > LONG_PIECE);
        self.adopt(pass.lowered);
        if may_be_deep && overflows_engine_at(&self.code, false) != Ok(None) {
            return Err(Es5Failure::PastLimit(Limit::Nesting));
        }
        if pass.needs_buble { parts_for_buble(&self.code, options) } else { Ok(Vec::new()) }
    }

    fn has_map(&self) -> bool {
        !self.mappings.is_empty()
    }

    /// Takes the lowered code, if there is any, and moves each mapping to where its word is now.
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
pub fn report(failure: Es5Failure, newer: &NewerSyntax, root: Span, diagnostics: &mut Diagnostics) {
    match failure {
        Es5Failure::PastLimit(limit) => report_limit(root, limit, diagnostics),
        Es5Failure::NotLowerable { at, what, transform } => {
            let piece = newer.pieces.iter().find(|it| it.code.contains(&at));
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

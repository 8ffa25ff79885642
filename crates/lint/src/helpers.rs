//! Variables of loops and slots that hide a name which the generated code calls.

use rustc_hash::FxHashSet;
use vuepeg_ast::Code;
use vuepeg_codegen::{Piece, Script};

use crate::{Linter, code};

pub(crate) fn may_be_helper(name: &str) -> bool {
    matches!(name.as_bytes(), [b'_', b'a'..=b'z'] | b"$set" | b"$forceUpdate" | b"Array")
        || name.starts_with("_ssr")
}

impl Linter<'_, '_> {
    /// Which helpers are called where is the generator's affair, so this resolves the names in its code.
    pub(crate) fn hidden_helpers(&mut self) {
        for script in [&self.generated.render].into_iter().chain(&self.generated.static_render_fns)
        {
            let mut seen = FxHashSet::default();
            for mention in self.js.mentions(&script.text, vuepeg_js::Role::Statements) {
                let name = &script.text[mention.at.clone()];
                let Some(declared) = mention.declared_at.filter(|_| may_be_helper(name)) else {
                    continue;
                };
                // A piece may be code that the compiler built around the author's.
                let mut is_authors = |piece: &Piece| {
                    !seen.insert((piece.at, name))
                        || code::words(self.source(piece.span)).any(|it| it == name)
                };
                if let Some(parameters) = piece_at(script, declared.start)
                    && parameters.role == vuepeg_codegen::Role::Parameters
                    && !piece_at(script, mention.at.start).is_some_and(&mut is_authors)
                    && seen.insert((parameters.at, name))
                {
                    let written =
                        code::words(self.source(parameters.span)).filter(|it| *it == name);
                    self.warn_at(
                        Code::LocalShadowsHelper,
                        written.last().unwrap_or(name),
                        parameters.span,
                    );
                }
            }
        }
    }
}

fn piece_at<'s, 'a>(script: &'s Script<'a>, offset: usize) -> Option<&'s Piece<'a>> {
    let started = script.pieces.partition_point(|piece| piece.at as usize <= offset);
    script.pieces[..started].last().filter(|piece| offset < piece.at as usize + piece.code.len())
}

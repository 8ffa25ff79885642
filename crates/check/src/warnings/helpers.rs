//! Helpers that the generated code calls in vain: a variable hides them, or a functional template lacks them.

use rustc_hash::FxHashSet;
use vuepeg_base::Code;
use vuepeg_codegen::{Declaration, Piece, Variable};
use vuepeg_js::is_word_byte;

use super::linter::Linter;

pub(crate) fn may_be_helper(name: &str) -> bool {
    matches!(name.as_bytes(), [b'_', b'a'..=b'z'] | b"$set" | b"$forceUpdate" | b"Array")
        || name.starts_with("_ssr")
}

impl Linter<'_, '_> {
    pub(crate) fn helpers_of_instances(&mut self) {
        for script in self.generated.scripts() {
            for Variable { name, piece, declaration, .. } in
                script.variables(self.facts, self.scopes)
            {
                if let ("$set" | "$forceUpdate", Some(piece), Declaration::None) =
                    (name, piece, declaration)
                {
                    self.warn(Code::FunctionalModelNeedsSet, piece.span, name);
                }
            }
        }
    }

    /// Which helpers are called where is the generator's affair, so this asks its scripts.
    pub(crate) fn hidden_helpers(&mut self) {
        if !self.scopes.all_variables().any(may_be_helper) {
            return;
        }
        for script in self.generated.scripts() {
            let mut seen = FxHashSet::default();
            for Variable { name, piece, declaration, .. } in
                script.variables(self.facts, self.scopes)
            {
                let Declaration::In(scope) = declaration else { continue };
                let Some(parameters) = self.scopes.parameters(scope) else { continue };
                // A piece may be code that the compiler built around the author's.
                let mut is_authors = |piece: &Piece| {
                    !seen.insert((piece.at, name))
                        || find_word(self.source(piece.span), name).is_some()
                };
                if may_be_helper(name)
                    && !piece.is_some_and(&mut is_authors)
                    && seen.insert((!parameters.span.start, name))
                {
                    let written = self.written(parameters.span);
                    let at = find_word(written.text, name);
                    let span = at.map_or(written.span, |at| written.span_of(at..at + name.len()));
                    self.warn(Code::LocalShadowsHelper, span, name);
                }
            }
        }
    }
}

/// Where `word` last stands in `text`, other than as a property or a part of a longer word.
pub(crate) fn find_word(text: &str, word: &str) -> Option<usize> {
    let goes_on = |at: usize| text.as_bytes().get(at).is_some_and(|&byte| is_word_byte(byte));
    let is_property = |at: usize| text[..at].ends_with('.') && !text[..at].ends_with("...");
    let mut places = text.rmatch_indices(word).map(|(at, _)| at);
    places.find(|&at| !goes_on(at.wrapping_sub(1)) && !goes_on(at + word.len()) && !is_property(at))
}

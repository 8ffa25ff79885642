//! Helpers that the generated code would call in vain: a variable hides them, or a functional template lacks them.

use vuepeg_base::{Code, Snippet};
use vuepeg_js::find_word;
use vuepeg_rewrite::is_borrowed_from_parent;

use crate::generator::Generator;
use crate::script::{Edit, Piece, Script};
use crate::variables::{Declaration, Variable};

pub(super) fn may_be_helper(name: &str) -> bool {
    matches!(name.as_bytes(), [b'_', b'a'..=b'z'] | b"$set" | b"$forceUpdate" | b"Array")
        || name.starts_with("_ssr")
}

impl<'a> Generator<'a, '_> {
    pub(super) fn helper_edits(&mut self, script: &Script<'a>, component: &str) -> Vec<Edit> {
        let mut edits = Vec::new();
        let variables = script.variables(self.facts, self.scopes);
        for Variable { name, at, piece, declaration, .. } in variables {
            let is_borrowed = self.options.functional && is_borrowed_from_parent(name);
            match (declaration, piece) {
                // The module finds it on the parent, as it removes `with`.
                (Declaration::None, Some(piece)) if is_borrowed => {
                    self.diagnostics.report(Code::FunctionalModelNeedsSet, piece.span, name)
                }
                (Declaration::In(scope), _)
                    if piece.is_none_or(|piece| self.is_generated_call(piece, name, at)) =>
                {
                    let spelling = match name {
                        "Array" => "[].constructor".into(),
                        _ if is_borrowed => format!("{component}.parent.{name}"),
                        _ => format!("{component}.{name}"),
                    };
                    edits.push((at..at + name.len(), spelling));
                    let Some(declared) = self.scopes.declaration(scope, name) else { continue };
                    // The variables of a loop with an index have only the span of them all.
                    let written = Snippet::source(self.tree.source).part(declared.span.range());
                    let found = find_word(written.text, name);
                    let span =
                        found.map_or(written.span, |at| written.span_of(at..at + name.len()));
                    self.diagnostics.report(Code::LocalShadowsHelper, span, name);
                }
                _ => {}
            }
        }
        edits
    }

    /// In the code around a value, as for `v-model`, the compiler only ever calls a helper.
    fn is_generated_call(&self, piece: &Piece, name: &str, at: usize) -> bool {
        let (code, start) = (piece.expression.snippet(), at - piece.at as usize);
        let call = format!("{name}{}", if name == "Array" { '.' } else { '(' });
        may_be_helper(name)
            && !code.is_written()
            && code.text[start..].starts_with(&call)
            && (start == 0 || !self.tree.source[piece.span.range()].contains(&call))
    }
}

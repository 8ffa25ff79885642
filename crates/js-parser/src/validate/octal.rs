//! oxc looks for octal escapes only in a string whose value and text differ in length. Its spelling of a lone
//! surrogate is longer than `\ud800`, which can make the two equal.

use std::cell::Cell;

use oxc_ast::ast::{Program, StringLiteral};
use oxc_ast_visit::Visit;
use oxc_semantic::{ScopeFlags, ScopeId, Scoping};
use oxc_span::Span;

/// A string in strict code that has both.
pub fn missed_octal_escape(program: &Program, scoping: &Scoping) -> Option<Span> {
    let mut finder = Finder { scoping, strictness: Vec::new(), found: None };
    if program.source_text.contains("\\u") {
        finder.visit_program(program);
    }
    finder.found
}

struct Finder<'s> {
    scoping: &'s Scoping,
    strictness: Vec<bool>,
    found: Option<Span>,
}

impl<'a> Visit<'a> for Finder<'_> {
    fn enter_scope(&mut self, _: ScopeFlags, id: &Cell<Option<ScopeId>>) {
        self.strictness
            .push(id.get().is_some_and(|id| self.scoping.scope_flags(id).is_strict_mode()));
    }

    fn leave_scope(&mut self) {
        self.strictness.pop();
    }

    fn visit_string_literal(&mut self, it: &StringLiteral<'a>) {
        let is_suspect = it.lone_surrogates && self.strictness.last() == Some(&true);
        if is_suspect && it.raw.is_some_and(|raw| has_octal_escape(&raw)) {
            self.found = self.found.or(Some(it.span));
        }
    }
}

fn has_octal_escape(text: &str) -> bool {
    let is_octal =
        |escape: &str| matches!(escape.as_bytes(), [b'1'..=b'9', ..] | [b'0', b'0'..=b'9', ..]);
    text.replace("\\\\", " ").split('\\').skip(1).any(is_octal)
}

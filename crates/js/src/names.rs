//! The variables that some code uses, as oxc resolves them.

use std::ops::Range;

use oxc_ast::ast::*;
use oxc_ast_visit::{Visit, walk};
use oxc_semantic::Scoping;
use oxc_syntax::scope::ScopeFlags;
use vuepeg_base::WordSet;

/// A variable, by its bytes in the code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Name {
    pub start: u32,
    pub end: u32,
    pub usage: Usage,
    /// If it is written to, where that assignment ends.
    pub assignment_end: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Usage {
    /// The code does not declare it.
    Free,
    /// The same, in `{ name }`.
    FreeShorthand,
    /// The code declares it, and this is a use.
    Local,
    /// A list of parameters declares it here, for the code that follows the list.
    Parameter,
}

impl Name {
    #[inline]
    pub(crate) const fn new(Range { start, end }: Range<u32>, usage: Usage) -> Self {
        Self { start, end, usage, assignment_end: None }
    }

    pub fn range(&self) -> Range<usize> {
        self.start as usize..self.end as usize
    }

    pub fn is_free(&self) -> bool {
        matches!(self.usage, Usage::Free | Usage::FreeShorthand)
    }
}

#[inline]
pub fn is_word_byte(byte: u8) -> bool {
    const WORD: [bool; 256] = {
        let mut table = [false; 256];
        let mut byte = 0u8;
        while byte < 128 {
            table[byte as usize] = byte.is_ascii_alphanumeric() || byte == b'_' || byte == b'$';
            byte += 1;
        }
        table
    };
    WORD[byte as usize]
}

/// The names that Vue's own compiler leaves as they are, and `BigInt`, which Vue allows at run time alone.
#[rustfmt::skip]
static GLOBALS: WordSet = WordSet::new(&[
    "_c", "arguments", "require", "undefined", "Infinity", "NaN", "isFinite", "isNaN", "parseFloat", "parseInt",
    "decodeURI", "decodeURIComponent", "encodeURI", "encodeURIComponent", "Math", "Number", "Date", "Array", "Object",
    "Boolean", "String", "RegExp", "Map", "Set", "JSON", "Intl", "BigInt",
]);

/// Whether a template reads the global of this name, and not the component's property.
#[inline(always)]
pub fn is_global(name: &str) -> bool {
    GLOBALS.contains(name.as_bytes())
}

/// Whether a module declares this variable in place of `with(this)`.
pub(crate) fn stands_in_for_with(name: impl AsRef<[u8]>) -> bool {
    matches!(name.as_ref(), b"_vm" | b"_setup")
}

/// Calls `visit` for each use of a variable, with its name less any escapes. What is declared before
/// `start` counts as free. Tells whether the body uses its own `this` or `arguments`.
pub fn find_names<'a>(
    body: &FunctionBody<'a>,
    scoping: &Scoping,
    start: u32,
    visit: impl FnMut(&'a str, Name),
) -> bool {
    let mut finder =
        NameFinder { scoping, start, visit, assignment_end: 0, functions: 0, uses_this: false };
    finder.visit_function_body(body);
    finder.uses_this
}

struct NameFinder<'s, F> {
    scoping: &'s Scoping,
    start: u32,
    visit: F,
    assignment_end: u32,
    /// How many functions with a `this` of their own lie around the code being visited.
    functions: usize,
    uses_this: bool,
}

impl<'a, F: FnMut(&'a str, Name)> NameFinder<'_, F> {
    fn reference(&mut self, it: &IdentifierReference<'a>, if_free: Usage) {
        let reference = self.scoping.get_reference(it.reference_id());
        let declared = reference.symbol_id().map(|symbol| self.scoping.symbol_span(symbol).start);
        let usage =
            if declared.is_some_and(|at| at >= self.start) { Usage::Local } else { if_free };
        let assignment_end = reference.is_write().then_some(self.assignment_end.max(it.span.end));
        self.uses_this |= self.functions == 0 && it.name == "arguments";
        (self.visit)(
            it.name.as_str(),
            Name { start: it.span.start, end: it.span.end, usage, assignment_end },
        );
    }
}

impl<'a, F: FnMut(&'a str, Name)> Visit<'a> for NameFinder<'_, F> {
    fn visit_identifier_reference(&mut self, it: &IdentifierReference<'a>) {
        self.reference(it, Usage::Free);
    }

    fn visit_object_property(&mut self, it: &ObjectProperty<'a>) {
        match &it.value {
            Expression::Identifier(name) if it.shorthand => {
                self.reference(name, Usage::FreeShorthand)
            }
            _ => walk::walk_object_property(self, it),
        }
    }

    fn visit_assignment_target_property_identifier(
        &mut self,
        it: &AssignmentTargetPropertyIdentifier<'a>,
    ) {
        self.reference(&it.binding, Usage::FreeShorthand);
        it.init.iter().for_each(|value| self.visit_expression(value));
    }

    fn visit_assignment_expression(&mut self, it: &AssignmentExpression<'a>) {
        let outer = std::mem::replace(&mut self.assignment_end, it.span.end);
        walk::walk_assignment_expression(self, it);
        self.assignment_end = outer;
    }

    fn visit_this_expression(&mut self, _: &ThisExpression) {
        self.uses_this |= self.functions == 0;
    }

    fn visit_function(&mut self, function: &Function<'a>, flags: ScopeFlags) {
        self.functions += 1;
        walk::walk_function(self, function, flags);
        self.functions -= 1;
    }

    fn visit_ts_type_name(&mut self, _: &TSTypeName<'a>) {}
    fn visit_ts_type(&mut self, _: &TSType<'a>) {}
}

/// Where `word` last stands in `text`, other than as a property or a part of a longer word.
pub fn find_word(text: &str, word: &str) -> Option<usize> {
    let goes_on = |at: usize| text.as_bytes().get(at).is_some_and(|&byte| is_word_byte(byte));
    let is_property = |at: usize| text[..at].ends_with('.') && !text[..at].ends_with("...");
    let mut places = text.rmatch_indices(word).map(|(at, _)| at);
    places.find(|&at| !goes_on(at.wrapping_sub(1)) && !goes_on(at + word.len()) && !is_property(at))
}

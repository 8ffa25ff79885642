//! The variables that some code uses, as oxc resolves them.

use std::ops::Range;

use oxc_ast::ast::Program;
use oxc_ast::{AstKind, AstType};
use oxc_semantic::Scoping;
use oxc_span::Span;
use vuepeg_base::ecma::is_word_byte;
use vuepeg_js_parser::hand_down;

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

/// Whether a template reads the global of this name, and not the component's property. These are the names that
/// Vue's own compiler leaves as they are, and `BigInt`, which Vue allows at run time alone.
#[rustfmt::skip]
#[inline]
pub fn is_global(name: &str) -> bool {
    hashify::set!(name.as_bytes(),
        "_c", "arguments", "require", "undefined", "Infinity", "NaN", "isFinite", "isNaN", "parseFloat", "parseInt",
        "decodeURI", "decodeURIComponent", "encodeURI", "encodeURIComponent", "Math", "Number", "Date", "Array",
        "Object", "Boolean", "String", "RegExp", "Map", "Set", "JSON", "Intl", "BigInt")
}

/// Whether a module declares this variable in place of `with(this)`.
pub(crate) fn stands_in_for_with(name: impl AsRef<[u8]>) -> bool {
    matches!(name.as_ref(), b"_vm" | b"_setup")
}

/// The types that can hold a name, and that `AstKind::is_type` leaves out.
const OTHER_TYPES: &[AstType] = {
    use AstType::*;
    &[TSTypeQuery, TSFunctionType, TSConstructorType, TSClassImplements, TSInterfaceHeritage]
};

/// What lies around a node.
#[derive(Clone, Copy, Default)]
struct Around {
    /// Functions with a `this` of their own.
    functions: usize,
    /// Where the innermost assignment ends.
    assignment_end: u32,
    is_type: bool,
}

/// Calls `visit` for each use of a variable, with its name less any escapes. What is declared before `start` counts as
/// free. `program` is one function, and this tells whether that uses its own `this` or `arguments`.
pub fn find_names<'a>(
    program: &Program<'a>,
    scoping: &Scoping,
    start: u32,
    mut visit: impl FnMut(&'a str, Name),
) -> bool {
    let mut uses_this = false;
    hand_down(program, Around::default(), |node, parent, mut around| {
        match node {
            _ if around.is_type => {}
            AstKind::Function(_) => around.functions += 1,
            AstKind::AssignmentExpression(it) => around.assignment_end = it.span.end,
            AstKind::ThisExpression(_) => uses_this |= around.functions == 1,
            AstKind::IdentifierReference(it) => {
                let reference = scoping.get_reference(it.reference_id());
                let declared = reference.symbol_id().map(|it| scoping.symbol_span(it).start);
                let usage = match parent {
                    _ if declared.is_some_and(|at| at >= start) => Usage::Local,
                    AstKind::ObjectProperty(property) if property.shorthand => Usage::FreeShorthand,
                    AstKind::AssignmentTargetPropertyIdentifier(target)
                        if target.binding.span == it.span =>
                    {
                        Usage::FreeShorthand
                    }
                    _ => Usage::Free,
                };
                let Span { start, end, .. } = it.span;
                let assignment_end = reference.is_write().then_some(around.assignment_end.max(end));
                uses_this |= around.functions == 1 && it.name == "arguments";
                visit(it.name.as_str(), Name { start, end, usage, assignment_end });
            }
            _ => around.is_type = node.is_type() || OTHER_TYPES.contains(&node.ty()),
        }
        around
    });
    uses_this
}

/// Where `word` last stands in `text`, other than as a property or a part of a longer word.
pub fn find_word(text: &str, word: &str) -> Option<usize> {
    let goes_on = |at: usize| text.as_bytes().get(at).is_some_and(|&byte| is_word_byte(byte));
    let is_property = |at: usize| text[..at].ends_with('.') && !text[..at].ends_with("...");
    let mut places = text.rmatch_indices(word).map(|(at, _)| at);
    places.find(|&at| !goes_on(at.wrapping_sub(1)) && !goes_on(at + word.len()) && !is_property(at))
}

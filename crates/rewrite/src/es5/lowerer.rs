//! The state of the pass, and its ways of writing.

use std::ops::Range;

use oxc_span::Span;
use vuepeg_base::ecma::is_word_byte;
use vuepeg_js_parser::Limit;

use super::helpers::{self, Helper};
use super::options::Es5Options;
use crate::edit::Editor;

/// Starts the name of each helper and temporary.
const PREFIX: &str = "_es5_";

#[derive(Debug)]
pub enum Es5Failure {
    /// With its offset in the module, and the transform that a project may turn off to let it stay.
    NotLowerable {
        at: usize,
        what: &'static str,
        transform: Option<&'static str>,
    },
    PastLimit(Limit),
}

/// The variables of the function that is being lowered.
#[derive(Default)]
pub(super) struct Frame {
    /// Those that the lowering has made up, and has yet to declare.
    pub temporaries: Vec<String>,
    /// Those that the author's body declares.
    pub declared: Vec<Declared>,
}

#[derive(Clone, Copy)]
pub(super) struct Declared {
    pub name: Span,
    pub is_function: bool,
}

/// What arrows share with the function around them.
#[derive(Clone, Copy, Default)]
pub(super) struct Lexical {
    pub uses_this: bool,
    /// Inside an arrow that has become a function, `arguments` has another name.
    pub renames_arguments: bool,
    pub has_super: bool,
}

#[derive(Default)]
pub(super) struct Lowerer<'s> {
    pub options: Es5Options,
    pub out: Editor<'s>,
    /// Turns an offset of the parsed text into one of the module.
    pub shift: isize,
    pub prefix: String,
    /// In the order of their first use.
    pub helpers: Vec<Helper>,
    temporary_count: usize,
    pub frame: Frame,
    pub lexical: Lexical,
    /// While parameters are being moved into a body: the names that they read.
    pub read_by_parameters: Option<Vec<Span>>,
    /// Where the latest expression statement starts, and where the latest lowered arrow ends. A function that stands
    /// first or last in a statement needs care.
    pub statement_start: Option<u32>,
    pub last_arrow_end: Option<u32>,

    pub is_changed: bool,
    /// Whether there is syntax newer than ES2015.
    pub needs_oxc: bool,
    /// Whether the current function has work for Bublé. When it ends, its range joins `for_buble`.
    pub needs_buble: bool,
    pub for_buble: Vec<Range<usize>>,
    pub failure: Option<Es5Failure>,
}

impl<'s> Lowerer<'s> {
    pub fn new(module: &'s str, options: &'s Es5Options, tracks_origins: bool) -> Self {
        // The author's own `_es5_items` makes ours `_es5__items`.
        let taken = memchr::memmem::find_iter(module.as_bytes(), PREFIX).map(|at| {
            1 + module[at + PREFIX.len()..].bytes().take_while(|&byte| byte == b'_').count()
        });
        let prefix = [PREFIX, &"_".repeat(taken.max().unwrap_or(0))].concat();
        let out = Editor::new(module, tracks_origins);
        Self { options: options.clone(), out, prefix, ..Self::default() }
    }

    pub fn in_module(&self, span: Span) -> Range<usize> {
        let place = |offset: u32| (offset as usize).saturating_add_signed(self.shift);
        place(span.start)..place(span.end)
    }

    pub fn text(&self, span: Span) -> &'s str {
        &self.out.source[self.in_module(span)]
    }

    /// The module from the end of `span` on, less any white space there.
    pub fn text_after(&self, span: Span) -> &'s str {
        self.out.source[self.in_module(span).end..].trim_start()
    }

    pub fn push(&mut self, text: &str) {
        self.out.code.push_str(text);
    }

    pub fn push_all(&mut self, texts: &[&str]) {
        texts.iter().for_each(|text| self.push(text));
    }

    /// Has a source map lead from what is written next to the start of `span`.
    pub fn stand_for(&mut self, span: Span) {
        let start = self.in_module(span).start;
        self.out.comes_from(start..start);
    }

    /// Puts what `write` writes in the place of `span`.
    pub fn replace(&mut self, span: Span, write: &mut dyn FnMut(&mut Self)) {
        let Range { start, end } = self.in_module(span);
        self.out.copy_to(start);
        // As in `return{...a}`.
        if !span.is_empty() && self.out.code.bytes().last().is_some_and(is_word_byte) {
            self.push(" ");
        }
        self.stand_for(span);
        write(self);
        (self.out.next, self.is_changed) = (end, true);
    }

    pub fn insert(&mut self, at: u32, text: &str) {
        self.replace(Span::empty(at), &mut |this| this.push(text));
    }

    /// Writes the code at `span`, with what `visit` replaces in it.
    pub fn copy(&mut self, span: Span, visit: &mut dyn FnMut(&mut Self)) {
        let Range { start, end } = self.in_module(span);
        self.out.next = start;
        visit(self);
        self.out.copy_to(end);
    }

    /// Writes the helper's name and its `(`.
    pub fn open_call(&mut self, helper: Helper) {
        for used in [Some(helper), helpers::dependency(helper)].into_iter().flatten() {
            if !self.helpers.contains(&used) {
                self.helpers.push(used);
            }
        }
        self.out.code.extend([&self.prefix, helpers::name(helper), "("]);
    }

    /// A name for the caller to declare.
    pub fn unused_name(&mut self) -> String {
        self.temporary_count += 1;
        format!("{}{}", self.prefix, self.temporary_count)
    }

    /// A variable that the function around will declare.
    pub fn temporary(&mut self) -> String {
        let name = self.unused_name();
        self.frame.temporaries.push(name.clone());
        name
    }

    pub fn refuse(&mut self, span: Span, what: &'static str, transform: Option<&'static str>) {
        let at = self.in_module(span).start;
        self.failure.get_or_insert(Es5Failure::NotLowerable { at, what, transform });
    }

    /// Whether a comma stands between a list's last item and its `)`. One in a comment only costs a rewrite.
    pub fn drops_trailing_comma(&self, last: Option<Span>, list: Span) -> bool {
        *self.options.trailing_function_commas
            && last.is_some_and(|last| self.text(Span::new(last.end, list.end)).contains(','))
    }
}

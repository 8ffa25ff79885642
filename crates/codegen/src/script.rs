//! Generated code, and where the author's text lies in it.

use std::fmt::{Display, Write};
use std::ops::Range;

use vuepeg_base::{Span, ecma};
use vuepeg_render_tree::{Expr, Pipeline, Value};
use vuepeg_scopes::ScopeId;

pub(crate) const WITH: &str = "with(this){";

/// The body of one render function.
#[derive(Debug, Default)]
pub struct Script<'a> {
    pub text: String,
    /// In order. If each is self-contained, the text is valid JavaScript.
    pub pieces: Vec<Piece<'a>>,
    /// In order, each with its offset in the text.
    pub(crate) notes: Vec<(u32, Note)>,
    /// Only if asked for. From each offset in the text on: where the node starts whose code this is.
    pub nodes: Vec<(u32, Option<u32>)>,
}

/// Other text for a range of a script.
pub(crate) type Edit = (Range<usize>, String);

/// Text that went into the code unchecked.
#[derive(Clone, Copy, Debug)]
pub struct Piece<'a> {
    pub expression: Expr<'a>,
    /// Its offset in the script's text.
    pub at: u32,
    /// What to point at if it is invalid.
    pub span: Span,
    pub place: Place,
}

/// What stands around a piece, where that bears on what is wrong with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Ordinary,
    /// The parentheses of `_s()` or of a filter, in which nothing at all, `a, b` and `...a` are valid too.
    Arguments,
    /// The `if()` of an `.exact` that has no key left to rule out.
    EmptyExactTest,
}

/// What the generator knows of the names in its own text.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Note {
    OpenWith,
    CloseWith,
    /// One of the component's methods, such as `_v`.
    Helper {
        length: u8,
    },
    OpenScope(Callback),
    CloseScope,
}

/// A function inside the render function.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Callback {
    LoopOrSlot(ScopeId),
    /// That of a `<slot>`.
    Fallback,
    /// It declares `$event`.
    Handler(HandlerKind),
    /// That of a component's `v-model`. It declares `$$v`.
    Model,
    /// In a block's builder. It declares the variables that handlers use, of all that this scope sees.
    Captures(ScopeId),
}

/// What an author may mean by `this` in a handler.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HandlerKind {
    /// A path or a function, which only a modifier or a correction has put inside another. Or an assignment for `v-model`.
    Wrapped,
    ComponentStatements,
    /// As in `onclick="…"`, `this` may be meant for the element.
    ElementStatements,
}

impl<'a> Script<'a> {
    /// `length` is that of the markup which it will stand for.
    pub(crate) fn with_room(length: usize, pieces: usize) -> Self {
        Self {
            text: String::with_capacity(length + length / 4 + 64),
            pieces: Vec::with_capacity(pieces),
            notes: Vec::with_capacity(length.min(1 << 16) / 12),
            nodes: Vec::new(),
        }
    }

    fn noted(&mut self, note: Note, text: &str) {
        self.notes.push((self.text.len() as u32, note));
        self.push(text);
    }

    pub(crate) fn open_with(&mut self) {
        self.noted(Note::OpenWith, WITH);
        self.push("return ");
    }

    pub(crate) fn close_with(&mut self) {
        self.noted(Note::CloseWith, "}");
    }

    /// `call` is a helper's name and the bracket after it.
    pub(crate) fn helper(&mut self, call: &str) {
        self.noted(Note::Helper { length: call.len() as u8 - 1 }, call);
    }

    #[inline(always)]
    pub(crate) fn call(&mut self, helper: &str, argument: impl Into<Value<'a>>, after: &str) {
        self.helper(helper);
        self.wrapped("", argument, after);
    }

    /// `_e()`, which gives an empty vnode.
    pub(crate) fn nothing(&mut self) {
        self.helper("_e(");
        self.push(")");
    }

    pub(crate) fn open_scope(&mut self, callback: Callback, text: &str) {
        self.noted(Note::OpenScope(callback), text);
    }

    pub(crate) fn close_scope(&mut self, text: &str) {
        self.noted(Note::CloseScope, text);
    }

    /// Text that the generator vouches for.
    pub(crate) fn push(&mut self, text: &str) {
        self.text.push_str(text);
    }

    pub(crate) fn push_all<const N: usize>(&mut self, texts: [&str; N]) {
        texts.into_iter().for_each(|text| self.push(text));
    }

    pub(crate) fn number(&mut self, number: impl Display) {
        write!(self.text, "{number}").expect("a String takes any text");
    }

    pub(crate) fn string(&mut self, text: &str) {
        ecma::push_quoted(&mut self.text, text);
    }

    pub(crate) fn piece(&mut self, expression: Expr<'a>, span: Span) {
        let at = self.text.len() as u32;
        self.pieces.push(Piece { expression, at, span, place: Place::Ordinary });
        self.push(expression.code);
    }

    /// A tag's, attribute's or filter's name, which Vue puts between quotes without escaping it.
    #[inline(always)]
    pub(crate) fn unescaped(&mut self, name: &'a str, span: Span) {
        match ecma::breaks_quotes(name) {
            true => self.piece(Expr::quoted(name, span), span),
            false => self.push(name),
        }
    }

    pub(crate) fn expression(&mut self, expression: Expr<'a>) {
        match expression.pipeline {
            Some(pipeline) => self.pipeline(pipeline),
            None if expression.is_literal() => self.push(expression.code),
            None => self.piece(expression, expression.span),
        }
    }

    pub(crate) fn placed(&mut self, expression: Expr<'a>, place: Place) {
        let is_one_piece = !expression.is_literal() && expression.pipeline.is_none();
        self.expression(expression);
        if let Some(piece) = self.pieces.last_mut().filter(|_| is_one_piece) {
            piece.place = place;
        }
    }

    /// `_s(value)`, which gives the text to show for a value.
    pub(crate) fn stringified(&mut self, value: Expr<'a>) {
        self.helper("_s(");
        self.placed(value, Place::Arguments);
        self.push(")");
    }

    #[inline(always)]
    pub(crate) fn value(&mut self, value: impl Into<Value<'a>>) {
        match value.into() {
            Value::Static(text, _) => self.string(text),
            Value::Code(code) => self.expression(code),
            style => self.push(&style.code()),
        }
    }

    fn pipeline(&mut self, pipeline: &Pipeline<'a>) {
        for filter in pipeline.filters.iter().rev() {
            self.helper("_f(");
            self.push("\"");
            self.unescaped(filter.name, filter.span);
            self.push("\")(");
        }
        self.placed(pipeline.input, Place::Arguments);
        for filter in pipeline.filters {
            self.push(if filter.arguments.is_some() { "," } else { ")" });
            filter.arguments.into_iter().for_each(|arguments| self.piece(arguments, filter.span));
        }
    }

    #[inline(always)]
    pub(crate) fn wrapped(&mut self, before: &str, value: impl Into<Value<'a>>, after: &str) {
        self.push(before);
        self.value(value);
        self.push(after);
    }

    /// Ends a list whose every item was followed by a comma.
    pub(crate) fn end_list(&mut self, closer: &str) {
        if self.text.ends_with(',') {
            self.text.pop();
        }
        self.push(closer);
    }

    /// Frees all but the pieces and the nodes.
    pub fn forget_text(&mut self) {
        (self.text, self.notes) = Default::default();
    }

    pub(crate) fn append(&mut self, other: &Script<'a>) {
        let offset = self.text.len() as u32;
        self.pieces
            .extend(other.pieces.iter().map(|piece| Piece { at: piece.at + offset, ..*piece }));
        self.notes.extend(other.notes.iter().map(|&(at, note)| (at + offset, note)));
        self.nodes.extend(other.nodes.iter().map(|&(at, node)| (at + offset, node)));
        self.push(&other.text);
    }
}

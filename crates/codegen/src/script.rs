//! Generated code, and where the author's text lies in it.

use std::fmt::{Display, Write};

use vuepeg_ast::{ByteKinds, Expr, ExprKind, Pipeline, Span, Tree, ecma};

/// The body of one render function.
#[derive(Debug, Default)]
pub struct Script<'a> {
    pub text: String,
    /// In order. If each is sound in its role, the text is valid JavaScript.
    pub pieces: Vec<Piece<'a>>,
    /// No name of a tag, attribute or filter breaks quotes, so none has to be looked at.
    has_plain_names: bool,
}

/// Text that went into the code unchecked.
#[derive(Clone, Copy, Debug)]
pub struct Piece<'a> {
    pub role: Role,
    /// `Origins::locate` places any slice of it, unless the compiler built it around the author's text.
    pub code: &'a str,
    /// Its offset in the script's text.
    pub at: u32,
    /// Its place in the template.
    pub span: Span,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// Sound if it is one expression with no outer comma.
    Expression,
    /// The body of a function of `$event` or `$$v`.
    Statements,
    /// A function's parameters, without the parentheses.
    Parameters,
    /// The later arguments of a filter, with the closing parenthesis.
    Arguments,
    /// Stands between quotes, and holds a quote, a backslash or a control character.
    Quoted,
    /// Fields of an object, from a hook. Only the whole code tells whether they are sound.
    Fields,
}

impl<'a> Script<'a> {
    pub(crate) fn for_tree(tree: &Tree) -> Self {
        let length = tree.source.len();
        Self {
            text: String::with_capacity(length + length / 4 + 64),
            pieces: Vec::with_capacity(length.min(1 << 16) / 48),
            has_plain_names: !tree.rarities.odd_name && !tree.rarities.lone_pipe,
        }
    }

    /// Text that the generator vouches for.
    #[inline(always)]
    pub(crate) fn push(&mut self, text: &str) {
        self.text.push_str(text);
    }

    #[inline(always)]
    pub(crate) fn push_all<const N: usize>(&mut self, texts: [&str; N]) {
        texts.into_iter().for_each(|text| self.push(text));
    }

    pub(crate) fn number(&mut self, number: impl Display) {
        write!(self.text, "{number}").expect("a String takes any text");
    }

    pub(crate) fn string(&mut self, text: &str) {
        ecma::push_quoted(&mut self.text, text);
    }

    #[inline]
    pub(crate) fn piece(&mut self, role: Role, code: &'a str, span: Span) {
        self.pieces.push(Piece { role, code, at: self.text.len() as u32, span });
        self.push(code);
    }

    /// A tag's, attribute's or filter's name, which Vue puts between quotes without escaping it.
    #[inline(always)]
    pub(crate) fn unescaped(&mut self, name: &'a str, span: Span) {
        if self.is_plain_name(name) {
            self.push(name)
        } else {
            self.piece(Role::Quoted, name, span)
        }
    }

    /// Such a name, where Vue does escape it.
    #[inline(always)]
    pub(crate) fn escaped_name(&mut self, name: &str) {
        if self.is_plain_name(name) {
            self.push(name)
        } else {
            ecma::push_escaped(&mut self.text, name)
        }
    }

    #[inline(always)]
    fn is_plain_name(&self, name: &str) -> bool {
        let is_plain = || !ByteKinds::of(name).breaks_quotes();
        debug_assert!(!self.has_plain_names || is_plain(), "{name:?} is not among the rarities");
        self.has_plain_names || is_plain()
    }

    #[inline]
    pub(crate) fn expression(&mut self, expression: Expr<'a>) {
        match expression.kind {
            ExprKind::Literal => self.push(expression.code),
            ExprKind::Code => self.piece(Role::Expression, expression.code, expression.span),
            ExprKind::Filtered(pipeline) => self.pipeline(pipeline),
        }
    }

    #[cold]
    fn pipeline(&mut self, pipeline: &Pipeline<'a>) {
        for filter in pipeline.filters.iter().rev() {
            self.push("_f(\"");
            self.unescaped(filter.name, filter.span);
            self.push("\")(");
        }
        self.expression(pipeline.input);
        for filter in pipeline.filters {
            self.push(if filter.arguments.is_some() { "," } else { ")" });
            if let Some(arguments) = filter.arguments {
                self.piece(Role::Arguments, arguments, filter.span);
            }
        }
    }

    #[inline(always)]
    pub(crate) fn wrapped(&mut self, before: &str, expression: Expr<'a>, after: &str) {
        self.push(before);
        self.expression(expression);
        self.push(after);
    }

    /// Ends a list whose every item was followed by a comma.
    #[inline(always)]
    pub(crate) fn end_list(&mut self, closer: &str) {
        if self.text.ends_with(',') {
            self.text.pop();
        }
        self.push(closer);
    }

    pub(crate) fn append(&mut self, other: &Script<'a>) {
        let offset = self.text.len() as u32;
        self.pieces
            .extend(other.pieces.iter().map(|piece| Piece { at: piece.at + offset, ..*piece }));
        self.push(&other.text);
    }
}

/// Vue escapes U+2028 and U+2029 in some strings only. `None` if the code has neither.
#[inline]
pub(crate) fn escape_separators(tree: &Tree, code: &str) -> Option<String> {
    let has_one =
        tree.rarities.separator && !code.is_ascii() && code.contains(['\u{2028}', '\u{2029}']);
    has_one.then(|| code.replace('\u{2028}', "\\u2028").replace('\u{2029}', "\\u2029"))
}

//! Text, and the interpolations in it.

use vuepeg_base::{Origin, Snippet, Span, ecma};

use crate::expression::Expr;

#[derive(Clone, Copy, Debug)]
pub struct Text<'a> {
    pub text: &'a str,
    pub span: Span,
    pub kind: TextKind<'a>,
    origin: &'a Origin<'a>,
}

impl<'a> Text<'a> {
    #[inline]
    pub fn new(Snippet { text, span, origin }: Snippet<'a>, kind: TextKind<'a>) -> Self {
        Self { text, span, kind, origin }
    }

    pub fn snippet(&self) -> Snippet<'a> {
        Snippet { text: self.text, span: self.span, origin: self.origin }
    }
}

#[derive(Clone, Copy, Debug)]
pub enum TextKind<'a> {
    Constant,
    Comment,
    Interpolated(&'a [TextToken<'a>]),
}

#[derive(Clone, Copy, Debug)]
pub enum TextToken<'a> {
    Literal(Snippet<'a>),
    Binding(Expr<'a>),
    /// Code that gives a string, from a hook.
    Code(Expr<'a>),
}

/// The code that gives the whole text: `"a "+_s(b)` for `a {{ b }}`.
pub fn text_code(tokens: &[TextToken]) -> String {
    let operands = tokens.iter().map(|token| match token {
        TextToken::Literal(text) => ecma::quoted(text.text),
        TextToken::Binding(value) => format!("_s({})", value.code),
        TextToken::Code(code) => code.code.into(),
    });
    operands.collect::<Vec<_>>().join("+")
}

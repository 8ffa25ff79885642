//! Text, and the interpolations in it.

use vuepeg_base::{Snippet, Span, ecma};

use crate::expression::Expr;

#[derive(Clone, Copy, Debug)]
pub struct Text<'a> {
    pub text: &'a str,
    pub span: Span,
    pub kind: TextKind<'a>,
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

use crate::Span;

/// JavaScript that goes into the render function. Nothing here promises that it is valid.
#[derive(Clone, Copy, Debug)]
pub struct Expr<'a> {
    pub code: &'a str,
    pub span: Span,
    pub kind: ExprKind<'a>,
}

#[derive(Clone, Copy, Debug)]
pub enum ExprKind<'a> {
    /// A constant that the compiler wrote, such as a quoted attribute value. It needs no check.
    Literal,
    /// The author's code, or code built around it.
    Code,
    /// `code` holds the filter calls, and this their parts.
    Filtered(&'a Pipeline<'a>),
}

#[derive(Clone, Copy, Debug)]
pub struct Pipeline<'a> {
    pub input: Expr<'a>,
    pub filters: &'a [Filter<'a>],
}

#[derive(Clone, Copy, Debug)]
pub struct Filter<'a> {
    pub name: &'a str,
    /// What follows the `(`, with the closing `)`. `None` without arguments.
    pub arguments: Option<&'a str>,
    pub span: Span,
}

impl<'a> Expr<'a> {
    pub fn code(code: &'a str, span: Span) -> Self {
        Self { code, span, kind: ExprKind::Code }
    }

    pub fn literal(code: &'a str, span: Span) -> Self {
        Self { code, span, kind: ExprKind::Literal }
    }

    pub fn is_literal(&self) -> bool {
        matches!(self.kind, ExprKind::Literal)
    }

    /// Vue takes an empty expression for an absent one.
    pub fn non_empty(self) -> Option<Self> {
        (!self.code.is_empty()).then_some(self)
    }
}

use std::num::NonZeroU32;

use vuepeg_base::{Origin, Role, Snippet, Span};

/// JavaScript that goes into the render function. Nothing here promises that it is valid.
#[derive(Clone, Copy, Debug)]
pub struct Expr<'a> {
    pub code: &'a str,
    pub span: Span,
    pub role: Role,
    pub(crate) origin: &'a Origin<'a>,
    pub(crate) id: Option<ExprId>,
    pub(crate) pipeline: Option<&'a Pipeline<'a>>,
}

/// Numbers the expressions of one tree, for tables about them. A copy keeps its number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ExprId(pub(crate) NonZeroU32);

#[derive(Clone, Copy, Debug)]
pub enum ExprKind<'a> {
    /// A constant that the compiler wrote, such as `null`. It needs no check.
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
    pub arguments: Option<Expr<'a>>,
    pub span: Span,
}

impl ExprId {
    pub fn index(self) -> usize {
        self.0.get() as usize - 1
    }
}

impl<'a> Expr<'a> {
    /// Any other expression needs a number, and so comes from [`Tree`](crate::Tree).
    pub fn literal(code: &'a str, span: Span) -> Self {
        Self {
            code,
            span,
            role: Role::Expression,
            origin: &Origin::MadeUp,
            id: None,
            pipeline: None,
        }
    }

    /// A name that may not be fit to stand between quotes.
    pub fn quoted(name: &'a str, span: Span) -> Self {
        Self { role: Role::Quoted, ..Self::literal(name, span) }
    }

    /// `None` for a literal.
    pub fn id(&self) -> Option<ExprId> {
        self.id
    }

    pub fn kind(&self) -> ExprKind<'a> {
        match self.id {
            None => ExprKind::Literal,
            Some(_) => self.pipeline.map_or(ExprKind::Code, ExprKind::Filtered),
        }
    }

    pub fn with_pipeline(self, pipeline: &'a Pipeline<'a>) -> Self {
        Self { pipeline: Some(pipeline), ..self }
    }

    pub fn snippet(&self) -> Snippet<'a> {
        Snippet { text: self.code, span: self.span, origin: self.origin }
    }

    pub fn is_literal(&self) -> bool {
        self.id.is_none()
    }

    /// Vue takes an empty expression for an absent one.
    pub fn non_empty(self) -> Option<Self> {
        (!self.code.is_empty()).then_some(self)
    }
}

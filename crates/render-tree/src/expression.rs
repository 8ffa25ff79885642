use vuepeg_base::{Origin, Role, Snippet, Span};

/// JavaScript that goes into the render function. Nothing here promises that it is valid.
#[derive(Clone, Copy, Debug)]
pub struct Expr<'a> {
    pub code: &'a str,
    pub span: Span,
    pub role: Role,
    pub(crate) origin: &'a Origin<'a>,
    /// `None` for a constant that the compiler wrote, such as `null`, which needs no check.
    pub id: Option<ExprId>,
    /// If `code` holds filter calls, these are their parts.
    pub pipeline: Option<&'a Pipeline<'a>>,
}

oxc_index::define_nonmax_u32_index_type! {
    /// Numbers the expressions of one tree, for tables about them. A copy keeps its number.
    pub struct ExprId;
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

//! The value of an attribute, which is text until the generator writes it, or else JavaScript.

use std::borrow::Cow;

use vuepeg_base::{Span, ecma};

use crate::expression::Expr;

#[derive(Clone, Copy, Debug, derive_more::From)]
pub enum Value<'a> {
    /// The `a` of `title="a"`, with its entities decoded.
    Static(&'a str, Span),
    /// What `style="color: red"` declares.
    Style(&'a [StyleProperty<'a>], Span),
    /// The `a` of `:title="a"`, or any value that a hook has set.
    #[from]
    Code(Expr<'a>),
}

#[derive(Clone, Copy, Debug)]
pub struct StyleProperty<'a> {
    pub name: &'a str,
    /// Several where the style has fallbacks, as in `display: -webkit-box; display: flex`.
    pub values: &'a [&'a str],
}

impl<'a> Value<'a> {
    pub fn span(self) -> Span {
        match self {
            Value::Static(_, span) | Value::Style(_, span) => span,
            Value::Code(code) => code.span,
        }
    }

    pub fn expression(self) -> Option<Expr<'a>> {
        if let Value::Code(code) = self { Some(code) } else { None }
    }

    /// Whether it holds no code of the author's or of a hook's.
    pub fn is_literal(self) -> bool {
        self.expression().is_none_or(|code| code.is_literal())
    }

    /// Vue takes an empty expression for an absent one, but not an empty text.
    pub fn non_empty(self) -> Option<Self> {
        self.expression().is_none_or(|it| !it.code.is_empty()).then_some(self)
    }

    /// The `x-box` of `is="x-box"`, and of `:is="'x-box'"`.
    pub fn fixed_text(self) -> Option<&'a str> {
        match self {
            Value::Static(text, _) => Some(text),
            Value::Style(..) => None,
            Value::Code(code) => ecma::between_quotes(code.code),
        }
    }

    /// The value as JavaScript.
    pub fn code(self) -> Cow<'a, str> {
        match self {
            Value::Static(text, _) => ecma::quoted(text).into(),
            Value::Style(properties, _) => style_object(properties).into(),
            Value::Code(code) => code.code.into(),
        }
    }
}

fn style_object(properties: &[StyleProperty]) -> String {
    let mut object = String::with_capacity(32 * properties.len() + 2);
    object.push('{');
    for StyleProperty { name, values } in properties {
        object.push_str(if object.len() > 1 { "," } else { "" });
        ecma::push_quoted(&mut object, name);
        let [open, close] = if values.len() > 1 { [":[", "]"] } else { [":", ""] };
        for (index, value) in values.iter().enumerate() {
            object.push_str(if index == 0 { open } else { "," });
            ecma::push_quoted(&mut object, value);
        }
        object.push_str(close);
    }
    object + "}"
}

//! Lists the author's JavaScript on an element.

use vuepeg_ast::{Child, Datum, Element, Expr, Form, TextKind, Token, Tree};
use vuepeg_js::Role;
use vuepeg_parser::assignment;

/// What [`in_data`] has `v-model` assign.
pub(crate) const MODEL_VALUE: &str = "$$v";

/// The values that may have filters: bindings, and the interpolations among its children.
pub(crate) fn values<'a>(element: &Element<'a>) -> impl Iterator<Item = Expr<'a>> + use<'a> {
    bound_values(element).chain(element.children.iter().flat_map(interpolated))
}

fn bound_values<'a>(element: &Element<'a>) -> impl Iterator<Item = Expr<'a>> + use<'a> {
    let values = element.data.iter().filter_map(|datum| match *datum {
        Datum::Key(value)
        | Datum::Ref { name: value, .. }
        | Datum::Component(value)
        | Datum::SlotName(value)
        | Datum::Class(value)
        | Datum::Style(value) => Some(value),
        Datum::Attr(binding) | Datum::Prop(binding) => Some(binding.value),
        _ => None,
    });
    values.filter(|value| !value.is_literal())
}

pub(crate) fn interpolated<'a>(child: &Child<'a>) -> impl Iterator<Item = Expr<'a>> + use<'a> {
    let tokens = match child {
        Child::Text(text) if let TextKind::Interpolated(tokens) = text.kind => tokens,
        _ => &[],
    };
    tokens.iter().filter_map(|token| match token {
        Token::Binding(value) | Token::Code(value) => Some(*value),
        Token::Literal(_) => None,
    })
}

/// All that goes into the element's data object.
pub(crate) fn in_data<'a>(tree: &Tree<'a>, element: &Element<'a>) -> Vec<(Expr<'a>, Role)> {
    let mut found: Vec<_> = bound_values(element).map(|it| (it, Role::Expression)).collect();
    for datum in element.data.iter() {
        let (dynamic_name, span) = match datum {
            Datum::Attr(it) | Datum::Prop(it) => {
                ((it.form == Form::Dynamic).then_some(it.name), it.span)
            }
            Datum::Listener(it) => {
                found.push((it.handler, Role::Statements));
                ((it.form == Form::Dynamic).then_some(it.event), it.span)
            }
            Datum::Directive(it) => {
                found.push(match it.name {
                    "model" => {
                        let code = assignment(tree, it.value.code, MODEL_VALUE);
                        (Expr::code(code, it.value.span), Role::Statements)
                    }
                    _ => (it.value, Role::Expression),
                });
                (it.argument.filter(|_| it.dynamic_argument), it.span)
            }
            _ => continue,
        };
        found.extend(dynamic_name.map(|name| (tree.expression(name, span), Role::Expression)));
    }
    found
}

/// What may be names in the code. It is far quicker than a parser, and misses none.
pub(crate) fn words(code: &str) -> impl Iterator<Item = &str> {
    let separates = |it: char| match it {
        '_' | '$' => false,
        _ => it.is_ascii() && !it.is_ascii_alphanumeric() || it.is_whitespace(),
    };
    code.split(separates).filter(|word| !word.is_empty())
}

//! Attributes, and a directive's parts.

use vuepeg_ast::{Argument, Attribute, Directive, DirectiveKind, Expression};
use vuepeg_base::{Bump, Snippet, Span};
use vuepeg_grammar::rules::valid_name;
use vuepeg_grammar::{DirectiveKind as Kind, NameForm};

use crate::values::with_filters;

/// An attribute that a hook, a switch or the compiler has made.
pub fn attribute<'a>(
    arena: &'a Bump,
    name: Snippet<'a>,
    value: Option<Snippet<'a>>,
    span: Span,
) -> Attribute<'a> {
    Attribute::new(name, value, directive(arena, NameForm::of(name.text), name, value, span), span)
}

/// Reads even `#a` as a directive named `a`, as Vue does with an element's second `v-slot`.
pub fn directive_as_named<'a>(arena: &'a Bump, name: Snippet<'a>) -> &'a Directive<'a> {
    directive(arena, NameForm::NEVER_SLOT, name, None, name.span)
        .expect("the form is a directive's")
}

/// Brackets let a name hold what no name may, such as the space in `:[a b]`.
pub fn is_valid_name(name: &str) -> bool {
    valid_name::scan(name).any(|found| match found.rule {
        valid_name::Part::html_name => found.end == name.len(),
    })
}

#[inline(always)]
pub(crate) fn directive<'a>(
    arena: &'a Bump,
    form: NameForm,
    written: Snippet<'a>,
    value: Option<Snippet<'a>>,
    span: Span,
) -> Option<&'a Directive<'a>> {
    let parts = form.directive(written.text)?;
    let head = parts.joined_head.map_or(written, |it| Snippet::made_up(arena.alloc_str(&it), span));
    let (kind, name) = match parts.kind {
        Kind::Bind => (DirectiveKind::Bind, "bind"),
        Kind::On => (DirectiveKind::On, "on"),
        Kind::Slot => (DirectiveKind::Slot, "slot"),
        Kind::Named(name) => (DirectiveKind::Other, &head.text[name]),
    };
    let argument = parts.argument.map(|range| Argument::new(head.part(range), parts.is_dynamic));
    let modifiers: &[_] = match parts.modifiers.is_empty() {
        true => &[],
        false => {
            arena.alloc_slice_fill_iter(parts.modifiers.into_iter().map(|it| written.part(it)))
        }
    };
    let expression = value.map(|value| match kind {
        DirectiveKind::Bind => with_filters(arena, value),
        _ => Expression::new(value.trim(), None),
    });
    let is_shorthand = parts.is_shorthand;
    Some(arena.alloc(Directive::new(
        kind,
        name,
        is_shorthand,
        argument,
        modifiers,
        expression,
        span,
    )))
}

//! Attributes, and a directive's parts.

use vuepeg_ast::{Argument, Attribute, Directive, DirectiveKind, Expression};
use vuepeg_base::{Bump, HandlerShape, Snippet, Span};
use vuepeg_grammar::{DirectiveHead, NameForm, WrittenAttribute};

use crate::values::with_filters;

/// An attribute that a hook, a switch or the compiler has made.
pub fn attribute<'a>(
    arena: &'a Bump,
    name: Snippet<'a>,
    value: Option<Snippet<'a>>,
    span: Span,
) -> Attribute<'a> {
    with_parts(
        arena,
        Attribute::new(name, value, None, span),
        &WrittenAttribute::new(0..0, NameForm::of(name.text)),
    )
}

/// Reads even `#a` as a directive named `a`, as Vue does with an element's second `v-slot`.
pub fn directive_as_named<'a>(arena: &'a Bump, name: Snippet<'a>) -> &'a Directive<'a> {
    let written = WrittenAttribute::new(0..0, NameForm::NEVER_SLOT);
    let attribute = with_parts(arena, Attribute::new(name, None, None, name.span), &written);
    attribute.directive.expect("the form is a directive's")
}

/// Adds the directive, if it is one. `known` is what the grammar has found out about it.
#[inline(always)]
pub(crate) fn with_parts<'a>(
    arena: &'a Bump,
    mut attribute: Attribute<'a>,
    known: &WrittenAttribute,
) -> Attribute<'a> {
    let Attribute { name: written, value, span, .. } = attribute;
    attribute.directive = known.form.directive(
        written.text,
        #[inline(always)]
        |parts| {
            let head = parts
                .joined_head
                .map_or(written, |it| Snippet::made_up(arena.alloc_str(&it), span));
            let (kind, name) = match parts.kind {
                DirectiveHead::Bind => (DirectiveKind::Bind, "bind"),
                DirectiveHead::On => (DirectiveKind::On, "on"),
                DirectiveHead::Slot => (DirectiveKind::Slot, "slot"),
                DirectiveHead::Named(name) => (DirectiveKind::Other, &head.text[name]),
            };
            let argument =
                parts.argument.map(|range| Argument::new(head.part(range), parts.is_dynamic));
            let modifiers: &[_] = match parts.modifiers.is_empty() {
                true => &[],
                false => arena.alloc_slice_fill_iter(
                    parts.modifiers.iter().map(move |it| written.part(it.clone())),
                ),
            };
            let expression = value.map(|value| Expression::new(value.trim(), None, false));
            let shape = match (kind, expression) {
                (DirectiveKind::On, Some(it)) => known.handler_shape(it.code.text),
                _ => HandlerShape::Statements,
            };
            let (is_shorthand, is_invalid) = (parts.is_shorthand, parts.is_invalid);
            let directive = arena.alloc_with(|| {
                Directive::new(
                    kind,
                    name,
                    is_shorthand,
                    argument,
                    modifiers,
                    expression,
                    span,
                    is_invalid,
                    shape,
                )
            });
            // Filters are rare, and choosing between two expressions above would slow every directive.
            if kind == DirectiveKind::Bind && known.may_have_entity_or_filter {
                directive.expression = value.map(|value| with_filters(arena, value));
            }
            &*directive
        },
    );
    attribute
}

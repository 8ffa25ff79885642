use std::cell::Cell;

use vuepeg_ast::{Directive, DirectiveKind};
use vuepeg_base::{Origin, Snippet, Span};

use crate::expression::ExprId;

/// An attribute as written, and what has become of it.
#[derive(Clone, Debug)]
pub struct Attribute<'a> {
    pub name: &'a str,
    /// Empty if there is none.
    pub value: &'a str,
    pub directive: Option<&'a Directive<'a>>,
    pub span: Span,
    value_span: Span,
    value_origin: &'a Origin<'a>,
    /// The expression that was made of the whole value.
    pub expression: Cell<Option<ExprId>>,
    /// Whether the attribute has a value, even an empty one.
    pub has_value: bool,
    /// Whether the author wrote its name, and not a hook or the compiler.
    pub is_written: bool,
    /// In Vue's `attrsList`: no directive such as `v-if` or `class` has taken it.
    pub listed: Cell<bool>,
    /// In Vue's `attrsMap`: a search by name finds it.
    pub mapped: bool,
}

impl<'a> From<vuepeg_ast::Attribute<'a>> for Attribute<'a> {
    #[inline(always)]
    fn from(written: vuepeg_ast::Attribute<'a>) -> Self {
        let end = Span { start: written.span.end, ..written.span };
        let value =
            written.value.unwrap_or(Snippet { text: "", span: end, origin: &Origin::Source });
        Self {
            name: written.name.text,
            value: value.text,
            directive: written.directive,
            span: written.span,
            value_span: value.span,
            value_origin: value.origin,
            expression: Cell::new(None),
            has_value: written.value.is_some(),
            is_written: written.name.is_written(),
            listed: Cell::new(true),
            mapped: true,
        }
    }
}

impl<'a> Attribute<'a> {
    #[inline(always)]
    pub fn value_snippet(&self) -> Snippet<'a> {
        Snippet { text: self.value, span: self.value_span, origin: self.value_origin }
    }

    pub fn set_value(&mut self, Snippet { text, span, origin }: Snippet<'a>) {
        (self.value, self.value_span, self.value_origin) = (text, span, origin);
    }

    #[inline(always)]
    pub fn is(&self, kind: DirectiveKind) -> bool {
        self.directive.is_some_and(|directive| directive.kind == kind)
    }

    /// The `key` of `:key` or `v-bind:key`, unless there are modifiers or brackets.
    #[inline(always)]
    pub fn bound_name(&self) -> Option<&'a str> {
        self.directive.filter(|it| it.kind == DirectiveKind::Bind)?.static_argument()
    }

    /// Whether this is `:name`, or else `v-bind:name`. To Vue they are two attributes.
    #[inline(always)]
    pub fn binds(&self, name: &str, as_shorthand: bool) -> bool {
        self.bound_name() == Some(name)
            && self.directive.is_some_and(|it| it.is_shorthand == as_shorthand)
    }
}

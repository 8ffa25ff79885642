//! Hands an element's attributes to the directives that ask for them.

use rustc_hash::FxHashMap;
use vuepeg_base::{Bump, Code, Role, Snippet, Span};
use vuepeg_parser::{has_interpolation, respell};
use vuepeg_render_tree::{
    Attribute, AttributeKind, Binding, ElementId, Expr, Naming, Special, Value,
};

use crate::expression::with_filter_calls;
use crate::lowerer::Lowerer;

/// An attribute that a hook or the compiler adds.
pub fn made_up_attribute<'a>(arena: &'a Bump, name: &'a str, value: Snippet<'a>) -> Attribute<'a> {
    vuepeg_parser::attribute(arena, Snippet::made_up(name, value.span), Some(value), value.span)
        .into()
}

impl<'a> Lowerer<'a, '_> {
    /// The attributes without those that the options strip, as the switches respell them.
    pub(crate) fn attributes(
        &mut self,
        tag: &str,
        written: impl ExactSizeIterator<Item = vuepeg_ast::Attribute<'a>>,
    ) -> &'a mut [Attribute<'a>] {
        let (arena, switches) = (self.tree.arena, self.options.parse.syntax);
        let stripped = self.options.strip_attributes;
        if switches.is_empty() && stripped.is_empty() {
            return arena.alloc_slice_fill_iter(written.map(Attribute::from));
        }
        let is_stripped = |attribute: Attribute| {
            stripped.iter().any(|it| it == attribute.name || Some(&**it) == attribute.bound_name())
        };
        let mut kept: Vec<_> = written.filter(|&it| !is_stripped(it.into())).collect();
        if !self.in_v_pre && kept.iter().all(|attribute| attribute.name.text != "v-pre") {
            respell(switches, arena, tag, &mut kept, self.diagnostics);
        }
        arena.alloc_slice_fill_iter(kept.into_iter().map(Attribute::from))
    }

    /// Reports duplicate and invalid names.
    pub(crate) fn check_attribute_names(&mut self, id: ElementId) {
        let attributes = self.tree[id].attributes;
        let mut latest = FxHashMap::default();
        for (position, attribute) in attributes.iter().enumerate() {
            let Attribute { name, span, .. } = *attribute;
            let twin = match attributes.len() {
                ..=24 => attributes[..position].iter().rfind(|earlier| earlier.name == name),
                _ => latest.insert(name, attribute),
            };
            // Vue misses a repeat of an attribute that has no value.
            if twin.is_some_and(|twin| !twin.value.text.is_empty()) {
                self.diagnostics.report(Code::DuplicateAttribute, span, name);
            }
            if attribute.directive.is_some_and(|directive| directive.has_invalid_name) {
                self.diagnostics.report(Code::InvalidDynamicArgument, span, name);
            }
        }
    }

    pub(crate) fn take_non_empty(
        &self,
        id: ElementId,
        kind: impl Into<AttributeKind>,
    ) -> Option<&'a Attribute<'a>> {
        self.tree[id].attributes.take(kind).filter(|attribute| !attribute.value.text.is_empty())
    }

    /// The value of `:name` or `v-bind:name`.
    #[inline(always)]
    pub(crate) fn take_bound(&mut self, id: ElementId, name: Special) -> Option<Expr<'a>> {
        let attribute = self.tree[id].attributes.take_bound(name)?;
        Some(self.bound_value(attribute))
    }

    /// The value of `:name`, `v-bind:name` or `name`.
    #[inline(always)]
    pub(crate) fn take_value(&mut self, id: ElementId, name: Special) -> Option<Value<'a>> {
        self.take_bound(id, name)
            .map(Value::Code)
            .or_else(|| self.tree[id].attributes.take(name).map(static_value))
    }

    /// The attribute to point at for a value that [`Self::take_value`] gave.
    pub(crate) fn attribute_span(&self, id: ElementId, value: Value) -> Span {
        let value = value.span();
        let mut spans = self.tree[id].attributes.iter().map(|attribute| attribute.span);
        spans.find(|span| span.start <= value.start && value.end <= span.end).unwrap_or(value)
    }

    /// The value as it stands: not trimmed, and with no filters.
    pub(crate) fn raw_value(&self, attribute: &Attribute<'a>) -> Expr<'a> {
        self.raw_value_as(Role::Expression, attribute)
    }

    pub(crate) fn raw_value_as(&self, role: Role, attribute: &Attribute<'a>) -> Expr<'a> {
        let value = self.tree.code(role, attribute.value);
        attribute.expression.set(value.id);
        value
    }

    pub(crate) fn bound_value(&mut self, attribute: &Attribute<'a>) -> Expr<'a> {
        let Some(written) = attribute.directive.and_then(|it| it.expression.as_ref()) else {
            return self.raw_value(attribute);
        };
        let value = self.filtered(written);
        attribute.expression.set(value.id.filter(|_| written.pipeline.is_none()));
        value
    }

    pub(crate) fn filtered(&mut self, written: &vuepeg_ast::Expression<'a>) -> Expr<'a> {
        if written.has_other_pipes_in_vue {
            self.remark(Code::FilterPipeMissed.into(), written.code);
        }
        if let Some(pipeline) = written.pipeline {
            self.count_filters(pipeline.filters.len(), written.code.span);
            if self.is_past_a_limit {
                return self.tree.expression(written.code);
            }
        }
        with_filter_calls(&self.tree, written)
    }

    pub(crate) fn reject_interpolation(&mut self, attribute: &Attribute) {
        if has_interpolation(attribute.value.text, &self.options.parse)
            && !self.has_escaped_delimiters(attribute)
        {
            self.diagnostics.report(Code::InterpolationInAttribute, attribute.span, attribute.name);
        }
    }
}

pub(crate) fn static_value<'a>(attribute: &Attribute<'a>) -> Value<'a> {
    Value::Static(attribute.value.text, attribute.value.span)
}

/// An attribute that is no directive, or that `v-pre` keeps from being one.
pub(crate) fn static_binding<'a>(attribute: &Attribute<'a>) -> Binding<'a> {
    let Attribute { name, span, .. } = *attribute;
    Binding { name, naming: Naming::Attribute, value: static_value(attribute), span }
}

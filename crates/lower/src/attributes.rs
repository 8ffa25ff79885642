//! Hands an element's attributes to the directives that ask for them.

use rustc_hash::FxHashMap;
use vuepeg_base::{Bump, ByteKinds, Code, Origin, Role, Snippet, Span, ecma};
use vuepeg_parser::{has_interpolation, respell};
use vuepeg_render_tree::{Attribute, ElementId, Expr};

use crate::expression::with_filter_calls;
use crate::lowerer::Lowerer;
use crate::name_filter::{self, NameFilter};

/// An attribute that a hook or the compiler adds.
pub fn made_up_attribute<'a>(arena: &'a Bump, name: &'a str, value: Snippet<'a>) -> Attribute<'a> {
    vuepeg_parser::attribute(arena, Snippet::made_up(name, value.span), Some(value), value.span)
        .into()
}

impl<'a> Lowerer<'a, '_> {
    /// The attributes without those that the options strip, as the switches respell them.
    #[inline(always)]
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

    /// Reports duplicate and invalid names. It also does the work of [`Self::focus_on`].
    pub(crate) fn check_attribute_names(&mut self, id: ElementId) {
        let attributes = self.tree[id].attributes;
        let mut latest = FxHashMap::default();
        let (mut seen, mut names) = (0, NameFilter::default());
        for (position, attribute) in attributes.iter().enumerate() {
            let Attribute { name, span, .. } = *attribute;
            let bit = 1u64 << (name_filter::hash(name) % 64);
            let twin = match attributes.len() {
                ..=24 if seen & bit == 0 => None,
                ..=24 => attributes[..position].iter().rfind(|earlier| earlier.name == name),
                _ => latest.insert(name, attribute),
            };
            seen |= bit;
            names = names.with(attribute);
            // Vue misses a repeat of an attribute that has no value.
            if twin.is_some_and(|twin| !twin.value.is_empty()) {
                self.diagnostics.report(Code::DuplicateAttribute, span, name);
            }
            if attribute.directive.is_some_and(|directive| directive.has_invalid_name) {
                self.diagnostics.report(Code::InvalidDynamicArgument, span, name);
            }
        }
        self.names = names;
    }

    /// Call it before asking for attributes of this element by name.
    pub(crate) fn focus_on(&mut self, id: ElementId) {
        self.names = NameFilter::of(self.tree[id].attributes);
    }

    #[inline(always)]
    pub(crate) fn names_of(&self, id: ElementId) -> NameFilter {
        debug_assert_eq!(self.names, NameFilter::of(self.tree[id].attributes), "not in focus");
        self.names
    }

    #[inline(always)]
    pub(crate) fn take(&self, id: ElementId, name: &str) -> Option<&'a Attribute<'a>> {
        self.names_of(id)
            .may_have(name)
            .then(|| take(self.tree[id].attributes, |it| it.name == name))?
    }

    #[inline(always)]
    pub(crate) fn take_non_empty(&self, id: ElementId, name: &str) -> Option<&'a Attribute<'a>> {
        self.take(id, name).filter(|attribute| !attribute.value.is_empty())
    }

    /// The value of `:name` or `v-bind:name`.
    #[inline(always)]
    pub(crate) fn take_bound(&mut self, id: ElementId, name: &str) -> Option<Expr<'a>> {
        if !self.names_of(id).may_bind(name) {
            return None;
        }
        let attribute = take_bound(self.tree[id].attributes, name)?;
        Some(self.bound_value(attribute))
    }

    /// The value of `:name`, `v-bind:name` or `name`.
    #[inline(always)]
    pub(crate) fn take_bound_or_static(&mut self, id: ElementId, name: &str) -> Option<Expr<'a>> {
        match self.take_bound(id, name) {
            None => Some(self.static_value(self.take(id, name)?)),
            bound => bound,
        }
    }

    /// The attribute to point at for a value that [`Self::take_bound_or_static`] gave.
    pub(crate) fn attribute_span(&self, id: ElementId, value: Expr) -> Span {
        let element = &self.tree[id];
        let holds_value =
            |span: &Span| span.start <= value.span.start && value.span.end <= span.end;
        element
            .attributes
            .iter()
            .map(|attribute| attribute.span)
            .find(holds_value)
            .unwrap_or(value.span)
    }

    /// The value as it stands: not trimmed, and with no filters.
    #[inline(always)]
    pub(crate) fn raw_value(&self, attribute: &Attribute<'a>) -> Expr<'a> {
        self.raw_value_as(Role::Expression, attribute)
    }

    #[inline(always)]
    pub(crate) fn raw_value_as(&self, role: Role, attribute: &Attribute<'a>) -> Expr<'a> {
        let value = self.tree.code(role, attribute.value_snippet());
        attribute.expression.set(value.id());
        value
    }

    #[inline(always)]
    pub(crate) fn bound_value(&mut self, attribute: &Attribute<'a>) -> Expr<'a> {
        let Some(written) = attribute.directive.and_then(|it| it.expression.as_ref()) else {
            return self.raw_value(attribute);
        };
        let value = self.filtered(written);
        attribute.expression.set(value.id().filter(|_| written.pipeline.is_none()));
        value
    }

    #[inline(always)]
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

    #[inline]
    pub(crate) fn reject_interpolation(&mut self, attribute: &Attribute) {
        if has_interpolation(attribute.value, &self.options.parse)
            && !self.has_escaped_delimiters(attribute)
        {
            self.diagnostics.report(Code::InterpolationInAttribute, attribute.span, attribute.name);
        }
    }

    pub(crate) fn static_value(&self, attribute: &Attribute<'a>) -> Expr<'a> {
        self.string_literal(attribute, ByteKinds::of(attribute.value))
    }

    /// The attribute's value as a string. `kinds` are those of the value.
    #[inline]
    pub(crate) fn string_literal(&self, attribute: &Attribute<'a>, kinds: ByteKinds) -> Expr<'a> {
        let Snippet { text, span, origin } = attribute.value_snippet();
        // A value in double quotes mostly is its own string literal, and needs no copy.
        let around = (span.start as usize).wrapping_sub(1)..span.end as usize + 1;
        let as_written = self.tree.source.get(around).filter(|quoted| {
            matches!((origin, quoted.as_bytes()), (Origin::Source, [b'"', .., b'"']))
        });
        let code = match as_written {
            Some(quoted) if !kinds.needs_escapes() => quoted,
            _ => self.quoted(text),
        };
        Expr::literal(code, span)
    }

    pub(crate) fn quoted(&self, text: &str) -> &'a str {
        self.tree.arena.alloc_str(&ecma::quoted(text))
    }
}

/// Of several attributes with one name, Vue reads the last and takes the first off the list.
#[inline]
pub(crate) fn take<'a>(
    attributes: &'a [Attribute<'a>],
    is_named: impl Fn(&&Attribute) -> bool,
) -> Option<&'a Attribute<'a>> {
    let (mut last, mut first_listed) = (None, None);
    for attribute in attributes.iter().filter(is_named) {
        last = Some(attribute).filter(|it| it.mapped).or(last);
        first_listed = first_listed.or(Some(attribute).filter(|it| it.listed.get()));
    }
    last.and(first_listed).inspect(|first| first.listed.set(false));
    last
}

#[inline]
pub(crate) fn take_bound<'a>(
    attributes: &'a [Attribute<'a>],
    name: &str,
) -> Option<&'a Attribute<'a>> {
    let short =
        take(attributes, |it| it.binds(name, true)).filter(|attribute| !attribute.value.is_empty());
    short.or_else(|| take(attributes, |it| it.binds(name, false)))
}

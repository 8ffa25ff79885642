//! Reads attributes, and hands them to the directives that ask for them.

use std::cell::Cell;

use rustc_hash::FxHashMap;
use vuepeg_ast::{Attribute, AttributeForm, ByteKinds, Code, ElementId, Expr, Span, ecma};
use vuepeg_grammar::{Rule, WrittenAttribute, scan};

use crate::name_filter::{self, NameFilter};
use crate::{Parser, with_filters};

pub(crate) fn form_of(name_rule: Rule) -> AttributeForm {
    match name_rule {
        Rule::simple_bind => AttributeForm::SimpleBind,
        Rule::simple_on => AttributeForm::SimpleOn,
        Rule::simple_directive => AttributeForm::SimpleDirective,
        Rule::slot_directive => AttributeForm::Slot,
        Rule::directive => AttributeForm::Directive,
        _ => AttributeForm::Plain,
    }
}

/// The form of a name that was not read from the template.
pub fn attribute_form(name: &str) -> AttributeForm {
    let found = scan(Rule::attribute_name, name).next();
    found.map_or(AttributeForm::Plain, |found| form_of(found.rule))
}

impl<'a> Parser<'a, '_> {
    pub(crate) fn read_attributes(
        &mut self,
        tag: &str,
        written: &[WrittenAttribute],
    ) -> &'a [Attribute<'a>] {
        let source = self.tree.source;
        self.tree.arena.alloc_slice_fill_iter(written.iter().map(|attribute| {
            let name = attribute.name.text(source);
            if matches!(
                attribute.name.rule,
                Rule::plain_name | Rule::directive | Rule::slot_directive
            ) {
                self.tree.rarities.odd_name |=
                    ByteKinds::of(name).breaks_quotes() || name.contains('[');
            }
            let value = &source[attribute.value.clone().unwrap_or(attribute.end..attribute.end)];
            Attribute {
                name,
                value: if self.has_semicolon {
                    self.decode_attribute(tag, name, value)
                } else {
                    value
                },
                form: match attribute.is_simple_handler {
                    true => AttributeForm::SimpleOnMethod,
                    false => form_of(attribute.name.rule),
                },
                span: Span::new(attribute.name.start, attribute.end),
                has_value: attribute.value.is_some(),
                listed: Cell::new(true),
                mapped: true,
            }
        }))
    }

    /// Leaves the element in focus.
    pub(crate) fn check_attribute_names(&mut self, id: ElementId) {
        let attributes = self.tree[id].attributes;
        let mut latest = FxHashMap::default();
        let (mut seen, mut names) = (0, NameFilter::default());
        for (position, attribute) in attributes.iter().enumerate() {
            let Attribute { name, span, .. } = *attribute;
            let bit = 1u64 << (name_filter::hash("", name) % 64);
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
            if matches!(attribute.form, AttributeForm::Directive | AttributeForm::Slot)
                && name.contains('[')
                && scan(Rule::plain_name, name).all(|valid| valid.end < name.len())
            {
                self.diagnostics.report(Code::InvalidDynamicArgument, span, name);
            }
        }
        self.names = names;
    }

    /// Call it before asking for attributes of this element by name.
    pub(crate) fn focus_on(&mut self, id: ElementId) {
        self.names = self.tree[id].attributes.iter().fold(NameFilter::default(), NameFilter::with);
    }

    /// Of several attributes with this name, Vue reads the last and takes the first off the list.
    #[inline(always)]
    pub(crate) fn take(&self, id: ElementId, name: &str) -> Option<&'a Attribute<'a>> {
        if self.names.may_have("", name) { take(self.tree[id].attributes, "", name) } else { None }
    }

    #[inline(always)]
    pub(crate) fn take_filled(&self, id: ElementId, name: &str) -> Option<&'a Attribute<'a>> {
        self.take(id, name).filter(|attribute| !attribute.value.is_empty())
    }

    /// The value of `:name` or `v-bind:name`.
    #[inline(always)]
    pub(crate) fn take_bound(&mut self, id: ElementId, name: &str) -> Option<Expr<'a>> {
        if !self.names.may_have(":", name) && !self.names.may_have("v-bind:", name) {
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

    pub(crate) fn raw_value(&self, attribute: &Attribute<'a>) -> Expr<'a> {
        self.tree.expression(attribute.value, attribute.span)
    }

    #[inline(always)]
    pub(crate) fn bound_value(&mut self, attribute: &Attribute<'a>) -> Expr<'a> {
        self.filtered(attribute.value, attribute.span)
    }

    #[inline(always)]
    pub(crate) fn filtered(&mut self, code: &'a str, fallback: Span) -> Expr<'a> {
        let value = with_filters(&self.tree, code, fallback);
        self.check_filter_count(value);
        value
    }

    pub(crate) fn static_value(&self, attribute: &Attribute<'a>) -> Expr<'a> {
        self.string_literal(attribute, ByteKinds::of(attribute.value))
    }

    /// The attribute's value as a string. `kinds` are those of the value.
    #[inline]
    pub(crate) fn string_literal(&self, attribute: &Attribute<'a>, kinds: ByteKinds) -> Expr<'a> {
        let Expr { code: text, span, .. } = self.raw_value(attribute);
        let around = (span.start as usize).wrapping_sub(1)..span.end as usize + 1;
        let as_written = self.tree.source.get(around).filter(|quoted| {
            matches!(quoted.as_bytes(), [b'"', inner @ .., b'"'] if std::ptr::eq(inner, text.as_bytes()))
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

#[inline]
pub fn take<'a>(
    attributes: &'a [Attribute<'a>],
    prefix: &str,
    name: &str,
) -> Option<&'a Attribute<'a>> {
    let is_named = |attribute: &&Attribute| {
        let written = attribute.name.as_bytes();
        written.len() == prefix.len() + name.len()
            && written.ends_with(name.as_bytes())
            && written.starts_with(prefix.as_bytes())
    };
    let (mut last, mut first_listed) = (None, None);
    for attribute in attributes.iter().filter(is_named) {
        last = Some(attribute).filter(|it| it.mapped).or(last);
        first_listed = first_listed.or(Some(attribute).filter(|it| it.listed.get()));
    }
    last.and(first_listed).inspect(|first| first.listed.set(false));
    last
}

#[inline]
pub fn take_bound<'a>(attributes: &'a [Attribute<'a>], name: &str) -> Option<&'a Attribute<'a>> {
    let short = take(attributes, ":", name).filter(|attribute| !attribute.value.is_empty());
    short.or_else(|| take(attributes, "v-bind:", name))
}

//! `<template v-show="open">`: a `<template>` or a `<slot>` renders no element that could take the directive.

use vuepeg_base::{Code, Diagnostics, Span};
use vuepeg_render_tree::{BuiltIn, Datum, Element, Naming};

pub fn check(element: &Element, diagnostics: &mut Diagnostics) {
    let is_slot = element.is_slot_outlet();
    let is_component =
        element.component().is_some() && !element.is_fragment() && element.slot_scope().is_none();
    if element.verbatim || !(is_slot || element.is_template() && !is_component) {
        return;
    }
    for datum in element.data.iter() {
        let part = match datum {
            Datum::Directive(it) if it.is(BuiltIn::Cloak) => continue,
            // These are the slot's props.
            Datum::Directive(it) if is_slot && it.raw_name == "v-bind" => continue,
            Datum::Attr(it) if is_slot || matches!(it.naming, Naming::Attribute) => continue,
            Datum::Directive(it) => it.span,
            Datum::Listener(it) => it.span,
            Datum::Attr(it) | Datum::Prop(it) => it.span,
            Datum::Class(code) | Datum::Style(code) => code.span,
            Datum::Component(it) | Datum::Ref { name: it, .. } if !it.is_literal() => it.span(),
            _ => continue,
        };
        let span = whole_attribute(element, part);
        diagnostics.report(Code::DirectiveOnTemplateOrSlot, span, element.tag);
    }
}

/// The attribute that `part` lies in. They are in the order of the source.
fn whole_attribute(element: &Element, part: Span) -> Span {
    let before = element.attributes.partition_point(|attribute| attribute.span.end < part.end);
    element.attributes.get(before).map_or(part, |attribute| attribute.span)
}

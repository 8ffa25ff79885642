//! An element's attributes and data, as fields of Vue's AST.

use vuepeg_base::ecma;
use vuepeg_codegen::sort_listeners;
use vuepeg_render_tree::{Attribute, Binding, Datum, Directive, Element, Listener, Naming};

use super::writer::Json;

pub(super) fn attributes(json: &mut Json, element: &Element, with_maps: bool) {
    let entry = |json: &mut Json, attribute: &Attribute| {
        json.object(|json| {
            json.key("name").string(attribute.name);
            json.key("value").string(attribute.value.text);
            json.range(|ranges| ranges.attribute(attribute.name, attribute.span));
        });
    };
    json.key("attrsList").array(element.attributes.untaken(), entry);
    if !with_maps {
        return;
    }
    let mut mapped: Vec<_> =
        element.attributes.iter().filter(|attribute| !attribute.is_hidden).collect();
    ecma::assign_to_object(&mut mapped, |attribute| attribute.name);
    json.key("attrsMap")
        .object(|json| mapped.iter().for_each(|it| json.key(it.name).string(it.value.text)));
    let has_raw = json.ranges.as_ref().is_some_and(|ranges| !ranges.in_expanded_input);
    let raw = if has_raw { &mapped[..] } else { &[] };
    json.key("rawAttrsMap").object(|json| raw.iter().for_each(|it| entry(json.key(it.name), it)));
}

/// The field of Vue's element that holds the datum.
pub(crate) fn field_of(datum: &Datum) -> &'static str {
    match datum {
        Datum::Key(_) => "key",
        Datum::Ref { .. } => "ref",
        Datum::Component(_) => "component",
        Datum::SlotName(_) => "slotName",
        Datum::StaticClass(_) => "staticClass",
        Datum::Class(_) => "classBinding",
        Datum::StaticStyle(_) => "staticStyle",
        Datum::Style(_) => "styleBinding",
        Datum::Attr(attr) if attr.naming.is_dynamic() => "dynamicAttrs",
        Datum::Attr(_) => "attrs",
        Datum::Prop(_) => "props",
        Datum::Listener(listener) if listener.native => "nativeEvents",
        Datum::Listener(_) => "events",
        Datum::Directive(_) => "directives",
        Datum::ScopedSlot { .. } => "scopedSlots",
        Datum::Model(_) => "model",
        Datum::Custom(_) => "foreign",
    }
}

pub(super) fn data(json: &mut Json, element: &Element) {
    for datum in element.data.iter() {
        let field = field_of(datum);
        match datum {
            Datum::Key(value)
            | Datum::Component(value)
            | Datum::SlotName(value)
            | Datum::StaticClass(value)
            | Datum::StaticStyle(value) => json.key(field).string(&value.code()),
            Datum::Class(value) | Datum::Style(value) => json.key(field).string(value.code),
            Datum::Ref { name, in_loop } => {
                json.key(field).string(&name.code());
                json.key("refInFor").value(*in_loop);
            }
            _ => {}
        }
    }
    list(json, "attrs", element.data.attrs().filter(|attr| !attr.naming.is_dynamic()), binding);
    list(
        json,
        "dynamicAttrs",
        element.data.attrs().filter(|attr| attr.naming.is_dynamic()),
        binding,
    );
    list(json, "props", element.data.props(), binding);
    list(json, "directives", element.directives(), directive);
    events(json, "events", element.data.listeners().filter(|listener| !listener.native).collect());
    events(
        json,
        "nativeEvents",
        element.data.listeners().filter(|listener| listener.native).collect(),
    );
    if let Some(Datum::Model(model)) =
        element.data.iter().rfind(|datum| matches!(datum, Datum::Model(_)))
    {
        json.key("model").object(|json| {
            json.key("value").string(&format!("({})", model.value.code));
            json.key("expression").string(&ecma::quoted(model.value.code));
            json.key("callback").string(&format!("function ($$v) {{{}}}", model.assignment.code));
        });
    }
}

/// Nothing if there are no items.
fn list<T>(json: &mut Json, key: &str, items: impl Iterator<Item = T>, fields: fn(&mut Json, T)) {
    let mut items = items.peekable();
    if items.peek().is_some() {
        json.key(key).array(items, |json, item| json.object(|json| fields(json, item)));
    }
}

fn binding(json: &mut Json, binding: &Binding) {
    json.key("name").string(binding.name);
    json.key("value").string(&binding.value.code());
    naming(json, binding.naming);
    json.range(|ranges| ranges.attribute(binding.name, binding.span));
}

fn naming(json: &mut Json, naming: Naming) {
    if !matches!(naming, Naming::Attribute) {
        json.key("dynamic").value(naming.is_dynamic());
    }
}

fn directive(json: &mut Json, directive: &Directive) {
    json.key("name").string(directive.name);
    json.key("rawName").string(directive.raw_name);
    json.key("value").string(directive.value.code);
    match directive.argument.or(directive.name.ends_with(':').then_some("")) {
        Some(argument) => json.key("arg").string(argument),
        None => json.key("arg").value(()),
    }
    json.key("isDynamicArg").value(directive.naming.is_dynamic());
    if !directive.modifiers.is_empty() {
        modifiers(json, directive.modifiers);
    }
    json.range(|ranges| ranges.attribute(directive.raw_name, directive.span));
}

fn modifiers(json: &mut Json, names: &[&str]) {
    json.key("modifiers").object(|json| names.iter().for_each(|name| json.flag(name, true)));
}

fn events(json: &mut Json, key: &str, mut listeners: Vec<&Listener>) {
    if listeners.is_empty() {
        return;
    }
    sort_listeners(&mut listeners);
    json.key(key).object(|json| {
        for same_event in listeners.chunk_by(|a, b| a.event == b.event) {
            json.key(same_event[0].event);
            match same_event {
                [only] => handler(json, only),
                several => json.array(several.iter().copied(), handler),
            }
        }
    });
}

fn handler(json: &mut Json, listener: &Listener) {
    json.object(|json| {
        json.key("value").string(listener.handler.code.code);
        naming(json, listener.naming);
        json.range(|ranges| ranges.attribute(listener.event, listener.span));
        listener.modifiers.into_iter().for_each(|names| modifiers(json, names));
    });
}

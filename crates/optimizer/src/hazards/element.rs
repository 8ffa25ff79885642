//! The hazards in one element's tag and data.

use vuepeg_js::Shape;
use vuepeg_render_tree::{Binding, BuiltIn, Datum, Directive, Element, Handling, Value};

use super::{Hazard, Hazards, Reason};

impl Hazards<'_, '_> {
    /// Every kind of datum is named, so whoever adds one has to decide what it means here.
    pub(super) fn of_markup(&self, element: &Element) -> impl Iterator<Item = Option<Hazard>> {
        let of_data = element.data.iter().map(move |datum| match *datum {
            Datum::StaticClass(_) => None,
            Datum::Key(value) | Datum::Ref { name: value, .. } => self.of_value(*value),
            Datum::Class(code) => self.of_value(Value::Code(*code)),
            Datum::StaticStyle(_) | Datum::Style(_) => self.of_value(datum.style()?),
            Datum::Attr(binding) | Datum::Prop(binding) if binding.naming.is_dynamic() => {
                Some((Reason::DynamicArgument, binding.span))
            }
            Datum::Attr(attr) => Reason::first([of_attr(element, attr), self.of_value(attr.value)]),
            Datum::Prop(prop) => Reason::first([of_prop(element, prop), self.of_value(prop.value)]),
            Datum::Listener(it) => {
                it.naming.is_dynamic().then_some((Reason::DynamicArgument, it.span))
            }
            Datum::Directive(directive) => of_directive(element, directive),
            Datum::Component(_) | Datum::Model(_) => Some((Reason::Component, element.start_tag())),
            Datum::Custom(fields) => fields.non_empty().map(|_| (Reason::Directive, fields.span)),
            Datum::SlotName(_) => Some((Reason::SlotOutlet, element.start_tag())),
            Datum::ScopedSlot { .. } => Some((Reason::SlotAttribute, element.start_tag())),
        });
        [of_tag(element)].into_iter().chain(of_data)
    }

    /// What the element's children inherit, since Vue may hand them to other code, or drop them.
    pub(crate) fn for_children(&self, element: &Element) -> Option<Hazard> {
        let of_tag = of_tag(element).and_then(|(reason, span)| match reason {
            Reason::Component => Some((Reason::SlotContent, span)),
            // Fallback content goes straight into this template's tree.
            Reason::SlotOutlet => None,
            reason => Some((reason, span)),
        });
        let of_data = element.data.iter().map(|datum| match *datum {
            // The name may be `is`.
            Datum::Attr(attr) if attr.naming.is_dynamic() => {
                Some((Reason::DynamicArgument, attr.span))
            }
            Datum::Prop(prop) => of_prop(element, prop),
            Datum::Directive(directive) => {
                of_directive(element, directive).filter(|(reason, _)| {
                    matches!(reason, Reason::BindObject | Reason::ReplacedContent)
                })
            }
            // A hook's fields may set the content.
            Datum::Custom(fields) => {
                fields.non_empty().map(|_| (Reason::ReplacedContent, fields.span))
            }
            _ => None,
        });
        Reason::first([of_tag].into_iter().chain(of_data))
    }

    /// In a block's list of values, `a, b` would be two.
    fn of_value(&self, value: Value) -> Option<Hazard> {
        let value = value.expression().filter(|it| it.code.contains(','))?;
        let is_one = self.facts.of(&value).readable().is_some_and(|it| it.shape != Shape::Sequence);
        (!is_one).then_some((Reason::Unreadable, value.span))
    }
}

fn of_tag(element: &Element) -> Option<Hazard> {
    let reason = match element.tag {
        _ if element.is_slot_outlet() => Reason::SlotOutlet,
        _ if element.may_be_component() => Reason::Component,
        _ if element.slot.is_some() => Reason::SlotAttribute,
        _ if element.inline_template => Reason::InlineTemplate,
        "foreignObject" => Reason::ForeignObject,
        _ => return None,
    };
    Some((reason, element.start_tag()))
}

fn of_attr(element: &Element, attr: &Binding) -> Option<Hazard> {
    let is_bound_type = element.tag == "input" && attr.name == "type" && !attr.value.is_literal();
    is_bound_type.then_some((Reason::InputType, attr.span))
}

fn of_prop(element: &Element, prop: &Binding) -> Option<Hazard> {
    let sets_content = matches!(prop.name, "innerHTML" | "textContent");
    (sets_content && !element.children.is_empty()).then_some((Reason::ReplacedContent, prop.span))
}

fn of_directive(element: &Element, directive: &Directive) -> Option<Hazard> {
    use BuiltIn::*;
    let reason = match directive.built_in {
        Some(Model) => Reason::Model,
        _ if directive.handling == Handling::Runtime => Reason::Directive,
        Some(Bind) => Reason::BindObject,
        Some(On) => Reason::OnObject,
        _ if directive.naming.is_dynamic() => Reason::DynamicArgument,
        Some(Html | Text) if !element.children.is_empty() => Reason::ReplacedContent,
        Some(Html | Text | Show | Cloak) => return None,
        _ => Reason::Directive,
    };
    Some((reason, directive.span))
}

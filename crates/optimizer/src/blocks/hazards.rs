//! What keeps one element out of a block: all that makes Vue's patch do something although no value has changed.

use rustc_hash::FxHashSet;
use vuepeg_base::Span;
use vuepeg_js::{FactTable, Shape, leaves};
use vuepeg_render_tree::{Binding, BuiltIn, Datum, Directive, Element, Handling, Tree, Value};

use super::reason::Reason;

type Hazard = Option<(Reason, Span)>;

pub struct Hazards<'a, 'h> {
    facts: &'h FactTable<'a>,
    /// Vue may patch an element with one of these tags from one that has `v-show`.
    shown_tags: FxHashSet<&'a str>,
}

impl<'a, 'h> Hazards<'a, 'h> {
    pub fn new(tree: &Tree<'a>, facts: &'h FactTable<'a>) -> Self {
        let is_shown = |element: &&Element| element.has_directive(BuiltIn::Show);
        Self {
            facts,
            shown_tags: tree.elements.iter().filter(is_shown).map(|element| element.tag).collect(),
        }
    }

    pub fn of(&self, element: &Element, handlers: Result<(), (Reason, Span)>) -> Hazard {
        first(self.all(element).chain([handlers.err()]))
    }

    /// Whether the element would still be rebuilt without `reason`.
    pub fn has_another(&self, element: &Element, reason: Reason) -> bool {
        self.all(element).flatten().any(|(other, _)| other != reason)
    }

    fn all(&self, element: &Element) -> impl Iterator<Item = Hazard> {
        let has_ref = element.data.iter().any(|datum| matches!(datum, Datum::Ref { .. }));
        let of_data = element.data.iter().map(move |datum| self.of_datum(element, datum, has_ref));
        [of_tag(element)].into_iter().chain(of_data)
    }

    /// Each patch may then set `display` anew, after a `v-show` has changed it.
    pub fn contends_for_display(&self, element: &Element) -> bool {
        let sets_display =
            |datum: &Datum| datum.style().is_some_and(|it| may_set_display(&it.code()));
        self.shown_tags.contains(element.tag) && element.data.iter().any(sets_display)
    }

    /// In a list of values, `a, b` would be two.
    fn of_value(&self, value: Value) -> Hazard {
        let value = value.expression()?;
        let is_one_value =
            self.facts.of(&value).readable().is_some_and(|it| it.shape != Shape::Sequence);
        (!is_one_value && value.code.contains(',')).then_some((Reason::Unreadable, value.span))
    }

    /// Every kind of datum is named, so whoever adds one has to decide what it means here.
    fn of_datum(&self, element: &Element, datum: &Datum, has_ref: bool) -> Hazard {
        match *datum {
            Datum::StaticClass(_) => None,
            Datum::Key(value) | Datum::Ref { name: value, .. } => self.of_value(*value),
            Datum::Class(code) => self.of_value(Value::Code(*code)),
            Datum::StaticStyle(_) | Datum::Style(_) => {
                let style = datum.style()?;
                first([
                    has_ref.then_some((Reason::StyleWithRef, style.span())),
                    self.contends_for_display(element)
                        .then_some((Reason::StyleWithShow, style.span())),
                    self.of_value(style),
                ])
            }
            Datum::Attr(binding) | Datum::Prop(binding) if binding.naming.is_dynamic() => {
                Some((Reason::DynamicArgument, binding.span))
            }
            Datum::Attr(attr) => first([of_attr(element, attr), self.of_value(attr.value)]),
            Datum::Prop(prop) => first([of_prop(element, prop), self.of_value(prop.value)]),
            Datum::Listener(listener) => {
                (listener.naming.is_dynamic()).then_some((Reason::DynamicArgument, listener.span))
            }
            Datum::Directive(directive) => of_directive(element, directive),
            Datum::Component(_) | Datum::Model(_) => Some((Reason::Component, element.start_tag())),
            Datum::Custom(fields) => fields.non_empty().map(|_| (Reason::Directive, fields.span)),
            Datum::SlotName(_) => Some((Reason::SlotOutlet, element.start_tag())),
            Datum::ScopedSlot { .. } => Some((Reason::SlotAttribute, element.start_tag())),
        }
    }
}

/// Why the element's children can't be blocks: Vue may hand them to other code, or drop them.
pub fn for_children(element: &Element) -> Hazard {
    let of_tag = of_tag(element).and_then(|(reason, span)| match reason {
        Reason::Component => Some((Reason::SlotContent, span)),
        // Fallback content goes straight into this template's tree.
        Reason::SlotOutlet => None,
        reason => Some((reason, span)),
    });
    let of_data = element.data.iter().map(|datum| match *datum {
        // The name may be `is`.
        Datum::Attr(attr) if attr.naming.is_dynamic() => Some((Reason::DynamicArgument, attr.span)),
        Datum::Prop(prop) => {
            of_prop(element, prop).filter(|(reason, _)| *reason == Reason::ReplacedContent)
        }
        Datum::Directive(directive) => of_directive(element, directive)
            .filter(|(reason, _)| matches!(reason, Reason::BindObject | Reason::ReplacedContent)),
        // A hook's fields may set the content.
        Datum::Custom(fields) => fields.non_empty().map(|_| (Reason::ReplacedContent, fields.span)),
        _ => None,
    });
    first([of_tag].into_iter().chain(of_data))
}

fn first(hazards: impl IntoIterator<Item = Hazard>) -> Hazard {
    hazards.into_iter().flatten().find(|(reason, _)| reason.is_enforced())
}

fn of_tag(element: &Element) -> Hazard {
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

fn of_attr(element: &Element, attr: &Binding) -> Hazard {
    let reason = match (element.tag, attr.name) {
        _ if attr.value.is_literal() => return None,
        ("input", "type") => Reason::InputType,
        ("details" | "dialog", "open") => Reason::Open,
        _ => return None,
    };
    Some((reason, attr.span))
}

fn of_prop(element: &Element, prop: &Binding) -> Hazard {
    let reason = match prop.name {
        // Nobody can type into these two.
        "value" if !matches!(element.tag, "option" | "progress") => Reason::Value,
        "innerHTML" | "textContent" if !element.children.is_empty() => Reason::ReplacedContent,
        _ => return None,
    };
    Some((reason, prop.span))
}

fn of_directive(element: &Element, directive: &Directive) -> Hazard {
    let reason = match directive.built_in {
        Some(BuiltIn::Model) => Reason::Model,
        _ if directive.handling == Handling::Runtime => Reason::Directive,
        Some(BuiltIn::Bind) => Reason::BindObject,
        Some(BuiltIn::On) => Reason::OnObject,
        _ if directive.naming.is_dynamic() => Reason::DynamicArgument,
        Some(BuiltIn::Html | BuiltIn::Text) if !element.children.is_empty() => {
            Reason::ReplacedContent
        }
        Some(BuiltIn::Html | BuiltIn::Text | BuiltIn::Show | BuiltIn::Cloak) => return None,
        _ => Reason::Directive,
    };
    Some((reason, directive.span))
}

/// False only for an object literal whose keys are all written out, and harmless.
fn may_set_display(style: &str) -> bool {
    let is_object = style.trim_start().starts_with('{');
    let Some(leaves) = is_object.then(|| leaves(style, false)).flatten() else {
        return true;
    };
    let mut keys = String::new();
    let mut read = 0;
    for leaf in leaves.iter().filter(|leaf| !leaf.shorthand) {
        keys.push_str(&style[read..leaf.range.start]);
        read = leaf.range.end;
    }
    keys.push_str(&style[read..]);
    keys.make_ascii_lowercase();
    !keys.contains('{')
        || ["display", "all", "csstext", "[", "\\"].iter().any(|part| keys.contains(part))
}

//! The one list of an element's expressions.

use crate::data::{Datum, Naming};
use crate::expression::Expr;
use crate::text::{TextKind, TextToken};
use crate::tree::{Child, Element};
use crate::value::Value::Code;

/// Where on an element an expression stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Site {
    LoopSource,
    LoopParameters,
    /// The test of the element's `v-if`, or of a later branch.
    Test,
    /// The name of the slot that the element fills.
    SlotTarget,
    SlotParameters,
    /// The value of a `v-bind:name`, which may have filters.
    Binding,
    DynamicArgument,
    Handler,
    DirectiveValue,
    /// What `v-model` runs: it assigns `$$v` to the directive's value.
    ModelAssignment,
    HookFields,
    /// In text among the element's own children.
    Interpolation,
}

impl<'a> Element<'a> {
    /// All the JavaScript of the element and of its own text, but for literals.
    ///
    /// Every field and kind of datum is named, so whoever adds one has to decide what it means here.
    pub fn expressions(&self) -> Vec<(Site, Expr<'a>)> {
        #[rustfmt::skip]
        let Element {
            repeat, branching: _, slot, data, children,
            tag: _, facts: _, namespace: _, span: _, start_tag_end: _, parent: _, attributes: _, data_object: _,
            pre: _, verbatim: _, once: _, inline_template: _, has_bindings: _, has_side_effects: _, slots_fall_through: _,
        } = self;
        let mut all = Vec::new();
        let mut add = |site, code: Option<Expr<'a>>| {
            all.extend(code.filter(|code| !code.is_literal()).map(|code| (site, code)));
        };
        add(Site::LoopSource, repeat.map(|repeat| repeat.source));
        add(Site::LoopParameters, repeat.map(|repeat| repeat.parameters));
        add(Site::Test, self.condition());
        self.branches().iter().for_each(|branch| add(Site::Test, branch.test));
        add(Site::SlotTarget, slot.and_then(|slot| slot.target));
        add(Site::SlotParameters, slot.and_then(|slot| slot.scope));
        for datum in data.iter() {
            let (site, value, naming) = match *datum {
                Datum::Key(value)
                | Datum::Ref { name: value, .. }
                | Datum::Component(value)
                | Datum::SlotName(value) => (Site::Binding, *value, Naming::Attribute),
                Datum::Class(code) | Datum::Style(code) => {
                    (Site::Binding, Code(*code), Naming::Attribute)
                }
                Datum::Attr(it) | Datum::Prop(it) => (Site::Binding, it.value, it.naming),
                Datum::Listener(it) => (Site::Handler, Code(it.handler.code), it.naming),
                Datum::Directive(it) => match it.expansion.and_then(|it| it.assignment) {
                    Some(assignment) => (Site::ModelAssignment, Code(assignment), it.naming),
                    None => (Site::DirectiveValue, Code(it.value), it.naming),
                },
                Datum::Model(it) => (Site::ModelAssignment, Code(it.assignment), Naming::Attribute),
                Datum::Custom(fields) => (Site::HookFields, Code(*fields), Naming::Attribute),
                Datum::StaticClass(_) | Datum::StaticStyle(_) | Datum::ScopedSlot { .. } => {
                    continue;
                }
            };
            add(Site::DynamicArgument, naming.dynamic());
            add(site, value.expression());
        }
        children
            .iter()
            .flat_map(Child::interpolations)
            .for_each(|it| add(Site::Interpolation, Some(it)));
        all
    }
}

impl<'a> Child<'a> {
    pub fn interpolations(&self) -> impl Iterator<Item = Expr<'a>> + use<'a> {
        let tokens = match self {
            Child::Text(text) if let TextKind::Interpolated(tokens) = text.kind => tokens,
            _ => &[],
        };
        tokens.iter().filter_map(|token| match token {
            TextToken::Binding(value) | TextToken::Code(value) => Some(*value),
            TextToken::Literal(_) => None,
        })
    }
}

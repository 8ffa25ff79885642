//! Takes an attribute's name apart: `v-name:argument.modifier`. Ranges are bytes of the name.

use std::ops::Range;

use crate::rules::{attribute_name, directive_modifiers, directive_parts, slot_parts};

/// Which rule read an attribute's name, and so how to take the name apart.
#[derive(Clone, Copy, Debug)]
pub struct NameForm(pub(crate) Form);

#[derive(Clone, Copy, Debug)]
pub(crate) enum Form {
    Html,
    Directive,
    Slot,
    QuickBind,
    QuickOn,
    QuickDirective,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct DirectiveName {
    pub kind: DirectiveKind,
    /// Written with `:`, `@` or `#`.
    pub is_shorthand: bool,
    /// Without the brackets of a dynamic one.
    pub argument: Option<Range<usize>>,
    pub is_dynamic: bool,
    pub modifiers: Vec<Range<usize>>,
    /// Vue joins the dots that name no modifier to what precedes the modifiers: `@a..b` is `@a.`.
    /// Where there are any, `kind` and `argument` have their ranges in this text.
    pub joined_head: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum DirectiveKind {
    #[default]
    Bind,
    On,
    Slot,
    Named(Range<usize>),
}

impl Form {
    /// The start of the name that lies before the rule's match.
    pub(crate) fn prefix(self) -> &'static str {
        match self {
            Form::QuickBind => ":",
            Form::QuickOn => "@",
            Form::QuickDirective => "v-",
            Form::Html | Form::Directive | Form::Slot => "",
        }
    }
}

impl NameForm {
    /// Reads even `#a` as a directive named `a`, as Vue does with an element's second `v-slot`.
    pub const NEVER_SLOT: Self = Self(Form::Directive);

    /// For a name that was not read from markup.
    pub fn of(name: &str) -> Self {
        use attribute_name::Part;
        Self(match attribute_name::scan(name).next().map(|found| found.rule) {
            Some(Part::slot_directive) => Form::Slot,
            Some(Part::directive) => Form::Directive,
            Some(Part::html_name) | None => Form::Html,
        })
    }

    /// `None` for an attribute that is no directive.
    #[inline(always)]
    pub fn directive(self, name: &str) -> Option<DirectiveName> {
        let rest = self.0.prefix().len()..name.len();
        let (kind, argument) = match self.0 {
            Form::Html => return None,
            Form::Directive => return Some(directive(name)),
            Form::Slot => return Some(slot(name)),
            Form::QuickBind => (DirectiveKind::Bind, Some(rest)),
            Form::QuickOn => (DirectiveKind::On, Some(rest)),
            Form::QuickDirective => (DirectiveKind::Named(rest), None),
        };
        Some(DirectiveName {
            kind,
            is_shorthand: argument.is_some(),
            argument,
            ..Default::default()
        })
    }
}

fn directive(written: &str) -> DirectiveName {
    let (mut name, mut head) = (DirectiveName::default(), written);
    let mut joined_head = None;
    for part in directive_modifiers::scan(written) {
        use directive_modifiers::Part;
        match part.rule {
            Part::directive_head => head = part.text(written),
            Part::modifier => name.modifiers.push(part.range()),
            Part::stray_dot => {
                *joined_head.get_or_insert_with(|| head.to_owned()) += part.text(written)
            }
        }
    }
    name.kind = DirectiveKind::Named(0..0);
    for part in directive_parts::scan(joined_head.as_deref().unwrap_or(head)) {
        use directive_parts::Part;
        match part.rule {
            Part::bind_shorthand => (name.kind, name.is_shorthand) = (DirectiveKind::Bind, true),
            Part::bind_prefix => name.kind = DirectiveKind::Bind,
            Part::on_shorthand => (name.kind, name.is_shorthand) = (DirectiveKind::On, true),
            Part::on_prefix => name.kind = DirectiveKind::On,
            Part::directive_name => name.kind = DirectiveKind::Named(part.range()),
            Part::static_argument => name.argument = Some(part.range()),
            Part::dynamic_argument => (name.argument, name.is_dynamic) = (Some(part.range()), true),
        }
    }
    DirectiveName { joined_head, ..name }
}

fn slot(written: &str) -> DirectiveName {
    let mut name = DirectiveName { kind: DirectiveKind::Slot, ..Default::default() };
    for part in slot_parts::scan(written) {
        use slot_parts::Part;
        match part.rule {
            Part::slot_shorthand => name.is_shorthand = true,
            Part::static_argument => name.argument = Some(part.range()),
            Part::dynamic_argument => (name.argument, name.is_dynamic) = (Some(part.range()), true),
        }
    }
    name
}

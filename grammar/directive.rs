//! Takes a directive apart: `v-name:argument.modifier`, and a handler's shape. Ranges are bytes of the name.

use std::ops::Range;

use vuepeg_base::HandlerShape;

use crate::rules::{self, any_name, directive_modifiers, directive_parts, slot_parts, valid_name};

/// Which rule read an attribute's name, and so how to take the name apart.
#[derive(Clone, Copy, Debug)]
pub struct NameForm {
    form: Form,
    /// The length of the `quick_modifiers` at the name's end.
    pub(crate) modifiers: u32,
}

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
    pub kind: DirectiveHead,
    /// Written with `:`, `@` or `#`.
    pub is_shorthand: bool,
    /// Without the brackets of a dynamic one.
    pub argument: Option<Range<usize>>,
    pub is_dynamic: bool,
    pub modifiers: Vec<Range<usize>>,
    /// Vue joins the dots that name no modifier to what precedes the modifiers: `@a..b` is `@a.`.
    /// Where there are any, `kind` and `argument` have their ranges in this text.
    pub joined_head: Option<String>,
    /// Brackets let a name hold what no name may, such as the space in `:[a b]`.
    pub is_invalid: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum DirectiveHead {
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
    pub const NEVER_SLOT: Self = Self::new(Form::Directive);

    pub(crate) const fn new(form: Form) -> Self {
        Self { form, modifiers: 0 }
    }

    /// For a name that was not read from markup.
    pub fn of(name: &str) -> Self {
        use any_name::Part;
        Self::new(match any_name::scan(name).next().map(|found| found.rule) {
            Some(Part::slot_directive) => Form::Slot,
            Some(Part::directive) => Form::Directive,
            Some(Part::html_name) | None => Form::Html,
        })
    }

    /// Gives `read` the parts, unless the attribute is no directive.
    #[inline(always)]
    pub fn directive<T>(self, name: &str, read: impl FnOnce(DirectiveName) -> T) -> Option<T> {
        let rest = self.form.prefix().len()..name.len() - self.modifiers as usize;
        let mut modifiers = Vec::new();
        let (kind, argument) = match self.form {
            Form::Html => return None,
            Form::Directive => return Some(read(checked(directive(name), name))),
            Form::Slot => return Some(read(checked(slot(name), name))),
            Form::QuickBind => (DirectiveHead::Bind, Some(rest)),
            Form::QuickOn => (DirectiveHead::On, Some(rest)),
            Form::QuickDirective => (DirectiveHead::Named(rest), None),
        };
        let (is_shorthand, mut end) = (argument.is_some(), name.len() - self.modifiers as usize);
        while end < name.len() {
            let start = end + ".".len();
            end = name[start..].find('.').map_or(name.len(), |length| start + length);
            modifiers.push(start..end);
        }
        Some(read(DirectiveName { kind, is_shorthand, argument, modifiers, ..Default::default() }))
    }
}

fn checked(name: DirectiveName, written: &str) -> DirectiveName {
    let is_whole = |found: rules::Match<_>| match found.rule {
        valid_name::Part::html_name => found.end == written.len(),
    };
    let is_invalid = written.contains('[') && !valid_name::scan(written).any(is_whole);
    DirectiveName { is_invalid, ..name }
}

fn directive(written: &str) -> DirectiveName {
    let (mut name, mut head) = (DirectiveName::default(), written);
    let mut joined_head = None;
    let modifiers = written.contains('.').then(|| directive_modifiers::scan(written));
    for part in modifiers.into_iter().flatten() {
        use directive_modifiers::Part;
        match part.rule {
            Part::directive_head => head = part.text(written),
            Part::modifier => name.modifiers.push(part.range()),
            Part::stray_dot => {
                *joined_head.get_or_insert_with(|| head.to_owned()) += part.text(written)
            }
        }
    }
    name.kind = DirectiveHead::Named(0..0);
    for part in directive_parts::scan(joined_head.as_deref().unwrap_or(head)) {
        use directive_parts::Part;
        match part.rule {
            Part::bind_shorthand => (name.kind, name.is_shorthand) = (DirectiveHead::Bind, true),
            Part::bind_prefix => name.kind = DirectiveHead::Bind,
            Part::on_shorthand => (name.kind, name.is_shorthand) = (DirectiveHead::On, true),
            Part::on_prefix => name.kind = DirectiveHead::On,
            Part::directive_name => name.kind = DirectiveHead::Named(part.range()),
            Part::static_argument => name.argument = Some(part.range()),
            Part::dynamic_argument => (name.argument, name.is_dynamic) = (Some(part.range()), true),
        }
    }
    DirectiveName { joined_head, ..name }
}

fn slot(written: &str) -> DirectiveName {
    let mut name = DirectiveName { kind: DirectiveHead::Slot, ..Default::default() };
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

pub fn handler_shape(code: &str) -> HandlerShape {
    use rules::handler::{Part, scan};
    let (mut shape, mut path) = (HandlerShape::Statements, "");
    for part in scan(code) {
        match part.rule {
            Part::function_start | Part::arrow_start => shape = HandlerShape::Function,
            Part::method_path => (shape, path) = (HandlerShape::MethodPath, part.text(code)),
            // Vue pairs the last `)` with the first `(` that is still open, even with that in `a['('](b)`.
            Part::call_arguments if path.rfind('(') > path.rfind(')') => {
                shape = HandlerShape::Statements
            }
            Part::call_arguments => shape = HandlerShape::Call,
            Part::EOI => {}
        }
    }
    shape
}

//! An element's attributes as they were written, each classified once.

use std::cell::Cell;

use vuepeg_ast::{Directive, DirectiveKind};
use vuepeg_base::{Origin, Snippet, Span};

use crate::expression::ExprId;
use crate::names::{BuiltIn, Special};

/// What an attribute's name means.
#[derive(Clone, Copy, Debug, PartialEq, Eq, derive_more::From)]
pub enum AttributeKind {
    /// `key`
    #[from]
    Static(Special),
    /// `:key`
    ShortBinding(Special),
    /// `v-bind:key`. To Vue it is another attribute than `:key`.
    LongBinding(Special),
    /// `v-if`, with no argument and no modifier. Every form of `v-slot` counts too.
    #[from]
    Directive(BuiltIn),
    Other,
}

impl AttributeKind {
    #[inline]
    fn of(name: &str, directive: Option<&Directive>) -> Option<Self> {
        let Some(directive) = directive else { return Special::of(name).map(Self::Static) };
        match directive.kind {
            DirectiveKind::Bind => {
                let spelled =
                    if directive.is_shorthand { Self::ShortBinding } else { Self::LongBinding };
                Special::of(directive.static_argument()?).map(spelled)
            }
            DirectiveKind::Slot => Some(BuiltIn::Slot.into()),
            _ => match BuiltIn::of(name.strip_prefix("v-")?) {
                Some(built_in) => Some(built_in.into()),
                None => Special::of(name).map(Self::Static),
            },
        }
    }

    /// Its place in a set of kinds.
    #[inline]
    fn number(self) -> u8 {
        const SPECIALS: u8 = Special::NAMES.len() as u8;
        const _: () = assert!(3 * SPECIALS + (BuiltIn::NAMES.len() as u8) < 64, "the set is full");
        match self {
            Self::Static(name) => name as u8,
            Self::ShortBinding(name) => SPECIALS + name as u8,
            Self::LongBinding(name) => 2 * SPECIALS + name as u8,
            Self::Directive(directive) => 3 * SPECIALS + directive as u8,
            Self::Other => 63,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Attribute<'a> {
    pub name: &'a str,
    pub kind: AttributeKind,
    /// Quicker to compare than `kind`.
    kind_number: u8,
    /// Empty if there is none.
    pub value: Snippet<'a>,
    pub directive: Option<&'a Directive<'a>>,
    pub span: Span,
    /// The expression that was made of the whole value.
    pub expression: Cell<Option<ExprId>>,
    /// Whether the attribute has a value, even an empty one.
    pub has_value: bool,
    /// Whether the author wrote its name, and not a hook or the compiler.
    pub is_written: bool,
    /// Lowering has used it up, as it does with `v-if` and `class`, so it becomes no binding or listener.
    pub is_taken: Cell<bool>,
    /// No search by its kind finds it. A hook can hide an attribute that is still rendered.
    pub is_hidden: bool,
}

impl<'a> From<vuepeg_ast::Attribute<'a>> for Attribute<'a> {
    #[inline(always)]
    fn from(written: vuepeg_ast::Attribute<'a>) -> Self {
        let end = Span { start: written.span.end, ..written.span };
        let value =
            written.value.unwrap_or(Snippet { text: "", span: end, origin: &Origin::Source });
        let kind =
            AttributeKind::of(written.name.text, written.directive).unwrap_or(AttributeKind::Other);
        Self {
            name: written.name.text,
            kind,
            kind_number: kind.number(),
            value,
            directive: written.directive,
            span: written.span,
            expression: Cell::new(None),
            has_value: written.value.is_some(),
            is_written: written.name.is_written(),
            is_taken: Cell::new(false),
            is_hidden: false,
        }
    }
}

impl<'a> Attribute<'a> {
    pub fn is(&self, kind: impl Into<AttributeKind>) -> bool {
        self.kind_number == kind.into().number()
    }

    /// The `title` of `:title` or `v-bind:title`, unless there are modifiers or brackets.
    pub fn bound_name(&self) -> Option<&'a str> {
        self.directive.filter(|it| it.kind == DirectiveKind::Bind)?.static_argument()
    }
}

/// A list that knows which kinds it holds. Lowering asks each element for some thirty, and most have one or two.
#[derive(Clone, Copy, Debug, Default, derive_more::Deref)]
pub struct Attributes<'a> {
    #[deref(forward)]
    items: &'a [Attribute<'a>],
    kinds: u64,
}

impl<'a> Attributes<'a> {
    #[inline]
    pub fn new(items: &'a [Attribute<'a>]) -> Self {
        Self { items, kinds: items.iter().fold(0, |kinds, it| kinds | 1 << it.kind_number) }
    }

    pub fn iter(self) -> std::slice::Iter<'a, Attribute<'a>> {
        self.items.iter()
    }

    pub fn has(self, kind: impl Into<AttributeKind>) -> bool {
        self.kinds & 1 << kind.into().number() != 0
    }

    /// Of two attributes with one name, the last counts.
    pub fn find(self, kind: impl Into<AttributeKind>) -> Option<&'a Attribute<'a>> {
        let kind = kind.into();
        self.has(kind).then(|| self.iter().rfind(|it| it.is(kind) && !it.is_hidden))?
    }

    /// Of several attributes with one name, Vue reads the last and uses up the first.
    pub fn take(self, kind: impl Into<AttributeKind>) -> Option<&'a Attribute<'a>> {
        let kind = kind.into();
        let last = self.find(kind)?;
        self.untaken().find(|it| it.is(kind)).inspect(|first| first.is_taken.set(true));
        Some(last)
    }

    /// Takes `:name`. If that is missing or empty, it takes `v-bind:name`.
    #[inline]
    pub fn take_bound(self, name: Special) -> Option<&'a Attribute<'a>> {
        let short =
            self.take(AttributeKind::ShortBinding(name)).filter(|it| !it.value.text.is_empty());
        short.or_else(|| self.take(AttributeKind::LongBinding(name)))
    }

    pub fn untaken(self) -> impl Iterator<Item = &'a Attribute<'a>> {
        self.iter().filter(|attribute| !attribute.is_taken.get())
    }
}

//! What an element's attributes say about the vnode it renders.

use crate::{Bump, ElementId, Expr, Span};

/// An element's data. It knows whether it has the kinds that every element is asked for, and few have.
#[derive(Clone, Copy, Debug, Default)]
#[repr(Rust, packed(2))] // Padding would make every element 8 bytes larger.
pub struct Data<'a> {
    items: &'a [Datum<'a>],
    pub(crate) has_component: bool,
    pub(crate) has_directives: bool,
}

impl<'a> Data<'a> {
    #[inline]
    pub fn new(arena: &'a Bump, items: &[Datum<'a>]) -> Self {
        let (mut has_component, mut has_directives) = (false, false);
        let items = arena.alloc_slice_fill_with(items.len(), |index| {
            has_component |= matches!(items[index], Datum::Component(_));
            has_directives |= matches!(items[index], Datum::Directive(_));
            items[index]
        });
        Self { items, has_component, has_directives }
    }

    pub fn items(self) -> &'a [Datum<'a>] {
        self.items
    }

    pub fn iter(self) -> std::slice::Iter<'a, Datum<'a>> {
        self.items.iter()
    }
}

#[derive(Clone, Copy, Debug)]
pub enum Datum<'a> {
    Key(Expr<'a>),
    Ref {
        name: Expr<'a>,
        in_loop: bool,
    },
    /// `is`
    Component(Expr<'a>),
    /// The `name` of a `<slot>`.
    SlotName(Expr<'a>),
    StaticClass(Expr<'a>),
    Class(Expr<'a>),
    StaticStyle(Expr<'a>),
    Style(Expr<'a>),
    Attr(&'a Binding<'a>),
    /// A DOM property.
    Prop(&'a Binding<'a>),
    Listener(&'a Listener<'a>),
    Directive(&'a Directive<'a>),
    /// Each name occurs once, in the order in which they are generated.
    ScopedSlot {
        name: &'a str,
        content: ElementId,
    },
    /// Made by the generator, from `v-model`.
    Model(&'a ComponentModel<'a>),
    /// Fields of the data object from a hook's `genData`, each with its comma. It may be empty: the
    /// element is then only known to be a hook's business.
    Custom(Expr<'a>),
}

/// How a binding or listener came by its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// From a plain attribute, or implied by a directive.
    Plain,
    /// From a directive's argument.
    Argument,
    /// From `[an expression]`. The name is code.
    Dynamic,
}

#[derive(Clone, Copy, Debug)]
pub struct Binding<'a> {
    pub name: &'a str,
    pub form: Form,
    pub value: Expr<'a>,
    /// The whole attribute.
    pub span: Span,
}

#[derive(Clone, Copy, Debug)]
pub struct Listener<'a> {
    /// With the marks that stand for `.capture`, `.once` and `.passive`.
    pub event: &'a str,
    pub form: Form,
    pub native: bool,
    /// Goes before the event's other listeners, as that of `v-model` does.
    pub runs_first: bool,
    pub handler: Expr<'a>,
    pub shape: HandlerShape,
    /// Those that `event` and `native` don't express. Even an empty list changes the code.
    pub modifiers: Option<&'a [&'a str]>,
    pub span: Span,
}

/// What Vue takes a handler for, by its looks alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HandlerShape {
    MethodPath,
    Function,
    Call,
    Statements,
}

/// Any directive but `v-bind:x`, `v-on:x` and those that shape the tree.
#[derive(Clone, Copy, Debug)]
pub struct Directive<'a> {
    pub name: &'a str,
    pub raw_name: &'a str,
    pub value: Expr<'a>,
    pub argument: Option<&'a str>,
    pub dynamic_argument: bool,
    pub modifiers: &'a [&'a str],
    pub span: Span,
    pub fate: Fate,
}

/// What the generator does with a directive. Only hooks set anything but `ByName`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    /// The built-in ones become data, and the others are left for run time.
    ByName,
    Runtime,
    /// What it stands for is in the data already.
    Compiled,
}

impl Directive<'_> {
    pub fn has_modifier(&self, name: &str) -> bool {
        self.modifiers.contains(&name)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct ComponentModel<'a> {
    pub value: Expr<'a>,
    /// Assigns `$$v` to the value.
    pub assignment: Expr<'a>,
}

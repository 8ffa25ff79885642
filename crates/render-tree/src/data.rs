//! What an element's attributes say about the vnode it renders.

use vuepeg_base::{Cause, Code, HandlerShape, Span};

use crate::attribute::Attributes;
use crate::expression::Expr;
use crate::names::BuiltIn;
use crate::value::Value;

oxc_index::define_nonmax_u32_index_type! { pub struct ElementId; }

/// A table with an entry for each element of a tree.
pub type ByElement<T> = oxc_index::IndexVec<ElementId, T>;

/// An element's data.
#[derive(Clone, Copy, Debug, Default)]
pub struct Data<'a>(pub &'a [Datum<'a>]);

impl<'a> Data<'a> {
    pub fn iter(self) -> std::slice::Iter<'a, Datum<'a>> {
        self.0.iter()
    }
}

/// Each points to what it holds, which keeps an element's list small.
#[derive(Clone, Copy, Debug)]
pub enum Datum<'a> {
    Key(&'a Value<'a>),
    Ref {
        name: &'a Value<'a>,
        in_loop: bool,
    },
    /// `is`
    Component(&'a Value<'a>),
    /// The `name` of a `<slot>`.
    SlotName(&'a Value<'a>),
    StaticClass(&'a Value<'a>),
    Class(&'a Expr<'a>),
    StaticStyle(&'a Value<'a>),
    Style(&'a Expr<'a>),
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
    /// Only in an [`Expansion`], or from a hook.
    Model(&'a ComponentModel<'a>),
    /// Fields of the data object from a hook's `genData`, each with its comma. It may be empty: the
    /// element is then only known to be a hook's business.
    Custom(&'a Expr<'a>),
}

impl<'a> Datum<'a> {
    /// The value of `style` or `:style`.
    pub fn style(self) -> Option<Value<'a>> {
        match self {
            Datum::StaticStyle(style) => Some(*style),
            Datum::Style(code) => Some(Value::Code(*code)),
            _ => None,
        }
    }
}

/// How a binding, listener or directive came by its name or argument.
#[derive(Clone, Copy, Debug)]
pub enum Naming<'a> {
    /// From an HTML attribute, or implied by a directive.
    Attribute,
    /// From a directive's argument.
    Argument,
    /// From `[an expression]`. The name is that code.
    Dynamic(&'a Expr<'a>),
}

impl<'a> Naming<'a> {
    pub fn dynamic(self) -> Option<Expr<'a>> {
        if let Naming::Dynamic(name) = self { Some(*name) } else { None }
    }

    pub fn is_dynamic(self) -> bool {
        matches!(self, Naming::Dynamic(_))
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Binding<'a> {
    pub name: &'a str,
    pub naming: Naming<'a>,
    pub value: Value<'a>,
    /// The whole attribute.
    pub span: Span,
}

#[derive(Clone, Copy, Debug)]
pub struct Listener<'a> {
    /// With the prefixes that stand for `.capture`, `.once` and `.passive`.
    pub event: &'a str,
    pub naming: Naming<'a>,
    pub native: bool,
    /// Goes before the event's other listeners, as that of `v-model` does.
    pub runs_first: bool,
    pub handler: Handler<'a>,
    /// Those that `event` and `native` don't express. Even an empty list changes the code.
    pub modifiers: Option<&'a [&'a str]>,
    pub span: Span,
}

/// A listener's code, as it is read.
#[derive(Clone, Copy, Debug)]
pub struct Handler<'a> {
    pub code: Expr<'a>,
    pub shape: HandlerShape,
    /// What Vue gets wrong about it.
    pub correction: Option<Code>,
}

impl<'a> Listener<'a> {
    /// False for `@click="save"`, which passes the method itself.
    pub fn is_closure(&self) -> bool {
        self.handler.shape != HandlerShape::MethodPath || self.modifiers.is_some()
    }

    pub fn new(event: &'a str, handler: Handler<'a>, span: Span) -> Self {
        let naming = Naming::Attribute;
        Self { event, naming, native: false, runs_first: false, handler, modifiers: None, span }
    }
}

/// Any directive but `v-bind:x`, `v-on:x` and those that shape the tree.
#[derive(Clone, Copy, Debug)]
pub struct Directive<'a> {
    pub name: &'a str,
    /// `None` for a custom directive.
    pub built_in: Option<BuiltIn>,
    /// The whole name, such as `v-model.trim`.
    pub raw_name: &'a str,
    pub value: Expr<'a>,
    pub argument: Option<&'a str>,
    pub naming: Naming<'a>,
    pub modifiers: &'a [&'a str],
    pub span: Span,
    pub handling: Handling,
    /// For `v-model`, `v-text` and `v-html`.
    pub expansion: Option<&'a Expansion<'a>>,
}

/// What a directive adds to its element, if the generator writes that element's data.
#[derive(Clone, Copy, Debug, Default)]
pub struct Expansion<'a> {
    pub data: &'a [Datum<'a>],
    /// For `v-model`: code that assigns `$$v` to its value.
    pub assignment: Option<Expr<'a>>,
    /// A copy of the element's attributes, if it has taken one, such as a checkbox's `true-value`.
    pub attributes: Option<Attributes<'a>>,
    /// And warnings, each with its place and subject.
    pub errors: &'a [(Cause, Span, &'a str)],
}

/// What the generator does with a directive. Only hooks set anything but `ByName`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Handling {
    /// The built-in ones become data, and the others are left for run time.
    ByName,
    Runtime,
    /// What it stands for is in the data already.
    Compiled,
}

impl Directive<'_> {
    pub fn is(&self, built_in: BuiltIn) -> bool {
        self.built_in == Some(built_in)
    }

    #[inline]
    pub fn has_modifier(&self, name: &str) -> bool {
        self.modifiers.contains(&name)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct ComponentModel<'a> {
    pub value: Expr<'a>,
    /// Assigns `$$v` to the value.
    pub assignment: Expr<'a>,
    /// What Vue gets wrong about the assignment.
    pub correction: Option<Code>,
}

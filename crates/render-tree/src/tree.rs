//! The tree and its elements. Strings and lists live in the source or in an arena.

use std::cell::Cell;
use std::collections::BTreeMap;
use std::ops::{Index, IndexMut};

use vuepeg_base::{Bump, Code, Namespace, Role, Snippet, Span, TagFacts};

use crate::attribute::Attributes;
use crate::data::{ByElement, Data, ElementId};
use crate::expression::{Expr, ExprId};
use crate::text::Text;
use crate::value::Value;

/// Stands for the parameters of a `v-slot` that has none.
pub const NO_SLOT_PROPS: &str = "_empty_";

/// The code for the name of the slot that has none. A slot's name is kept as code, since Vue tells slots apart by that.
pub const DEFAULT_SLOT: &str = "\"default\"";

pub struct Tree<'a> {
    pub source: &'a str,
    pub arena: &'a Bump,
    pub root: Option<ElementId>,
    /// Every element that was read, including those that recovery left out of the tree.
    pub elements: ByElement<Element<'a>>,
    pub maxima: Maxima,
    /// For an element whose end tag is left out, the start tag that closed it.
    pub closed_by: BTreeMap<ElementId, Span>,
    /// Sorted by their owners, once the template has been read.
    pub corrections: Vec<Correction<'a>>,
    /// Whether expressions may hold TypeScript.
    pub typescript: bool,
    expression_count: Cell<usize>,
}

/// Where the tree says something else than Vue's would. It is reported only if the generator writes what it is
/// about: a style on a `<slot>`, say, reaches no code.
#[derive(Clone, Copy, Debug)]
pub struct Correction<'a> {
    /// Where the element or the text starts whose code it changes.
    pub owner: u32,
    pub code: Code,
    pub span: Span,
    pub subject: &'a str,
}

/// The deepest nesting, the longest `v-if` chain and the longest chain of filters.
#[derive(Clone, Copy, Debug, Default)]
pub struct Maxima {
    pub levels: usize,
    pub branches: usize,
    pub filters: usize,
}

#[derive(Clone, Debug, Default)]
pub struct Element<'a> {
    pub tag: &'a str,
    pub facts: TagFacts,
    pub namespace: Option<Namespace>,
    /// From the start tag to the end tag.
    pub span: Span,
    pub start_tag_end: u32,
    pub parent: Option<ElementId>,
    pub attributes: Attributes<'a>,
    /// Without scoped slots, which are in `data`, and later branches, which are in `branching`.
    pub children: &'a [Child<'a>],
    pub data: Data<'a>,
    /// Its `v-for` as it was written. Most stages want [`Element::v_for`].
    pub repeat: Option<&'a Loop<'a>>,
    pub branching: Option<Box<Branching<'a>>>,
    pub slot: Option<&'a SlotContent<'a>>,
    pub data_object: DataObject,
    /// Has `v-pre` itself.
    pub pre: bool,
    /// Has `v-pre`, or lies in an element that does.
    pub verbatim: bool,
    /// Has `v-once`.
    pub once: bool,
    pub inline_template: bool,
    /// Has a binding, a listener or a directive in its data.
    pub has_bindings: bool,
    /// `<style>` or `<script>`, which no parent takes as a child.
    pub has_side_effects: bool,
    /// Where one of its scoped slots tests its props and renders nothing, an earlier one of that name has its turn.
    pub slots_fall_through: bool,
}

/// Whether `_c()` gets its second argument. Vue decides that early, so the object may turn out empty.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum DataObject {
    /// As on the element that has `v-pre`. The object is written.
    #[default]
    Undecided,
    Written,
    Omitted,
}

#[derive(Clone, Copy, Debug)]
pub enum Child<'a> {
    Element(ElementId),
    Text(&'a Text<'a>),
}

/// `v-for="(alias, iterator1, iterator2) in source"`
#[derive(Clone, Copy, Debug)]
pub struct Loop<'a> {
    pub source: Expr<'a>,
    pub alias: &'a str,
    pub iterators: [Option<&'a str>; 2],
    /// The alias and iterators as the parameters of a function.
    pub parameters: Expr<'a>,
    pub span: Span,
}

/// An element's part in a `v-if` chain. One with a dynamic `v-model` type can have two parts.
#[derive(Clone, Debug, Default)]
pub struct Branching<'a> {
    /// `v-if`
    pub test: Option<Expr<'a>>,
    /// The branches that follow this element's own.
    pub branches: Vec<Branch<'a>>,
    pub is_else: bool,
    /// `v-else-if`
    pub else_test: Option<Expr<'a>>,
}

#[derive(Clone, Copy, Debug)]
pub struct Branch<'a> {
    pub test: Option<Expr<'a>>,
    pub element: ElementId,
}

/// A scoped slot, after the code for its name.
pub type NamedSlot<'a> = (&'a str, ElementId);

/// Which of its parent's slots an element fills.
#[derive(Clone, Copy, Debug, Default)]
pub struct SlotContent<'a> {
    pub target: Option<Expr<'a>>,
    pub dynamic_target: bool,
    /// The parameters of a scoped slot, or [`NO_SLOT_PROPS`].
    pub scope: Option<Expr<'a>>,
    pub holder: Option<Holder>,
}

/// A `<template>` that the compiler has added, to bring a branch or a nested slot to its component.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Holder {
    /// It has a loop or a test for the scoped slots in its data, and is no slot itself.
    Group,
    /// A scoped slot, whose chain is tested inside it.
    Slot,
    /// A branch in such a chain. It has its own names for the slot's props, for itself and the later branches.
    Props,
    /// It stands among the children for a branch that has gone to a slot, and renders an empty vnode.
    Nothing,
}

impl<'a> Tree<'a> {
    pub fn new(source: &'a str, arena: &'a Bump, typescript: bool) -> Self {
        Self {
            source,
            arena,
            root: None,
            elements: ByElement::with_capacity(source.len().min(1 << 16) / 48),
            maxima: Maxima::default(),
            closed_by: BTreeMap::new(),
            corrections: Vec::new(),
            typescript,
            expression_count: Cell::new(0),
        }
    }

    pub fn table_of<T: Clone>(&self, value: T) -> ByElement<T> {
        vec![value; self.elements.len()].into()
    }

    /// What to point at for a fault of the whole template.
    pub fn root_tag(&self) -> Span {
        self.root.map(|root| self[root].start_tag()).unwrap_or_default()
    }

    /// Those of the element or the text at `owner`.
    pub fn corrections_of(&self, owner: Span) -> &[Correction<'a>] {
        let before = |start| self.corrections.partition_point(|it| it.owner < start);
        &self.corrections[before(owner.start)..before(owner.start + 1)]
    }

    /// Notes a correction of the code for `owner`.
    pub fn correct(&mut self, owner: ElementId, code: Code, span: Span, subject: &'a str) {
        self.corrections.push(Correction { owner: self[owner].span.start, code, span, subject });
    }

    /// From the parent up to the root.
    pub fn ancestors(&self, id: ElementId) -> impl Iterator<Item = &Element<'a>> {
        let parent = |element: &Element| element.parent.map(|parent| &self[parent]);
        std::iter::successors(parent(&self[id]), move |element| parent(element))
    }

    /// Gives the code its number.
    #[inline]
    pub fn code(&self, role: Role, Snippet { text: code, span, origin }: Snippet<'a>) -> Expr<'a> {
        let earlier = self.expression_count.replace(self.expression_count.get() + 1);
        let id = Some(ExprId::new(earlier));
        Expr { code, span, role, origin, id, pipeline: None }
    }

    #[inline]
    pub fn expression(&self, code: Snippet<'a>) -> Expr<'a> {
        self.code(Role::Expression, code)
    }

    /// An expression that the compiler or a hook wrote, for what stands at `span`.
    pub fn made_up(&self, code: &'a str, span: Span) -> Expr<'a> {
        self.expression(Snippet::made_up(code, span))
    }

    /// For where only code will do.
    pub fn expression_of(&self, value: Value<'a>) -> Expr<'a> {
        let literal = || Expr::literal(self.arena.alloc_str(&value.code()), value.span());
        value.expression().unwrap_or_else(literal)
    }

    /// Other code in place of `old`. It is a literal if that was one.
    pub fn respelled(&self, old: Value, code: &str) -> Expr<'a> {
        let code = self.arena.alloc_str(code);
        if old.is_literal() {
            Expr::literal(code, old.span())
        } else {
            self.made_up(code, old.span())
        }
    }

    pub fn expression_count(&self) -> usize {
        self.expression_count.get()
    }

    #[inline]
    pub fn concat(&self, parts: &[&str]) -> &'a str {
        vuepeg_base::concat(self.arena, parts)
    }

    pub fn copy_allowance(&self) -> CopyAllowance {
        CopyAllowance((16 * self.source.len()).clamp(1 << 20, 4 << 20))
    }
}

impl<'a> Index<ElementId> for Tree<'a> {
    type Output = Element<'a>;

    fn index(&self, id: ElementId) -> &Element<'a> {
        &self.elements[id]
    }
}

impl<'a> IndexMut<ElementId> for Tree<'a> {
    fn index_mut(&mut self, id: ElementId) -> &mut Element<'a> {
        &mut self.elements[id]
    }
}

/// How many bytes a stage may still write of values that are copied once per use. Without a bound, a
/// long value that is used often would grow the code quadratically.
pub struct CopyAllowance(usize);

impl CopyAllowance {
    /// Tells whether there was that much left.
    pub fn spend(&mut self, bytes: usize) -> bool {
        self.0.checked_sub(bytes).map(|left| self.0 = left).is_some()
    }
}

impl Child<'_> {
    pub fn element(&self) -> Option<ElementId> {
        if let Child::Element(id) = self { Some(*id) } else { None }
    }
}

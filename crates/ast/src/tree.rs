//! Elements and text. Strings and lists live in the source or in an arena.

use std::cell::Cell;
use std::collections::BTreeMap;
use std::num::NonZeroU32;
use std::ops::{Index, IndexMut};

use crate::{Bump, Data, Expr, Namespace, Origins, Rarities, Span, TagFacts};

/// Stands for the parameters of a `v-slot` that has none.
pub const NO_SLOT_PROPS: &str = "_empty_";

pub struct Tree<'a> {
    pub source: &'a str,
    pub arena: &'a Bump,
    pub origins: Origins<'a>,
    pub root: Option<ElementId>,
    /// Every element that was read, including those that recovery left out of the tree.
    pub elements: Vec<Element<'a>>,
    pub extent: Extent,
    pub rarities: Rarities,
    /// For an element whose end tag is left out, the start tag that closed it.
    pub closed_by: BTreeMap<ElementId, Span>,
}

/// The deepest nesting, the longest `v-if` chain and the longest chain of filters.
#[derive(Clone, Copy, Debug, Default)]
pub struct Extent {
    pub levels: usize,
    pub branches: usize,
    pub filters: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ElementId(NonZeroU32);

#[derive(Clone, Debug, Default)]
pub struct Element<'a> {
    pub tag: &'a str,
    pub facts: TagFacts,
    pub namespace: Option<Namespace>,
    /// From the start tag to the end tag.
    pub span: Span,
    pub start_tag_end: u32,
    pub parent: Option<ElementId>,
    pub attributes: &'a [Attribute<'a>],
    /// Without scoped slots, which are in `data`, and later branches, which are in `branching`.
    pub children: &'a [Child<'a>],
    pub data: Data<'a>,
    pub repeat: Option<&'a Loop<'a>>,
    pub branching: Option<Box<Branching<'a>>>,
    pub slot: Option<&'a SlotContent<'a>>,
    /// Whether the vnode needs no data object. Vue leaves it unset on some elements.
    pub plain: Option<bool>,
    /// Has `v-pre` itself.
    pub pre: bool,
    /// Has `v-pre`, or lies in an element that does.
    pub verbatim: bool,
    pub once: bool,
    pub inline_template: bool,
    pub has_bindings: bool,
    /// `<style>` or `<script>`, which no parent takes as a child.
    pub forbidden: bool,
}

/// An attribute as written, with its entities decoded.
#[derive(Clone, Debug)]
pub struct Attribute<'a> {
    pub name: &'a str,
    pub value: &'a str,
    pub form: AttributeForm,
    pub span: Span,
    /// Whether the attribute has a value, even an empty one.
    pub has_value: bool,
    /// In Vue's `attrsList`: no directive such as `v-if` or `class` has taken it.
    pub listed: Cell<bool>,
    /// In Vue's `attrsMap`: a search by name finds it.
    pub mapped: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AttributeForm {
    Plain,
    /// `:name`, with nothing to take apart.
    SimpleBind,
    /// `@name`
    SimpleOn,
    /// `@name`, with a value that is a method or a call of one.
    SimpleOnMethod,
    /// `v-name`
    SimpleDirective,
    Slot,
    Directive,
}

#[derive(Clone, Copy, Debug)]
pub enum Child<'a> {
    Element(ElementId),
    Text(&'a Text<'a>),
}

#[derive(Clone, Copy, Debug)]
pub struct Text<'a> {
    pub text: &'a str,
    pub span: Span,
    pub kind: TextKind<'a>,
}

#[derive(Clone, Copy, Debug)]
pub enum TextKind<'a> {
    Plain,
    Comment,
    Interpolated(&'a [Token<'a>]),
}

#[derive(Clone, Copy, Debug)]
pub enum Token<'a> {
    Literal(&'a str),
    Binding(Expr<'a>),
    /// Code that gives a string, from a hook.
    Code(Expr<'a>),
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

/// Which of its parent's slots an element fills.
#[derive(Clone, Copy, Debug, Default)]
pub struct SlotContent<'a> {
    pub target: Option<Expr<'a>>,
    pub dynamic_target: bool,
    /// The parameters of a scoped slot, or [`NO_SLOT_PROPS`].
    pub scope: Option<Expr<'a>>,
}

impl<'a> Tree<'a> {
    pub fn new(source: &'a str, arena: &'a Bump) -> Self {
        let (origins, closed_by) = (Origins::new(source), BTreeMap::new());
        let mut rarities = Rarities::NONE;
        rarities.note(source);
        Self {
            source,
            arena,
            origins,
            root: None,
            elements: Vec::new(),
            extent: Extent::default(),
            rarities,
            closed_by,
        }
    }

    pub fn add(&mut self, element: Element<'a>) -> ElementId {
        self.elements.push(element);
        ElementId::from_index(self.elements.len() - 1)
    }

    /// From the parent up to the root.
    pub fn ancestors(&self, id: ElementId) -> impl Iterator<Item = &Element<'a>> {
        let parent = |element: &Element| element.parent.map(|parent| &self[parent]);
        std::iter::successors(parent(&self[id]), move |element| parent(element))
    }

    /// `code` as an expression, placed where it was written or else at `fallback`.
    #[inline]
    pub fn expression(&self, code: &'a str, fallback: Span) -> Expr<'a> {
        Expr::code(code, self.origins.locate(code).unwrap_or(fallback))
    }

    /// The parts joined into one string of the arena.
    #[inline(always)]
    pub fn concat(&self, parts: &[&str]) -> &'a str {
        let length = parts.iter().map(|part| part.len()).sum();
        let mut joined = bumpalo::collections::String::with_capacity_in(length, self.arena);
        parts.iter().for_each(|part| joined.push_str(part));
        joined.into_bump_str()
    }
}

impl ElementId {
    pub fn from_index(index: usize) -> Self {
        Self(NonZeroU32::MIN.saturating_add(index as u32))
    }

    pub fn index(self) -> usize {
        self.0.get() as usize - 1
    }
}

impl<'a> Index<ElementId> for Tree<'a> {
    type Output = Element<'a>;

    fn index(&self, id: ElementId) -> &Element<'a> {
        &self.elements[id.index()]
    }
}

impl IndexMut<ElementId> for Tree<'_> {
    fn index_mut(&mut self, id: ElementId) -> &mut Self::Output {
        &mut self.elements[id.index()]
    }
}

impl Child<'_> {
    pub fn element(&self) -> Option<ElementId> {
        match self {
            Child::Element(id) => Some(*id),
            Child::Text(_) => None,
        }
    }
}

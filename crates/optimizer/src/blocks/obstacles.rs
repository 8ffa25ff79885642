//! What the template shows of why a child can never skip a render. Only `explain` asks: on the page,
//! `runtime/src/description.mjs` decides, and `tests/blocks/skipping.test.js` holds the two together.

use vuepeg_base::{HandlerShape, Span, deeper};
use vuepeg_js::{FactTable, Inspector, Shape};
use vuepeg_render_tree::{BuiltIn, Datum, Directive, Element, ElementId, Handling, Tree};

use super::hazards::Hazards;
use super::{BlockMarks, Kind};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Obstacle {
    ScopedSlot,
    SlotOutlet,
    Directive,
    ObjectProp,
    FunctionProp,
    Style,
    Handler,
}

impl Obstacle {
    pub fn name(self) -> &'static str {
        match self {
            Self::ScopedSlot => "scoped-slot",
            Self::SlotOutlet => "passed-slot",
            Self::Directive => "directive-in-content",
            Self::ObjectProp => "object-prop",
            Self::FunctionProp => "function-prop",
            Self::Style => "contested-style",
            Self::Handler => "handler",
        }
    }

    pub fn why(self) -> &'static str {
        match self {
            Self::ScopedSlot => "what a scoped slot gives is unknown until the child renders",
            Self::SlotOutlet => "elements that a <slot> passes on must reach the page anew",
            Self::Directive => "a custom directive, or v-model on a control, runs on every render",
            Self::ObjectProp => "an object or array that is written out is new on every render",
            Self::FunctionProp => "a function that is written out is new on every render",
            Self::Style => {
                "Vue resets a style on every render, after v-show or a ref may have changed it"
            }
            Self::Handler => "there is no telling whether a handler does the same as last time",
        }
    }

    pub fn fix(self) -> Option<&'static str> {
        match self {
            Self::FunctionProp | Self::Handler => Some("make it a method, and pass that by name"),
            Self::Style => Some("use a class instead of the style on it or in its content"),
            _ => None,
        }
    }
}

/// The obstacles in an element and in all that it holds.
#[derive(Clone, Copy, Debug, Default)]
pub struct Obstacles {
    pub first: Option<(Obstacle, Span)>,
    pub count: usize,
}

impl Obstacles {
    fn add(&mut self, more: Self) {
        (self.first, self.count) = (self.first.or(more.first), self.count + more.count);
    }
}

/// For each element, by its index.
pub fn find_obstacles<'a>(
    tree: &Tree<'a>,
    marks: &BlockMarks,
    facts: &FactTable<'a>,
    hazards: &Hazards<'a, '_>,
) -> Vec<Obstacles> {
    let found = vec![Obstacles::default(); tree.elements.len()];
    let mut search = Search { tree, marks, facts, hazards, found };
    tree.root.map(|root| search.chain(root));
    search.found
}

struct Search<'a, 's> {
    tree: &'s Tree<'a>,
    marks: &'s BlockMarks<'s>,
    facts: &'s FactTable<'a>,
    hazards: &'s Hazards<'a, 's>,
    found: Vec<Obstacles>,
}

impl Search<'_, '_> {
    /// Those of an element and of its later branches.
    fn chain(&mut self, id: ElementId) -> Obstacles {
        let element = &self.tree[id];
        let mut all = Obstacles::default();
        let outlet =
            (element.is_slot_outlet()).then(|| (Obstacle::SlotOutlet, element.start_tag()));
        let own = element.data.iter().filter_map(|datum| self.of_datum(id, datum));
        for obstacle in outlet.into_iter().chain(own.filter(|_| outlet.is_none())) {
            all.add(Obstacles { first: Some(obstacle), count: 1 });
        }
        element.child_elements().for_each(|child| all.add(deeper(|| self.chain(child))));
        element.scoped_slots().for_each(|slot| _ = deeper(|| self.chain(slot)));
        self.found[id.index()] = all;
        element.branches().iter().for_each(|branch| all.add(self.chain(branch.element)));
        all
    }

    fn of_datum(&self, id: ElementId, datum: &Datum) -> Option<(Obstacle, Span)> {
        let element = &self.tree[id];
        let js = Inspector { typescript: self.facts.typescript };
        let is_built_again = self.marks.of(id).kind != Kind::Static;
        let is_unknown = |handler| is_built_again && self.marks.captures.of(handler).is_none();
        Some(match *datum {
            Datum::ScopedSlot { content, .. } => {
                (Obstacle::ScopedSlot, self.tree[content].start_tag())
            }
            Datum::Directive(it) if runs_on_the_page(it) => (Obstacle::Directive, it.span),
            Datum::Directive(it) if it.is(BuiltIn::Model) && is_unknown(it.value) => {
                (Obstacle::Handler, it.span)
            }
            Datum::Attr(it) | Datum::Prop(it)
                if it.value.expression().is_some_and(|it| js.is_object_or_array(it.code)) =>
            {
                (Obstacle::ObjectProp, it.span)
            }
            Datum::Attr(it) | Datum::Prop(it)
                if is_built_again
                    && it
                        .value
                        .expression()
                        .is_some_and(|it| self.facts.of(&it).shape == Shape::Function) =>
            {
                (Obstacle::FunctionProp, it.span)
            }
            _ if let Some(style) = datum.style()
                && self.has_contested_style(element) =>
            {
                (Obstacle::Style, style.span())
            }
            Datum::Listener(it)
                if (it.shape != HandlerShape::MethodPath || it.modifiers.is_some())
                    && is_unknown(it.handler) =>
            {
                (Obstacle::Handler, it.span)
            }
            _ => return None,
        })
    }

    fn has_contested_style(&self, element: &Element) -> bool {
        element.data.iter().any(|datum| matches!(datum, Datum::Ref { .. }))
            || element.has_directive(BuiltIn::Show)
            || self.hazards.contends_for_display(element)
    }
}

/// But for `v-show`, which the runtime understands.
fn runs_on_the_page(directive: &Directive) -> bool {
    let is_on_component =
        || directive.expansion.is_some_and(|it| matches!(it.data, [Datum::Model(_)]));
    match directive.built_in {
        _ if directive.handling == Handling::Compiled => false,
        Some(BuiltIn::Model) => !is_on_component(),
        Some(
            BuiltIn::Show
            | BuiltIn::Bind
            | BuiltIn::On
            | BuiltIn::Html
            | BuiltIn::Text
            | BuiltIn::Cloak,
        ) => false,
        _ => true,
    }
}

//! What the template shows of why a child can never skip a render. Only `explain` asks: on the page,
//! `runtime/src/description.mjs` decides, and `tests/blocks/skipping.test.js` holds the two together.

use vuepeg_base::{Span, deeper};
use vuepeg_js::{Inspector, Shape};
use vuepeg_render_tree::{BuiltIn, ByElement, Datum, Directive, Element, ElementId, Handling};

use crate::blocks::{BlockMarks, Rendering};
use crate::hazards::{Hazards, explained};

const PASS_A_METHOD: Option<&str> = Some("make it a method, and pass that by name");

explained! {
    Obstacle;
    ScopedSlot "scoped-slot": "what a scoped slot gives is unknown until the child renders", None;
    SlotOutlet "passed-slot": "elements that a <slot> passes on must reach the page anew", None;
    Directive "directive-in-content": "a custom directive, or v-model on a control, runs on every render", None;
    ObjectProp "object-prop": "an object or array is new on every render, and can't be compared if it has a spread or a computed key", None;
    FunctionProp "function-prop": "a function that is written out is new on every render", PASS_A_METHOD;
    Handler "handler": "there is no telling whether a handler does the same as last time", PASS_A_METHOD;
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

impl Hazards<'_, '_> {
    pub fn obstacles(&self, blocks: &BlockMarks) -> ByElement<Obstacles> {
        let mut found = self.tree.table_of(Obstacles::default());
        self.tree.root.map(|root| self.search(root, blocks, &mut found));
        found
    }

    /// Gives those of an element and of its later branches.
    fn search(
        &self,
        id: ElementId,
        blocks: &BlockMarks,
        found: &mut ByElement<Obstacles>,
    ) -> Obstacles {
        let (element, is_static) = (&self.tree[id], blocks[id].rendering == Rendering::Static);
        let of_data = element.data.iter().filter_map(|it| self.obstacle(element, it, is_static));
        let outlet = (Obstacle::SlotOutlet, element.start_tag());
        let own = if element.is_slot_outlet() { vec![outlet] } else { of_data.collect() };
        let mut all = Obstacles { first: own.first().copied(), count: own.len() };
        let mut search = |inner| deeper(|| self.search(inner, blocks, found));
        element.child_elements().for_each(|child| all.add(search(child)));
        element.scoped_slots().for_each(|slot| _ = search(slot));
        let mut of_chain = all;
        element.branches().iter().for_each(|branch| of_chain.add(search(branch.element)));
        found[id] = all;
        of_chain
    }

    fn obstacle(
        &self,
        element: &Element,
        datum: &Datum,
        is_static: bool,
    ) -> Option<(Obstacle, Span)> {
        // The closures in a static tree are made once, and so are always the same.
        let is_unknown = |handler| !is_static && self.captures(handler).is_none();
        let is_function = |value| self.facts.of(&value).shape == Shape::Function;
        let js = Inspector { typescript: self.facts.typescript };
        Some(match *datum {
            Datum::ScopedSlot { content, .. } => {
                (Obstacle::ScopedSlot, self.tree[content].start_tag())
            }
            Datum::Directive(it) if runs_on_the_page(it) => (Obstacle::Directive, it.span),
            Datum::Directive(it) if it.is(BuiltIn::Model) && is_unknown(it.value) => {
                (Obstacle::Handler, it.span)
            }
            Datum::Listener(it) if it.is_closure() && is_unknown(it.handler.code) => {
                (Obstacle::Handler, it.span)
            }
            Datum::Attr(it)
                if element.may_be_component() && self.objects_in_literal(it).is_some() =>
            {
                return None;
            }
            Datum::Attr(it) | Datum::Prop(it) => match it.value.expression()? {
                value if js.is_object_or_array(value.code) => (Obstacle::ObjectProp, it.span),
                value if !is_static && is_function(value) => (Obstacle::FunctionProp, it.span),
                _ => return None,
            },
            _ => return None,
        })
    }
}

/// But for `v-show`, which the runtime understands.
fn runs_on_the_page(directive: &Directive) -> bool {
    use BuiltIn::*;
    match directive.built_in {
        _ if directive.handling == Handling::Compiled => false,
        // On a component, it becomes a prop and a listener.
        Some(Model) => !directive.expansion.is_some_and(|it| matches!(it.data, [Datum::Model(_)])),
        other => !matches!(other, Some(Show | Bind | On | Html | Text | Cloak)),
    }
}

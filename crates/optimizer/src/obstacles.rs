//! What the template shows of why a child can never skip a render. Only `explain` asks: on the page,
//! `runtime/src/description.mjs` decides, and `tests/blocks/skipping.test.js` holds the two together.

use vuepeg_base::{Span, deeper};
use vuepeg_js::{Inspector, Shape};
use vuepeg_render_tree::{BuiltIn, Datum, Directive, ElementId, Handling};

use crate::blocks::{BlockMarks, Rendering};
use crate::safety::{Captures, Hazards, explained, has_ref};

const PASS_A_METHOD: Option<&str> = Some("make it a method, and pass that by name");

explained! {
    Obstacle;
    ScopedSlot "scoped-slot": "what a scoped slot gives is unknown until the child renders", None;
    SlotOutlet "passed-slot": "elements that a <slot> passes on must reach the page anew", None;
    Directive "directive-in-content": "a custom directive, or v-model on a control, runs on every render", None;
    ObjectProp "object-prop": "an object or array that is written out is new on every render", None;
    FunctionProp "function-prop": "a function that is written out is new on every render", PASS_A_METHOD;
    Style "contested-style": "Vue resets a style on every render, after v-show or a ref may have changed it",
        Some("use a class instead of the style on it or in its content");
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

/// For each element, by its index.
pub fn find_obstacles(hazards: &Hazards, blocks: &BlockMarks) -> Vec<Obstacles> {
    let mut found = vec![Obstacles::default(); hazards.tree.elements.len()];
    hazards.tree.root.map(|root| in_chain(hazards, blocks, root, &mut found));
    found
}

/// Those of an element and of its later branches.
fn in_chain(
    hazards: &Hazards,
    blocks: &BlockMarks,
    id: ElementId,
    found: &mut [Obstacles],
) -> Obstacles {
    let (element, is_static) = (&hazards.tree[id], blocks.of(id).rendering == Rendering::Static);
    let mut own = element.data.iter().filter_map(|datum| of_datum(hazards, id, datum, is_static));
    let mut all = match own.next() {
        _ if element.is_slot_outlet() => {
            Obstacles { first: Some((Obstacle::SlotOutlet, element.start_tag())), count: 1 }
        }
        first => Obstacles { first, count: first.into_iter().chain(own).count() },
    };
    for child in element.child_elements() {
        all.add(deeper(|| in_chain(hazards, blocks, child, found)));
    }
    element.scoped_slots().for_each(|slot| _ = deeper(|| in_chain(hazards, blocks, slot, found)));
    found[id.index()] = all;
    element.branches().iter().for_each(|it| all.add(in_chain(hazards, blocks, it.element, found)));
    all
}

/// The closures in a static tree are made once, and so are always the same.
fn of_datum(
    hazards: &Hazards,
    id: ElementId,
    datum: &Datum,
    is_static: bool,
) -> Option<(Obstacle, Span)> {
    let (element, facts) = (&hazards.tree[id], hazards.facts);
    let is_unknown = |handler| !is_static && hazards.captures.of(handler).is_none();
    Some(match *datum {
        Datum::ScopedSlot { content, .. } => {
            (Obstacle::ScopedSlot, hazards.tree[content].start_tag())
        }
        Datum::Directive(it) if runs_on_the_page(it) => (Obstacle::Directive, it.span),
        Datum::Directive(it) if it.is(BuiltIn::Model) && is_unknown(it.value) => {
            (Obstacle::Handler, it.span)
        }
        Datum::Listener(it) if Captures::is_closure(it) && is_unknown(it.handler) => {
            (Obstacle::Handler, it.span)
        }
        Datum::Attr(it) | Datum::Prop(it) => {
            let value = it.value.expression()?;
            if (Inspector { typescript: facts.typescript }).is_object_or_array(value.code) {
                return Some((Obstacle::ObjectProp, it.span));
            }
            let is_function = !is_static && facts.of(&value).shape == Shape::Function;
            is_function.then_some((Obstacle::FunctionProp, it.span))?
        }
        _ => {
            let style = datum.style()?;
            let is_contested = has_ref(element)
                || element.has_directive(BuiltIn::Show)
                || hazards.has_display_conflict(element);
            is_contested.then_some((Obstacle::Style, style.span()))?
        }
    })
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

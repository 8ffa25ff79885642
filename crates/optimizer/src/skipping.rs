//! Skipping: a child doesn't render with its parent, if it is given the same as last time.
//!
//! ```text
//! <my-tag v-for="tag in tags" :key="tag" :sizes="[1, size]"><a @click="drop(tag)">x</a></my-tag>
//!
//! <my-tag>  skippable, child wrapper, compares handlers, literal sizes
//!   <a>     compares handlers
//!
//! _$.child(_c('my-tag', { key: tag, attrs: { "sizes": [1, _vm.size] } }, [
//!   _c('a', { on: { "click": _$.handler(function($event) { … }, [_$r, 1, tag]) } }, …
//! ```
//!
//! The runtime compares the vnodes. This pass adds what vnodes don't show: which closures do the same, and which
//! objects are new on every render only because the template writes them out.

use rustc_hash::FxHashMap;
use vuepeg_base::{deeper, ecma};
use vuepeg_js::Inspector;
use vuepeg_render_tree::{Binding, ByElement, Element, ElementId};

use crate::hazards::Hazards;

#[derive(Clone, Copy, Debug, Default)]
pub struct SkipMark<'a> {
    pub is_skippable: bool,
    /// It is skippable, or has scoped slots. For the latter, the runtime only spares Vue the setting of equal props.
    pub needs_child_wrapper: bool,
    /// It is skippable, or lies in the slot content of a component that is.
    pub compares_handlers: bool,
    pub literal_props: &'a [LiteralProp<'a>],
}

/// A prop whose value is written out as an object or an array.
#[derive(Clone, Copy, Debug)]
pub struct LiteralProp<'a> {
    /// In camel case, as the component has it.
    pub name: &'a str,
    /// Two for `{ a: [b] }`. If the runtime finds more, then `b` is an object, which may have been changed inside.
    pub object_count: usize,
}

pub type SkipMarks<'a> = ByElement<SkipMark<'a>>;

pub fn mark_skipping<'a>(hazards: &Hazards<'a, '_>) -> SkipMarks<'a> {
    let mut marks = hazards.tree.table_of(SkipMark::default());
    if let (Some(root), None) = (hazards.tree.root, hazards.of_template) {
        mark_chain(&mut marks, hazards, root, false);
    }
    marks
}

/// Marks an element and its later branches. `in_slot` tells that it lies in slot content that is compared.
fn mark_chain<'a>(
    marks: &mut SkipMarks<'a>,
    hazards: &Hazards<'a, '_>,
    id: ElementId,
    in_slot: bool,
) {
    if !hazards.is_frozen(id) {
        deeper(|| mark_element(marks, hazards, id, in_slot));
    }
    for branch in hazards.tree[id].branches() {
        mark_chain(marks, hazards, branch.element, in_slot);
    }
}

fn mark_element<'a>(
    marks: &mut SkipMarks<'a>,
    hazards: &Hazards<'a, '_>,
    id: ElementId,
    in_slot: bool,
) {
    let element = &hazards.tree[id];
    let is_component =
        element.may_be_component() && !element.is_fragment() && !element.is_slot_outlet();
    // What a scoped slot renders is unknown until the child has called it.
    let has_scoped_slot = element.scoped_slots().next().is_some();
    let is_comparable = is_component && !has_scoped_slot;
    let literal_props = if is_comparable { literal_props(hazards, element) } else { &[] };
    let is_skippable = is_comparable && !(element.children.is_empty() && literal_props.is_empty());
    let compares_handlers = in_slot || is_skippable;

    for child in element.child_elements().filter(|_| !element.inline_template) {
        mark_chain(marks, hazards, child, compares_handlers);
    }
    for slot in element.scoped_slots() {
        mark_chain(marks, hazards, slot, false);
    }
    let needs_child_wrapper = is_skippable || is_component && has_scoped_slot;
    marks[id] = SkipMark { is_skippable, needs_child_wrapper, compares_handlers, literal_props };
}

fn literal_props<'a>(hazards: &Hazards<'a, '_>, element: &Element<'a>) -> &'a [LiteralProp<'a>] {
    let arena = hazards.tree.arena;
    let attrs = || element.data.attrs().filter(|attr| !attr.naming.is_dynamic());
    let mut found = Vec::from_iter(attrs().filter_map(|attr| {
        let object_count = hazards.objects_in_literal(attr)?;
        Some(LiteralProp { name: arena.alloc_str(&ecma::camelize(attr.name)), object_count })
    }));
    if !found.is_empty() {
        // Of `:row-keys` and `:rowKeys`, the component may get the one that is no literal.
        let mut uses = FxHashMap::<_, usize>::default();
        attrs().for_each(|attr| *uses.entry(ecma::camelize(attr.name)).or_default() += 1);
        found.retain(|it| uses[it.name] == 1);
    }
    arena.alloc_slice_copy(&found)
}

impl Hazards<'_, '_> {
    /// `None` unless the value is an object or an array whose keys are all written out.
    pub(crate) fn objects_in_literal(&self, attr: &Binding) -> Option<usize> {
        let value = attr.value.expression().filter(|it| it.pipeline.is_none())?;
        let literal = Inspector { typescript: self.facts.typescript }.literal(value.code)?;
        Some(literal.object_count()).filter(|&count| count > 0)
    }
}

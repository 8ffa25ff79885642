//! Scoped slots that spell their names alike. Vue keeps only the last. Here the last whose condition holds wins.

use rustc_hash::{FxHashMap, FxHashSet};
use vuepeg_base::{Cause, Code, Diagnostics};
use vuepeg_render_tree::{Element, ElementId, Holder, NamedSlot, Tree};

/// The slots that can be shown, in order. `None` if those are the ones that Vue keeps.
pub fn keep_repeats<'a>(
    tree: &mut Tree<'a>,
    receiver: ElementId,
    slots: &[NamedSlot<'a>],
    diagnostics: &mut Diagnostics,
) -> Option<Vec<NamedSlot<'a>>> {
    // By name: whether a later slot always fills it, and whether one does so with no condition at all.
    let mut later: FxHashMap<&str, (bool, bool)> = FxHashMap::default();
    let (mut kept, mut is_corrected) = (Vec::new(), false);
    for &(name, id) in slots.iter().rev() {
        let element = &tree[id];
        let (span, subject) = (element.start_tag(), name.trim_matches('"'));
        let branches = || element.alternatives(id).map(|id| &tree[id]);
        let has_one_name =
            element.tests_inside_slot() || branches().all(|it| it.slot_name_code() == name);
        let is_plain = element.condition().is_none() && element.v_for().is_none();
        let is_complete = element.branches().last().map_or(is_plain, |last| last.test.is_none());
        let always_fills = has_one_name
            && is_complete
            && element.holder().is_none()
            && branches().all(|it| it.v_for().is_none());
        // In a loop, the same spelling may be another name.
        let varies = element.v_for().is_some() && element.slot.is_some_and(|it| it.dynamic_target);
        match later.get(name) {
            Some((_, true)) if is_plain => {
                diagnostics.report(Cause::SLOT_GIVEN_TWICE, span, subject)
            }
            Some((true, _)) if has_one_name && !varies => {
                diagnostics.report(Cause::SLOT_ALWAYS_OVERWRITTEN, span, subject)
            }
            Some(_) => {
                is_corrected = true;
                tree.correct(receiver, Code::ScopedSlotOverwritten, span, subject);
                // Only Vue's AST shows the name, as a key that has to be its own.
                kept.push((&*tree.arena.alloc_str(&format!("{name}_{}", id.index())), id));
            }
            None => kept.push((name, id)),
        }
        let known = later.entry(name).or_default();
        *known = (known.0 || always_fills, known.1 || is_plain);
    }
    kept.reverse();
    is_corrected.then_some(kept)
}

/// Whether a slot that makes its test inside its function follows another of its name, or itself in a loop.
pub fn falls_through(tree: &Tree, slots: &[NamedSlot]) -> bool {
    let (mut seen, mut pending) =
        (FxHashSet::default(), Vec::from_iter(slots.iter().rev().map(|it| (it.1, false))));
    while let Some((id, is_in_loop)) = pending.pop() {
        let element: &Element = &tree[id];
        let first = pending.len();
        let is_tested_inside = element.tests_inside_slot() && element.condition().is_some();
        let has_fixed_name = !element.slot.is_some_and(|it| it.dynamic_target);
        if element.holder() == Some(Holder::Group) {
            let is_in_loop = is_in_loop || element.v_for().is_some();
            pending.extend(element.scoped_slots().map(|slot| (slot, is_in_loop)));
        } else if (!seen.insert(element.slot_name_code()) || is_in_loop && has_fixed_name)
            && is_tested_inside
        {
            return true;
        }
        let later = element.alternatives(id).skip(1).filter(|_| !is_tested_inside);
        pending.extend(later.map(|branch| (branch, is_in_loop)));
        pending[first..].reverse();
    }
    false
}

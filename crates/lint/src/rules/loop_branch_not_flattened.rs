//! `<p v-for="a in as" v-if="ok"/> <p v-else v-for="b in bs"/>`: the later branch lies inside the first one's loop.

use rustc_hash::FxHashSet;
use vuepeg_base::{Cause, Diagnostics};
use vuepeg_js::Usage;
use vuepeg_render_tree::Element;

use crate::context::Context;

pub fn check<'a>(cx: &Context<'a, '_>, first: &Element<'a>, diagnostics: &mut Diagnostics) {
    let Some(repeat) = first.v_for().filter(|_| !first.branches().is_empty()) else { return };
    if first.once || first.slot_scope().is_some() || first.holder().is_some() {
        return;
    }
    let declared =
        FxHashSet::from_iter(cx.names_in(repeat.parameters, |it| it == Usage::Parameter));
    let uses_item = |code| cx.names_in(code, |_| true).any(|name| declared.contains(name));
    let mut is_per_item = first.condition().is_some_and(&uses_item);
    for branch in first.branches() {
        let element = &cx.tree[branch.element];
        is_per_item |= branch.test.is_some_and(&uses_item);
        if !is_per_item && element.v_for().is_some_and(|own| !uses_item(own.source)) {
            diagnostics.report(Cause::BRANCH_REPEATS_WITH_LOOP, element.start_tag(), "");
        }
    }
}

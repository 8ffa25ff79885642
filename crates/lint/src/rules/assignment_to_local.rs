//! `v-for="item in items" @click="item = 1"`: what is assigned to a variable of a loop or a slot is lost.

use rustc_hash::FxHashMap;
use vuepeg_base::{Code, Diagnostics};
use vuepeg_lower::MODEL_VALUE;
use vuepeg_render_tree::{ElementId, Site, Tree};
use vuepeg_scopes::Mention;

use crate::context::Context;

pub fn check(cx: &Context, id: ElementId, diagnostics: &mut Diagnostics) {
    if !cx.scopes.sees_variables(cx.scopes.inside(id)) {
        return;
    }
    // An assignment is of use if its handler reads the variable later, so this goes backwards.
    let mut last_reads = FxHashMap::default();
    for it in cx.scopes.mentions(cx.tree, cx.facts, id).iter().rev() {
        let variable = (it.expression.id, it.text());
        let Some(end) = it.name.assignment_end else {
            last_reads.entry(variable).or_insert(it.name.start);
            continue;
        };
        if matches!(it.site, Site::Handler | Site::ModelAssignment)
            && last_reads.get(&variable).is_none_or(|&read| read < end)
            && !is_model_on_alias(cx.tree, id, it)
        {
            diagnostics.report(Code::AssignmentToLocal, it.span(), it.text());
        }
    }
}

/// `v-model="item"`, which the tree has as `item=$$v`, gets the error `model-on-alias` instead.
fn is_model_on_alias(tree: &Tree, id: ElementId, it: &Mention) -> bool {
    let around = tree.ancestors(id).chain([&tree[id]]);
    it.expression.code.get(it.text().len() + 1..) == Some(MODEL_VALUE)
        && around.filter_map(|outer| outer.v_for()).any(|repeat| repeat.alias == it.text())
}

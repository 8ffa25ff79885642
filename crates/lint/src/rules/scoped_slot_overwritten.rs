//! `<template v-for="row in rows" #cell>`: each turn of the loop gives the same slot, and only the last counts.

use vuepeg_base::{Cause, Diagnostics};
use vuepeg_render_tree::Element;

pub fn check(element: &Element, diagnostics: &mut Diagnostics) {
    let has_fixed_name = element.slot.is_some_and(|it| it.scope.is_some() && !it.dynamic_target);
    let repeats = element.v_for().is_some_and(|it| !is_list_of_one(it.source.code));
    if element.is_template() && element.parent.is_some() && has_fixed_name && repeats {
        let name = element.slot_name_code().trim_matches('"');
        diagnostics.report(Cause::SLOT_ALWAYS_OVERWRITTEN, element.start_tag(), name);
    }
}

/// `v-for="x in [value]"` is a common way to name a value.
fn is_list_of_one(code: &str) -> bool {
    code.starts_with('[') && code.ends_with(']') && !code.contains(',') && !code.contains("...")
}

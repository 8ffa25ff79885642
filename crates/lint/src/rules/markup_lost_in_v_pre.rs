//! `<div v-pre><slot/></div>`: Vue compiles a `<slot>`, and mostly a `<template>`, in spite of `v-pre`.

use vuepeg_base::{Cause, Diagnostics};
use vuepeg_render_tree::Element;

/// Vue keeps a `<template>` only `in_static_v_pre`: in a static tree whose root has `v-pre` or lies under it.
pub fn check(element: &Element, in_static_v_pre: bool, diagnostics: &mut Diagnostics) {
    // With v-pre on it, a <template> is the usual way to show raw text.
    let is_unwrapped = element.is_template() && !in_static_v_pre && !element.pre;
    if element.verbatim && (element.is_slot_outlet() || is_unwrapped) {
        diagnostics.report(Cause::COMPILED_IN_V_PRE, element.start_tag(), element.tag);
    }
}

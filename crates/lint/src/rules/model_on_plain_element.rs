//! `<div v-model="text">`: only a form control or a component has a value to bind.

use vuepeg_base::{Code, Diagnostics};
use vuepeg_render_tree::Element;

pub fn check(element: &Element, diagnostics: &mut Diagnostics) {
    let is_control = matches!(element.tag, "input" | "select" | "textarea");
    // A <template> gets `directive-on-template-or-slot` instead.
    if !is_control && !element.may_be_component() && !element.is_template() {
        for model in element.models() {
            diagnostics.report(Code::ModelOnPlainElement, model.span, element.tag);
        }
    }
}

//! Attributes that the server's strings of HTML get wrong, where the client's vnodes get them right.

use vuepeg_base::{Code, ecma};
use vuepeg_render_tree::{Datum, ElementId, Expr, Naming};

use super::entities::has_entity;
use super::linter::Linter;

impl Linter<'_, '_> {
    pub(crate) fn server_attributes(&mut self, id: ElementId) {
        let element = &self.tree[id];
        if !self.writes_tags_as_string(id) || element.tag == "template" {
            return;
        }
        for binding in element.attrs().chain(element.props()) {
            let is_content = matches!(binding.name, "innerHTML" | "textContent" | "innerText")
                && matches!(binding.naming, Naming::Argument);
            if binding.naming.is_dynamic() || is_content {
                self.warn(Code::ServerDropsBinding, binding.span, binding.name);
            } else if is_unsafe_constant(binding.value) {
                self.warn(Code::ServerAttributeUnescaped, binding.span, binding.name);
            }
        }
        let has = |wanted: fn(&Datum) -> bool| element.data.iter().any(wanted);
        let class = element.filled("class").filter(|_| !has(|it| matches!(it, Datum::Class(_))));
        let is_style_bound =
            has(|it| matches!(it, Datum::Style(_))) || element.filled("v-show").is_some();
        let style = element.filled("style").filter(|_| !is_style_bound);
        // A style is quoted as JSON, so a line break in it becomes `\n`.
        let faulty_style = style.filter(|it| ecma::needs_escapes(it.value) || has_entity(it.value));
        let faulty_class = class.filter(|it| it.value.contains('"') || has_entity(it.value));
        for attribute in faulty_class.into_iter().chain(faulty_style).filter(|_| !element.verbatim)
        {
            self.warn(Code::ServerAttributeUnescaped, attribute.span, attribute.name);
        }
    }
}

/// Whether the value is one string, which HTML would read as something else.
fn is_unsafe_constant(value: Expr) -> bool {
    let inner = |quote| value.code.strip_prefix(quote)?.strip_suffix(quote);
    match inner('"').filter(|it| !it.replace("\\\"", "").contains('"')) {
        Some(text) => text.contains('"') || has_entity(text),
        None => inner('\'').is_some_and(|text| !text.contains(['\'', '"']) && has_entity(text)),
    }
}

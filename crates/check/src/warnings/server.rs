//! What the server's strings of HTML get wrong, where the client's vnodes get it right.

use vuepeg_base::{Code, ecma};
use vuepeg_optimizer::ServerMark;
use vuepeg_parser::values::style_declarations;
use vuepeg_render_tree::{Datum, ElementId, Expr, Naming};

use super::entities::has_entity;
use super::linter::Linter;

impl Linter<'_, '_> {
    /// An element with v-html or v-text is always a string, and takes its whole chain along.
    pub(crate) fn server_branches(&mut self, id: ElementId) {
        if self.server.of(id) != Some(ServerMark::String) {
            return;
        }
        for branch in self.tree[id].branches() {
            if self.server.of(branch.element) != Some(ServerMark::String) {
                let element = &self.tree[branch.element];
                self.warn(Code::ServerBranchAfterHtml, element.start_tag(), element.tag);
            }
        }
    }

    pub(crate) fn server_display(&mut self, id: ElementId) {
        let element = &self.tree[id];
        let Some(show) = element
            .filled("v-show")
            .filter(|_| self.writes_tags_as_string(id) && !element.verbatim)
        else {
            return;
        };
        // In the browser too, v-show does away with `none`.
        let shows = |(property, value): (&str, &str)| property == "display" && value != "none";
        let is_written =
            element.filled("style").is_some_and(|style| style_declarations(style.value).any(shows));
        let is_bound = element.bound("style").any(|style| {
            ["display:", "display :", "display':", "display\":"]
                .iter()
                .any(|key| style.value.contains(key))
        });
        if (is_written || is_bound) && element.tag != "template" {
            self.warn(Code::ServerShowErasesDisplay, show.span, "");
        }
    }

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

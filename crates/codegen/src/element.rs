//! One element: its wrappers, then its `_c()` call.

use vuepeg_base::{Code, deeper, ecma};
use vuepeg_render_tree::{Child, ElementId, Holder, Value};

use crate::generated::Progress;
use crate::generator::{Generator, Output};

impl<'a> Generator<'a, '_> {
    pub(crate) fn element(&mut self, id: ElementId) {
        let element = &self.tree[id];
        let inherits_pre = element.parent.is_some_and(|parent| self.progress[parent].pre);
        self.progress[id].pre |= inherits_pre;
        let Progress { pre, hoisted: is_hoisted, .. } = self.progress[id];
        let write = |this: &mut Self| {
            if this.blocks.is_some() && this.optimized_element(id) {
            } else if this.statics.is_root(id) && !is_hoisted {
                this.hoist(id);
            } else if this.wrap(id, Output::Client) {
            } else if element.is_fragment() && !this.component.in_hoisted_pre {
                match element.holder() {
                    Some(Holder::Nothing) => this.out.nothing(),
                    _ => this.children_or(id, Output::Client, "void 0"),
                }
            } else if element.is_slot_outlet() {
                this.slot_outlet(id);
            } else if let Some(component) = element.component() {
                this.dynamic_component(id, component);
            } else {
                this.create_element(id, pre);
            }
        };
        deeper(|| self.as_node(element.span, write));
    }

    fn create_element(&mut self, id: ElementId, pre: bool) {
        let element = &self.tree[id];
        let may_be_component = !element.facts.is_reserved();
        match may_be_component.then(|| self.setup_binding(element.tag)).flatten() {
            Some(name) => self.out.call("_c(", self.tree.made_up(name, element.start_tag()), ""),
            None => self.create_call(id),
        }
        if element.has_data_object() || pre && may_be_component {
            self.out.push(",");
            self.data(id);
        }
        if !element.inline_template {
            self.children_argument(id, Output::Client);
        }
        self.out.push(")");
    }

    pub(crate) fn create_call(&mut self, id: ElementId) {
        let element = &self.tree[id];
        self.out.helper("_c(");
        self.out.push("'");
        match element.facts.is_reserved() {
            true => self.out.push(element.tag),
            false => self.out.unescaped(element.tag, element.start_tag()),
        }
        self.out.push("'");
    }

    fn dynamic_component(&mut self, id: ElementId, component: Value<'a>) {
        // The children come last, but take their numbers for `_m` and `_o` first.
        let has_children = !self.tree[id].inline_template;
        let children =
            has_children.then(|| self.aside(|this| this.children_argument(id, Output::Client)));
        self.out.call("_c(", component, ",");
        self.data(id);
        self.out.append(&children.unwrap_or_default());
        self.out.push(")");
    }

    /// The variable of `<script setup>` that a tag stands for.
    fn setup_binding(&self, tag: &str) -> Option<&'a str> {
        let bindings = self.options.setup_bindings?;
        let camel = ecma::camelize(tag);
        let mut pascal = camel.to_string();
        pascal.get_mut(..1)?.make_ascii_uppercase();
        let kinds =
            ["setup-const", "setup-reactive-const", "setup-let", "setup-ref", "setup-maybe-ref"];
        let name = kinds.into_iter().find_map(|kind| {
            [tag, &camel, &pascal]
                .into_iter()
                .find(|&name| bindings.get(name).is_some_and(|found| found == kind))
        })?;
        Some(self.tree.arena.alloc_str(name))
    }

    pub(crate) fn inline_template(&mut self, id: ElementId) {
        let element = &self.tree[id];
        if !matches!(element.children, [Child::Element(_)]) {
            self.diagnostics.report(Code::InlineTemplateChildren, element.start_tag(), "");
        }
        // Vue's server optimizer has put leading strings in a <template>, which then is the root.
        let is_joined =
            |child: &&Child| self.server.joins_children(id) && self.server.is_string(child);
        let joined = element.children.iter().take_while(is_joined).count();
        let root = element.children.first().and_then(Child::element);
        if root.is_none() && joined == 0 {
            return;
        }
        let outer = std::mem::take(&mut self.component);
        self.out.push("inlineTemplate:{render:function(){");
        if joined == 0 {
            self.function_body(root, Output::Client);
        } else {
            self.out.open_with();
            self.list(&element.children[..joined], Output::Client, false);
            self.out.close_with();
        }
        self.out.push("},staticRenderFns:[");
        for function in std::mem::replace(&mut self.component, outer).static_render_fns {
            self.out.push("function(){");
            self.out.append(&function);
            self.out.push("},");
        }
        self.out.end_list("]},");
    }
}

//! `v-bind:name` and `:name`.

use vuepeg_base::{Cause, Code, ecma};
use vuepeg_render_tree::{
    Attribute, Binding, Datum, Directive, ElementId, Expr, Listener, Naming, Special, Value,
};

use crate::expression::Assignee;
use crate::lowerer::Lowerer;

/// What decides whether a name is bound as a DOM property.
#[derive(Clone, Copy, Default)]
pub(super) struct PropRules<'a> {
    /// Empty for an element with `is`, or with no name that must be a property.
    tag: &'a str,
    is_button: bool,
    /// The element to ask the hooks about, if there are any and it has no `is`.
    for_hooks: Option<ElementId>,
}

impl PropRules<'_> {
    fn needs_prop(self, name: &str) -> bool {
        match (self.tag, name) {
            ("input" | "textarea" | "option" | "select" | "progress", "value") => !self.is_button,
            ("option", "selected") | ("input", "checked") | ("video", "muted") => true,
            _ => false,
        }
    }
}

impl<'a> Lowerer<'a, '_> {
    pub(super) fn prop_rules(&self, id: ElementId) -> PropRules<'a> {
        let element = &self.tree[id];
        let for_hooks = self.hooks.is_some().then_some(id);
        let has_rules = matches!(
            element.tag,
            "input" | "textarea" | "option" | "select" | "progress" | "video"
        );
        let is_component = || self.data.iter().any(|datum| matches!(datum, Datum::Component(_)));
        if !has_rules && for_hooks.is_none() || is_component() {
            return PropRules::default();
        }
        let is_button =
            element.attribute(Special::Type).is_some_and(|kind| kind.value.text == "button");
        PropRules { tag: element.tag, is_button, for_hooks }
    }

    pub(super) fn needs_prop(&mut self, name: &str, rules: PropRules) -> bool {
        let by_hooks = rules.for_hooks.and_then(|id| {
            self.hooks.as_mut()?.must_use_prop(id, name, &mut self.tree, self.diagnostics)
        });
        by_hooks.unwrap_or_else(|| rules.needs_prop(name))
    }

    pub(super) fn v_bind(
        &mut self,
        attribute: &Attribute<'a>,
        parts: &Directive<'a>,
        rules: PropRules,
    ) {
        let value = self.bound_value(attribute);
        if value.code.is_empty() {
            self.diagnostics.report(Code::EmptyBinding, attribute.span, attribute.name);
        }
        let mut name = parts.argument.unwrap_or_default();
        let as_prop = parts.has_modifier("prop");
        if as_prop && !parts.naming.is_dynamic() {
            name = self.camelize(name);
            name = if name == "innerHtml" { "innerHTML" } else { name };
        }
        if parts.has_modifier("camel") && !parts.naming.is_dynamic() {
            name = self.camelize(name);
        }
        let binding = self.tree.arena.alloc(Binding {
            name,
            naming: parts.naming,
            value: Value::Code(value),
            span: attribute.span,
        });
        if parts.has_modifier("sync") {
            self.sync(binding, value);
        }
        let is_prop = as_prop || self.needs_prop(name, rules);
        self.data.push(if is_prop { Datum::Prop(binding) } else { Datum::Attr(binding) });
    }

    fn camelize(&self, name: &str) -> &'a str {
        self.tree.arena.alloc_str(&ecma::camelize(name))
    }

    fn sync(&mut self, binding: &Binding<'a>, value: Expr<'a>) {
        let Binding { name, span, .. } = *binding;
        let assignee = Assignee::of(&self.tree, value);
        if assignee.is_not_assignable() {
            let written = &self.tree.source[value.span.range()];
            self.diagnostics.report(Cause::NO_ASSIGNMENT_TARGET, value.span, written);
        }
        let handler = assignee.handler(&self.tree, assignee.assignment(&self.tree, "$event"));
        let (tree, data) = (&self.tree, &mut self.data);
        let mut listen = |event, naming| {
            let listener = Listener { naming, ..Listener::new(event, handler, span) };
            data.push(Datum::Listener(tree.arena.alloc(listener)));
        };
        if binding.naming.is_dynamic() {
            let event = tree.made_up(tree.concat(&["\"update:\"+(", name, ")"]), span);
            return listen(event.code, Naming::Dynamic(tree.arena.alloc(event)));
        }
        let (camel, hyphenated) = (ecma::camelize(name), ecma::hyphenate(name));
        listen(tree.concat(&["update:", &camel]), Naming::Attribute);
        if hyphenated != camel {
            listen(tree.concat(&["update:", &hyphenated]), Naming::Attribute);
        }
    }
}

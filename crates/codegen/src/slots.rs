//! Scoped slots, and `<slot>`.

use std::borrow::Cow;

use vuepeg_base::{Code, Role, Snippet, deeper, ecma};
use vuepeg_optimizer::{SlotMark, SlotRuntime, Slots};
use vuepeg_render_tree::{
    Binding, BuiltIn, DEFAULT_SLOT, ElementId, Expr, Holder, Naming, Special, Value,
};
use vuepeg_scopes::Wrapper;

use crate::generator::{Generator, Output};
use crate::script::Callback;

/// Takes a list of scoped slots. Where one renders nothing, it calls the one of its name that came before.
const FALL_THROUGH: &str = "function(l){var s={};while(l.some(Array.isArray))l=[].concat.apply([],l);\
    return l.filter(Boolean).map(function(e){var f=e.fn,g=s[\"$\"+e.key];\
    s[\"$\"+e.key]=e.fn=g?function(){var r=f.apply(null,arguments);\
    return r&&(!r.isComment||r.asyncFactory)?r:g.apply(null,arguments)}:f;return e})}(";

/// For an unknown Vue. Takes what `_t` gave, and a function for the fallback. For `<slot slot="a">`, `_t` gives a
/// `<template>` around the nodes.
const OR_FALLBACK: &str =
    "function(n,f){return n&&n.tag&&!n.children?_c(\"template\",n.data,f(),2):n||f()}(";

impl<'a> Generator<'a, '_> {
    pub(crate) fn scoped_slots(&mut self, id: ElementId) {
        let falls_through = self.tree[id].slots_fall_through;
        self.out.push("scopedSlots:");
        self.out.helper("_u(");
        self.out.push(if falls_through { FALL_THROUGH } else { "" });
        let start = self.out.text.len() + "[".len();
        self.slot_list(id);
        let SlotMark { slots, correction } = self.slots.of(id);
        // Vue's hash is one of the slots' code, by which its runtime tells that they have changed.
        let hash = (slots == Slots::Hashed)
            .then(|| hash(&self.out.text[start..self.out.text.len() - "]".len()]));
        self.out.push(if falls_through { ")" } else { "" });
        if let Some(hash) = hash {
            self.out.push(",null,false,");
            self.out.number(hash);
        } else if slots == Slots::Changing {
            self.out.push(match self.options.slot_runtime {
                SlotRuntime::HasNoHashes => ",true",
                // An older Vue takes this for `true`, and a newer one for the object to fill.
                SlotRuntime::Unknown => ",{$stable:false}",
                SlotRuntime::Current | SlotRuntime::MissesRemoval => ",null,true",
            });
        }
        self.out.push("),");
        self.progress[id].slots = slots;
        correction
            .into_iter()
            .for_each(|(code, span, subject)| self.diagnostics.report(code, span, subject));
    }

    fn slot_list(&mut self, id: ElementId) {
        self.out.push("[");
        for slot in self.tree[id].scoped_slots() {
            deeper(|| self.scoped_slot(slot));
            self.out.push(",");
        }
        self.out.end_list("]");
    }

    pub(crate) fn scoped_slot(&mut self, id: ElementId) {
        if self.wrap(id, Output::ScopedSlot) {
            return;
        }
        match self.tree[id].holder() {
            Some(Holder::Group) => self.slot_list(id),
            // On the server, Vue writes a plain element's inline template a second time.
            _ => self.write_slot_function(id),
        }
    }

    pub(crate) fn write_slot_function(&mut self, id: ElementId) {
        let element = &self.tree[id];
        let is_inner = element.holder() == Some(Holder::Props);
        if !is_inner {
            let name =
                element.slot_target().unwrap_or(Expr::literal(DEFAULT_SLOT, element.start_tag()));
            self.out.wrapped("{key:", name, ",fn:");
            self.report_corrections(element.span, Some(&[Code::FilterPipeMissed]));
        }
        let scope = self.scopes.opened_by(id, Wrapper::Slot);
        self.out.open_scope(Callback::LoopOrSlot(scope), "function(");
        // A later branch that is no scoped slot gets a parameter named `undefined`.
        let has_scope = element.slot_scope().is_some()
            || element.is_template() && element.attribute(Special::SlotScope).is_some();
        let unscoped =
            || self.tree.code(Role::Parameters, Snippet::made_up("undefined", element.start_tag()));
        let parameters = if has_scope { element.slot_parameters() } else { Some(unscoped()) };
        if let Some(parameters) = parameters {
            self.out.expression(parameters);
        }
        self.out.push("){return ");
        if element.is_template() {
            self.template_content(id)
        } else {
            self.element(id)
        }
        self.out.close_scope(match parameters {
            _ if is_inner => "}.apply(null,arguments)",
            Some(_) => "}}",
            None => "},proxy:true}",
        });
    }

    /// What the function of a `<template>` returns. Where it has the tests, it gives `undefined` if none holds.
    fn template_content(&mut self, id: ElementId) {
        let element = &self.tree[id];
        let Some(test) =
            element.condition().filter(|_| self.next_wrapper(id) == Some(Wrapper::Chain))
        else {
            return self.children_or(id, Output::Client, "undefined");
        };
        self.out.wrapped("(", test, ")?");
        self.children_or(id, Output::Client, "undefined");
        self.out.push(":");
        // Later branches that a component can use have been moved to holders.
        for branch in element.branches().iter().filter(|_| element.holder().is_some()) {
            let Some(test) = branch.test else { return self.element(branch.element) };
            self.out.wrapped("(", test, ")?");
            self.element(branch.element);
            self.out.push(":");
        }
        self.out.push("undefined");
    }

    pub(crate) fn slot_outlet(&mut self, id: ElementId) {
        let element = &self.tree[id];
        self.report_corrections(element.span, Some(&[Code::FilterPipeMissed]));
        let name = element.slot_name().and_then(Value::non_empty);
        let fallback = Some(self.options.slot_runtime).filter(|_| !element.children.is_empty());
        self.out.push(if fallback == Some(SlotRuntime::Unknown) { OR_FALLBACK } else { "" });
        self.out.call(
            "_t(",
            name.unwrap_or(Expr::literal(DEFAULT_SLOT, element.start_tag()).into()),
            "",
        );
        let tree = self.tree;
        let camelized = |attr: &Binding<'a>| {
            let Cow::Owned(name) = ecma::camelize(attr.name) else { return *attr };
            let name = &*tree.arena.alloc_str(&name);
            let naming = match attr.naming {
                Naming::Dynamic(_) => {
                    Naming::Dynamic(tree.arena.alloc(tree.made_up(name, attr.span)))
                }
                other => other,
            };
            Binding { name, naming, ..*attr }
        };
        let props: Vec<_> = element.data.attrs().map(camelized).collect();
        let object = element.non_empty_attribute(BuiltIn::Bind);
        match fallback {
            // Before 2.6.13, Vue takes the nodes themselves, and no function.
            Some(SlotRuntime::MissesRemoval | SlotRuntime::HasNoHashes) => {
                self.out.push(",");
                self.children_or(id, Output::Client, "");
            }
            Some(SlotRuntime::Current) => self.fallback_function(id),
            _ if !props.is_empty() || object.is_some() => self.out.push(",null"),
            _ => {}
        }
        if !props.is_empty() {
            self.out.push(",");
            self.bindings(props.iter());
        }
        if let Some(object) = object {
            let before = if props.is_empty() { ",null," } else { "," };
            self.out.wrapped(before, self.tree.expression(object.value), "");
        }
        self.out.push(")");
        if fallback == Some(SlotRuntime::Unknown) {
            self.fallback_function(id);
            self.out.push(")");
        }
    }

    fn fallback_function(&mut self, id: ElementId) {
        self.out.open_scope(Callback::Fallback, ",function(){return ");
        self.children_or(id, Output::Client, "");
        self.out.close_scope("}");
    }
}

/// djb2 with xor, backwards over UTF-16 units.
fn hash(code: &str) -> u32 {
    let step = |hash: u32, unit: u16| hash.wrapping_mul(33) ^ u32::from(unit);
    code.encode_utf16().collect::<Vec<_>>().into_iter().rev().fold(5381, step)
}

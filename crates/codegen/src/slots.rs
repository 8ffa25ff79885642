//! Scoped slots, and `<slot>`.

use std::borrow::Cow;

use vuepeg_base::{Role, Snippet, deeper, ecma};
use vuepeg_render_tree::{Binding, ElementId, Expr, Naming};
use vuepeg_scopes::Wrapper;

use crate::generated::Slots;
use crate::generator::{Generator, Output};
use crate::script::Callback;

impl<'a> Generator<'a, '_> {
    pub(crate) fn scoped_slots(&mut self, id: ElementId) {
        let element = &self.tree[id];
        self.out.push("scopedSlots:");
        self.out.helper("_u(");
        self.out.push("[");
        let start = self.out.text.len();
        for (position, slot) in element.scoped_slots().enumerate() {
            self.out.push(if position > 0 { "," } else { "" });
            self.scoped_slot(slot);
        }
        let tree = self.tree;
        let is_in_branch =
            || tree.ancestors(id).chain([element]).any(|it| it.condition().is_some());
        let no_hashes = self.options.no_slot_hashes;
        if self.slots_may_change(id) || no_hashes && is_in_branch() {
            self.progress(id).slots = Slots::Changing;
            self.out.push(if no_hashes { "],true)," } else { "],null,true)," });
        } else if is_in_branch() {
            // Another branch may reuse the component with other slots. The hash tells them apart.
            let hash = hash(&self.out.text[start..]);
            self.progress(id).slots = Slots::Hashed;
            self.out.push("],null,false,");
            self.out.number(hash);
            self.out.push("),");
        } else {
            self.progress(id).slots = Slots::Stable;
            self.out.push("]),");
        }
    }

    /// Whether the component must render again whenever its parent does.
    fn slots_may_change(&self, id: ElementId) -> bool {
        let element = &self.tree[id];
        let varies = |id| {
            let slot = &self.tree[id];
            slot.slot.is_some_and(|slot| slot.dynamic_target)
                || slot.condition().is_some()
                || slot.looping().is_some()
                || self.passes_slot_on(id)
        };
        element.looping().is_some()
            || element.scoped_slots().any(varies)
            || self
                .tree
                .ancestors(id)
                .any(|outer| outer.looping().is_some() || outer.slot_parameters().is_some())
    }

    fn passes_slot_on(&self, id: ElementId) -> bool {
        let element = &self.tree[id];
        element.tag == "slot"
            || element.child_elements().any(|child| deeper(|| self.passes_slot_on(child)))
    }

    pub(crate) fn scoped_slot(&mut self, id: ElementId) {
        self.wrap(id, Output::ScopedSlot);
    }

    pub(crate) fn write_slot_function(&mut self, id: ElementId) {
        let element = &self.tree[id];
        let name =
            element.slot_target().unwrap_or(Expr::literal("\"default\"", element.start_tag()));
        self.out.wrapped("{key:", name, ",fn:");
        let scope = self.scopes.opened_by(id, Wrapper::Slot);
        self.out.open_scope(Callback::LoopOrSlot(scope), "function(");
        // A later branch that is no scoped slot gets a parameter named `undefined`.
        let has_empty_scope =
            element.tag == "template" && element.attribute("slot-scope").is_some();
        let unscoped = (!has_empty_scope).then(|| {
            self.tree.code(Role::Parameters, Snippet::made_up("undefined", element.start_tag()))
        });
        let scope =
            if element.slot_scope().is_some() { element.slot_parameters() } else { unscoped };
        if let Some(scope) = scope {
            self.out.expression(scope);
        }
        self.out.push("){return ");
        match element.condition().filter(|_| self.next_wrapper(id) == Some(Wrapper::Chain)) {
            _ if element.tag != "template" => self.element(id),
            None => self.children_or(id, Output::Client, "undefined"),
            Some(test) => {
                self.out.wrapped("(", test, ")?");
                self.children_or(id, Output::Client, "undefined");
                self.out.push(":undefined");
            }
        }
        self.out.close_scope(if scope.is_some() { "}}" } else { "},proxy:true}" });
    }

    pub(crate) fn slot_outlet(&mut self, id: ElementId) {
        let element = &self.tree[id];
        let name = element.slot_name().and_then(Expr::non_empty);
        self.out.call("_t(", name.unwrap_or(Expr::literal("\"default\"", element.start_tag())), "");
        let Self { tree, .. } = *self;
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
        let props: Vec<_> = element.attrs().map(camelized).collect();
        let object = element.filled("v-bind");
        if !element.children.is_empty() && self.options.eager_slot_fallback {
            self.out.push(",");
            self.children_or(id, Output::Client, "");
        } else if !element.children.is_empty() {
            self.out.open_scope(Callback::Fallback, ",function(){return ");
            self.children_or(id, Output::Client, "");
            self.out.close_scope("}");
        } else if !props.is_empty() || object.is_some() {
            self.out.push(",null");
        }
        if !props.is_empty() {
            self.out.push(",");
            self.bindings(props.iter());
        }
        if let Some(object) = object {
            let before = if props.is_empty() { ",null," } else { "," };
            self.out.wrapped(before, self.tree.expression(object.value_snippet()), "");
        }
        self.out.push(")");
    }
}

/// djb2 with xor, backwards over UTF-16 units.
fn hash(code: &str) -> u32 {
    let step = |hash: u32, unit: u16| hash.wrapping_mul(33) ^ u32::from(unit);
    if code.is_ascii() {
        return code.bytes().rev().map(u16::from).fold(5381, step);
    }
    code.encode_utf16().collect::<Vec<_>>().into_iter().rev().fold(5381, step)
}

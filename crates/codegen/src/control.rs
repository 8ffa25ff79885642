//! What wraps an element: static hoisting, `v-once`, `v-for` and `v-if`.

use vuepeg_base::Code;
use vuepeg_render_tree::{Branch, BuiltIn, ElementId, Expr, Value};
use vuepeg_scopes::Wrapper;

use crate::generator::{Generator, Output};
use crate::script::Callback;

impl<'a> Generator<'a, '_> {
    /// Writes the element in its next wrapper, if one is left.
    #[inline]
    pub(crate) fn wrap(&mut self, id: ElementId, output: Output) -> bool {
        let Some(wrapper) = self.next_wrapper(id) else { return false };
        self.progress[id].wrappers += 1;
        match wrapper {
            Wrapper::Loop => self.write_v_for(id, output),
            Wrapper::Chain => self.write_v_if(id, output),
            Wrapper::Slot => self.write_slot_function(id),
            Wrapper::Once => self.write_v_once(id),
        }
        true
    }

    /// Moves the element to a static render function. Trees inside it finish first, and so come first.
    pub(crate) fn hoist(&mut self, id: ElementId) {
        self.progress[id].hoisted = true;
        let outer_pre = self.component.in_hoisted_pre;
        self.component.in_hoisted_pre |= self.progress[id].pre;
        let function = self.aside(|this| {
            this.out.open_with();
            this.element(id);
            this.out.close_with();
        });
        self.component.in_hoisted_pre = outer_pre;
        self.out.helper("_m(");
        self.out.number(self.component.static_render_fns.len());
        self.out.push(if self.statics.is_in_loop(id) { ",true)" } else { ")" });
        self.component.static_render_fns.push(function);
    }

    fn write_v_once(&mut self, id: ElementId) {
        let is_in_loop = self.statics.is_in_loop(id);
        if let Some(fault) = self.scopes.once_fault(id).filter(|it| it.is_in_chain || !is_in_loop) {
            self.diagnostics.report(Code::OnceOutsideScope, fault.span, fault.variable);
            return self.mark_once(id, self.once_key(id));
        }
        if !is_in_loop {
            return self.hoist(id);
        }
        let repeated = self.tree.ancestors(id).find(|outer| outer.v_for().is_some());
        let Some(key) = repeated.and_then(|outer| outer.key()) else {
            let element = &self.tree[id];
            let span =
                element.attribute(BuiltIn::Once).map_or(element.start_tag(), |once| once.span);
            self.diagnostics.report(Code::OnceInUnkeyedLoop, span, "");
            return self.element(id);
        };
        self.mark_once(id, Some(key));
    }

    fn mark_once(&mut self, id: ElementId, key: Option<Value<'a>>) {
        self.progress[id].is_marked_once = true;
        self.out.helper("_o(");
        self.element(id);
        self.out.push(",");
        self.out.number(self.component.once_count);
        self.component.once_count += 1;
        if let Some(key) = key.map(|key| self.copy_of(key)) {
            self.out.wrapped(",", key, "");
        }
        self.out.push(")");
    }

    /// What tells the element apart from its siblings of other turns of a loop, or of other slots.
    fn once_key(&self, id: ElementId) -> Option<Value<'a>> {
        let (element, scope) = (&self.tree[id], self.scopes.around(id, Wrapper::Once));
        let own = element.key().filter(|_| self.scopes.inside(id) == scope);
        let (owner, wrapper) = self.scopes.owner(scope)?;
        let owner = &self.tree[owner];
        own.or_else(|| match wrapper {
            // The key of a first branch may fail where the turn is a later one's.
            Wrapper::Loop => {
                let key = owner.key().filter(|_| element.span.start < owner.span.end);
                key.or(Some(Expr::literal("arguments[1]", element.span).into()))
            }
            _ => owner.slot_target().filter(|name| !name.is_literal()).map(Value::Code),
        })
    }

    fn write_v_for(&mut self, id: ElementId, output: Output) {
        let element = &self.tree[id];
        let Some(repeat) = element.v_for() else { return };
        if element.may_be_component() && !element.is_template_or_slot() && element.key().is_none() {
            self.diagnostics.report(Code::UnkeyedComponentLoop, repeat.span, element.tag);
        }
        self.out.helper(if output == Output::ServerString { "_ssrList(" } else { "_l(" });
        self.out.wrapped("(", repeat.source, "),");
        let scope = self.scopes.opened_by(id, Wrapper::Loop);
        self.out.open_scope(Callback::LoopOrSlot(scope), "function(");
        self.out.wrapped("", repeat.parameters, "){return ");
        self.write_as(output, id);
        self.out.close_scope("})");
    }

    fn write_v_if(&mut self, id: ElementId, output: Output) {
        if output == Output::Server {
            self.report_branches_after_html(id);
        }
        let first = Branch { test: self.tree[id].condition(), element: id };
        for branch in [&first].into_iter().chain(self.tree[id].branches()) {
            let Some(test) = branch.test else { return self.branch(branch.element, output) };
            self.out.wrapped("(", test, ")?");
            self.branch(branch.element, output);
            self.out.push(":");
        }
        match output {
            Output::Client | Output::Server => self.out.nothing(),
            Output::ScopedSlot => self.out.push("null"),
            Output::ServerString => self.out.push("\"<!---->\""),
        }
    }

    fn branch(&mut self, id: ElementId, output: Output) {
        let start = self.out.text.len();
        self.write_as(output, id);
        // For an empty <template> on the server Vue writes nothing, which is no JavaScript.
        if self.out.text.len() == start {
            self.out.push("void 0");
        }
    }
}

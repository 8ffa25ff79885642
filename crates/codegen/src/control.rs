//! What wraps an element: static hoisting, `v-once`, `v-for` and `v-if`.

use vuepeg_base::Code;
use vuepeg_render_tree::{Branch, ElementId, Loop};

use crate::generator::{Generator, Output};

impl<'a> Generator<'a, '_> {
    /// Moves the element to a static render function. Trees inside it finish first, and so come first.
    pub(crate) fn hoist(&mut self, id: ElementId) {
        self.progress(id).hoisted = true;
        let outer_pre = self.component.in_hoisted_pre;
        self.component.in_hoisted_pre |= self.progress(id).pre;
        let function = self.aside(|this| {
            this.out.open_with();
            this.element(id);
            this.out.close_with();
        });
        self.component.in_hoisted_pre = outer_pre;
        self.out.helper("_m(");
        self.out.number(self.component.static_render_fns.len());
        self.out.push(if self.statics.of(id).in_loop == Some(true) { ",true)" } else { ")" });
        self.component.static_render_fns.push(function);
    }

    pub(crate) fn once(&mut self, id: ElementId) {
        self.progress(id).once = true;
        if self.chain(id, Output::Client) {
            return;
        }
        if self.statics.of(id).in_loop != Some(true) {
            return self.hoist(id);
        }
        let repeated = self.tree.ancestors(id).find(|outer| outer.looping().is_some());
        let Some(key) = repeated.and_then(|outer| outer.key()) else {
            let element = &self.tree[id];
            let span = element.attribute("v-once").map_or(element.start_tag(), |once| once.span);
            self.diagnostics.report(Code::OnceInUnkeyedLoop, span, "");
            return self.element(id);
        };
        self.out.helper("_o(");
        self.element(id);
        self.out.push(",");
        self.out.number(self.component.once_count);
        self.component.once_count += 1;
        let key = self.copy_of(key);
        self.out.wrapped(",", key, ")");
    }

    /// Writes the element in its loop or its chain, if one of them is still to do.
    #[inline]
    pub(crate) fn loop_or_chain(&mut self, id: ElementId, output: Output) -> bool {
        self.repeat(id, output) || self.chain(id, output)
    }

    #[inline]
    pub(crate) fn repeat(&mut self, id: ElementId, output: Output) -> bool {
        let pending = self.tree[id].looping().filter(|_| !self.progress(id).repeated);
        pending.map(|repeat| self.write_loop(id, repeat, output)).is_some()
    }

    fn write_loop(&mut self, id: ElementId, repeat: &Loop<'a>, output: Output) {
        self.progress(id).repeated = true;
        let element = &self.tree[id];
        if element.may_be_component()
            && !matches!(element.tag, "slot" | "template")
            && element.key().is_none()
        {
            self.diagnostics.report(Code::UnkeyedComponentLoop, repeat.span, element.tag);
        }
        self.out.helper(if output == Output::ServerString { "_ssrList(" } else { "_l(" });
        self.out.wrapped("(", repeat.source, "),");
        self.out.open_scope("function(");
        self.out.wrapped("", repeat.parameters, "){return ");
        self.write_as(output, id);
        self.out.close_scope("})");
    }

    #[inline]
    pub(crate) fn chain(&mut self, id: ElementId, output: Output) -> bool {
        let pending = self.tree[id].condition().filter(|_| !self.progress(id).branched);
        pending
            .map(|test| self.write_chain(Branch { test: Some(test), element: id }, output))
            .is_some()
    }

    fn write_chain(&mut self, first: Branch<'a>, output: Output) {
        self.progress(first.element).branched = true;
        for branch in [&first].into_iter().chain(self.tree[first.element].branches()) {
            let Some(test) = branch.test else { return self.branch(branch.element, output) };
            self.out.wrapped("(", test, ")?");
            self.branch(branch.element, output);
            self.out.push(":");
        }
        match output {
            Output::Client | Output::Server => {
                self.out.helper("_e(");
                self.out.push(")");
            }
            Output::ScopedSlot => self.out.push("null"),
            Output::ServerString => self.out.push("\"<!---->\""),
        }
    }

    fn branch(&mut self, id: ElementId, output: Output) {
        let start = self.out.text.len();
        if output == Output::Client && self.tree[id].once {
            return self.once(id);
        }
        self.write_as(output, id);
        // For an empty <template> on the server Vue writes nothing, which is no JavaScript.
        if self.out.text.len() == start {
            self.out.push("void 0");
        }
    }
}

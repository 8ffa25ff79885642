//! Lists of children, and text.

use vuepeg_base::{Code, deeper, ecma};
use vuepeg_optimizer::ServerMark;
use vuepeg_render_tree::{
    Child, Element, ElementId, Expr, Holder, Text, TextKind, TextToken, Value,
};
use vuepeg_scopes::Wrapper;

use crate::generator::{Generator, Output};

/// How much flattening the runtime must do on a list of children.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Normalization {
    None,
    /// A functional component may return a list.
    OneLevel,
    Deep,
}

impl<'a> Generator<'a, '_> {
    /// The last arguments of `_c()`, if there are children.
    pub(crate) fn children_argument(&mut self, id: ElementId, output: Output) {
        if self.tree[id].children.is_empty() {
            return;
        }
        self.out.push(",");
        let argument = self.normalized_children(id, output);
        self.out.push(argument);
    }

    /// Writes the list for `_c()`, and returns the argument that says how to flatten it.
    #[inline]
    pub(crate) fn normalized_children(&mut self, id: ElementId, output: Output) -> &'static str {
        let argument = self.children(id, output);
        match *self.tree[id].children {
            [Child::Element(only)] if argument != ",2" && self.needs_flattening(id, only) => ",2",
            _ => argument,
        }
    }

    /// Vue takes a lone loop for a flat list. But the later branches of its `v-if` lie inside it, and may be lists.
    fn needs_flattening(&mut self, parent: ElementId, only: ElementId) -> bool {
        let (parent, first) = (&self.tree[parent], &self.tree[only]);
        if first.branches().is_empty() || self.scopes.wrapper(only, 0) != Some(Wrapper::Loop) {
            return false;
        }
        // A component's own code flattens its default slot, but for this one, which looks at each child.
        let name = match parent.component() {
            Some(Value::Static(name, _)) => name,
            Some(Value::Code(code)) => code.code.trim_matches('"'),
            _ => parent.tag,
        };
        let is_flattened_later =
            parent.may_be_component() && ecma::camelize(&format!("-{}", name)) != "TransitionGroup";
        let mut is_needed = false;
        for id in first.alternatives(only).skip(1) {
            let mut content = [id]
                .into_iter()
                .chain(self.tree[id].child_elements().filter(|_| self.tree[id].is_fragment()));
            let is_for_default_slot = content.all(|it| self.tree[it].slot_target().is_none());
            if self.list_levels(id) > usize::from(first.may_be_component())
                && !(is_flattened_later && is_for_default_slot)
            {
                self.diagnostics.report(
                    Code::LoopBranchNotFlattened,
                    self.tree[id].start_tag(),
                    "",
                );
                is_needed = true;
            }
        }
        is_needed
    }

    /// How deep the arrays nest that the element renders. What may be `undefined` counts as two.
    fn list_levels(&self, id: ElementId) -> usize {
        let element = &self.tree[id];
        let of_chain = |first: ElementId| {
            let own_loop = usize::from(self.tree[first].v_for().is_some());
            let later = self.tree[first]
                .alternatives(first)
                .skip(1)
                .map(|it| own_loop + self.list_levels(it));
            deeper(|| later.fold(self.list_levels(first), usize::max))
        };
        let content = match *element.children {
            _ if element.is_slot_outlet() => 2,
            _ if !element.is_fragment() || is_nothing(element) => 0,
            [] => 2,
            _ if self.server.of(id) == Some(ServerMark::String) => 0,
            [Child::Element(only)] if is_list_already(&self.tree[only]) => of_chain(only),
            _ => 1 + element.child_elements().map(of_chain).max().unwrap_or(0),
        };
        content + usize::from(element.v_for().is_some())
    }

    pub(crate) fn children_or(&mut self, id: ElementId, output: Output, if_empty: &str) {
        if self.tree[id].children.is_empty() {
            return self.out.push(if_empty);
        }
        self.children(id, output);
    }

    /// Returns Vue's argument for flattening the list.
    fn children(&mut self, id: ElementId, output: Output) -> &'static str {
        let joins = output == Output::Server && self.server.joins_children(id);
        self.list(self.tree[id].children, output, joins)
    }

    /// `joins` makes one node of each run of server strings.
    pub(crate) fn list(
        &mut self,
        children: &[Child<'a>],
        output: Output,
        joins: bool,
    ) -> &'static str {
        if let [Child::Element(only)] = *children
            && let element = &self.tree[only]
            && is_list_already(element)
            && !(joins && self.server.is_string(&children[0]))
            && !self.has_branch_outside_loop(only)
        {
            self.write_as(output, only);
            return if element.may_be_component() { ",1" } else { ",0" };
        }
        self.out.push("[");
        let mut needed = Normalization::None;
        let mut rest = children;
        while let [child, later @ ..] = rest {
            let run = if joins {
                rest.iter().take_while(|child| self.server.is_string(child)).count()
            } else {
                0
            };
            match child {
                _ if run > 0 => {
                    needed = Normalization::Deep;
                    self.string_node(&rest[..run]);
                }
                Child::Element(child) => {
                    needed = needed.max(self.normalization(*child));
                    self.write_as(output, *child);
                }
                Child::Text(text) => self.text_node(text, output),
            }
            rest = if run > 0 { &rest[run..] } else { later };
            self.out.push(if rest.is_empty() { "]" } else { "," });
        }
        ["", ",1", ",2"][needed as usize]
    }

    /// With `v-once`, the chain stands around the loop. A later branch is then no list, and Vue would lose it.
    fn has_branch_outside_loop(&mut self, id: ElementId) -> bool {
        if self.next_wrapper(id) != Some(Wrapper::Chain) {
            return false;
        }
        let mut later = self.tree[id].alternatives(id).skip(1);
        let Some(lost) = later.find(|&it| self.list_levels(it) == 0) else { return false };
        self.diagnostics.report(Code::LoopBranchNotFlattened, self.tree[lost].start_tag(), "");
        true
    }

    fn normalization(&self, id: ElementId) -> Normalization {
        let alone = |element: &Element| {
            // Deep flattening would join the spaces around it, and so fill the default slot.
            let is_list = element.is_template_or_slot() && !is_nothing(element);
            if element.repeat.is_some() || is_list {
                Normalization::Deep
            } else if element.may_be_component() {
                Normalization::OneLevel
            } else {
                Normalization::None
            }
        };
        let element = &self.tree[id];
        element
            .branches()
            .iter()
            .map(|branch| alone(&self.tree[branch.element]))
            .fold(alone(element), Ord::max)
    }

    pub(crate) fn text_node(&mut self, text: &Text<'a>, output: Output) {
        self.report_corrections(text.span, None);
        self.as_node(text.span, |this| this.text_call(text, output));
    }

    fn text_call(&mut self, text: &Text<'a>, output: Output) {
        match text.kind {
            // Where Vue's server optimizer has not been, its generator takes a comment for text.
            TextKind::Comment if output == Output::Client => {
                self.out.helper("_e(");
                self.out.string(text.text);
            }
            TextKind::Interpolated(tokens) => {
                self.out.helper("_v(");
                self.interpolation(tokens);
            }
            _ if text.text == " " => self.out.call("_v(", Expr::literal("\" \"", text.span), ""),
            _ => {
                self.out.helper("_v(");
                self.out.value(self.on_one_line(Value::Static(text.text, text.span)));
            }
        }
        self.out.push(")");
    }

    pub(crate) fn interpolation(&mut self, tokens: &[TextToken<'a>]) {
        for (position, token) in tokens.iter().enumerate() {
            if position > 0 {
                self.out.push("+");
            }
            match token {
                TextToken::Literal(text) => self.out.string(text.text),
                TextToken::Binding(value) => self.out.stringified(*value),
                TextToken::Code(code) => self.out.expression(*code),
            }
        }
    }
}

/// Whether Vue writes an only child without brackets around it.
fn is_list_already(element: &Element) -> bool {
    element.v_for().is_some() && !element.is_template_or_slot()
}

fn is_nothing(element: &Element) -> bool {
    element.holder() == Some(Holder::Nothing)
}

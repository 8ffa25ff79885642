//! Lists of children, and text.

use vuepeg_base::ecma;
use vuepeg_render_tree::{Child, Element, ElementId, Expr, Text, TextKind, Token};

use crate::generator::{Generator, Output};
use crate::script::escape_separators;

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
        let argument = self.children(id, output);
        if !argument.is_empty() {
            self.out.push(argument);
        }
    }

    pub(crate) fn children_or(&mut self, id: ElementId, output: Output, if_empty: &str) {
        if self.tree[id].children.is_empty() {
            return self.out.push(if_empty);
        }
        self.children(id, output);
    }

    /// Writes the list, and returns the argument that says how to flatten it.
    pub(crate) fn children(&mut self, id: ElementId, output: Output) -> &'static str {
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
        // A lone loop is a list already.
        if let [Child::Element(only)] = *children
            && let element = &self.tree[only]
            && element.looping().is_some()
            && !matches!(element.tag, "template" | "slot")
            && !(joins && self.is_string(&children[0]))
        {
            self.write_as(output, only);
            return if element.may_be_component() { ",1" } else { ",0" };
        }
        self.out.push("[");
        let mut needed = Normalization::None;
        let mut rest = children;
        while let [child, later @ ..] = rest {
            let run = if joins {
                rest.iter().take_while(|child| self.is_string(child)).count()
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

    fn normalization(&self, id: ElementId) -> Normalization {
        let alone = |element: &Element| {
            if element.repeat.is_some() || matches!(element.tag, "template" | "slot") {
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
                match escape_separators(text.text)
                    .and_then(|_| escape_separators(&ecma::quoted(text.text)))
                {
                    Some(escaped) => self.out.push(&escaped),
                    None => self.out.string(text.text),
                }
            }
        }
        self.out.push(")");
    }

    pub(crate) fn interpolation(&mut self, tokens: &[Token<'a>]) {
        for (position, token) in tokens.iter().enumerate() {
            if position > 0 {
                self.out.push("+");
            }
            match token {
                Token::Literal(text) => self.out.string(text.text),
                Token::Binding(value) => self.out.call("_s(", *value, ")"),
                Token::Code(code) => self.out.expression(*code),
            }
        }
    }
}

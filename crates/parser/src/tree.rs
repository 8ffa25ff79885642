//! Keeps every node, as the syntax tree.

use std::ops::Range;

use vuepeg_ast::{Attribute, Comment, Element, Node};
use vuepeg_base::{Bump, Code, Diagnostics, Snippet, Span};
use vuepeg_corrections::{Extent, TextRules};

use crate::nesting::{Builder, MAX_LEVELS, StartTag, parse};
use crate::options::ParseOptions;
use crate::text::{TextPart, WrittenText, has_entities_decoded};

/// The nodes at the top of the template. There are none if it nests too deeply.
pub fn syntax_tree<'a>(
    file: &'a str,
    template: Range<usize>,
    arena: &'a Bump,
    options: &ParseOptions,
    diagnostics: &mut Diagnostics,
) -> &'a [Node<'a>] {
    let (open, nodes) = (Vec::new(), Vec::new());
    let mut builder = TreeBuilder { arena, options, diagnostics, open, nodes, is_too_deep: false };
    parse(file, template, arena, options, &mut builder);
    if builder.is_too_deep { &[] } else { arena.alloc_slice_copy(&builder.nodes) }
}

struct TreeBuilder<'a, 'b> {
    arena: &'a Bump,
    options: &'b ParseOptions<'b>,
    diagnostics: &'b mut Diagnostics,
    open: Vec<Open<'a>>,
    /// The children of all open elements, outermost first.
    nodes: Vec<Node<'a>>,
    is_too_deep: bool,
}

struct Open<'a> {
    element: Element<'a>,
    first_child: usize,
    in_v_pre: bool,
}

impl<'a> Builder<'a> for TreeBuilder<'a, '_> {
    fn open(&mut self, tag: StartTag<'a>, written: impl ExactSizeIterator<Item = Attribute<'a>>) {
        if self.open.len() == MAX_LEVELS {
            self.diagnostics.report(Code::NestedTooDeeply, tag.span, "");
            self.is_too_deep = true;
        }
        let attributes = self.arena.alloc_slice_fill_iter(written);
        let is_inside = self.open.last().is_some_and(|parent| parent.in_v_pre);
        let is_v_pre = |attribute: &Attribute| attribute.name.text == "v-pre";
        let in_v_pre = is_inside || attributes.iter().any(is_v_pre);
        for attribute in attributes.iter_mut().filter(|it| is_inside || in_v_pre && !is_v_pre(it)) {
            attribute.directive = None;
        }
        let element = Element::new(tag.name, attributes, &[], tag.span, tag.span);
        self.open.push(Open { element, first_child: self.nodes.len(), in_v_pre });
    }

    fn close(&mut self, end: u32, _: Option<Span>) {
        let Some(Open { mut element, first_child, .. }) = self.open.pop() else { return };
        element.children = self.arena.alloc_slice_fill_iter(self.nodes.drain(first_child..));
        element.span.end = end;
        self.nodes.push(Node::Element(self.arena.alloc(element)));
    }

    fn text(&mut self, written: Snippet<'a>, extents: &[Extent]) {
        let (parent, count) = (self.open.last(), self.nodes.len());
        let decodes = has_entities_decoded(parent.map_or("", |it| it.element.name.text));
        let (arena, options, rules) =
            (self.arena, self.options, TextRules { decodes, condenses: false });
        let reading =
            WrittenText { arena, options, written, extents, rules, keeps_white_space: false };
        let text = reading.plain();
        if !parent.is_some_and(|parent| parent.in_v_pre) {
            reading.split(text, &mut |part| match part {
                TextPart::Text(text) => self.nodes.push(Node::Text(text)),
                TextPart::Interpolation(it) => self.nodes.push(Node::Interpolation(it)),
                TextPart::Remark(..) => {}
            });
        }
        if self.nodes.len() == count && !text.text.is_empty() {
            self.nodes.push(Node::Text(text));
        }
    }

    fn takes_text_literally(&self) -> bool {
        self.open.last().is_none_or(|parent| parent.in_v_pre)
    }

    fn comment(&mut self, comment: Comment<'a>) {
        self.nodes.push(Node::Comment(comment));
    }

    fn diagnostics(&mut self) -> &mut Diagnostics {
        self.diagnostics
    }

    fn is_past_a_limit(&self) -> bool {
        self.is_too_deep
    }
}

//! Takes the parser's nodes, and hangs each element where it belongs.

use std::cell::OnceCell;

use vuepeg_ast::Comment;
use vuepeg_base::{Cause, Code, Diagnostics, Namespace, Snippet, Span};
use vuepeg_corrections::Extent;
use vuepeg_parser::{Builder, StartTag};
use vuepeg_render_tree::{Attribute, Attributes, BuiltIn, Child, Element, ElementId, TextKind};

use crate::hooks::Stage;
use crate::lowerer::{Lowerer, Open};

impl<'a> Builder<'a> for Lowerer<'a, '_> {
    fn open(
        &mut self,
        tag: StartTag<'a>,
        written: impl ExactSizeIterator<Item = vuepeg_ast::Attribute<'a>>,
    ) {
        let has_room = self.count_parts(1 + written.len(), tag.span);
        self.owner = tag.span.start;
        let attributes = if has_room { self.attributes(tag.name.text, written) } else { &mut [] };
        if tag.may_have_entities {
            self.decode_entities(&tag, attributes);
        }
        let has_room = attributes.is_empty() || self.count_directives(attributes, tag.span);
        self.open_element(tag, if has_room { attributes } else { &[] });
    }

    fn close(&mut self, end: u32, closed_by: Option<Span>) {
        let Some(mut open) = self.open.pop() else { return };
        let id = open.id;
        self.tree.closed_by.extend(closed_by.map(|tag| (id, tag)));
        self.tree[id].span.end = end;
        self.trim_trailing_space(open.first_child);
        if open.has_stray_slots {
            self.regroup_slots(&mut open);
        }
        if !self.in_v_pre && !open.processed {
            self.owner = self.tree[id].span.start;
            self.process(id, Some(&mut open));
        }
        if !open.scoped_slots.is_empty() {
            self.move_scoped_slots_out_of_children(&mut open);
        }
        self.tree[id].children = self.take_children(open.first_child);
        if self.tree[id].tag == "pre" {
            // A hook may have changed the tag.
            (self.pre_depth, self.is_pre_to_vue) = (self.pre_depth.saturating_sub(1), false);
        }
        self.attach(id);
        self.in_v_pre &= !self.tree[id].pre;
        self.call_hooks(Stage::Closed, id);
    }

    #[inline(always)]
    fn text(&mut self, written: Snippet<'a>, extents: &[Extent]) {
        self.add_text(written, extents);
    }

    fn takes_text_literally(&self) -> bool {
        self.in_v_pre || self.open.is_empty()
    }

    fn comment(&mut self, comment: Comment<'a>) {
        if self.options.comments && !self.open.is_empty() {
            self.push_text(Snippet::made_up(comment.text.text, comment.span), TextKind::Comment);
        }
    }

    fn diagnostics(&mut self) -> &mut Diagnostics {
        self.diagnostics
    }

    fn is_past_a_limit(&self) -> bool {
        self.is_past_a_limit
    }
}

impl<'a> Lowerer<'a, '_> {
    fn open_element(&mut self, tag: StartTag<'a>, attributes: &'a [Attribute<'a>]) {
        let StartTag { name: Snippet { text: tag, .. }, facts, span, .. } = tag;
        self.count_levels(self.open.len() + 1, span);
        let parent = self.open.last().map(|open| open.id);
        let namespace = parent.and_then(|parent| self.tree[parent].namespace).or(match tag {
            "math" => Some(Namespace::Math),
            _ => facts.is_svg().then_some(Namespace::Svg),
        });
        let start_tag_end = span.end;
        let element = Element {
            tag,
            facts,
            namespace,
            span,
            start_tag_end,
            parent,
            attributes: Attributes::new(attributes),
            ..Element::default()
        };
        let id = self.tree.elements.push(element);
        let processed = self.enter(id);
        if self.tree.root.is_none() {
            self.tree.root = Some(id);
            self.check_root(id);
        }
        self.open.push(Open {
            id,
            receives_slots: OnceCell::new(),
            first_child: self.children.len(),
            scoped_slots: Vec::new(),
            has_stray_slots: false,
            processed,
        });
    }

    pub(crate) fn take_children(&mut self, first: usize) -> &'a [Child<'a>] {
        let children = self.tree.arena.alloc_slice_copy(&self.children[first..]);
        self.children.truncate(first);
        children
    }

    fn attach(&mut self, id: ElementId) {
        let element = &self.tree[id];
        let Some(parent) = self.open.last_mut() else { return self.attach_to_root(id) };
        if element.has_side_effects {
            return;
        }
        let holds_slots = element.is_template() && element.scoped_slots().next().is_some();
        parent.has_stray_slots |= holds_slots;
        if element.is_later_branch() {
            return self.join_preceding_chain(id);
        }
        if element.slot_scope().is_some() {
            parent.scoped_slots.push((element.slot_name_code(), id));
        }
        // A scoped slot stays among the children for now, so that a v-else can find it.
        self.children.push(Child::Element(id));
    }

    fn attach_to_root(&mut self, id: ElementId) {
        let Some(root) = self.tree.root.filter(|&root| root != id) else { return };
        let element = &self.tree[id];
        if self.tree[root].condition().is_some() && element.is_later_branch() {
            self.check_root(id);
            self.add_branch(root, id);
        } else if let Some(&closer) = self.block_in_root_paragraph() {
            // The rest of the paragraph, its end tag included, follows from this one fault.
            if element.start_tag() == closer {
                self.diagnostics.report(Cause::BLOCK_CLOSES_ROOT, closer, element.tag);
            }
        } else {
            self.diagnostics.report(Code::SeveralRoots, element.start_tag(), element.tag);
        }
    }

    /// The start tag that has closed a `<p>` at the root, as the `<div>` in `<p><div/></p>` does.
    fn block_in_root_paragraph(&self) -> Option<&Span> {
        let root = self.tree.root?;
        let last = self.tree[root].branches().last().map_or(root, |branch| branch.element);
        self.tree.closed_by.get(&last).filter(|_| self.tree[last].tag == "p")
    }

    fn check_root(&mut self, id: ElementId) {
        let element = &self.tree[id];
        if element.is_template_or_slot() {
            self.diagnostics.report(Code::FragmentRoot, element.start_tag(), element.tag);
        } else if let Some(repeat) = element.attribute(BuiltIn::For) {
            self.diagnostics.report(Code::LoopOnRoot, repeat.span, "");
        }
    }
}

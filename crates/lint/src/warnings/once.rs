//! `v-once` that does not hold. In a loop it only marks vnodes, and Vue skips a marked vnode only where it
//! meets one of the same kind.

use vuepeg_base::{Code, deeper};
use vuepeg_render_tree::{BuiltIn, Child, Datum, Element, ElementId, Expr, Site, TextKind};

use super::linter::Linter;

/// Whether there may be text on either side of a node, once lists are flattened.
#[derive(Clone, Copy, Default)]
struct Neighbours {
    before: bool,
    after: bool,
}

impl<'a> Linter<'a, '_> {
    pub(crate) fn ineffective_once(&mut self, id: ElementId) {
        let element = &self.tree[id];
        let is_ignored = match element.once {
            true => {
                element.is_template() && element.slot_scope().is_some() && self.holds_code(element)
            }
            // An <input> with a dynamic type is expanded before its v-once is read.
            false => element.has_directive(BuiltIn::Once),
        };
        if is_ignored || self.is_only_marked(id) && self.escapes_marks(id) {
            self.warn_of_once(element);
        }
        if !element.is_fragment() || element.slot_scope().is_some() {
            self.merged_text(element.children, Neighbours::default(), None);
        }
    }

    fn warn_of_once(&mut self, element: &Element) {
        let span = element.attribute(BuiltIn::Once).map_or(element.start_tag(), |once| once.span);
        self.warn(Code::OnceStillUpdates, span, "");
    }

    fn is_only_marked(&self, id: ElementId) -> bool {
        self.progress(id).is_marked_once
    }

    fn escapes_marks(&self, id: ElementId) -> bool {
        let element = &self.tree[id];
        // The correction marks each item of the element's own loop.
        let is_in_own_loop = self.scopes.once_fault(id).is_some_and(|it| it.is_in_chain);
        let own_loop = element.v_for().filter(|_| !is_in_own_loop).map(|it| it.source);
        if self.changes_kind(element) || own_loop.is_some_and(|it| self.varies(it)) {
            return true;
        }
        if !element.is_template() {
            return false;
        }
        // The marks go on a list's own items: not on lists in it, nor inside a `<template slot>`.
        if !element.is_fragment() || own_loop.is_some() {
            return self.holds_code(element);
        }
        element.child_elements().map(|child| &self.tree[child]).any(|child| {
            let is_inner_list = child.is_template_or_slot()
                || child.v_for().is_some() && element.children.len() > 1;
            child.condition().is_some_and(|test| self.varies(test))
                || !child.once
                    && (self.changes_kind_or_number(child) || is_inner_list && self.has_code(child))
        })
    }

    fn changes_kind_or_number(&self, element: &Element<'a>) -> bool {
        self.changes_kind(element) || element.v_for().is_some_and(|it| self.varies(it.source))
    }

    fn changes_kind(&self, element: &Element<'a>) -> bool {
        let input_type = element.attrs().find(|it| element.tag == "input" && it.name == "type");
        [element.component(), input_type.map(|it| it.value)]
            .into_iter()
            .flatten()
            .filter_map(|value| value.expression())
            .any(|code| self.varies(code))
    }

    fn varies(&self, value: Expr) -> bool {
        !self.facts.of(&value).names.is_empty()
    }

    /// Whether anything in the element may change. What has its own `v-once` answers for itself.
    fn holds_code(&self, element: &Element) -> bool {
        element.children.iter().any(|child| child.interpolations().next().is_some())
            || element
                .child_elements()
                .chain(element.scoped_slots())
                .any(|inner| !self.tree[inner].once && deeper(|| self.has_code(&self.tree[inner])))
    }

    fn has_code(&self, element: &Element) -> bool {
        let is_bound = |datum: &Datum| matches!(datum, Datum::Directive(_));
        element.is_slot_outlet()
            || element.condition().is_some()
            || element.v_for().is_some()
            || element.data.iter().any(is_bound)
            || element.expressions().iter().any(|(site, _)| *site == Site::Binding)
            || self.holds_code(element)
    }

    /// Text that meets other text becomes a new vnode, with no mark.
    fn merged_text(&mut self, nodes: &[Child], outer: Neighbours, once: Option<ElementId>) {
        for (position, node) in nodes.iter().enumerate() {
            let neighbours = |this: &Self| Neighbours {
                before: nodes[..position]
                    .last()
                    .map_or(outer.before, |it| this.has_text_at(it, <[_]>::last)),
                after: nodes
                    .get(position + 1)
                    .map_or(outer.after, |it| this.has_text_at(it, <[_]>::first)),
            };
            match (node, once) {
                (Child::Element(first), _) => {
                    let (tree, mut around) = (self.tree, None);
                    for id in tree[*first].alternatives(*first).filter(|&id| tree[id].is_fragment())
                    {
                        let around = *around.get_or_insert_with(|| neighbours(self));
                        let once = self.is_only_marked(id).then_some(id);
                        deeper(|| self.merged_text(tree[id].children, around, once));
                    }
                }
                (Child::Text(text), Some(once))
                    if matches!(text.kind, TextKind::Interpolated(_)) =>
                {
                    let Neighbours { before, after } = neighbours(self);
                    if before || after {
                        self.warn_of_once(&self.tree[once]);
                    }
                }
                _ => {}
            }
        }
    }

    fn has_text_at<'n>(
        &self,
        node: &Child<'n>,
        edge: fn(&'n [Child<'n>]) -> Option<&'n Child<'n>>,
    ) -> bool
    where
        'a: 'n,
    {
        match node {
            Child::Text(text) => !matches!(text.kind, TextKind::Comment),
            Child::Element(first) => self.tree[*first].alternatives(*first).any(|id| {
                let element = &self.tree[id];
                element.is_fragment()
                    && edge(element.children)
                        .is_some_and(|it| deeper(|| self.has_text_at(it, edge)))
            }),
        }
    }
}

//! Writes and sends the messages that npm/vuepeg/hooks/session.js reads. Elements go by their index.

use vuepeg_base::{Code, Diagnostics, Span, sort_by_number};
use vuepeg_render_tree::{Child, Element, ElementId, Tree};

use super::session::{Problem, Reply, Session};
use crate::vue_ast::{Json, linking_fields, own_fields, text_fields};

impl<'a> Session<'a> {
    /// Sends the stage, with `details` that depend on it, and the elements that are out of date.
    pub(super) fn call(
        &mut self,
        (stage, id): (&str, Option<ElementId>),
        details: impl IntoIterator<Item = usize>,
        tree: &mut Tree<'a>,
        diagnostics: &mut Diagnostics,
    ) -> Reply {
        self.latest = id;
        self.json.key(stage).value(id.map(ElementId::index));
        self.json.array(details, Json::value);
        self.write_outdated(tree);
        self.send(tree, diagnostics)
    }

    /// Sends what has been written, and applies the changes in the reply.
    pub(super) fn send(&mut self, tree: &mut Tree<'a>, diagnostics: &mut Diagnostics) -> Reply {
        let answer = self.channel.as_mut().and_then(|channel| channel(&self.json.text));
        self.json.text.clear();
        let Some(answer) = answer else { return Reply::default() };
        let Ok(reply) = serde_json::from_str::<Reply>(&answer) else {
            let what = "put a value in a node that isn't Unicode";
            diagnostics.report(Code::HookUnsupported, Default::default(), what);
            return Reply::default();
        };
        self.apply(&reply.changes, tree, diagnostics);
        for Problem { id, code, message } in &reply.problems {
            let span =
                id.and_then(|id| tree.elements.raw.get(id)).map(|element| element.start_tag());
            let code = Code::ALL.iter().copied().find(|known| known.name() == code);
            diagnostics.report(code.unwrap_or(Code::HookError), span.unwrap_or_default(), message);
        }
        reply
    }

    /// An open element's children. Only the end of the list can be new.
    pub(super) fn write_siblings(&mut self, parent: ElementId, list: &[Child<'a>], tree: &Tree) {
        let (element, sent) = (&tree[parent], self.siblings_sent.insert(parent, list.len()));
        // `v-for`, `v-if`, `v-once` and `v-pre` are read after the call for the start tag.
        let has_read_more =
            || element.verbatim || element.attributes.iter().any(|it| it.is_taken.get());
        self.outdated.extend((sent.is_none() && has_read_more()).then_some(parent));
        let sent = sent.unwrap_or(0);
        if sent != list.len() {
            let kept = sent.min(list.len());
            self.json.key("siblings").value(parent.index());
            self.json.value(kept);
            self.write_children(&list[kept..], element.start_tag());
        }
    }

    /// The elements that are new, or may have changed since they were sent.
    pub(super) fn write_outdated(&mut self, tree: &Tree<'a>) {
        self.outdated.extend(tree.elements.indices().skip(self.elements_sent));
        sort_by_number(&mut self.outdated, |id| id.index() as u64);
        self.outdated.dedup();
        while let Some(id) = self.outdated.pop() {
            self.write_element(id, &tree[id]);
        }
        self.elements_sent = tree.elements.len();
    }

    pub(super) fn write_element(&mut self, id: ElementId, element: &Element<'a>) {
        self.json.key("element").value(id.index());
        self.json.value(element.parent.map(ElementId::index));
        match self.siblings_sent.contains_key(&id) {
            true => self.json.value(()),
            false => self.write_children(element.children, element.start_tag()),
        }
        self.json.object(|json| {
            // Only hooks change the maps of attributes, so they are sent once.
            own_fields(json, element, id.index() >= self.elements_sent);
            linking_fields(json, element, Some(id), |json, id| json.value(id.index()));
        });
    }

    /// A text is `[start]`, with its fields the first time. One that a hook made has no start: its span is the `tag`'s.
    fn write_children(&mut self, children: &[Child<'a>], tag: Span) {
        self.json.array(children, |json, child| match *child {
            Child::Element(id) => json.value(id.index()),
            Child::Text(text) => json.array([text], |json, text| {
                let start = (text.span != tag).then_some(text.span.start);
                json.value(start);
                if start.is_none_or(|start| self.texts.insert(start, text).is_none()) {
                    json.object(|json| text_fields(json, text));
                }
            }),
        });
    }
}

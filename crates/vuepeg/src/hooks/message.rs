//! What is sent to the hooks. An element's links to other elements are their indexes.

use rustc_hash::FxHashMap;
use vuepeg_lower::Stage;
use vuepeg_optimizer::StaticMarks;
use vuepeg_render_tree::{Child, Datum, ElementId, Text, Tree};

use super::Session;
use crate::views::{Json, own_fields, text_fields};

type Texts<'a> = FxHashMap<usize, &'a Text<'a>>;

impl<'a> Session<'a> {
    pub(super) fn write_transform(
        &mut self,
        stage: Stage,
        id: ElementId,
        tree: &Tree<'a>,
        siblings: Option<&[Child<'a>]>,
    ) {
        let name = match stage {
            Stage::Opened => "preTransformNode",
            Stage::Filled => "transformNode",
            Stage::Closed => "postTransformNode",
        };
        // The parser makes some elements without a call of their own: these go along.
        let element = &tree[id];
        let made =
            element.scoped_slots().chain(element.branches().iter().map(|branch| branch.element));
        let ids = [id].into_iter().chain(made);
        // Only the end of the list can be new, so the whole of it is sent just once.
        let news = siblings.zip(element.parent).map(|(siblings, parent)| {
            let sent =
                self.siblings_sent.insert(parent, siblings.len()).unwrap_or(0).min(siblings.len());
            (sent, &siblings[sent..])
        });
        self.write(name, ids, tree, &StaticMarks::default(), |json, texts| {
            if let Some((from, children)) = news {
                json.key("siblingsFrom").value(from);
                write_children(json.key("siblings"), children, texts);
            }
        });
    }

    pub(super) fn write_all(&mut self, stage: &str, tree: &Tree<'a>, marks: &StaticMarks) {
        self.write(
            stage,
            (0..tree.elements.len()).map(ElementId::from_index),
            tree,
            marks,
            |json, _| {
                json.optional_value("root", tree.root.map(ElementId::index));
            },
        );
    }

    /// The first of `ids` is the element that the hooks are called for.
    pub(super) fn write(
        &mut self,
        stage: &str,
        ids: impl Iterator<Item = ElementId>,
        tree: &Tree<'a>,
        marks: &StaticMarks,
        more: impl FnOnce(&mut Json, &mut Texts<'a>),
    ) {
        let Self { json, texts, .. } = self;
        json.object(|json| {
            json.key("stage").string(stage);
            json.key("count").value(tree.elements.len());
            json.key("nodes").array(ids, |json, id| {
                json.object(|json| write_node(json, id, tree, marks, texts))
            });
            more(json, texts);
        });
    }
}

fn write_node<'a>(
    json: &mut Json,
    id: ElementId,
    tree: &Tree<'a>,
    marks: &StaticMarks,
    texts: &mut Texts<'a>,
) {
    let element = &tree[id];
    json.key("id").value(id.index());
    json.optional_value("parent", element.parent.map(ElementId::index));
    write_children(json.key("children"), element.children, texts);
    json.key("fields").object(|json| {
        own_fields(json, element);
        if let Some(test) = element.condition() {
            let later = element.branches().iter().map(|branch| (branch.test, branch.element));
            json.key("ifConditions").array(
                [(Some(test), id)].into_iter().chain(later),
                |json, (test, block)| {
                    json.object(|json| {
                        json.optional_string("exp", test.map(|test| test.code));
                        json.key("block").value(block.index());
                    });
                },
            );
        }
        if element.scoped_slots().next().is_some() {
            json.key("scopedSlots").object(|json| {
                for datum in element.data.iter() {
                    if let Datum::ScopedSlot { name, content } = datum {
                        json.key(name).value(content.index());
                    }
                }
            });
        }
        let mark = marks.of(id);
        json.optional_value("static", mark.is_static);
        json.optional_value("staticInFor", mark.in_loop);
        json.optional_value("staticRoot", mark.is_root);
    });
}

fn write_children<'a>(json: &mut Json, children: &[Child<'a>], texts: &mut Texts<'a>) {
    json.array(children, |json, child| match *child {
        Child::Element(id) => json.value(id.index()),
        Child::Text(text) => json.object(|json| {
            let key = std::ptr::from_ref(text).addr();
            texts.insert(key, text);
            json.key("key").string(&key.to_string());
            text_fields(json, text);
        }),
    });
}

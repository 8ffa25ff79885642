//! Carries what hooks changed in Vue's fields over to the tree: its shape here, data in `apply_data`.

use std::cell::Cell;

use rustc_hash::FxHashMap;
use serde_json::Value;
use vuepeg_base::{Code, Diagnostics, Namespace, Snippet, TagFacts};
use vuepeg_lower::made_up_attribute;
use vuepeg_render_tree::{
    Attributes, Branch, Child, DataObject, Element, ElementId, Loop, Special, Text, TextKind,
    TextToken, Tree,
};

use super::apply_data::apply_data;
use super::reader::{Reader, is_truthy, items};
use super::session::{Change, Session};

impl<'a> Session<'a> {
    pub(super) fn apply(
        &mut self,
        changes: &[Change],
        tree: &mut Tree<'a>,
        diagnostics: &mut Diagnostics,
    ) {
        // Nodes that a hook made get the next indexes, and the place of the first node it changed.
        let first = changes.first().and_then(|first| tree.elements.raw.get(first.id));
        let span = first.map(Element::start_tag).unwrap_or_default();
        let count = changes.iter().map(|it| it.id + 1).fold(tree.elements.len(), usize::max);
        let made = Element { span, start_tag_end: span.end, ..Element::default() };
        tree.elements.resize(count, made);
        for Change { id, fields, node } in changes {
            let id = ElementId::new(*id);
            self.outdated.push(id);
            for name in fields {
                if name == "children" {
                    let children = self.read_children(id, items(&node[name]), tree, diagnostics);
                    tree[id].children = tree.arena.alloc_slice_copy(&children);
                } else if !apply_shape(tree, id, name, node) && !apply_data(tree, id, name, node) {
                    let what = format!("changed `{name}`");
                    diagnostics.report(Code::HookUnsupported, tree[id].start_tag(), &what);
                }
            }
        }
    }

    pub(super) fn read_children(
        &mut self,
        parent: ElementId,
        children: &[Value],
        tree: &mut Tree<'a>,
        diagnostics: &mut Diagnostics,
    ) -> Vec<Child<'a>> {
        let read = |child: &Value| {
            let Some(index) = child.as_u64() else {
                return Some(Child::Text(self.read_text(child, &tree[parent], tree)));
            };
            let id = ElementId::new(index as usize);
            let mut around = std::iter::successors(Some(parent), |&inner| tree[inner].parent);
            if around.any(|outer| outer == id) {
                let what = "put a node inside itself";
                diagnostics.report(Code::HookUnsupported, tree[id].start_tag(), what);
                return None;
            }
            tree[id].parent = Some(parent);
            Some(Child::Element(id))
        };
        children.iter().filter_map(read).collect()
    }

    fn read_text(&mut self, node: &Value, parent: &Element, tree: &Tree<'a>) -> &'a Text<'a> {
        let sent = node["start"].as_u64().and_then(|start| self.texts.get_mut(&(start as u32)));
        if let Some(text) = sent.as_deref().filter(|_| node["changed"] != true) {
            return text;
        }
        let span = sent.as_ref().map_or(parent.start_tag(), |text| text.span);
        let reader = Reader { tree, span };
        let code = reader.text(&node["expression"]).filter(|_| node["type"] == 2);
        let kind = match code.map(|code| tree.made_up(code, span)) {
            Some(code) => TextKind::Interpolated(tree.arena.alloc([TextToken::Code(code)])),
            None if is_truthy(&node["isComment"]) => TextKind::Comment,
            None => TextKind::Constant,
        };
        let text = &*tree.arena.alloc(Text { text: reader.string(&node["text"]), span, kind });
        sent.into_iter().for_each(|sent| *sent = text);
        text
    }
}

/// Tells whether the field is one of the shape's, and could be applied.
fn apply_shape(tree: &mut Tree, id: ElementId, name: &str, node: &Value) -> bool {
    let mut element = tree[id].clone();
    let reader = Reader { tree, span: element.start_tag() };
    let value = &node[name];
    match name {
        "tag" => {
            element.tag = reader.string(value);
            element.facts = TagFacts::of(element.tag);
        }
        "ns" => {
            element.namespace = is_truthy(value)
                .then(|| if value == "math" { Namespace::Math } else { Namespace::Svg })
        }
        "attrsList" | "attrsMap" => element.attributes = read_attributes(&reader, &element, node),
        "plain" => {
            element.data_object = match value {
                Value::Null => DataObject::Undecided,
                _ if is_truthy(value) => DataObject::Omitted,
                _ => DataObject::Written,
            }
        }
        "once" => element.once = is_truthy(value),
        "hasBindings" => element.has_bindings = is_truthy(value),
        "inlineTemplate" => element.inline_template = is_truthy(value),
        "for" | "alias" | "iterator1" | "iterator2" => element.repeat = read_loop(&reader, node),
        "if" | "ifConditions" => {
            let branch = |item: &Value| {
                let element = ElementId::new(item["block"].as_u64()? as usize);
                Some(Branch { test: reader.code(&item["exp"]), element })
            };
            let chain = items(&node["ifConditions"]).iter().map(branch).collect::<Option<Vec<_>>>();
            // Vue reads a test from `if` in this one place, and from `ifConditions` elsewhere.
            let tests_inside =
                element.is_template() && element.non_empty_attribute(Special::SlotScope).is_some();
            let inner_test = reader.code(&node["if"]).filter(|_| tests_inside);
            let part = element.branching.get_or_insert_default();
            (part.test, part.branches) = match chain.as_deref() {
                _ if !is_truthy(&node["if"]) => (None, Vec::new()),
                Some([own, later @ ..]) if own.element == id && own.test.is_some() => {
                    (inner_test.or(own.test), later.to_vec())
                }
                _ => return false,
            };
        }
        "slotTarget" | "slotTargetDynamic" | "slotScope" => {
            let mut slot = element.slot.copied().unwrap_or_default();
            match name {
                "slotTarget" => slot.target = reader.code(value),
                "slotScope" => slot.scope = reader.code(value).map(|it| reader.parameters(it.code)),
                _ => slot.dynamic_target = is_truthy(value),
            }
            element.slot = Some(tree.arena.alloc(slot));
        }
        _ => return false,
    }
    tree[id] = element;
    true
}

fn read_loop<'a>(reader: &Reader<'a, '_>, node: &Value) -> Option<&'a Loop<'a>> {
    let source = reader.code(&node["for"])?;
    let alias = reader.text(&node["alias"]).unwrap_or("undefined");
    let iterators =
        ["iterator1", "iterator2"].map(|name| reader.code(&node[name]).map(|it| it.code));
    let names = iterators
        .into_iter()
        .flatten()
        .fold(alias, |earlier, name| reader.tree.concat(&[earlier, ",", name]));
    let parameters = reader.parameters(names);
    Some(reader.tree.arena.alloc(Loop { source, alias, iterators, parameters, span: reader.span }))
}

/// The list and the map may disagree, so each gets entries of its own where they do.
fn read_attributes<'a>(
    reader: &Reader<'a, '_>,
    element: &Element<'a>,
    node: &Value,
) -> Attributes<'a> {
    let written: FxHashMap<_, _> =
        element.attributes.iter().map(|it| ((it.name, it.value.text), it)).collect();
    let attribute = |name: &'a str, value: &'a str, is_listed: bool, is_mapped: bool| {
        let made_up =
            || made_up_attribute(reader.tree.arena, name, Snippet::made_up(value, reader.span));
        let mut attribute = written.get(&(name, value)).map_or_else(made_up, |&kept| kept.clone());
        (attribute.is_taken, attribute.is_hidden) = (Cell::new(!is_listed), !is_mapped);
        attribute
    };
    let mut unlisted = node["attrsMap"].as_object().cloned().unwrap_or_default();
    let mut attributes = Vec::new();
    for item in items(&node["attrsList"]) {
        let [name, value] = ["name", "value"].map(|key| reader.string(&item[key]));
        let mapped = unlisted.get(name) == Some(&item["value"])
            && unlisted.insert(name.into(), Value::Null).is_some();
        attributes.push(attribute(name, value, true, mapped));
    }
    for (name, value) in unlisted.iter().filter(|(_, value)| !value.is_null()) {
        let name = reader.tree.arena.alloc_str(name);
        attributes.push(attribute(name, reader.string(value), false, true));
    }
    Attributes::new(reader.tree.arena.alloc_slice_clone(&attributes))
}

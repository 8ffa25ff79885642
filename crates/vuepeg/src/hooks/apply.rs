//! Carries what hooks changed in Vue's fields over to the tree: its shape here, data in `apply_data`.

use rustc_hash::FxHashMap;
use serde_json::{Map, Value};
use vuepeg_base::{Code, Diagnostics, Namespace, Role, Snippet, Span, TagFacts};
use vuepeg_lower::made_up_attribute;
use vuepeg_render_tree::{
    Attribute, Branch, Child, Element, ElementId, Expr, Loop, Text, TextKind, Token, Tree,
};

use super::apply_data::apply_data;
use super::{Change, Session};

/// Reads the fields of a node the way Vue's generator would.
pub(super) struct Reader<'a, 'r> {
    pub tree: &'r Tree<'a>,
    pub span: Span,
}

impl<'a> Reader<'a, '_> {
    pub fn text(&self, value: &Value) -> Option<&'a str> {
        match value {
            Value::Null => None,
            Value::String(text) => Some(self.tree.arena.alloc_str(text)),
            other => Some(self.tree.arena.alloc_str(&other.to_string())),
        }
    }

    /// `None` for what JavaScript takes for false.
    pub fn code(&self, value: &Value) -> Option<Expr<'a>> {
        self.text(value).filter(|_| is_truthy(value)).map(|code| self.tree.made_up(code, self.span))
    }

    pub fn code_as(&self, role: Role, code: &'a str) -> Expr<'a> {
        self.tree.code(role, Snippet::made_up(code, self.span))
    }
}

pub(super) fn is_truthy(value: &Value) -> bool {
    !(value.is_null() || value == false || value == "" || value == 0)
}

pub(super) fn items(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], |items| items)
}

pub(super) fn field<'v>(node: &'v Map<String, Value>, name: &str) -> &'v Value {
    node.get(name).unwrap_or(&Value::Null)
}

impl<'a> Session<'a> {
    pub(super) fn apply(
        &mut self,
        changes: &[Change],
        tree: &mut Tree<'a>,
        diagnostics: &mut Diagnostics,
    ) {
        // Nodes that a hook made get the next indexes, and the place of the first node it changed.
        let span =
            changes.first().and_then(|first| tree.elements.get(first.id)).map(Element::start_tag);
        let span = span.unwrap_or_default();
        let count =
            changes.iter().map(|change| change.id + 1).fold(tree.elements.len(), usize::max);
        tree.elements
            .resize(count, Element { span, start_tag_end: span.end, ..Element::default() });
        for Change { id, fields, node } in changes {
            let id = ElementId::from_index(*id);
            for name in fields {
                if name == "children" {
                    let children =
                        self.read_children(id, items(field(node, name)), tree, diagnostics);
                    tree[id].children = tree.arena.alloc_slice_copy(&children);
                } else if !apply_shape(tree, id, name, node) && !apply_data(tree, id, name, node) {
                    diagnostics.report(
                        Code::HookUnsupported,
                        tree[id].start_tag(),
                        &format!("changed `{name}`"),
                    );
                }
            }
        }
    }

    pub(super) fn read_children(
        &self,
        parent: ElementId,
        children: &[Value],
        tree: &mut Tree<'a>,
        diagnostics: &mut Diagnostics,
    ) -> Vec<Child<'a>> {
        let read = |child: &Value| {
            let Some(index) = child.as_u64() else {
                return Some(Child::Text(self.read_text(child, &tree[parent], tree)));
            };
            let id = ElementId::from_index(index as usize);
            if std::iter::successors(Some(parent), |&inner| tree[inner].parent)
                .any(|outer| outer == id)
            {
                diagnostics.report(
                    Code::HookUnsupported,
                    tree[id].start_tag(),
                    "put a node inside itself",
                );
                return None;
            }
            tree[id].parent = Some(parent);
            Some(Child::Element(id))
        };
        children.iter().filter_map(read).collect()
    }

    fn read_text(&self, node: &Value, parent: &Element, tree: &Tree<'a>) -> &'a Text<'a> {
        let sent = node["key"].as_str().and_then(|key| self.texts.get(&key.parse().ok()?));
        if let Some(text) = sent.filter(|_| node["changed"] != true) {
            return text;
        }
        let reader = Reader { tree, span: sent.map_or(parent.start_tag(), |text| text.span) };
        let kind = match reader.text(&node["expression"]).filter(|_| node["type"] == 2) {
            Some(code) => TextKind::Interpolated(
                tree.arena.alloc([Token::Code(tree.made_up(code, reader.span))]),
            ),
            None if is_truthy(&node["isComment"]) => TextKind::Comment,
            None => TextKind::Plain,
        };
        let text = reader.text(&node["text"]).unwrap_or_default();
        tree.arena.alloc(Text::new(Snippet::made_up(text, reader.span), kind))
    }
}

/// Tells whether the field is one of the shape's, and could be applied.
fn apply_shape(tree: &mut Tree, id: ElementId, name: &str, node: &Map<String, Value>) -> bool {
    let mut element = tree[id].clone();
    let reader = Reader { tree, span: element.start_tag() };
    let value = field(node, name);
    match name {
        "tag" => {
            element.tag = reader.text(value).unwrap_or_default();
            element.facts = TagFacts::of(element.tag);
        }
        "ns" => {
            element.namespace = is_truthy(value)
                .then(|| if value == "math" { Namespace::Math } else { Namespace::Svg })
        }
        "attrsList" | "attrsMap" => element.attributes = read_attributes(&reader, &element, node),
        "plain" => element.plain = (!value.is_null()).then(|| is_truthy(value)),
        "once" => element.once = is_truthy(value),
        "hasBindings" => element.has_bindings = is_truthy(value),
        "inlineTemplate" => element.inline_template = is_truthy(value),
        "for" | "alias" | "iterator1" | "iterator2" => element.repeat = read_loop(&reader, node),
        "if" | "ifConditions" => {
            let branch = |item: &Value| {
                Some(Branch {
                    test: reader.code(&item["exp"]),
                    element: ElementId::from_index(item["block"].as_u64()? as usize),
                })
            };
            let chain =
                items(field(node, "ifConditions")).iter().map(branch).collect::<Option<Vec<_>>>();
            // Vue reads a test from `if` in this one place, and from `ifConditions` elsewhere.
            let tests_inside = element.tag == "template" && element.filled("slot-scope").is_some();
            let inner_test = reader.code(field(node, "if")).filter(|_| tests_inside);
            let part = element.branching.get_or_insert_default();
            (part.test, part.branches) = match chain.as_deref() {
                _ if !is_truthy(field(node, "if")) => (None, Vec::new()),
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
                "slotScope" => {
                    slot.scope =
                        reader.code(value).map(|it| reader.code_as(Role::Parameters, it.code))
                }
                _ => slot.dynamic_target = is_truthy(value),
            }
            element.slot = Some(tree.arena.alloc(slot));
        }
        _ => return false,
    }
    tree[id] = element;
    true
}

fn read_loop<'a>(reader: &Reader<'a, '_>, node: &Map<String, Value>) -> Option<&'a Loop<'a>> {
    let source = reader.code(field(node, "for"))?;
    let alias = reader.text(field(node, "alias")).unwrap_or("undefined");
    let iterators =
        ["iterator1", "iterator2"].map(|name| reader.code(field(node, name)).map(|it| it.code));
    let names = iterators
        .into_iter()
        .flatten()
        .fold(alias, |earlier, name| reader.tree.concat(&[earlier, ",", name]));
    let parameters = reader.code_as(Role::Parameters, names);
    Some(reader.tree.arena.alloc(Loop { source, alias, iterators, parameters, span: reader.span }))
}

/// The list and the map may disagree, so each gets entries of its own where they do.
fn read_attributes<'a>(
    reader: &Reader<'a, '_>,
    element: &Element<'a>,
    node: &Map<String, Value>,
) -> &'a [Attribute<'a>] {
    let written: FxHashMap<_, _> =
        element.attributes.iter().map(|it| ((it.name, it.value), it)).collect();
    let attribute = |name: &'a str, value: &'a str, listed, mapped| {
        let made_up =
            || made_up_attribute(reader.tree.arena, name, Snippet::made_up(value, reader.span));
        let mut attribute = written.get(&(name, value)).map_or_else(made_up, |&kept| kept.clone());
        (attribute.listed, attribute.mapped) = (std::cell::Cell::new(listed), mapped);
        attribute
    };
    let mut unlisted = field(node, "attrsMap").as_object().cloned().unwrap_or_default();
    let mut attributes = Vec::new();
    for item in items(field(node, "attrsList")) {
        let [name, value] =
            ["name", "value"].map(|key| reader.text(&item[key]).unwrap_or_default());
        let mapped = unlisted.get(name) == Some(&item["value"])
            && unlisted.insert(name.into(), Value::Null).is_some();
        attributes.push(attribute(name, value, true, mapped));
    }
    let only_mapped = unlisted.iter().filter_map(|(name, value)| Some((name, reader.text(value)?)));
    attributes.extend(
        only_mapped
            .map(|(name, value)| attribute(reader.tree.arena.alloc_str(name), value, false, true)),
    );
    reader.tree.arena.alloc_slice_clone(&attributes)
}

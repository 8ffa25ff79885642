//! The nodes of Vue's AST, as they stand once its generator has been through them.

use rustc_hash::FxHashMap;
use vuepeg_base::{Namespace, Span, deeper};
use vuepeg_codegen::{ExpandedElement, Generated};
use vuepeg_optimizer::{ServerMark, ServerMarks, StaticMarks};
use vuepeg_render_tree::{
    Child, Data, DataObject, Datum, Element, ElementId, Special, Text, TextKind, TextToken, Tree,
    text_code,
};

use super::data;
use super::writer::Json;

/// The whole tree, as JSON. `None` if it has no root.
pub fn vue_ast<'a>(
    tree: &Tree<'a>,
    statics: &StaticMarks,
    server: &ServerMarks,
    generated: &Generated<'a>,
    with_ranges: bool,
) -> Option<String> {
    let expansions = generated.expansions.iter().map(|it| (it.element, it)).collect();
    let mut json = Json::new(tree.source, with_ranges);
    // Room for the tree of dense markup, since growing would hold it twice.
    json.text.reserve(16 * tree.source.len());
    View { tree, statics, server, generated, expansions }.element(&mut json, tree.root?);
    Some(json.text)
}

struct View<'c, 'a> {
    tree: &'c Tree<'a>,
    statics: &'c StaticMarks,
    server: &'c ServerMarks,
    generated: &'c Generated<'a>,
    expansions: FxHashMap<ElementId, &'c ExpandedElement<'a>>,
}

impl View<'_, '_> {
    fn element(&self, json: &mut Json, id: ElementId) {
        let Self { tree, statics, server, generated, .. } = *self;
        let mut element = Element { pre: generated.progress[id].pre, ..tree[id].clone() };
        if let Some(expansion) = self.expansions.get(&id) {
            (element.data, element.attributes) = (expansion.data, expansion.attributes);
        }
        // To Vue, an element reaches to the end of the tag that closes it, whoever's that is.
        element.span.end = tree.closed_by.get(&id).unwrap_or(&element.span).end;
        // In a server string, a textarea's value has become its text.
        let value_is_text = element.tag == "textarea"
            && matches!(server.of(id), Some(ServerMark::String | ServerMark::StringTags))
            && element.data.0.len() > tree[id].data.0.len();
        if value_is_text {
            let is_value =
                |datum: &Datum| matches!(datum, Datum::Prop(prop) if prop.name == "value");
            let others: Vec<_> = element.data.iter().filter(|it| !is_value(it)).copied().collect();
            element.data = Data(tree.arena.alloc_slice_copy(&others));
        }
        json.object(|json| {
            own_fields(json, &element, true);
            if value_is_text && element.data.props().next().is_none() {
                json.key("props").array([(); 0], |_, ()| {});
            }
            self.children(json.key("children"), id);
            linking_fields(json, &element, None, |json, id| deeper(|| self.element(json, id)));
            let mark = statics.of(id);
            json.optional_value("static", mark.is_static);
            json.optional_value("staticInFor", mark.in_loop);
            json.optional_value("staticRoot", mark.is_root);
            json.optional_value("ssrOptimizability", server.of(id).map(|mark| mark as u8));
        });
    }

    fn children(&self, json: &mut Json, parent: ElementId) {
        let Self { tree, server, .. } = *self;
        let is_joined = |child: &Child| server.joins_children(parent) && server.is_string(child);
        let runs = tree[parent].children.chunk_by(|a, b| is_joined(a) && is_joined(b));
        json.array(runs, |json, run| {
            if !is_joined(&run[0]) {
                return self.child(json, &run[0], parent);
            }
            // The server optimizer puts each run of strings in a <template>.
            json.object(|json| {
                own_fields(json, &Element::template(Span::default(), 0), true);
                json.key("children").array(run, |json, child| self.child(json, child, parent));
                json.key("ssrOptimizability").value(ServerMark::String as u8);
            });
        });
    }

    fn child(&self, json: &mut Json, child: &Child, parent: ElementId) {
        let Self { tree, statics, server, .. } = *self;
        match child {
            Child::Element(id) => deeper(|| self.element(json, *id)),
            Child::Text(text) => json.object(|json| {
                text_fields(json, text);
                json.range(|ranges| {
                    (!holds_raw_text(tree, parent)).then(|| ranges.exact(text.span))
                });
                let is_static = !matches!(text.kind, TextKind::Interpolated(_));
                if statics.of(parent).children_marked {
                    json.key("static").value(is_static);
                }
                if server.of(parent).is_some_and(|mark| mark != ServerMark::Client) {
                    json.key("ssrOptimizability").value(ServerMark::String as u8);
                }
            }),
        }
    }
}

/// `ifConditions` and `scopedSlots`. The first condition's `block` is `own`, if that is given.
pub(crate) fn linking_fields(
    json: &mut Json,
    element: &Element,
    own: Option<ElementId>,
    link: impl Fn(&mut Json, ElementId),
) {
    if let Some(test) = element.condition() {
        let later = element.branches().iter().map(|branch| (branch.test, Some(branch.element)));
        let chain = [(Some(test), own)].into_iter().chain(later);
        json.key("ifConditions").array(chain, |json, (test, block)| {
            json.object(|json| {
                json.optional_string("exp", test.map(|test| test.code));
                block.into_iter().for_each(|block| link(json.key("block"), block));
            });
        });
    }
    if element.scoped_slots().next().is_some() {
        json.key("scopedSlots").object(|json| {
            for datum in element.data.iter() {
                if let Datum::ScopedSlot { name, content } = *datum {
                    link(json.key(name), content);
                }
            }
        });
    }
}

/// Vue gives such text no range.
fn holds_raw_text(tree: &Tree, id: ElementId) -> bool {
    let element = &tree[id];
    // The <template> that a v-slot implies has the span of the element that holds the text.
    let holder = tree.ancestors(id).next().filter(|outer| outer.span == element.span);
    let tag = holder.unwrap_or(element).tag;
    ["script", "style", "textarea"].iter().any(|raw| tag.eq_ignore_ascii_case(raw))
}

/// The fields that hold no other node. The maps are `attrsMap` and `rawAttrsMap`.
pub(crate) fn own_fields(json: &mut Json, element: &Element, with_maps: bool) {
    json.key("type").value(1);
    json.key("tag").string(element.tag);
    json.range(|ranges| ranges.element(element));
    data::attributes(json, element, with_maps);
    let namespace = element.namespace.map(|it| if it == Namespace::Svg { "svg" } else { "math" });
    json.optional_string("ns", namespace);
    json.flag("forbidden", element.has_side_effects);
    json.flag("pre", element.pre);
    if let Some(repeat) = element.repeat {
        json.key("for").string(repeat.source.code);
        json.key("alias").string(repeat.alias);
        json.optional_string("iterator1", repeat.iterators[0]);
        json.optional_string("iterator2", repeat.iterators[1]);
    }
    if let Some(part) = &element.branching {
        json.optional_string("if", part.test.map(|test| test.code));
        json.flag("else", part.is_else);
        json.optional_string("elseif", part.else_test.map(|test| test.code));
    }
    json.flag("once", element.once);
    let is_decided = element.data_object != DataObject::Undecided;
    json.optional_value("plain", is_decided.then(|| !element.has_data_object()));
    // An empty `slot-scope` means nothing, but a <template> keeps it.
    let keeps_scope = element.is_template() && !element.verbatim && is_decided;
    let empty_scope = element.attribute(Special::SlotScope).filter(|_| keeps_scope).map(|_| "");
    json.optional_string("slotScope", element.slot_scope().map(|scope| scope.code).or(empty_scope));
    if let Some(slot) = element.slot.filter(|slot| slot.target.is_some() || slot.dynamic_target) {
        json.key("slotTarget").string(slot.target.map_or("", |target| target.code));
        json.key("slotTargetDynamic").value(slot.dynamic_target);
    }
    json.flag("inlineTemplate", element.inline_template);
    json.flag("hasBindings", element.has_bindings);
    data::data(json, element);
}

pub(crate) fn text_fields(json: &mut Json, text: &Text) {
    if let TextKind::Interpolated(tokens) = text.kind {
        json.key("type").value(2);
        json.key("expression").string(&text_code(tokens));
        json.key("tokens").array(tokens, |json, token| match token {
            TextToken::Literal(text) => json.string(text.text),
            TextToken::Binding(value) | TextToken::Code(value) => {
                json.object(|json| json.key("@binding").string(value.code))
            }
        });
    } else {
        json.key("type").value(3);
    }
    json.key("text").string(text.text);
    json.flag("isComment", matches!(text.kind, TextKind::Comment));
}

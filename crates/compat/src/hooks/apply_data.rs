//! Carries a changed field of Vue's over to an element's data.

use serde_json::Value as Json;
use vuepeg_base::sort_by_number;
use vuepeg_render_tree::{Binding, Data, Datum, ElementId, Expr, Tree, Value};

use super::reader::{Reader, is_truthy, items};
use crate::vue_ast::field_of;

/// Tells whether the field is one that holds data.
pub(super) fn apply_data<'a>(tree: &mut Tree<'a>, id: ElementId, name: &str, node: &Json) -> bool {
    let reader = Reader { tree, span: tree[id].start_tag() };
    let name = if name == "refInFor" { "ref" } else { name };
    let value = &node[name];
    let code = || reader.code(value).map(|code| &*tree.arena.alloc(code));
    let as_value = || reader.code(value).map(|code| &*tree.arena.alloc(Value::Code(code)));
    let one = |make: fn(&'a Value<'a>) -> Datum<'a>| Vec::from_iter(as_value().map(make));
    let bindings = |make: fn(&'a Binding<'a>) -> Datum<'a>| {
        items(value).iter().map(|item| make(reader.binding(item, name == "dynamicAttrs"))).collect()
    };
    let new = match name {
        "key" => one(Datum::Key),
        "ref" => {
            let in_loop = is_truthy(&node["refInFor"]);
            Vec::from_iter(as_value().map(|name| Datum::Ref { name, in_loop }))
        }
        "component" => one(Datum::Component),
        "slotName" => one(Datum::SlotName),
        "staticClass" => one(Datum::StaticClass),
        "classBinding" => Vec::from_iter(code().map(Datum::Class)),
        "staticStyle" => one(Datum::StaticStyle),
        "styleBinding" => Vec::from_iter(code().map(Datum::Style)),
        "attrs" | "dynamicAttrs" => bindings(Datum::Attr),
        "props" => bindings(Datum::Prop),
        "events" | "nativeEvents" => reader.listeners(value, name == "nativeEvents"),
        "directives" => {
            items(value).iter().map(|item| Datum::Directive(reader.directive(item))).collect()
        }
        // The node has fields of the hook's own, and so is not static.
        "foreign" => vec![Datum::Custom(tree.arena.alloc(Expr::literal("", reader.span)))],
        _ => return false,
    };
    let mut data: Vec<_> =
        tree[id].data.iter().copied().filter(|datum| field_of(datum) != name).chain(new).collect();
    sort_by_number(&mut data, |datum| (!matches!(datum, Datum::Key(_))).into());
    tree[id].data = Data(tree.arena.alloc_slice_copy(&data));
    true
}

//! Carries a changed field of Vue's over to an element's data.

use serde_json::{Map, Value};
use vuepeg_base::Snippet;
use vuepeg_lower::handler;
use vuepeg_render_tree::{
    Binding, Data, Datum, Directive, ElementId, Expr, Fate, Form, Listener, Tree,
};

use super::apply::{Reader, field, is_truthy, items};

/// Tells whether the field is one that holds data.
pub(super) fn apply_data<'a>(
    tree: &mut Tree<'a>,
    id: ElementId,
    name: &str,
    node: &Map<String, Value>,
) -> bool {
    let reader = Reader { tree, span: tree[id].start_tag() };
    let name = if name == "refInFor" { "ref" } else { name };
    let value = field(node, name);
    let one = |make: fn(Expr<'a>) -> Datum<'a>| Vec::from_iter(reader.code(value).map(make));
    let bindings = |make: fn(&'a Binding<'a>) -> Datum<'a>| {
        items(value).iter().map(|item| make(reader.binding(item, name == "dynamicAttrs"))).collect()
    };
    let new = match name {
        "key" => one(Datum::Key),
        "ref" => {
            let in_loop = is_truthy(field(node, "refInFor"));
            Vec::from_iter(reader.code(value).map(|name| Datum::Ref { name, in_loop }))
        }
        "component" => one(Datum::Component),
        "slotName" => one(Datum::SlotName),
        "staticClass" => one(Datum::StaticClass),
        "classBinding" => one(Datum::Class),
        "staticStyle" => one(Datum::StaticStyle),
        "styleBinding" => one(Datum::Style),
        "attrs" | "dynamicAttrs" => bindings(Datum::Attr),
        "props" => bindings(Datum::Prop),
        "events" | "nativeEvents" => reader.listeners(value, name == "nativeEvents"),
        "directives" => {
            items(value).iter().map(|item| Datum::Directive(reader.directive(item))).collect()
        }
        // The node has fields of the hook's own, and so is not static.
        "foreign" => vec![Datum::Custom(Expr::literal("", reader.span))],
        _ => return false,
    };
    let mut data: Vec<_> =
        tree[id].data.iter().copied().filter(|datum| field_of(datum) != name).chain(new).collect();
    data.sort_by_key(|datum| !matches!(datum, Datum::Key(_)));
    tree[id].data = Data::new(tree.arena, &data);
    true
}

fn field_of(datum: &Datum) -> &'static str {
    match datum {
        Datum::Key(_) => "key",
        Datum::Ref { .. } => "ref",
        Datum::Component(_) => "component",
        Datum::SlotName(_) => "slotName",
        Datum::StaticClass(_) => "staticClass",
        Datum::Class(_) => "classBinding",
        Datum::StaticStyle(_) => "staticStyle",
        Datum::Style(_) => "styleBinding",
        Datum::Attr(attr) if attr.form.is_dynamic() => "dynamicAttrs",
        Datum::Attr(_) => "attrs",
        Datum::Prop(_) => "props",
        Datum::Listener(listener) if listener.native => "nativeEvents",
        Datum::Listener(_) => "events",
        Datum::Directive(_) => "directives",
        Datum::ScopedSlot { .. } => "scopedSlots",
        Datum::Model(_) => "model",
        Datum::Custom(_) => "foreign",
    }
}

impl<'a> Reader<'a, '_> {
    fn string(&self, value: &Value) -> &'a str {
        self.text(value).unwrap_or_default()
    }

    fn form(&self, name: &'a str, is_dynamic: &Value) -> Form<'a> {
        match is_dynamic {
            Value::Null => Form::Plain,
            _ if is_truthy(is_dynamic) => {
                Form::Dynamic(self.tree.arena.alloc(self.tree.made_up(name, self.span)))
            }
            _ => Form::Argument,
        }
    }

    fn names(&self, object: &Value) -> Option<&'a [&'a str]> {
        let names = object.as_object()?.keys().map(|name| &*self.tree.arena.alloc_str(name));
        Some(self.tree.arena.alloc_slice_copy(&names.collect::<Vec<_>>()))
    }

    fn binding(&self, item: &Value, is_dynamic: bool) -> &'a Binding<'a> {
        let name = self.string(&item["name"]);
        self.tree.arena.alloc(Binding {
            name,
            form: self.form(name, if is_dynamic { &Value::Bool(true) } else { &item["dynamic"] }),
            value: self.tree.made_up(self.string(&item["value"]), self.span),
            span: self.span,
        })
    }

    fn listeners(&self, events: &Value, native: bool) -> Vec<Datum<'a>> {
        let mut listeners = Vec::new();
        for (event, handlers) in events.as_object().into_iter().flatten() {
            for item in
                handlers.as_array().map_or(std::slice::from_ref(handlers), |several| several)
            {
                let code = Snippet::made_up(self.string(&item["value"]), self.span);
                let event = self.tree.arena.alloc_str(event);
                listeners.push(Datum::Listener(self.tree.arena.alloc(Listener {
                    form: self.form(event, &item["dynamic"]),
                    native,
                    modifiers: self.names(&item["modifiers"]),
                    ..Listener::new(event, handler(self.tree, code), self.span)
                })));
            }
        }
        listeners
    }

    fn directive(&self, item: &Value) -> &'a Directive<'a> {
        self.tree.arena.alloc(Directive {
            name: self.string(&item["name"]),
            raw_name: self.text(&item["rawName"]).unwrap_or("undefined"),
            value: self.tree.made_up(self.string(&item["value"]), self.span),
            argument: self.text(&item["arg"]),
            form: self.form(self.string(&item["arg"]), &item["isDynamicArg"]),
            modifiers: self.names(&item["modifiers"]).unwrap_or_default(),
            span: self.span,
            fate: Fate::ByName,
            expansion: None,
        })
    }
}

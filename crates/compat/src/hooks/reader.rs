//! Turns the fields of an edited node into the render tree's types.

use serde_json::Value;
use vuepeg_base::{Role, Snippet, Span};
use vuepeg_lower::handler;
use vuepeg_render_tree::{
    Binding, BuiltIn, Datum, Directive, Expr, Handling, Listener, Naming, Tree,
};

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

    pub fn parameters(&self, code: &'a str) -> Expr<'a> {
        self.tree.code(Role::Parameters, Snippet::made_up(code, self.span))
    }

    pub fn string(&self, value: &Value) -> &'a str {
        self.text(value).unwrap_or_default()
    }

    fn naming(&self, name: &'a str, is_dynamic: &Value) -> Naming<'a> {
        match is_dynamic {
            Value::Null => Naming::Attribute,
            _ if is_truthy(is_dynamic) => {
                Naming::Dynamic(self.tree.arena.alloc(self.tree.made_up(name, self.span)))
            }
            _ => Naming::Argument,
        }
    }

    fn names(&self, object: &Value) -> Option<&'a [&'a str]> {
        let names = object.as_object()?.keys().map(|name| &*self.tree.arena.alloc_str(name));
        Some(self.tree.arena.alloc_slice_copy(&names.collect::<Vec<_>>()))
    }

    pub fn binding(&self, item: &Value, is_dynamic: bool) -> &'a Binding<'a> {
        let name = self.string(&item["name"]);
        let dynamic = if is_dynamic { &Value::Bool(true) } else { &item["dynamic"] };
        let naming = self.naming(name, dynamic);
        let value = self.tree.made_up(self.string(&item["value"]), self.span).into();
        self.tree.arena.alloc(Binding { name, naming, value, span: self.span })
    }

    pub fn listeners(&self, events: &Value, native: bool) -> Vec<Datum<'a>> {
        let mut listeners = Vec::new();
        for (event, handlers) in events.as_object().into_iter().flatten() {
            let only = std::slice::from_ref(handlers);
            for item in handlers.as_array().map_or(only, Vec::as_slice) {
                let code = Snippet::made_up(self.string(&item["value"]), self.span);
                let event = self.tree.arena.alloc_str(event);
                listeners.push(Datum::Listener(self.tree.arena.alloc(Listener {
                    naming: self.naming(event, &item["dynamic"]),
                    native,
                    modifiers: self.names(&item["modifiers"]),
                    ..Listener::new(event, handler(self.tree, code), self.span)
                })));
            }
        }
        listeners
    }

    pub fn directive(&self, item: &Value) -> &'a Directive<'a> {
        let name = self.string(&item["name"]);
        self.tree.arena.alloc(Directive {
            name,
            built_in: BuiltIn::of(name),
            raw_name: self.text(&item["rawName"]).unwrap_or("undefined"),
            value: self.tree.made_up(self.string(&item["value"]), self.span),
            argument: self.text(&item["arg"]),
            naming: self.naming(self.string(&item["arg"]), &item["isDynamicArg"]),
            modifiers: self.names(&item["modifiers"]).unwrap_or_default(),
            span: self.span,
            handling: Handling::ByName,
            expansion: None,
        })
    }
}

pub(super) fn is_truthy(value: &Value) -> bool {
    !(value.is_null() || value == false || value == "" || value == 0)
}

pub(super) fn items(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], |items| items)
}

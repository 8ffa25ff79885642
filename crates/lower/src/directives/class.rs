//! `class` and `:class`.

use vuepeg_base::{Bump, ecma};
use vuepeg_render_tree::{Datum, ElementId, Expr, Special, Value};

use crate::lowerer::Lowerer;

impl Lowerer<'_, '_> {
    pub(crate) fn class(&mut self, id: ElementId) {
        if let Some(attribute) = self.take_non_empty(id, Special::Class) {
            self.reject_interpolation(attribute);
            let is_name = |it: &[u8]| !it.is_empty() && it.iter().all(u8::is_ascii_graphic);
            let is_tidy = attribute.value.text.as_bytes().split(|&it| it == b' ').all(is_name);
            let names = match is_tidy || self.options.keep_class_whitespace {
                true => attribute.value.text,
                false => one_space_apart(self.tree.arena, attribute.value.text),
            };
            let names = Value::Static(names, attribute.value.span);
            self.add_datum(Datum::StaticClass, Some(names));
        }
        let binding = self.take_bound(id, Special::Class).and_then(Expr::non_empty);
        self.add_datum(Datum::Class, binding);
    }
}

fn one_space_apart<'a>(arena: &'a Bump, names: &str) -> &'a str {
    let mut joined = bumpalo::collections::String::with_capacity_in(names.len(), arena);
    for name in names.split(ecma::is_space).filter(|name| !name.is_empty()) {
        joined.push_str(if joined.is_empty() { "" } else { " " });
        joined.push_str(name);
    }
    joined.into_bump_str()
}

//! `class` and `:class`.

use vuepeg_base::{Bump, ecma};
use vuepeg_render_tree::{Datum, ElementId, Expr, Special, Value};

use crate::lowerer::Lowerer;

impl Lowerer<'_, '_> {
    pub(crate) fn class(&mut self, id: ElementId) {
        if let Some(attribute) = self.take_non_empty(id, Special::Class) {
            self.reject_interpolation(attribute);
            let names = match is_tidy(attribute.value.text) || self.options.keep_class_whitespace {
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

/// Whether the names are ASCII, and one space apart already.
fn is_tidy(names: &str) -> bool {
    let may_follow = |before, byte: u8| byte.is_ascii_graphic() || byte == b' ' && before != b' ';
    let last = names.bytes().try_fold(b' ', |before, it| may_follow(before, it).then_some(it));
    last.is_some_and(|last| last != b' ')
}

fn one_space_apart<'a>(arena: &'a Bump, names: &str) -> &'a str {
    let mut joined = bumpalo::collections::String::with_capacity_in(names.len(), arena);
    for name in names.split(ecma::is_space).filter(|name| !name.is_empty()) {
        joined.push_str(if joined.is_empty() { "" } else { " " });
        joined.push_str(name);
    }
    joined.into_bump_str()
}

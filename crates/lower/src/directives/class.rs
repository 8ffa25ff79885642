//! `class` and `:class`.

use vuepeg_base::ecma;
use vuepeg_render_tree::{Datum, ElementId, Expr, Special, Value};

use crate::lowerer::Lowerer;

impl Lowerer<'_, '_> {
    pub(crate) fn class(&mut self, id: ElementId) {
        if let Some(attribute) = self.take_non_empty(id, Special::Class) {
            self.reject_interpolation(attribute);
            let names = match self.options.keep_class_whitespace || is_tidy(attribute.value) {
                true => attribute.value,
                false => self.tree.arena.alloc_str(&one_space_apart(attribute.value)),
            };
            let names = Value::Static(names, attribute.value_snippet().span);
            self.add_datum(Datum::StaticClass, Some(names));
        }
        let binding = self.take_bound(id, Special::Class).and_then(Expr::non_empty);
        self.add_datum(Datum::Class, binding);
    }
}

/// Whether the names are ASCII, and one space apart already.
fn is_tidy(names: &str) -> bool {
    let (mut is_tidy, mut is_in_name) = (true, false);
    for byte in names.bytes() {
        is_tidy &= byte.is_ascii_graphic() | (byte == b' ') & is_in_name;
        is_in_name = byte != b' ';
    }
    is_tidy && is_in_name
}

fn one_space_apart(names: &str) -> String {
    names.split(ecma::is_space).filter(|name| !name.is_empty()).collect::<Vec<_>>().join(" ")
}

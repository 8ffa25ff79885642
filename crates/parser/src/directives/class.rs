//! `class` and `:class`.

use vuepeg_ast::{Datum, ElementId, Expr, ecma};

use crate::Parser;

impl<'a> Parser<'a, '_> {
    pub(crate) fn class(&mut self, id: ElementId) {
        if let Some(attribute) = self.take_filled(id, "class") {
            self.reject_interpolation(attribute);
            let names = self.one_space_apart(attribute.value);
            self.data.push(Datum::StaticClass(
                self.string_literal(names, self.raw_value(attribute).span),
            ));
        }
        let binding = self.take_bound(id, "class").and_then(Expr::non_empty);
        self.data.extend(binding.map(Datum::Class));
    }

    fn one_space_apart(&self, names: &'a str) -> &'a str {
        let is_tidy = |name: &[u8]| !name.is_empty() && name.iter().all(u8::is_ascii_graphic);
        if self.options.keep_class_whitespace
            || names.as_bytes().split(|&byte| byte == b' ').all(is_tidy)
        {
            return names;
        }
        let names: Vec<_> = names.split(ecma::is_space).filter(|name| !name.is_empty()).collect();
        self.tree.arena.alloc_str(&names.join(" "))
    }
}

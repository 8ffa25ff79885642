//! `style` and `:style`.

use vuepeg_ast::{ByteKinds, Datum, ElementId, Expr, ecma};
use vuepeg_grammar::{Rule, scan};

use crate::Parser;

impl Parser<'_, '_> {
    pub(crate) fn style(&mut self, id: ElementId) {
        if let Some(attribute) = self.take_filled(id, "style") {
            self.reject_interpolation(attribute, ByteKinds::of(attribute.value));
            let object = self.tree.arena.alloc_str(&style_object(attribute.value));
            self.data
                .push(Datum::StaticStyle(Expr::literal(object, self.raw_value(attribute).span)));
        }
        let binding = self.take_bound(id, "style").and_then(Expr::non_empty);
        self.data.extend(binding.map(Datum::Style));
    }
}

fn style_object(style: &str) -> String {
    let semicolons = scan(Rule::style, style).filter(|found| found.rule == Rule::semicolon);
    let mut start = 0;
    let ends = semicolons.map(|semicolon| semicolon.start).chain([style.len()]);
    let written = ends.map(|end| &style[std::mem::replace(&mut start, end + 1)..end]);
    let mut declarations: Vec<_> =
        written.filter(|text| !text.is_empty()).filter_map(declaration).collect();
    ecma::assign_to_object(&mut declarations, |(property, _)| *property);

    let mut object = String::with_capacity(style.len() + 16);
    object.push('{');
    for (property, value) in declarations {
        object.push_str(if object.len() > 1 { "," } else { "" });
        ecma::push_quoted(&mut object, property);
        object.push(':');
        ecma::push_quoted(&mut object, value);
    }
    object + "}"
}

fn declaration(written: &str) -> Option<(&str, &str)> {
    let mut parts = scan(Rule::declaration, written).map(|part| ecma::trim(part.text(written)));
    Some((parts.next()?, parts.next()?))
}

//! `style` and `:style`.

use vuepeg_base::ecma;
use vuepeg_parser::values::style_declarations;
use vuepeg_render_tree::{Datum, ElementId, Expr};

use crate::lowerer::Lowerer;

impl Lowerer<'_, '_> {
    pub(crate) fn style(&mut self, id: ElementId) {
        if let Some(attribute) = self.take_non_empty(id, "style") {
            self.reject_interpolation(attribute);
            let object = self.tree.arena.alloc_str(&style_object(attribute.value));
            let object = Expr::literal(object, attribute.value_snippet().span);
            self.add_datum(Datum::StaticStyle, Some(object));
        }
        let binding = self.take_bound(id, "style").and_then(Expr::non_empty);
        self.add_datum(Datum::Style, binding);
    }
}

fn style_object(style: &str) -> String {
    let mut declarations: Vec<_> = style_declarations(style).collect();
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

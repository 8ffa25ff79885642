//! `style` and `:style`.

use vuepeg_base::{Snippet, ecma};
use vuepeg_corrections::{Declaration, StylePlace, may_be_misread, reread_style};
use vuepeg_parser::values::style_declarations;
use vuepeg_render_tree::{Datum, ElementId, Expr};

use crate::lowerer::Lowerer;

impl<'a> Lowerer<'a, '_> {
    pub(crate) fn style(&mut self, id: ElementId) {
        if let Some(attribute) = self.take_non_empty(id, "style") {
            self.reject_interpolation(attribute);
            let style = attribute.value_snippet();
            let object = self.style_object(id, style);
            let object = Expr::literal(self.tree.arena.alloc_str(&object), style.span);
            self.add_datum(Datum::StaticStyle, Some(object));
        }
        let binding = self.take_bound(id, "style").and_then(Expr::non_empty);
        self.add_datum(Datum::Style, binding);
    }

    fn style_object(&mut self, id: ElementId, style: Snippet<'a>) -> String {
        let mut declarations = style_declarations(style.text);
        let count = declarations.len();
        ecma::assign_to_object(&mut declarations, |(property, _)| *property);
        let mut object = String::with_capacity(style.text.len() + 16);
        object.push('{');
        let is_doubtful = declarations.len() < count || may_be_misread(style.text);
        match is_doubtful.then(|| self.corrected_style(id, style)).flatten() {
            Some(corrected) => {
                corrected.iter().for_each(|it| push_field(&mut object, &it.property, &it.values))
            }
            None => declarations
                .iter()
                .for_each(|(property, value)| push_field(&mut object, property, &[value])),
        }
        object + "}"
    }

    #[cold]
    fn corrected_style(
        &mut self,
        id: ElementId,
        style: Snippet<'a>,
    ) -> Option<Vec<Declaration<'a>>> {
        let element = &self.tree[id];
        let place = StylePlace {
            has_show: element.attribute("v-show").is_some(),
            has_binding: element.binds("style") || element.attribute("v-bind").is_some(),
            is_root: element.parent.is_none(),
        };
        reread_style(style, place, style_declarations, &mut |cause, at| self.remark(cause, at))
    }
}

fn push_field(object: &mut String, property: &str, values: &[impl AsRef<str>]) {
    object.push_str(if object.len() > 1 { "," } else { "" });
    ecma::push_quoted(object, property);
    let [open, close] = if values.len() > 1 { [":[", "]"] } else { [":", ""] };
    for (index, value) in values.iter().enumerate() {
        object.push_str(if index == 0 { open } else { "," });
        ecma::push_quoted(object, value.as_ref());
    }
    object.push_str(close);
}

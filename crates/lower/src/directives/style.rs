//! `style` and `:style`.

use vuepeg_base::{Snippet, ecma};
use vuepeg_corrections::{Declaration, StylePlace, may_be_misread, reread_style};
use vuepeg_parser::values::style_declarations;
use vuepeg_render_tree::{BuiltIn, Datum, ElementId, Expr, Special, StyleProperty, Value};

use crate::lowerer::Lowerer;

impl<'a> Lowerer<'a, '_> {
    pub(crate) fn style(&mut self, id: ElementId) {
        if let Some(attribute) = self.take_non_empty(id, Special::Style) {
            self.reject_interpolation(attribute);
            let style = attribute.value;
            let properties = self.style_properties(id, style);
            self.add_datum(Datum::StaticStyle, Some(Value::Style(properties, style.span)));
        }
        let binding = self.take_bound(id, Special::Style).and_then(Expr::non_empty);
        self.add_datum(Datum::Style, binding);
    }

    fn style_properties(&mut self, id: ElementId, style: Snippet<'a>) -> &'a [StyleProperty<'a>] {
        let (arena, mut declarations) = (self.tree.arena, style_declarations(style.text));
        let count = declarations.len();
        ecma::assign_to_object(&mut declarations, |(property, _)| *property);
        let is_doubtful = declarations.len() < count || may_be_misread(style.text);
        let Some(corrected) = is_doubtful.then(|| self.corrected_style(id, style)).flatten() else {
            let property = |(name, value)| StyleProperty { name, values: arena.alloc([value]) };
            return arena.alloc_slice_fill_iter(declarations.into_iter().map(property));
        };
        arena.alloc_slice_fill_iter(corrected.iter().map(|it| StyleProperty {
            name: arena.alloc_str(&it.property),
            values: arena.alloc_slice_fill_iter(it.values.iter().map(|it| &*arena.alloc_str(it))),
        }))
    }

    fn corrected_style(
        &mut self,
        id: ElementId,
        style: Snippet<'a>,
    ) -> Option<Vec<Declaration<'a>>> {
        let element = &self.tree[id];
        let place = StylePlace {
            has_show: element.attribute(BuiltIn::Show).is_some(),
            has_binding: element.binds(Special::Style)
                || element.attribute(BuiltIn::Bind).is_some(),
            is_root: element.parent.is_none(),
        };
        reread_style(style, place, style_declarations, &mut |cause, at| self.remark(cause, at))
    }
}

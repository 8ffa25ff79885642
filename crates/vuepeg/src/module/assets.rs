//! Rewrites the attributes that name assets, between parsing and optimizing.

use vuepeg_ast::{Binding, Bump, Data, Datum, Element, Expr, Form, Tree};

use super::AssetUrls;
use super::url::{asset_code, srcset_code};

fn default_attributes(tag: &str) -> &'static [&'static str] {
    match tag {
        "audio" | "source" | "img" => &["src"],
        "video" => &["src", "poster"],
        "image" | "use" => &["xlink:href", "href"],
        _ => &[],
    }
}

impl AssetUrls {
    /// The code to put in place of an attribute's `code`, if it is a string that may name assets.
    #[doc(hidden)]
    pub fn rewritten(&self, tag: &str, attribute: &str, code: &str) -> Option<String> {
        let text = code.strip_prefix('"')?.strip_suffix('"')?;
        let lists =
            |tag| self.tags.get(tag).map(|names| names.iter().any(|name| name == attribute));
        if lists(tag).unwrap_or_else(|| default_attributes(tag).contains(&attribute))
            || lists("*") == Some(true)
        {
            Some(asset_code(text, self))
        } else {
            (attribute == "srcset" && matches!(tag, "img" | "source"))
                .then(|| srcset_code(text, self))
        }
    }

    pub(crate) fn rewrite(&self, tree: &mut Tree) {
        tree.rarities.note(self.base.as_deref().unwrap_or_default());
        tree.elements.iter_mut().for_each(|element| self.rewrite_element(tree.arena, element));
    }

    pub(crate) fn rewrite_element<'a>(&self, arena: &'a Bump, element: &mut Element<'a>) {
        if self.tags.is_empty() && default_attributes(element.tag).is_empty() {
            return;
        }
        let mut data = None;
        for (index, datum) in element.data.iter().enumerate() {
            if let Datum::Attr(attr) = datum
                && attr.form != Form::Dynamic
                && let Some(code) = self.rewritten(element.tag, attr.name, attr.value.code)
            {
                let make = if attr.value.is_literal() { Expr::literal } else { Expr::code };
                let value = make(arena.alloc_str(&code), attr.value.span);
                let data = data.get_or_insert_with(|| element.data.items().to_vec());
                data[index] = Datum::Attr(arena.alloc(Binding { value, ..**attr }));
            }
        }
        element.data = data.map_or(element.data, |data| Data::new(arena, &data));
    }
}

//! Rewrites the attributes that name assets, between parsing and optimizing.

use vuepeg_render_tree::{Binding, Data, Datum, ElementId, Tree};

use crate::options::AssetUrls;
use crate::url::{asset_code, srcset_code};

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
        // As in `:src='"./" + name + ".png"'`, which webpack can `require` as long as it stays whole.
        let is_compound =
            || text.contains('"') && text.replace("\\\\", "").replace("\\\"", "").contains('"');
        if is_compound() && (attribute == "srcset" || text.contains('#') || self.base.is_some()) {
            return None;
        }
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

    #[doc(hidden)]
    pub fn rewrite(&self, tree: &mut Tree) {
        tree.elements.indices().for_each(|id| self.rewrite_element(tree, id));
    }

    #[doc(hidden)]
    pub fn rewrite_element(&self, tree: &mut Tree, id: ElementId) {
        let (arena, element) = (tree.arena, &tree[id]);
        if self.tags.is_empty() && default_attributes(element.tag).is_empty() {
            return;
        }
        let mut data = None;
        for (index, datum) in element.data.iter().enumerate() {
            if let Datum::Attr(attr) = datum
                && !attr.naming.is_dynamic()
                && let Some(code) = self.rewritten(element.tag, attr.name, &attr.value.code())
            {
                let value = tree.respelled(attr.value, &code).into();
                let data = data.get_or_insert_with(|| element.data.0.to_vec());
                data[index] = Datum::Attr(arena.alloc(Binding { value, ..**attr }));
            }
        }
        tree[id].data = data.map_or(element.data, |data| Data(arena.alloc_slice_copy(&data)));
    }
}

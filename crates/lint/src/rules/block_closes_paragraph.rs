//! `<p v-if="ok"><div/></p>`: the `<div>` closes the `<p>`, and so escapes its directives.

use rustc_hash::FxHashMap;
use vuepeg_base::{Code, Diagnostics};
use vuepeg_render_tree::Attribute;

use crate::context::Context;

/// The `</p>` that is left over makes an empty `<p>`. That shows that the author meant the block to be inside.
pub fn check(cx: &Context, diagnostics: &mut Diagnostics) {
    let elements = &cx.tree.elements;
    let bears_on_content = |it: &Attribute| it.directive.is_some() || it.name.starts_with("slot");
    // For each parent: its last <p> that another tag closed, and that tag.
    let mut last_closed = FxHashMap::default();
    for (id, element) in elements.iter_enumerated().filter(|(_, it)| it.tag == "p") {
        if let Some(closer) = cx.tree.closed_by.get(&id) {
            last_closed.insert(element.parent, (id, *closer));
        } else if cx.source(element.start_tag()).text.starts_with("</")
            && let Some((id, closer)) = last_closed.remove(&element.parent)
            && element.parent.is_some()
            && elements[id].attributes.iter().any(bears_on_content)
            && let Some(block) = elements[id..].iter().find(|it| it.span.start == closer.start)
        {
            diagnostics.report(Code::BlockClosesParagraph, closer, block.tag);
        }
    }
}

//! What the server's HTML leaves out.

use vuepeg_base::Cause;
use vuepeg_render_tree::{ElementId, Naming};

use super::linter::Linter;

impl Linter<'_, '_> {
    /// Neither a string nor a vnode writes `innerText`.
    pub(crate) fn unserved_text(&mut self, id: ElementId) {
        let element = &self.tree[id];
        if self.server.has_server_code(id) && !element.is_template() {
            for prop in element
                .props()
                .filter(|it| it.name == "innerText" && matches!(it.naming, Naming::Argument))
            {
                self.warn(Cause::SERVER_DROPS_PROPERTY, prop.span, prop.name);
            }
        }
    }
}

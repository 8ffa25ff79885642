//! `<p :inner-text.prop="text">`: the server's HTML has no `innerText`, whether it is made of strings or of vnodes.

use vuepeg_base::{Cause, Diagnostics};
use vuepeg_render_tree::{ElementId, Naming};

use crate::context::Context;

pub fn check(cx: &Context, id: ElementId, diagnostics: &mut Diagnostics) {
    if !cx.server.has_server_code(id) || cx.tree[id].is_template() {
        return;
    }
    for prop in cx.tree[id].data.props() {
        if prop.name == "innerText" && matches!(prop.naming, Naming::Argument) {
            diagnostics.report(Cause::SERVER_DROPS_PROPERTY, prop.span, prop.name);
        }
    }
}

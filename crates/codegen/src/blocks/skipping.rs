//! The code for skipping: what lets the runtime tell that a child component is given the same as last time.

use vuepeg_optimizer::SkipMark;
use vuepeg_render_tree::{ElementId, Expr};

use crate::generator::Generator;

impl<'a> Generator<'a, '_> {
    pub(super) fn write_for_skipping(&mut self, id: ElementId, mark: SkipMark<'a>) {
        let outer = std::mem::replace(&mut self.state().compares_handlers, mark.compares_handlers);
        self.state().wraps_child |= mark.needs_child_wrapper;
        self.out.push(if mark.needs_child_wrapper { "_$.child(" } else { "" });
        self.element(id);
        if !mark.literal_props.is_empty() {
            self.out.push(",{");
            for prop in mark.literal_props {
                self.out.string(prop.name);
                self.out.push(&format!(":{},", prop.object_count));
            }
            self.out.end_list("}");
        }
        self.out.push(if mark.needs_child_wrapper { ")" } else { "" });
        self.state().compares_handlers = outer;
    }

    /// Writes the closure for `handler`, marked with what it captures if it is going to be compared.
    pub(crate) fn closure(&mut self, handler: Expr<'a>, write: impl FnOnce(&mut Self)) {
        let state = self.blocks.as_ref().filter(|state| state.compares_handlers);
        let Some(captured) = state.and_then(|state| state.marks.hazards.captures(handler)) else {
            return write(self);
        };
        self.out.push("_$.handler(");
        write(self);
        // The render function and a number name the code, even across a hot update.
        self.state().handler_count += 1;
        let number = self.state().handler_count;
        self.out.push(&format!(",[_$r,{number}"));
        for name in captured {
            self.out.wrapped(",", self.tree.made_up(name, handler.span), "");
        }
        self.out.push("])");
    }
}

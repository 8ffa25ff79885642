//! What lets the runtime tell that a child component is given the same as last time.

use vuepeg_optimizer::BlockMark;
use vuepeg_render_tree::{ElementId, Expr};

use crate::generator::Generator;

impl<'a> Generator<'a, '_> {
    /// A component with slot content, or an element in the content of one that can be skipped.
    pub(super) fn compared_element(&mut self, id: ElementId, mark: BlockMark) {
        let outer = std::mem::replace(&mut self.state().marks_handlers, mark.compared);
        if mark.is_hooked {
            self.state().runtime.get_or_insert_default();
            self.out.push("_$.child(");
        }
        self.element(id);
        self.out.push(if mark.is_hooked { ")" } else { "" });
        self.state().marks_handlers = outer;
    }

    /// Writes the closure for `handler`, marked with what it captures if it is going to be compared.
    #[inline]
    pub(crate) fn closure(&mut self, handler: Expr<'a>, write: impl FnOnce(&mut Self)) {
        let state = self.blocks.as_ref().filter(|state| state.marks_handlers);
        let Some(captured) = state.and_then(|state| state.options.marks.captures.of(handler))
        else {
            return write(self);
        };
        self.out.push("_$.handler(");
        write(self);
        // The render function and a number name the code, even across a hot update.
        self.state().marked_handlers += 1;
        let number = self.state().marked_handlers;
        self.out.push(&format!(",[_$r,{number}"));
        for name in captured {
            self.out.wrapped(",", self.tree.made_up(name, handler.span), "");
        }
        self.out.push("])");
    }
}

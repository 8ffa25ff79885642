//! The edits that take the place of `with(this)`.

use std::collections::BTreeMap;
use std::ops::Range;

use vuepeg_js::is_global;

use crate::edit::{Edited, Editor};

/// How the code finds the component.
#[derive(Clone, Copy, Default)]
pub struct Context<'c> {
    /// The function is given `_c` and `_vm`, and has no `this`.
    pub functional: bool,
    /// Before 2.7.4, Vue calls the function of a functional template's static tree with `null` for `_c`.
    pub always_gives_c: bool,
    /// For a component with `<script setup>`: the kind of each binding, such as `setup-ref` or `props`.
    pub setup_bindings: Option<&'c BTreeMap<String, String>>,
    pub typescript: bool,
    /// Names that start with this are the module's own.
    pub own_prefix: Option<&'c str>,
}

/// Whether `v-model` calls a method of this name, which the context of a functional template lacks.
pub fn is_borrowed_from_parent(name: &str) -> bool {
    matches!(name, "$set" | "$forceUpdate")
}

/// Puts `_vm.` before the component's names in one function. Its methods are called in the order of the text.
pub struct Qualifier<'s, 'c> {
    editor: Editor<'s>,
    context: Context<'c>,
    /// The variables that hold the component and its setup state.
    vm: &'c str,
    setup: &'c str,
    /// How many `with` lie around the place that has been reached. An inline template has its own.
    depth: usize,
}

impl<'s, 'c> Qualifier<'s, 'c> {
    pub fn new(
        body: &'s str,
        context: Context<'c>,
        [vm, setup]: [&'c str; 2],
        tracks_origins: bool,
    ) -> Self {
        Self { editor: Editor::new(body, tracks_origins), context, vm, setup, depth: 0 }
    }

    pub fn finish(self) -> Edited {
        self.editor.finish()
    }

    /// Replaces `with(this){`. An inline template's function has a `this` even in a functional component.
    pub fn open(&mut self, head: Range<usize>) {
        let (vm, setup) = (self.vm, self.setup);
        self.depth += 1;
        let is_given = self.context.functional && head.start == 0;
        match (is_given, self.context.setup_bindings) {
            (true, _) if vm == "_vm" => self.editor.replace(head, &[]),
            (true, _) => self.editor.replace(head, &["var ", vm, "=_vm;"]),
            (false, None) => {
                self.editor.replace(head, &["var ", vm, "=this,_c=", vm, "._self._c;"])
            }
            (false, Some(_)) => self.editor.replace(
                head,
                &["var ", vm, "=this,_c=", vm, "._self._c,", setup, "=", vm, "._self._setupProxy;"],
            ),
        }
    }

    /// Removes the `}` of a `with`.
    pub fn close(&mut self, at: usize) {
        self.depth -= 1;
        self.editor.replace(at..at + 1, &[]);
    }

    #[inline]
    pub fn qualify(&mut self, name: &str, at: usize, is_shorthand: bool) {
        let functional = self.context.functional;
        let is_own = self.context.own_prefix.is_some_and(|prefix| name.starts_with(prefix));
        if is_global(name) || is_own || (functional && name == "_vm") {
            return;
        }
        let kind = self.context.setup_bindings.and_then(|kinds| kinds.get(name));
        let is_setup = !functional && kind.is_some_and(|kind| kind.starts_with("setup"));
        let owner = if is_setup { self.setup } else { self.vm };
        match is_shorthand {
            false if functional && self.depth == 1 && is_borrowed_from_parent(name) => {
                self.editor.replace(at..at, &[owner, ".parent."])
            }
            false => self.editor.replace(at..at, &[owner, "."]),
            // Unlike the shorthand, `__proto__: value` would set the prototype.
            true if name == "__proto__" => {
                self.editor.replace(at..at, &["[\"__proto__\"]: ", owner, "."])
            }
            true => self.editor.replace(at..at, &[name, ": ", owner, "."]),
        }
    }
}

//! A directive's argument and modifiers, as Vue keeps them.

use vuepeg_base::ecma;
use vuepeg_render_tree::{Naming, Tree};

pub(super) struct DirectiveParts<'a> {
    pub argument: Option<&'a str>,
    pub naming: Naming<'a>,
    /// Each once, in the order of an object's keys.
    pub modifiers: &'a [&'a str],
}

impl<'a> DirectiveParts<'a> {
    pub fn of(tree: &Tree<'a>, written: &vuepeg_ast::Directive<'a>) -> Self {
        let naming = match written.argument {
            Some(it) if it.is_dynamic => {
                Naming::Dynamic(tree.arena.alloc(tree.expression(it.name)))
            }
            _ => Naming::Argument,
        };
        let mut parts =
            Self { argument: written.argument.map(|it| it.name.text), naming, modifiers: &[] };
        if !written.modifiers.is_empty() {
            let mut modifiers: Vec<_> = written.modifiers.iter().map(|it| it.text).collect();
            ecma::assign_to_object(&mut modifiers, |modifier| *modifier);
            parts.modifiers = tree.arena.alloc_slice_copy(&modifiers);
        }
        parts
    }

    pub fn has_modifier(&self, name: &str) -> bool {
        self.modifiers.contains(&name)
    }
}

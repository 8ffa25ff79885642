//! Turns a template's syntax into its render tree, in Vue's order and with Vue's quirks.
//!
//! Each element is lowered as the parser closes it, so no whole syntax tree is built on the way.

mod attributes;
mod directives;
mod element;
mod entities;
mod expansion;
mod expression;
mod hook_calls;
mod hooks;
mod lowerer;
mod nesting;
mod scoped_slots;
mod text;
mod white_space;

use vuepeg_base::{Bump, Diagnostics, sort_by_number};
use vuepeg_render_tree::Tree;

pub use attributes::made_up_attribute;
pub use expansion::{MODEL_VALUE, expand_directives};
pub use expression::handler;
pub use hooks::{Hooks, Siblings, Stage};
use lowerer::Lowerer;
pub use lowerer::{LowerOptions, Whitespace};

/// Always gives a tree. Past a limit, the tree has no root.
pub fn lower<'a, 'l>(
    source: &'a str,
    arena: &'a Bump,
    options: &'l LowerOptions,
    hooks: Option<&'l mut dyn Hooks<'a>>,
    diagnostics: &'l mut Diagnostics,
) -> Tree<'a> {
    let mut lowerer = Lowerer::new(
        Tree::new(source, arena, options.parse.typescript),
        options,
        hooks,
        diagnostics,
    );
    vuepeg_parser::parse(source, 0..source.len(), arena, &options.parse, &mut lowerer);
    let Lowerer { mut tree, hooks, diagnostics, is_past_a_limit, .. } = lowerer;
    sort_by_number(&mut tree.corrections, |correction| correction.owner.into());
    if let Some(hooks) = hooks {
        hooks.finish(&mut tree, diagnostics);
    }
    if is_past_a_limit {
        tree.root = None;
    } else {
        expand_directives(&mut tree);
    }
    tree
}

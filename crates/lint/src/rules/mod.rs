//! The rules, each in a file named for its code, and the list of them.
//!
//! A rule warns of a template that has no one right reading, since the others are corrected. Where the fault lies in a
//! choice of the generator, the rule reads [`Context::progress`], and does not work the choice out again.

mod assignment_to_local;
mod block_closes_paragraph;
mod condense_changes_expression;
mod directive_on_template_or_slot;
mod filter_in_v_text_or_v_html;
mod handler_never_called;
mod loop_branch_not_flattened;
mod lost_blocks;
mod markup_lost_in_v_pre;
mod method_named_delete;
mod misspelled_directive;
mod misspelled_modifier;
mod model_on_plain_element;
mod nested_slot_scope_dropped;
mod once_still_updates;
mod scoped_slot_overwritten;
mod script_ends_early;
mod server_drops_binding;
mod this_in_callback;
mod undefined_name;

pub use lost_blocks::find_lost_blocks;
pub use script_ends_early::check as lint_blocks;
use vuepeg_base::{Diagnostics, Severity};

use crate::context::Context;
use crate::expressions::expressions;

/// Warnings are sorted by their place. Those that start at the same place keep the order of this list.
pub fn lint_template(cx: &Context, diagnostics: &mut Diagnostics) {
    let Some(root) = cx.tree.root else { return };
    let cx = &Context { facts: cx.facts.with_types(), ..*cx };

    // For each element, in the order of the source.
    let mut pending = vec![(root, false)];
    while let Some((id, in_static_v_pre)) = pending.pop()
        && !diagnostics.is_full(Severity::Warning)
    {
        let (element, progress) = (&cx.tree[id], cx.progress(id));
        let in_static_v_pre = in_static_v_pre || progress.hoisted && progress.pre;
        let first = pending.len();
        pending.extend(element.dependents().map(|next| (next, in_static_v_pre)));
        pending[first..].reverse();

        filter_in_v_text_or_v_html::check(cx, element, diagnostics);
        handler_never_called::check(cx, element, diagnostics);
        assignment_to_local::check(cx, id, diagnostics);
        directive_on_template_or_slot::check(element, diagnostics);
        markup_lost_in_v_pre::check(element, in_static_v_pre, diagnostics);
        loop_branch_not_flattened::check(cx, element, diagnostics);
        scoped_slot_overwritten::check(element, diagnostics);
        once_still_updates::check(cx, id, diagnostics);
        for attribute in element.attributes.iter().filter(|it| it.is_written && !element.verbatim) {
            misspelled_modifier::check(attribute, diagnostics);
            misspelled_directive::check(cx, attribute, diagnostics);
        }
        nested_slot_scope_dropped::check(cx, element, diagnostics);
        model_on_plain_element::check(element, diagnostics);
        server_drops_binding::check(cx, id, diagnostics);
        condense_changes_expression::check(cx, element, diagnostics);
    }

    block_closes_paragraph::check(cx, diagnostics);
    this_in_callback::add_fixes_to_corrections(cx, diagnostics);

    // For each expression that reaches the generated code.
    for expression in expressions(cx) {
        if diagnostics.is_full(Severity::Warning) {
            return;
        }
        method_named_delete::check(cx, &expression, diagnostics);
        this_in_callback::check(cx, &expression, diagnostics);
    }

    // Last, since it leaves out a name that another warning points at.
    undefined_name::check(cx, diagnostics);
}

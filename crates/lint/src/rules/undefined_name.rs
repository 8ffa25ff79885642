//! `{{ usre }}`: the template reads a name that its component does not have.

use vuepeg_base::{Cause, Code, Diagnostics, MAX_DIAGNOSTICS, Severity, Span};
use vuepeg_js::is_global;
use vuepeg_project::Assigned;

use crate::context::Context;
use crate::reads::{Read, Reads};
use crate::spelling::nearest;

#[rustfmt::skip]
const OBJECT_MEMBERS: &[&str] = &[
    "constructor", "hasOwnProperty", "isPrototypeOf", "propertyIsEnumerable", "toLocaleString", "toString", "valueOf",
];

#[rustfmt::skip]
const BROWSER_GLOBALS: &[&str] = &[
    "window", "document", "console", "alert", "confirm", "location", "history", "navigator", "localStorage",
    "sessionStorage", "setTimeout", "process", "event", "URL", "Promise", "Error", "Symbol", "globalThis",
];

/// What a functional template reads from, in place of a component.
const FUNCTIONAL_CONTEXT: [&str; 8] =
    ["props", "data", "children", "slots", "scopedSlots", "listeners", "injections", "parent"];

/// After one of these, the tree may have lost a loop or a slot, and its variables with it.
#[rustfmt::skip]
const SCOPE_ERRORS: [Code; 7] = [
    Code::UnclosedTag, Code::InvalidLoop, Code::InvalidParameters, Code::InvalidDynamicArgument, Code::MixedSlotSyntax,
    Code::SlotOutsideComponent, Code::AmbiguousDefaultSlot,
];

pub fn check(cx: &Context, diagnostics: &mut Diagnostics) {
    if diagnostics.iter().any(|it| SCOPE_ERRORS.contains(&it.code) || it.code.is_refusal())
        || !cx.functional && cx.component().is_none_or(|component| component.own.is_none())
    {
        return;
    }
    let Some(Reads { reads, assigned, exempt }) = Reads::of(cx) else { return };
    let (inline_templates, listeners) = (inline_templates(cx), cx.listener_spans());
    let is_in_inline_template = |span: Span| {
        let before = inline_templates.partition_point(|it| it.start <= span.start);
        inline_templates[..before].last().is_some_and(|it| span.start < it.end)
    };
    // Each of the later steps takes a pass over the template, so only so many names may get there.
    let mut allowance = 4 * MAX_DIAGNOSTICS;
    for read @ &Read { name, span, .. } in &reads {
        if name.starts_with(['$', '_'])
            || is_global(name)
            || OBJECT_MEMBERS.contains(&name)
            || exempt.contains(name)
            || is_in_inline_template(span)
            || diagnostics.is_silenced(Code::UndefinedName, span)
            || !is_missing(cx, name)
        {
            continue;
        }
        if allowance == 0 || diagnostics.is_full(Severity::Warning) {
            return;
        }
        allowance -= 1;
        // Another warning may have the cause, as where a filter was taken for a variable.
        let is_explained = diagnostics
            .iter()
            .any(|it| it.span.start == span.start && it.severity == Severity::Warning);
        let is_method = read.is_called || listeners.contains(&span);
        if !is_explained && let Some(cause) = cause(cx, read, is_method, assigned.contains(name)) {
            let meant = suggestion(cx, name, span).filter(|_| cause != Cause::NOT_REACTIVE);
            diagnostics.report_name(cause, span, name, meant);
        }
    }
}

fn is_missing(cx: &Context, name: &str) -> bool {
    match cx.functional {
        true => !FUNCTIONAL_CONTEXT.contains(&name),
        false => cx.component().is_some_and(|component| component.lacks(name)),
    }
}

/// `None` if some code assigns the name, so that the page may well be right.
fn cause<'a>(
    cx: &Context<'a, '_>,
    read: &Read<'a>,
    is_method: bool,
    is_assigned_here: bool,
) -> Option<Cause> {
    if cx.functional {
        return Some(Cause::NOT_IN_CONTEXT);
    }
    let own = cx.component()?.own.as_ref()?;
    // `this[key] = …` is taken to give data, and no methods.
    let may_give = |it: &&Assigned| it.names.contains(read.name) || it.is_open && !is_method;
    let assigners = Vec::from_iter(own.assigned.iter().filter(may_give));
    let assignments = assigners.iter().filter(|it| it.names.contains(read.name)).count()
        + usize::from(is_assigned_here);
    // Such as `$fetchState.pending`, or `ready` after `this.chart = …; this.ready = true`.
    let may_wait_for_it = |name: &str| {
        matches!(name, "$fetchState" | "$apollo" | "$asyncComputed")
            || name != read.name && assigners.iter().any(|it| it.names.contains(name))
    };
    match assignments {
        // Neither shows on the page, so neither needs to be reactive.
        1.. if read.is_in_handler || is_method => None,
        0 | 1 if !assigners.is_empty() && read.names_in_guards(cx).any(may_wait_for_it) => None,
        1.. => Some(Cause::NOT_REACTIVE),
        _ if BROWSER_GLOBALS.contains(&read.name) => Some(Cause::BROWSER_GLOBAL),
        _ => Some(Code::UndefinedName.into()),
    }
}

/// The name that may have been meant. There is none where `span` holds more than the name, which a fix would replace.
fn suggestion<'c>(cx: &Context<'_, 'c>, name: &str, span: Span) -> Option<&'c str> {
    let mut known: Vec<&str> = match cx.component() {
        Some(component) if !cx.functional => component.declared().collect(),
        _ => FUNCTIONAL_CONTEXT.into(),
    };
    known.retain(|name| name.chars().all(|it| it.is_alphanumeric() || it == '_' || it == '$'));
    cx.locals_at(span).for_each(|local| known.push(local));
    nearest(name, known.into_iter()).filter(|_| cx.source(span).text == name)
}

/// The content of the outermost ones, in order. It reads the names of another component.
fn inline_templates(cx: &Context) -> Vec<Span> {
    let elements = cx.tree.elements.iter().filter(|it| it.inline_template);
    let mut spans = Vec::from_iter(elements.map(|it| Span { start: it.start_tag_end, ..it.span }));
    spans.dedup_by(|inner, outer| inner.end <= outer.end);
    spans
}

//! Names that a template reads, and that its component does not have.

use vuepeg_base::{Cause, Code, MAX_DIAGNOSTICS, Severity, Span, WordSet};
use vuepeg_js::is_global;
use vuepeg_project::Assigned;

use super::linter::Linter;
use super::uses::{Use, Uses};
use crate::spelling::nearest;

#[rustfmt::skip]
static OF_EVERY_OBJECT: WordSet = WordSet::new(&[
    "constructor", "hasOwnProperty", "isPrototypeOf", "propertyIsEnumerable", "toLocaleString", "toString", "valueOf",
]);

#[rustfmt::skip]
static OF_BROWSERS: WordSet = WordSet::new(&[
    "window", "document", "console", "alert", "confirm", "location", "history", "navigator", "localStorage",
    "sessionStorage", "setTimeout", "process", "event", "URL", "Promise", "Error", "Symbol", "globalThis",
]);

const OF_CONTEXTS: [&str; 8] =
    ["props", "data", "children", "slots", "scopedSlots", "listeners", "injections", "parent"];

/// After one of these, the tree may have lost a loop or a slot, and its variables with it.
#[rustfmt::skip]
const SCOPE_ERRORS: [Code; 7] = [
    Code::UnclosedTag, Code::InvalidLoop, Code::InvalidParameters, Code::InvalidDynamicArgument, Code::MixedSlotSyntax,
    Code::SlotOutsideComponent, Code::AmbiguousDefaultSlot,
];

impl<'a> Linter<'a, '_> {
    pub(crate) fn undefined_names(&mut self) {
        let is_unsound = self
            .diagnostics
            .iter()
            .any(|it| SCOPE_ERRORS.contains(&it.code) || it.code.is_refusal());
        if is_unsound || !self.functional && self.scope().is_none_or(|scope| scope.own.is_none()) {
            return;
        }
        let Some(Uses { reads, assigned, exempt }) = self.uses() else { return };
        let inline_templates = self.inline_templates();
        let is_childs = |span: Span| {
            let before =
                &inline_templates[..inline_templates.partition_point(|it| it.start <= span.start)];
            before.last().is_some_and(|it| span.start < it.end)
        };
        // Each of the later steps takes a pass over the template, so only so many names may get there.
        let mut allowance = 4 * MAX_DIAGNOSTICS;
        for read @ &Use { name, span, .. } in &reads {
            let is_anyones = name.starts_with(['$', '_'])
                || is_global(name)
                || OF_EVERY_OBJECT.contains(name.as_bytes());
            if is_anyones
                || exempt.contains(name)
                || is_childs(span)
                || self.diagnostics.is_silenced(Code::UndefinedName, span)
                || !self.lacks(name)
            {
                continue;
            }
            if allowance == 0 || self.is_done() {
                return;
            }
            allowance -= 1;
            // Another warning may have the cause, as where a filter was taken for a variable.
            let is_explained = self
                .diagnostics
                .iter()
                .any(|it| it.span.start == span.start && it.severity == Severity::Warning);
            if let Some(cause) = self.cause(read, assigned.contains(name)).filter(|_| !is_explained)
            {
                let meant = self.meant(name, span).filter(|_| cause != Cause::NOT_REACTIVE);
                self.diagnostics.report_name(cause, span, name, meant.as_deref());
            }
        }
    }

    fn lacks(&self, name: &str) -> bool {
        match self.functional {
            true => !OF_CONTEXTS.contains(&name),
            false => self.scope().is_some_and(|scope| scope.lacks(name)),
        }
    }

    /// `None` if the name is assigned, and the page may well be right.
    fn cause(&self, read: &Use<'a>, is_assigned_here: bool) -> Option<Cause> {
        if self.functional {
            return Some(Cause::NOT_IN_CONTEXT);
        }
        let own = self.scope()?.own.as_ref()?;
        // `this[key] = …` is taken to give data, and no methods.
        let is_method = read.is_called || self.listener_spans().binary_search(&read.span).is_ok();
        let may_give = |it: &&Assigned| it.names.contains(read.name) || it.is_open && !is_method;
        let assigners = Vec::from_iter(own.assigned.iter().filter(may_give));
        let places = assigners.iter().filter(|it| it.names.contains(read.name)).count()
            + usize::from(is_assigned_here);
        // Such as `$fetchState.pending`, or `ready` after `this.chart = …; this.ready = true`.
        let may_wait_for_it = |name: &str| {
            matches!(name, "$fetchState" | "$apollo" | "$asyncComputed")
                || name != read.name && assigners.iter().any(|it| it.names.contains(name))
        };
        match places {
            // Neither shows on the page.
            1.. if read.is_in_handler || is_method => None,
            0 | 1 if !assigners.is_empty() && self.deciding(read).any(may_wait_for_it) => None,
            1.. => Some(Cause::NOT_REACTIVE),
            _ if OF_BROWSERS.contains(read.name.as_bytes()) => Some(Cause::BROWSER_GLOBAL),
            _ => Some(Code::UndefinedName.into()),
        }
    }

    /// `None` too if the name is not there as it stands, so that nothing could take its place.
    fn meant(&self, name: &str, span: Span) -> Option<String> {
        let mut known: Vec<&str> = match self.scope() {
            Some(scope) if !self.functional => scope.declared().collect(),
            _ => OF_CONTEXTS.into(),
        };
        known.retain(|name| name.chars().all(|it| it.is_alphanumeric() || it == '_' || it == '$'));
        self.locals_at(span).for_each(|local| known.push(local));
        nearest(name, known.into_iter()).filter(|_| self.source(span) == name).map(String::from)
    }

    /// The content of the outermost ones, in order. It reads the names of another component.
    fn inline_templates(&self) -> Vec<Span> {
        let elements = self.tree.elements.iter().filter(|it| it.inline_template);
        let mut spans =
            Vec::from_iter(elements.map(|it| Span { start: it.start_tag_end, ..it.span }));
        spans.dedup_by(|inner, outer| inner.end <= outer.end);
        spans
    }
}

//! `@click="this.save()"`: in a handler or a functional template, `this` is not the component.

use vuepeg_base::{Cause, Code, Diagnostics, Rewrite, Severity, Snippet, Span};
use vuepeg_js::{This, is_global};

use crate::context::Context;
use crate::expressions::Expression;

pub fn check<'a>(cx: &Context<'a, '_>, expression: &Expression<'a>, diagnostics: &mut Diagnostics) {
    for this in expression.each_this(cx) {
        let is_handler = this.is_in_function
            || expression.generated.snippet().is_written() && expression.is_in_handler();
        let place = match (cx.functional, is_handler) {
            // A function that is given as a prop gets whatever `this` its caller likes.
            _ if this.is_in_function && !expression.is_listener => continue,
            (true, _) => "a functional template",
            (false, true) => "a handler",
            (false, false) => continue,
        };
        let span = expression.code.span_of(this.range.clone());
        if !diagnostics.is_full(Severity::Warning)
            && let Some(added) = diagnostics.add(Cause::THIS_IS_NOT_THE_COMPONENT, span, place)
        {
            added.rewrite = without_this(cx, expression.code, &this, is_handler);
        }
    }
}

/// In a loop or a slot, the generator corrects `this`. Only the linter knows whether it can be left out there.
pub fn add_fixes_to_corrections(cx: &Context, diagnostics: &mut Diagnostics) {
    for (code, this) in &cx.generated.corrected_this {
        let (span, rewrite) =
            (code.span_of(this.range.clone()), without_this(cx, *code, this, false));
        if let Some(correction) = diagnostics.correction_mut(Code::ThisInCallback, span) {
            correction.rewrite = rewrite;
        }
    }
}

/// The fix that makes `name` of `this.name`.
fn without_this(cx: &Context, code: Snippet, this: &This, is_handler: bool) -> Option<Rewrite> {
    let member = code.part(this.member.clone().filter(|_| this.can_go && !cx.functional)?);
    let span = Span { end: member.span.start, ..code.span_of(this.range.clone()) };
    let (name, removed) = (member.text, cx.source(span).text);
    // Alone, these would mean something else.
    if is_global(name)
        || matches!(name, "$event" | "eval")
        || cx.locals_at(span).any(|local| local == name)
    {
        return None;
    }
    let may_mean_element = is_handler && this.may_mean_element;
    let is_certain = name.starts_with('$')
        || !may_mean_element && !cx.component().is_some_and(|component| component.lacks(name));
    let is_plain = matches!(removed, "this." | "this?.");
    let title = format!("Remove `{}`", if is_plain { removed } else { "this." });
    Some(Rewrite { span, text: String::new(), title, is_certain: is_certain && is_plain })
}

//! `@click.prevnet`: Vue ignores a modifier that it does not know.

use vuepeg_ast::DirectiveKind;
use vuepeg_base::{Code, Diagnostics};
use vuepeg_render_tree::{Attribute, BuiltIn};

use crate::spelling::nearest;

#[rustfmt::skip]
const LISTENER_MODIFIERS: [&str; 15] = [
    "stop", "prevent", "self", "capture", "once", "passive", "native", "exact", "ctrl", "shift", "alt", "meta", "left",
    "middle", "right",
];

/// On any other event a modifier may name a key, and a project can name keys as it likes.
#[rustfmt::skip]
const EVENTS_WITHOUT_KEYS: &[&str] = &[
    "click", "dblclick", "auxclick", "contextmenu", "wheel", "scroll", "submit", "reset", "input", "change", "focus",
    "blur", "focusin", "focusout", "paste", "copy", "cut", "drop", "select", "load", "error",
];

pub fn check(attribute: &Attribute, diagnostics: &mut Diagnostics) {
    let Some(directive) = attribute.directive.filter(|it| !it.modifiers.is_empty()) else { return };
    let event = directive.argument.filter(|it| !it.is_dynamic).map_or("", |it| it.name.text);
    let has_no_key = EVENTS_WITHOUT_KEYS.contains(&event)
        || ["mouse", "pointer", "touch", "drag"].iter().any(|it| event.starts_with(it));
    let known: &[&str] = match (directive.kind, BuiltIn::of(directive.name)) {
        (DirectiveKind::On, _) if has_no_key => &LISTENER_MODIFIERS,
        (DirectiveKind::Bind, _) => &["sync", "prop", "camel"],
        (_, Some(BuiltIn::Model)) => &["lazy", "number", "trim"],
        _ => return,
    };
    for modifier in directive.modifiers.iter().filter(|it| !known.contains(&it.text)) {
        let (name, mut known) = (modifier.text, known.iter().copied());
        // A modifier may also be too long, as `.preventDefault` is.
        let meant = nearest(name, known.clone())
            .or_else(|| known.find(|it| it.len() > 3 && name.starts_with(it)));
        if meant.is_some() {
            diagnostics.report_name(Code::MisspelledModifier, modifier.span, name, meant);
        }
    }
}

//! Directives and modifiers that are a slip away from Vue's own. Vue takes them for the author's.

use vuepeg_ast::{Directive, DirectiveKind};
use vuepeg_base::{Code, Span, WordSet};
use vuepeg_render_tree::{Attribute, Element};

use super::linter::Linter;
use crate::spelling::nearest;

#[rustfmt::skip]
const DIRECTIVES: [&str; 14] =
    ["if", "else", "else-if", "for", "show", "model", "text", "html", "bind", "on", "once", "slot", "pre", "cloak"];

/// Each is a slip away from one of Vue's, and a likely name for a directive too.
const WORDS: [&str; 10] = ["mode", "one", "tex", "ext", "bin", "lot", "how", "per", "no", "off"];

#[rustfmt::skip]
const OF_LISTENERS: [&str; 15] = [
    "stop", "prevent", "self", "capture", "once", "passive", "native", "exact", "ctrl", "shift", "alt", "meta", "left",
    "middle", "right",
];

/// On any other event a modifier may name a key, and a project can name keys as it likes.
#[rustfmt::skip]
static WITHOUT_KEYS: WordSet = WordSet::new(&[
    "click", "dblclick", "auxclick", "contextmenu", "wheel", "scroll", "submit", "reset", "input", "change", "focus",
    "blur", "focusin", "focusout", "paste", "copy", "cut", "drop", "select", "load", "error",
]);

impl<'a> Linter<'a, '_> {
    pub(crate) fn misspellings(&mut self, element: &Element<'a>) {
        for attribute in element.attributes.iter().filter(|it| it.is_written && !element.verbatim) {
            let Some(directive) = attribute.directive else { continue };
            self.misspelled_modifiers(directive);
            if directive.kind == DirectiveKind::Other && !DIRECTIVES.contains(&directive.name) {
                self.misspelled_directive(attribute, directive.name);
            }
        }
    }

    fn misspelled_directive(&mut self, attribute: &Attribute, name: &str) {
        let meant = match &*name.to_ascii_lowercase() {
            "elif" | "elsif" | "else_if" | "if-else" | "ifelse" => Some("else-if"),
            name if WORDS.contains(&name) => None,
            name => DIRECTIVES.into_iter().find(|known| is_slip(name, known)),
        };
        if let Some(meant) = meant
            && !self.scope().is_some_and(|scope| scope.has_directive(name))
        {
            let (written, start) = (format!("v-{name}"), attribute.span.start as usize);
            let span = Span::new(start, start + written.len());
            self.diagnostics.report_name(
                Code::MisspelledDirective.into(),
                span,
                &written,
                Some(&format!("v-{meant}")),
            );
        }
    }

    fn misspelled_modifiers(&mut self, directive: &Directive) {
        let event = directive.argument.filter(|it| !it.is_dynamic).map_or("", |it| it.name.text);
        let has_no_key = || {
            WITHOUT_KEYS.contains(event.as_bytes())
                || ["mouse", "pointer", "touch", "drag"].iter().any(|it| event.starts_with(it))
        };
        let known: &[&str] = match directive.kind {
            _ if directive.modifiers.is_empty() => return,
            DirectiveKind::On if has_no_key() => &OF_LISTENERS,
            DirectiveKind::Bind => &["sync", "prop", "camel"],
            DirectiveKind::Other if directive.name == "model" => &["lazy", "number", "trim"],
            _ => return,
        };
        for modifier in directive.modifiers.iter().filter(|it| !known.contains(&it.text)) {
            // Such as `.preventDefault`.
            let lengthened =
                || known.iter().copied().find(|it| it.len() > 3 && modifier.text.starts_with(it));
            if let Some(meant) = nearest(modifier.text, known.iter().copied()).or_else(lengthened) {
                self.diagnostics.report_name(
                    Code::MisspelledModifier.into(),
                    modifier.span,
                    modifier.text,
                    Some(meant),
                );
            }
        }
    }
}

/// Whether two letters are swapped, one is doubled or left out, or only the letter case differs. Changing or adding a
/// letter makes other words, such as `modal` and `form`.
fn is_slip(name: &str, known: &str) -> bool {
    let (name, known) = (name.as_bytes(), known.as_bytes());
    let same = name.iter().zip(known).take_while(|(a, b)| a == b).count();
    match (&name[same..], &known[same..]) {
        ([], []) => true,
        ([a, b, rest @ ..], [c, d, known_rest @ ..]) if (a, b, rest) == (d, c, known_rest) => true,
        (rest, [_, known_rest @ ..]) if rest == known_rest => known.len() > 3,
        ([extra, rest @ ..], known_rest) => {
            rest == known_rest && name[..same].last() == Some(extra)
        }
        _ => false,
    }
}

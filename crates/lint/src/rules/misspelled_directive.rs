//! `v-esle`: Vue takes a misspelled directive of its own for a custom one.

use vuepeg_ast::DirectiveKind;
use vuepeg_base::{Code, Diagnostics, Span};
use vuepeg_render_tree::{Attribute, BuiltIn};

use crate::context::Context;

/// Each is a slip away from one of Vue's, and a likely name for a custom directive too.
const WORDS: [&str; 10] = ["mode", "one", "tex", "ext", "bin", "lot", "how", "per", "no", "off"];

pub fn check(cx: &Context, attribute: &Attribute, diagnostics: &mut Diagnostics) {
    let name = match attribute.directive {
        Some(it) if it.kind == DirectiveKind::Other && BuiltIn::of(it.name).is_none() => it.name,
        _ => return,
    };
    let meant = match &*name.to_ascii_lowercase() {
        "elif" | "elsif" | "else_if" | "if-else" | "ifelse" => Some("else-if"),
        name if WORDS.contains(&name) => None,
        name => BuiltIn::NAMES.iter().copied().find(|known| is_slip(name, known)),
    };
    if let Some(meant) = meant
        && !cx.component().is_some_and(|component| component.has_directive(name))
    {
        let (written, meant) = (format!("v-{name}"), format!("v-{meant}"));
        let span = Span { end: attribute.span.start + written.len() as u32, ..attribute.span };
        diagnostics.report_name(Code::MisspelledDirective, span, &written, Some(&meant));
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

//! The list of switches: syntax that Vue 2 lacks. The Rust option, the command's flag and the
//! JavaScript option all follow from it. docs/extending.md shows how to add one.

mod model_arg;
mod same_name;
mod switch;
mod tag_comments;

use std::str::FromStr;

pub use switch::Syntax;
use switch::{Action, Site};
use vuepeg_ast::{Attribute, DirectiveKind};
use vuepeg_base::{Bump, Code, Diagnostics, ElementKind, Span, TagFacts};

/// An attribute passes through them in this order.
const SWITCHES: &[Syntax] = &[
    // One to a line.
    same_name::SWITCH,
    model_arg::SWITCH,
    tag_comments::SWITCH,
];

impl Syntax {
    /// Every switch.
    pub fn all() -> impl Iterator<Item = Syntax> {
        SWITCHES.iter().copied()
    }
}

impl FromStr for Syntax {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        Self::all().find(|known| known.name == name).ok_or_else(|| {
            let names: Vec<_> = Self::all().map(Self::name).collect();
            format!("`syntax` has no `{name}`. Choose from: {}", names.join(", "))
        })
    }
}

/// In the list's order, whichever order the user gave.
fn actions(on: &[Syntax]) -> impl Iterator<Item = Action> {
    Syntax::all().filter(|switch| on.contains(switch)).map(|switch| switch.action)
}

/// The callback for [`vuepeg_grammar::Markup::next`].
pub fn skip_in_tag(
    on: &[Syntax],
    source: &str,
    at: usize,
    diagnostics: &mut Diagnostics,
) -> Option<usize> {
    actions(on).find_map(|action| {
        let Action::SkipInTag(skip) = action else { return None };
        match skip(&source[at..]) {
            Ok(length) => (length > 0).then_some(at + length),
            Err((range, message)) => {
                let span = Span::new(at + range.start, at + range.end);
                diagnostics.report(Code::SyntaxMisuse, span, message);
                None
            }
        }
    })
}

/// Respells the attributes of a `<tag>` as Vue 2 would have them.
pub fn respell<'a>(
    on: &[Syntax],
    arena: &'a Bump,
    tag: &str,
    attributes: &mut Vec<Attribute<'a>>,
    diagnostics: &mut Diagnostics,
) {
    let has_is = attributes.iter().any(|attribute| match attribute.directive {
        Some(it) if it.kind == DirectiveKind::Bind => it.static_argument() == Some("is"),
        _ => attribute.name.text == "is",
    });
    let on_component = has_is || TagFacts::of(tag).kind() == ElementKind::Component;
    for action in actions(on) {
        let Action::RewriteAttribute(rewrite) = action else { continue };
        attributes.retain_mut(|attribute| {
            match rewrite(&Site { arena, on_component }, attribute) {
                Ok(None) => true,
                Ok(Some((name, value))) => {
                    *attribute =
                        crate::attribute::attribute(arena, name, Some(value), attribute.span);
                    true
                }
                Err(reason) => {
                    let message = format!("`{}` {reason}", attribute.name.text);
                    diagnostics.report(Code::SyntaxMisuse, attribute.span, &message);
                    false
                }
            }
        });
    }
}

//! Entities and interpolations.

use std::ops::Range;

use vuepeg_ast::Interpolation;
use vuepeg_base::{Bump, Snippet};
use vuepeg_grammar::{DELIMITERS, interpolations, text_entities};

use crate::options::ParseOptions;
use crate::values::with_filters;

pub enum TextPart<'a> {
    Text(Snippet<'a>),
    Interpolation(Interpolation<'a>),
}

/// `parent` is the tag around the text.
#[inline]
pub fn decode_text<'a>(arena: &'a Bump, text: Snippet<'a>, parent: &str) -> Snippet<'a> {
    match text_entities(text.text) {
        Some(entities) if !matches!(parent, "script" | "style") => decode(arena, text, entities),
        _ => text,
    }
}

pub(crate) fn decode<'a>(
    arena: &'a Bump,
    text: Snippet<'a>,
    entities: impl Iterator<Item = Range<usize>>,
) -> Snippet<'a> {
    text.rewrite(arena, entities.map(|it| (it.clone(), htmlize::unescape(&text.text[it]))))
}

/// Gives `add` each interpolation and the text around it, or nothing if there is no interpolation.
#[inline]
pub fn split_text<'a>(
    arena: &'a Bump,
    text: Snippet<'a>,
    options: &ParseOptions,
    mut add: impl FnMut(TextPart<'a>),
) {
    let (open, close) = options.delimiters.unwrap_or(DELIMITERS);
    let mut read = 0;
    interpolations(text.text, options.delimiters, |inner| {
        let whole = inner.start - open.len()..inner.end + close.len();
        if read < whole.start {
            add(TextPart::Text(text.part(read..whole.start)));
        }
        read = whole.end;
        let expression = with_filters(arena, text.part(inner).trim());
        add(TextPart::Interpolation(Interpolation::new(expression, text.span_of(whole))));
    });
    if (1..text.text.len()).contains(&read) {
        add(TextPart::Text(text.part(read..text.text.len())));
    }
}

#[inline]
pub fn has_interpolation(text: &str, options: &ParseOptions) -> bool {
    let mut found = false;
    interpolations(text, options.delimiters, |_| found = true);
    found
}

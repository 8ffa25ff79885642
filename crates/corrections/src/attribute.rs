//! Entities in a static attribute. Vue decodes five of them, and HTML all.

use std::ops::Range;

use vuepeg_base::{Bump, Snippet};
use vuepeg_grammar::text_entities;

use crate::expression::decode;

/// The value as HTML reads it.
pub fn decode_attribute<'a>(arena: &'a Bump, written: Snippet<'a>) -> Snippet<'a> {
    decode(arena, written, &mut entities(written.text))
}

/// The entities that HTML decodes, and that are still in the value as Vue reads it.
pub fn undecoded_entities<'a>(written: Snippet<'a>, by_vue: Snippet<'a>) -> Vec<Snippet<'a>> {
    let left = text_entities(by_vue.text)
        .into_iter()
        .flatten()
        .map(|it| by_vue.span_of(it.start..it.start + 1));
    // The `&` that Vue has made of an `&amp;` is longer in the source.
    let left =
        Vec::from_iter(left.filter(|ampersand| ampersand.range().len() == 1).map(|it| it.start));
    let all = entities(written.text).map(|range| written.part(range));
    all.filter(|entity| left.binary_search(&entity.span.start).is_ok()).collect()
}

fn entities(value: &str) -> impl Iterator<Item = Range<usize>> {
    let (mut read, mut is_in_query) = (0, false);
    text_entities(value).into_iter().flatten().filter(move |range| {
        let before = &value[std::mem::replace(&mut read, range.end)..range.start];
        let last_sign = before.bytes().rfind(|&it| it == b'?' || it.is_ascii_whitespace());
        is_in_query = last_sign.map_or(is_in_query, |sign| sign == b'?');
        let entity = &value[range.clone()];
        // HTML spares `&copy=1`. It would break `?a=1&copy_id=2`, which works with Vue's compiler.
        let is_parameter = is_in_query || value[range.end..].starts_with('=');
        (entity.ends_with(';') || entity.starts_with("&#") || !is_parameter)
            && htmlize::unescape_attribute(entity) != entity
    })
}

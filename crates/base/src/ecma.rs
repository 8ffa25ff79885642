//! JavaScript's ways with strings and objects, which equal output depends on.

use std::borrow::Cow;
use std::ops::Range;

use rustc_hash::FxHashMap;

use crate::sorting::sort_by_number;

/// As `\s` and `trim()` have it.
#[inline]
pub fn is_space(character: char) -> bool {
    match character {
        ' ' | '\t'..='\r' | '\u{feff}' => true,
        '\0'..='\u{9f}' => false,
        _ => character.is_whitespace(),
    }
}

#[inline]
pub fn trim(text: &str) -> &str {
    if is_trimmed_ascii(text) { text } else { &text[trimmed_range(text)] }
}

#[inline]
pub(crate) fn is_trimmed_ascii(text: &str) -> bool {
    matches!(text.as_bytes(), [b'!'..=b'~'] | [b'!'..=b'~', .., b'!'..=b'~'])
}

pub(crate) fn trimmed_range(text: &str) -> Range<usize> {
    // The byte-wise trims are much the quicker, and mostly leave nothing to do.
    let rest = text.trim_ascii_start().trim_start_matches(is_space);
    let start = text.len() - rest.len();
    start..start + rest.trim_ascii_end().trim_end_matches(is_space).len()
}

fn is_word(character: char) -> bool {
    character.is_ascii_alphanumeric() || character == '_'
}

/// `a-b` to `aB`.
pub fn camelize(name: &str) -> Cow<'_, str> {
    if !name.contains('-') {
        return name.into();
    }
    let mut camel = String::with_capacity(name.len());
    let mut characters = name.chars().peekable();
    while let Some(character) = characters.next() {
        let initial = characters.next_if(|&next| character == '-' && is_word(next));
        camel.push(initial.map_or(character, |initial| initial.to_ascii_uppercase()));
    }
    camel.into()
}

/// `aB` to `a-b`.
pub fn hyphenate(name: &str) -> String {
    let mut hyphenated = String::with_capacity(name.len() + 4);
    for character in name.chars() {
        if character.is_ascii_uppercase() && hyphenated.ends_with(is_word) {
            hyphenated.push('-');
        }
        hyphenated.push(character);
    }
    hyphenated.to_lowercase()
}

const WORD: u8 = 1;
const ESCAPED: u8 = 2;
const APOSTROPHE: u8 = 4;

/// By byte. Most of a template passes through it, and comparisons would add nearly 3% to the work of `compile`.
const BYTE_KINDS: [u8; 256] = {
    let (mut kinds, mut byte) = ([0; 256], 0u8);
    while byte.is_ascii() {
        kinds[byte as usize] = match byte {
            b'a'..=b'z' | b'A'..=b'Z' | b'0'..=b'9' | b'_' | b'$' => WORD,
            ..b' ' | b'"' | b'\\' => ESCAPED,
            b'\'' => APOSTROPHE,
            _ => 0,
        };
        byte += 1;
    }
    kinds
};

#[inline]
fn byte_kinds(bytes: &[u8]) -> u8 {
    bytes.iter().fold(0, |kinds, &byte| kinds | BYTE_KINDS[usize::from(byte)])
}

#[inline]
pub fn is_word_byte(byte: u8) -> bool {
    byte_kinds(&[byte]) == WORD
}

/// Whether `JSON.stringify` would escape some of `text`.
#[inline]
pub fn needs_escapes(text: &str) -> bool {
    byte_kinds(text.as_bytes()) & ESCAPED != 0
}

/// Whether the text, as it is, can't stand between quotes of both kinds.
#[inline]
pub fn breaks_quotes(text: &str) -> bool {
    byte_kinds(text.as_bytes()) & (ESCAPED | APOSTROPHE) != 0
}

/// Appends what `JSON.stringify` gives for `text`.
pub fn push_quoted(out: &mut String, text: &str) {
    out.push('"');
    push_escaped(out, text);
    out.push('"');
}

/// [`push_quoted`] without the quotes.
pub fn push_escaped(out: &mut String, text: &str) {
    let mut rest = text;
    while let Some(at) = rest.bytes().position(|byte| byte_kinds(&[byte]) == ESCAPED) {
        out.push_str(&rest[..at]);
        match rest.as_bytes()[at] {
            b'\n' => out.push_str("\\n"),
            b'"' => out.push_str("\\\""),
            b'\\' => out.push_str("\\\\"),
            b'\t' => out.push_str("\\t"),
            b'\r' => out.push_str("\\r"),
            0x08 => out.push_str("\\b"),
            0x0c => out.push_str("\\f"),
            control => out.push_str(&format!("\\u{control:04x}")),
        }
        rest = &rest[at + 1..];
    }
    out.push_str(rest);
}

pub fn quoted(text: &str) -> String {
    let mut out = String::new();
    push_quoted(&mut out, text);
    out
}

/// What is between the quotes, if the code is one string literal.
pub fn between_quotes(code: &str) -> Option<&str> {
    let quote = code.chars().next().filter(|first| matches!(first, '"' | '\''))?;
    let inner = code[1..].strip_suffix(quote)?;
    let mut characters = inner.chars();
    while let Some(character) = characters.next() {
        let is_line_break = |escaped| matches!(escaped, '\n' | '\r' | '\u{2028}' | '\u{2029}');
        if character == quote || character == '\\' && characters.next().is_none_or(is_line_break) {
            return None;
        }
    }
    Some(inner)
}

fn array_index(key: &str) -> Option<u32> {
    let canonical = key == "0" || matches!(key.as_bytes().first(), Some(b'1'..=b'9'));
    canonical.then(|| key.parse().ok()).flatten().filter(|&index| index != u32::MAX)
}

/// Sorts `items` as an object lists its keys: integers first, then the rest as they first came.
/// Items with one key end up side by side, in the order they had.
pub fn sort_as_object_keys<'k, T>(items: &mut [T], key: impl Fn(&T) -> &'k str) {
    let is_new_word = |at: usize| {
        let name = key(&items[at]);
        array_index(name).is_none() && items[..at].iter().all(|earlier| key(earlier) != name)
    };
    if items.len() <= 16 && (0..items.len()).all(is_new_word) {
        return;
    }
    let mut ranks = FxHashMap::default();
    for (position, item) in items.iter().enumerate() {
        // An index comes before every other key.
        let rank = array_index(key(item)).map_or((1 << 32) + position as u64, u64::from);
        ranks.entry(key(item)).or_insert(rank);
    }
    sort_by_number(items, |item| ranks[key(item)]);
}

/// Leaves what assigning each item to an object would: a key's last item, in its first one's place.
pub fn assign_to_object<'k, T: Copy>(items: &mut Vec<T>, key: impl Fn(&T) -> &'k str) {
    sort_as_object_keys(items, &key);
    items.dedup_by(|later, kept| {
        let same = key(later) == key(kept);
        if same {
            *kept = *later;
        }
        same
    });
}

//! Text that can't steer a terminal.

use std::borrow::Cow;

/// `text` on one line, with a sign such as `␛` for each control character.
pub fn printable(text: &str) -> Cow<'_, str> {
    with_signs(text, &[])
}

/// The same, but tabs and line endings stay.
pub fn printable_lines(text: &str) -> Cow<'_, str> {
    with_signs(text, &["\t", "\n", "\r\n"])
}

fn with_signs<'t>(text: &'t str, kept: &[&str]) -> Cow<'t, str> {
    let is_unsafe = |it: char| it.is_control() || matches!(it, '\u{2028}' | '\u{2029}');
    let (mut signed, mut copied) = (String::new(), 0);
    for (at, found) in text.match_indices(is_unsafe) {
        if !kept.iter().any(|it| text[at..].starts_with(it)) {
            let picture = char::from_u32(0x2400 + u32::from(found.as_bytes()[0]));
            signed.push_str(&text[copied..at]);
            signed.push(picture.filter(|_| found < " ").unwrap_or(char::REPLACEMENT_CHARACTER));
            copied = at + found.len();
        }
    }
    if copied == 0 { text.into() } else { (signed + &text[copied..]).into() }
}

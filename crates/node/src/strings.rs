//! Strings on their way into and out of JavaScript.

use encoding_rs::mem::{convert_utf16_to_str, convert_utf16_to_str_partial};
use napi::{Env, JsString, Result};

/// A lone surrogate becomes U+FFFD. V8 copies UTF-16 out much faster than it encodes UTF-8.
pub fn text(string: JsString) -> Result<String> {
    let units = string.into_utf16()?;
    let units = units.strip_suffix(&[0]).unwrap_or(&units); // napi keeps the C terminator.
    // Most templates are ASCII, and fit at the first go.
    let mut text = "\0".repeat(units.len());
    let (read, mut length) = convert_utf16_to_str_partial(units, &mut text);
    if read < units.len() {
        text += &"\0".repeat((units.len() - read) * 3);
        length += convert_utf16_to_str(&units[read..], &mut text[length..]);
    }
    text.truncate(length);
    Ok(text)
}

/// V8 copies Latin-1 far sooner than it decodes UTF-8, and most code is ASCII.
pub fn js_string<'env>(env: &'env Env, text: &str) -> Result<JsString<'env>> {
    if text.is_ascii() {
        env.create_string_latin1(text.as_bytes())
    } else {
        env.create_string(text)
    }
}

//! Values on their way into and out of JavaScript.

use napi::{Error, JsString, Result};
use serde::Serialize;

/// A lone surrogate becomes U+FFFD. V8 copies UTF-16 out much faster than it encodes UTF-8.
pub fn text(string: JsString) -> Result<String> {
    let units = string.into_utf16()?;
    let units = units.strip_suffix(&[0]).unwrap_or(&units); // napi keeps the C terminator.
    let mut text = "\0".repeat(units.len() * 3);
    let length = encoding_rs::mem::convert_utf16_to_str(units, &mut text);
    text.truncate(length);
    Ok(text)
}

pub fn json(value: &impl Serialize) -> Result<String> {
    serde_json::to_string(value).map_err(|error| Error::from_reason(error.to_string()))
}

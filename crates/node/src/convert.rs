//! Values on their way into and out of JavaScript.

use encoding_rs::mem::{convert_utf16_to_str, convert_utf16_to_str_partial};
use napi::{Env, Error, JsString, JsTypeError, Result};
use serde::Serialize;
use serde::de::DeserializeOwned;
use vuepeg::Options;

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

/// Reads options from JSON. A wrong one is a `TypeError` that names it.
pub fn options<T: DeserializeOwned + Default>(env: &Env, encoded: Option<String>) -> Result<T> {
    let Some(encoded) = encoded else { return Ok(T::default()) };
    // Keeping track of the path costs, so that waits for a second reading.
    serde_json::from_str(&encoded).or_else(|_| {
        let mut reader = serde_json::Deserializer::from_str(&encoded);
        serde_path_to_error::deserialize(&mut reader).map_err(|error| {
            let reason = error.inner().to_string();
            let reason = reason.rsplit_once(" at line ").map_or(&*reason, |(words, _)| words);
            let message = format!("vuepeg: `options.{}` is wrong: {reason}", error.path());
            JsTypeError::from(Error::from_reason(message)).into_unknown(*env).into()
        })
    })
}

/// `ssr` comes apart from the JSON, so that most calls have none to read.
pub fn compiler_options(env: &Env, encoded: Option<String>, ssr: bool) -> Result<Options> {
    let mut options: Options = options(env, encoded)?;
    options.ssr = ssr;
    Ok(options)
}

pub fn json(value: &impl Serialize) -> Result<String> {
    serde_json::to_string(value).map_err(|error| Error::from_reason(error.to_string()))
}

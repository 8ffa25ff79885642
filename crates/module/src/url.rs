//! Turns the URL of an asset into code that asks the bundler for it.
//!
//! URLs come and go as the contents of a string literal, with its escapes.

use vuepeg_base::ecma::{is_space, trim};

use crate::options::AssetUrls;

/// The code for `url`. It is the same string again, unless the URL names a file of the project.
pub fn asset_code(url: &str, options: &AssetUrls) -> String {
    let request = url.strip_prefix("~/").or(url.strip_prefix('~')).unwrap_or(url);
    let is_external = ["//", "http://", "https://"].iter().any(|start| request.starts_with(start));
    let is_data = request
        .trim_start_matches(is_space)
        .get(..5)
        .is_some_and(|it| it.eq_ignore_ascii_case("data:"));
    let is_wanted = options.include_absolute || url.starts_with(['.', '~', '@']);
    if is_external || is_data || url.starts_with('#') || !is_wanted {
        return format!("\"{url}\"");
    }
    let Parts { path, fragment, .. } = Parts::of(request);
    match options.base.as_deref().filter(|base| !base.is_empty() && url.starts_with(['.', '~'])) {
        Some(base) => {
            let base = Parts::of(base);
            let directory = if base.path.is_empty() { "/" } else { &base.path };
            format!("\"{}{}\"", base.origin, normalize(&format!("{directory}/{path}{fragment}")))
        }
        None if fragment.is_empty() => format!("require(\"{request}\")"),
        None => format!("require(\"{path}\") + \"{fragment}\""),
    }
}

/// The code for a `srcset`: URLs between commas, each with an optional size.
pub fn srcset_code(srcset: &str, options: &AssetUrls) -> String {
    let spaced = unescape_spaces(srcset);
    let mut candidates = spaced.split(',').peekable();
    let mut parts = Vec::new();
    while let Some(candidate) = candidates.next() {
        let mut words = trim(candidate).split(' ').filter(|word| !word.is_empty());
        parts.push(asset_code(words.next().unwrap_or(""), options));
        let size = words.next().map_or(String::new(), |size| format!(" {size}"));
        let separator = if candidates.peek().is_some() { ", " } else { "" };
        if !size.is_empty() || !separator.is_empty() {
            parts.push(format!("\"{size}{separator}\""));
        }
    }
    parts.join(" + ")
}

fn unescape_spaces(literal: &str) -> String {
    let parts = literal.split("\\\\").map(|part| {
        ["\\t", "\\n", "\\f", "\\r"]
            .iter()
            .fold(part.to_owned(), |text, escape| text.replace(escape, " "))
    });
    parts.collect::<Vec<_>>().join("\\\\")
}

/// A URL as Node's `url.parse` takes it apart, since that is how Vue's compiler reads it.
struct Parts {
    origin: String,
    /// With the query.
    path: String,
    fragment: String,
}

impl Parts {
    fn of(url: &str) -> Self {
        let url = url.trim_matches(|c| c <= ' ' || c == '\u{a0}' || c == '\u{feff}');
        let (location, suffix) = url.split_at(url.find(['?', '#']).unwrap_or(url.len()));
        let location = location.replace('\\', "/");
        let is_scheme = |text: &str| {
            !text.is_empty() && text.chars().all(|c| c.is_ascii_alphanumeric() || "+-.".contains(c))
        };
        let scheme_end = location
            .find(':')
            .filter(|&colon| is_scheme(&location[..colon]))
            .map_or(0, |colon| colon + 1);
        let (scheme, rest) = location.split_at(scheme_end);
        let (host, rest) = match rest.strip_prefix("//").or((scheme_end > 0).then_some(rest)) {
            Some(rest) => rest.split_at(rest.find('/').unwrap_or(rest.len())),
            None => ("", rest),
        };
        let host = escape(host.rsplit('@').next().unwrap_or(host));
        let (query, fragment) = suffix.split_at(suffix.find('#').unwrap_or(suffix.len()));
        let origin = if host.is_empty() {
            String::new()
        } else {
            format!("{scheme}//{host}").to_lowercase()
        };
        Self { origin, path: escape(rest) + &escape(query), fragment: escape(fragment) }
    }
}

fn escape(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for character in text.chars() {
        if "\t\n\r \"'<>\\^`{|}".contains(character) {
            escaped += &format!("%{:02X}", character as u8);
        } else {
            escaped.push(character);
        }
    }
    escaped
}

/// Resolves `.` and `..`, and drops empty segments.
fn normalize(path: &str) -> String {
    let is_absolute = path.starts_with('/');
    let mut segments = Vec::new();
    for segment in path.split('/').filter(|segment| !matches!(*segment, "" | ".")) {
        let went_up =
            segment == ".." && (segments.pop_if(|last| *last != "..").is_some() || is_absolute);
        if !went_up {
            segments.push(segment);
        }
    }
    if segments.is_empty() && !is_absolute {
        segments.push(".");
    }
    if path.ends_with('/') {
        segments.push("");
    }
    [if is_absolute { "/" } else { "" }, &segments.join("/")].concat()
}

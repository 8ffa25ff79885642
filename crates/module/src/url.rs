//! Turns the URL of an asset into code that asks the bundler for it.
//!
//! URLs come and go as the contents of a string literal, with its escapes.

use vuepeg_base::ecma::{is_space, trim};

use crate::options::AssetUrls;

/// The code for `url`. It is the same string again, unless the URL names a file of the project.
pub fn asset_code(url: &str, options: &AssetUrls) -> String {
    let request = url.strip_prefix("~/").or(url.strip_prefix('~')).unwrap_or(url);
    let is_wanted = options.include_absolute || url.starts_with(['.', '~', '@']);
    if is_elsewhere(request) || url.starts_with('#') || !is_wanted {
        return format!("\"{url}\"");
    }
    let Url { path, fragment, .. } = Url::of(request);
    match options.base.as_deref().filter(|base| !base.is_empty() && url.starts_with(['.', '~'])) {
        Some(base) => {
            let base = Url::of(base);
            let directory = if base.path.is_empty() { "/" } else { &base.path };
            let path = format!("{}/{}{fragment}", escape(directory, IN_URL), escape(&path, IN_URL));
            format!("\"{}{}\"", base.origin, normalize(&path))
        }
        None if fragment.is_empty() => format!("require(\"{request}\")"),
        // The bundler looks for a file, whose name has a space where its URL has `%20`.
        None => format!("require(\"{}\") + \"{fragment}\"", escape(&path, IN_STRING)),
    }
}

fn is_elsewhere(url: &str) -> bool {
    let scheme = url.trim_start_matches(is_space).get(..5);
    ["//", "http://", "https://"].iter().any(|start| url.starts_with(start))
        || scheme.is_some_and(|it| it.eq_ignore_ascii_case("data:"))
}

/// The code for a `srcset`: URLs between commas, each with an optional size.
pub fn srcset_code(srcset: &str, options: &AssetUrls) -> String {
    let spaced = unescape_spaces(srcset);
    let mut candidates = split_candidates(&spaced).into_iter().peekable();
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

/// To a browser, a comma with no space on either side is a part of the URL, as in `w_300,h_200/a.jpg`.
/// Vue's compiler splits there too, so projects rely on `./a.png,./b.png 2x` being two files.
fn split_candidates(srcset: &str) -> Vec<&str> {
    let (mut candidates, mut start, mut has_size) = (Vec::new(), 0, false);
    let (mut url_start, mut commas_end) = (None, 0);
    for (at, character) in srcset.char_indices() {
        if character != ',' {
            has_size |= character == ' ' && url_start.is_some();
            url_start = url_start.or((character != ' ').then_some(at));
            continue;
        }
        if commas_end <= at {
            commas_end = srcset.len() - srcset[at..].trim_start_matches(',').len();
        }
        let (after, url) = (&srcset[commas_end..], url_start.map_or("", |from| &srcset[from..at]));
        let starts_path = ["./", "../", "/", "~", "@"].iter().any(|it| after.starts_with(it));
        let ends_url =
            after.is_empty() || after.starts_with(' ') || starts_path && !is_elsewhere(url);
        if url.is_empty() || has_size || ends_url {
            candidates.push(&srcset[start..at]);
            (start, has_size, url_start) = (at + 1, false, None);
        }
    }
    candidates.push(&srcset[start..]);
    candidates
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
struct Url {
    origin: String,
    /// With the query. It alone is not escaped.
    path: String,
    fragment: String,
}

impl Url {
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
        let host = escape(host.rsplit('@').next().unwrap_or(host), IN_URL);
        let (query, fragment) = suffix.split_at(suffix.find('#').unwrap_or(suffix.len()));
        let origin = if host.is_empty() {
            String::new()
        } else {
            format!("{scheme}//{host}").to_lowercase()
        };
        Self { origin, path: [rest, query].concat(), fragment: escape(fragment, IN_URL) }
    }
}

const IN_URL: &str = "\t\n\r \"'<>\\^`{|}";
const IN_STRING: &str = "\t\n\r\"\\";

fn escape(text: &str, unfit: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for character in text.chars() {
        if unfit.contains(character) {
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

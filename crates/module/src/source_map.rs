//! Writes a source map, version 3.

use serde_json::json;

/// From a byte of the code on, until the next mapping: the byte of the source it came from, if any.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Mapping {
    pub generated: u32,
    pub original: Option<u32>,
}

/// `mappings` are in the order of `code`.
pub fn encode(code: &str, source: &str, filename: &str, mappings: &[Mapping]) -> String {
    let mut originals: Vec<u32> = mappings.iter().filter_map(|mapping| mapping.original).collect();
    originals.sort_unstable();
    originals.dedup();
    let mut in_source = Cursor::new(source, false);
    let places: Vec<Place> = originals.iter().map(|&offset| in_source.advance_to(offset)).collect();

    let mut in_code = Cursor::new(code, true);
    let mut text = String::new();
    let (mut last_generated, mut last_original) = (Place::default(), Place::default());
    for mapping in mappings {
        let generated = in_code.advance_to(mapping.generated);
        if generated.line > last_generated.line {
            text.extend((last_generated.line..generated.line).map(|_| ';'));
            last_generated.column = 0;
        } else if !text.is_empty() {
            text.push(',');
        }
        push_number(&mut text, generated.column - last_generated.column);
        last_generated = generated;
        if let Some(offset) = mapping.original {
            let original = places[originals.partition_point(|&other| other < offset)];
            for number in
                [0, original.line - last_original.line, original.column - last_original.column]
            {
                push_number(&mut text, number);
            }
            last_original = original;
        }
    }
    json!({ "version": 3, "sources": [filename], "sourcesContent": [source], "names": [], "mappings": text }).to_string()
}

/// Counted from 0, the column in UTF-16 units.
#[derive(Clone, Copy, Default)]
struct Place {
    line: i64,
    column: i64,
}

struct Cursor<'t> {
    characters: std::iter::Peekable<std::str::CharIndices<'t>>,
    place: Place,
    /// JavaScript ends lines at U+2028 and U+2029 too, and editors don't.
    is_javascript: bool,
}

impl<'t> Cursor<'t> {
    fn new(text: &'t str, is_javascript: bool) -> Self {
        Self { characters: text.char_indices().peekable(), place: Place::default(), is_javascript }
    }

    fn advance_to(&mut self, offset: u32) -> Place {
        while let Some((_, character)) = self.characters.next_if(|&(at, _)| at < offset as usize) {
            let ends_line = match character {
                '\r' => !matches!(self.characters.peek(), Some((_, '\n'))),
                '\u{2028}' | '\u{2029}' => self.is_javascript,
                other => other == '\n',
            };
            self.place.line += i64::from(ends_line);
            self.place.column =
                if ends_line { 0 } else { self.place.column + character.len_utf16() as i64 };
        }
        self.place
    }
}

/// Base64 VLQ: the sign in the lowest bit, then five bits a digit.
fn push_number(text: &mut String, number: i64) {
    const DIGITS: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    let mut rest = (number.unsigned_abs() << 1 | u64::from(number < 0)) as usize;
    while rest >= 32 {
        text.push(DIGITS[32 | rest & 31] as char);
        rest >>= 5;
    }
    text.push(DIGITS[rest] as char);
}

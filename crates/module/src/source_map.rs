//! Writes a source map, version 3.

use oxc_sourcemap::{SourceMap, Token};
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
    let tokens = mappings.iter().map(|mapping| {
        let Place { line, column } = in_code.advance_to(mapping.generated);
        let place = |offset| places[originals.partition_point(|&other| other < offset)];
        let original = mapping.original.map(place).unwrap_or_default();
        Token::new(
            line,
            column,
            original.line,
            original.column,
            mapping.original.and(Some(0)),
            None,
        )
    });
    let map = SourceMap::new(None, vec![], None, vec![], vec![], tokens.collect(), None);
    let text = map.to_json().mappings;
    json!({ "version": 3, "sources": [filename], "sourcesContent": [source], "names": [], "mappings": text }).to_string()
}

/// Counted from 0, the column in UTF-16 units.
#[derive(Clone, Copy, Default)]
struct Place {
    line: u32,
    column: u32,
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
            self.place.line += u32::from(ends_line);
            self.place.column =
                if ends_line { 0 } else { self.place.column + character.len_utf16() as u32 };
        }
        self.place
    }
}

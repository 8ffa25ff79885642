//! Pairs each word of a piece with its place in the template.

use vuepeg_base::ecma::is_word_byte;
use vuepeg_base::{Role, Snippet};
use vuepeg_codegen::{Piece, Script};

use crate::source_map::Mapping;

/// Adds a script's mappings. `in_code` places an offset of the script, and `in_file` one of the template.
pub fn add(
    source: &str,
    script: &Script,
    in_code: impl Fn(usize) -> usize,
    in_file: &dyn Fn(usize) -> usize,
    all: &mut Vec<Mapping>,
) {
    let mut add = |at: usize, written: Option<usize>| {
        let generated = in_code(at) as u32;
        all.pop_if(|last| last.generated == generated);
        all.push(Mapping { generated, original: written.map(|at| in_file(at) as u32) });
    };
    let (mut nodes, mut node) = (script.nodes.iter().peekable(), None);
    for piece in script.pieces.iter().map(Some).chain([None]) {
        while let Some((at, start)) = nodes.next_if(|(at, _)| piece.is_none_or(|it| *at <= it.at)) {
            node = start.map(|start| start as usize);
            add(*at as usize, node);
        }
        let Some(piece) = piece else { return };
        for_each(source, piece, |at, written| add(piece.at as usize + at, Some(written)));
        add(piece.at as usize + piece.expression.code.len(), node);
    }
}

/// Calls `pair` with ascending offsets in the piece, and the offset in the template that each came from.
fn for_each(source: &str, piece: &Piece, mut pair: impl FnMut(usize, usize)) {
    let start = piece.span.start as usize;
    let mut code = piece.expression.snippet();
    if piece.expression.role == Role::Quoted
        && let Some(at) = source[piece.span.range()].find(code.text)
    {
        code = Snippet::source(source).part(start + at..start + at + code.text.len());
    }
    if code.is_written() {
        for (at, _) in words(code.text) {
            pair(at, code.span_of(at..at).start as usize);
        }
        return;
    }
    // `lower` has built this piece around the author's code, as for `v-model`, so its words are matched with the source's.
    let whole = &source[piece.span.range()];
    let is_entity = |at: usize, word: &str| {
        whole[..at].trim_end_matches('#').ends_with('&')
            && whole[at + word.len()..].starts_with(';')
    };
    let written: Vec<_> = words(whole)
        .filter(|&(at, word)| word.starts_with(is_word) && !is_entity(at, word))
        .collect();
    let mut next = 0;
    for (at, word) in words(code.text) {
        let found =
            [next, 0].into_iter().find(|&index| written.get(index).is_some_and(|it| it.1 == word));
        next = found.map_or(next, |index| index + 1);
        pair(at, start + found.map_or(0, |index| written[index].0));
    }
}

/// The places that an engine may name in an error: the start, each word, and each opening bracket.
fn words(code: &str) -> impl Iterator<Item = (usize, &str)> {
    let mut read = 0;
    std::iter::from_fn(move || {
        let is_start = |character| {
            is_word(character) || matches!(character, '(' | '[') || (read == 0 && character > ' ')
        };
        let start = read + code[read..].find(is_start)?;
        let length = code[start..].find(|it| !is_word(it)).unwrap_or(code.len() - start);
        read = start + length.max(1);
        Some((start, &code[start..read]))
    })
}

fn is_word(character: char) -> bool {
    !character.is_ascii() || is_word_byte(character as u8)
}

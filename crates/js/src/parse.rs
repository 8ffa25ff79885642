//! The one door to oxc's parser: it brings a reused arena and enough stack.

use std::cell::Cell;

use oxc_allocator::Allocator;
use oxc_parser::{ParseOptions, Parser, ParserReturn};
use oxc_span::SourceType;

use crate::stack;

/// A bigger arena is freed, so that one huge template doesn't hold memory for good.
const KEPT_ARENA_BYTES: usize = 2 << 20;

thread_local! {
    static ARENA: Cell<Option<Allocator>> = const { Cell::new(None) };
}

/// Parses `text` and hands the result to `read`, which may walk it recursively. `None` if the text is absurdly deep.
pub fn parse<T>(
    text: &str,
    source_type: SourceType,
    read: impl for<'a> FnOnce(&'a ParserReturn<'a>) -> T,
) -> Option<T> {
    let mut arena = ARENA.take().unwrap_or_default();
    let result = stack::with_room_for(text, source_type.is_typescript(), || {
        let options = ParseOptions { parse_regular_expression: true, ..ParseOptions::default() };
        read(&Parser::new(&arena, text, source_type).with_options(options).parse())
    });
    if arena.capacity() <= KEPT_ARENA_BYTES {
        arena.reset();
        ARENA.set(Some(arena));
    }
    result
}

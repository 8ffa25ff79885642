//! Calls oxc's parser: refuses what would cost too much, and brings a reused arena and enough stack.

use std::cell::Cell;

use oxc_allocator::Allocator;
use oxc_parser::{ParseOptions, Parser, ParserReturn};
use oxc_span::SourceType;

use crate::limits::cost::{self, MOST_STACK_BYTES};
use crate::limits::limit::Limit;

/// A bigger arena is freed, so that one huge template doesn't hold memory for good.
const KEPT_ARENA_BYTES: usize = 2 << 20;

thread_local! {
    static ARENA: Cell<Option<Allocator>> = const { Cell::new(None) };
}

/// Parses `text` and hands the result to `read`, which may walk it recursively.
pub fn parse<T>(
    text: &str,
    source_type: SourceType,
    read: impl for<'a> FnOnce(&'a ParserReturn<'a>) -> T,
) -> Result<T, Limit> {
    with_room(1, text, source_type, || parse_here(text, source_type, read))
}

/// Runs `work` with `weight` times the stack that it takes to parse and walk `text`.
pub fn with_room<T>(
    weight: usize,
    text: &str,
    source_type: SourceType,
    work: impl FnOnce() -> T,
) -> Result<T, Limit> {
    let has_room = |left| left > cost::stack_at_worst(text.len()) * weight;
    if cost::is_surely_cheap(text) && stacker::remaining_stack().is_some_and(has_room) {
        return Ok(work());
    }
    let bytes = stack_for(text, source_type)?.saturating_mul(weight);
    if bytes > MOST_STACK_BYTES {
        return Err(Limit::Nesting);
    }
    Ok(stacker::maybe_grow(bytes, bytes, work))
}

fn stack_for(text: &str, source_type: SourceType) -> Result<usize, Limit> {
    if source_type.is_jsx() {
        // This is for the other limits. A `/` that is in doubt is that of a tag.
        cost::measure(text, source_type, |_, _| Some(false))?;
        return Ok(cost::stack_for_jsx(text));
    }
    cost::measure(text, source_type, |code, bytes| {
        stacker::maybe_grow(bytes, bytes, || ends_in_pattern(code, source_type))
    })
}

/// Whether the `/` that ends `code` starts a regular expression. `None` if the parser doesn't get that far.
fn ends_in_pattern(code: &str, source_type: SourceType) -> Option<bool> {
    parse_here(code, source_type, |parsed| {
        let error = parsed.diagnostics.errors().last()?;
        let at = error.labels.iter().map(|label| label.offset() as usize).max()?;
        let is_pattern = at + 1 == code.len() && error.message.starts_with("Unterminated regular");
        (is_pattern || at == code.len()).then_some(is_pattern)
    })
}

fn parse_here<T>(
    text: &str,
    source_type: SourceType,
    read: impl for<'a> FnOnce(&'a ParserReturn<'a>) -> T,
) -> T {
    let mut arena = ARENA.take().unwrap_or_default();
    let options = ParseOptions { parse_regular_expression: true, ..ParseOptions::default() };
    let result = read(&Parser::new(&arena, text, source_type).with_options(options).parse());
    if arena.capacity() <= KEPT_ARENA_BYTES {
        arena.reset();
        ARENA.set(Some(arena));
    }
    result
}

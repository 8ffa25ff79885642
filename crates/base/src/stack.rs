//! Room for recursion.

use std::cell::Cell;

/// Any thread has room for these. Finding out how much stack it has takes longer than a first compilation.
const UNCHECKED_LEVELS: u32 = 16;

thread_local! {
    static LEVEL: Cell<u32> = const { Cell::new(0) };
}

/// Runs one level of a recursive walk, on a new stack if this one is nearly full.
pub fn deeper<T>(walk: impl FnOnce() -> T) -> T {
    LEVEL.with(|level| {
        let outer = level.replace(level.get() + 1);
        let result = match outer {
            ..UNCHECKED_LEVELS => walk(),
            _ => stacker::maybe_grow(128 * 1024, 2 * 1024 * 1024, walk),
        };
        level.set(outer);
        result
    })
}

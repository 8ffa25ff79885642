//! Room for recursion.

use std::cell::Cell;

/// Any thread has room for these. Finding out how much stack it has takes longer than a first compilation.
const UNCHECKED_LEVELS: u32 = 16;

thread_local! {
    static LEVEL: Cell<u32> = const { Cell::new(0) };
}

/// Runs one level of a recursive walk, on a new stack if this one is nearly full.
#[inline]
pub fn deeper<T>(walk: impl FnOnce() -> T) -> T {
    LEVEL.with(|level| {
        let outer = level.replace(level.get() + 1);
        let result = match outer {
            ..UNCHECKED_LEVELS => walk(),
            _ => with_stack(128 * 1024, 2 * 1024 * 1024, walk),
        };
        level.set(outer);
        result
    })
}

#[cfg(not(target_family = "wasm"))]
pub use stacker::{maybe_grow as with_stack, remaining_stack};

/// WebAssembly runs on JavaScript's stack, which it can neither see nor grow.
#[cfg(target_family = "wasm")]
#[inline]
pub fn with_stack<T>(_needed: usize, _new: usize, work: impl FnOnce() -> T) -> T {
    work()
}

#[cfg(target_family = "wasm")]
pub fn remaining_stack() -> Option<usize> {
    Some(usize::MAX)
}

//! What few templates hold. Knowing that one does not saves a search in each of its strings.

/// Each flag is set if the template may hold the thing.
#[derive(Clone, Copy, Debug)]
pub struct Rarities {
    /// A `|` that is not part of `||`.
    pub lone_pipe: bool,
    /// U+2028 or U+2029.
    pub separator: bool,
    /// An attribute name that [`breaks_quotes`](crate::ByteKinds::breaks_quotes), or a dynamic one,
    /// which may end up in code that does.
    pub odd_name: bool,
}

impl Rarities {
    /// For a tree with text from elsewhere than its source.
    pub const ALL: Self = Self { lone_pipe: true, separator: true, odd_name: true };
    pub const NONE: Self = Self { lone_pipe: false, separator: false, odd_name: false };

    /// Call it for each text that the tree may hold slices of.
    pub fn note(&mut self, text: &str) {
        const FIRST_BYTE_OF_SEPARATORS: u8 = 0xe2;
        self.lone_pipe |= has_lone_pipe(text);
        self.separator |= memchr::memchr(FIRST_BYTE_OF_SEPARATORS, text.as_bytes()).is_some();
    }
}

/// Whether some `|` has no other beside it.
pub fn has_lone_pipe(text: &str) -> bool {
    let bytes = text.as_bytes();
    let is_pipe = |at: usize| bytes.get(at) == Some(&b'|');
    memchr::memchr_iter(b'|', bytes).any(|at| !is_pipe(at + 1) && !is_pipe(at.wrapping_sub(1)))
}

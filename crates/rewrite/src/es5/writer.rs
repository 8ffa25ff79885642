//! Builds a text from parts of another, in any order, and remembers where each came from.

use std::ops::Range;

use crate::transform::{Lowered, Origin};

pub(super) struct Writer<'s> {
    pub source: &'s str,
    /// Where copying goes on.
    pub next: usize,
    pub written: Lowered,
    tracks_origins: bool,
}

impl<'s> Writer<'s> {
    pub fn new(source: &'s str, tracks_origins: bool) -> Self {
        let code = String::with_capacity(source.len() + source.len() / 8 + 256);
        Self { source, next: 0, written: Lowered { code, origins: Vec::new() }, tracks_origins }
    }

    pub fn push(&mut self, text: &str) {
        self.written.code.push_str(text);
    }

    pub fn copy_to(&mut self, end: usize) {
        if self.next < end {
            self.comes_from(self.next..end);
            self.push(&self.source[self.next..end]);
        }
        self.next = end;
    }

    /// For what is written next. An empty range stands for new text, made for the code that starts there.
    pub fn comes_from(&mut self, old: Range<usize>) {
        if self.tracks_origins {
            self.written.origins.push(Origin { new: self.written.code.len(), old });
        }
    }
}

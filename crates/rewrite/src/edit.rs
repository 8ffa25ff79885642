//! Edits a text from left to right, and remembers where everything moved.

use std::ops::Range;

/// A text after editing.
#[derive(Debug, Default)]
pub struct Edited {
    pub code: String,
    edits: Vec<Edit>,
}

#[derive(Debug)]
struct Edit {
    old: Range<u32>,
    new: Range<u32>,
}

impl Edited {
    /// Where an offset of the old text is now. Text inserted at the offset counts as part of what follows it.
    pub fn new_offset(&self, old: usize) -> usize {
        let before = self.edits.partition_point(|edit| (edit.old.start as usize) < old);
        self.edits[..before]
            .last()
            .map_or(old, |edit| edit.new.end as usize + old.saturating_sub(edit.old.end as usize))
    }

    /// Where an offset of the new text came from.
    pub fn old_offset(&self, new: usize) -> usize {
        let before = self.edits.partition_point(|edit| (edit.new.start as usize) < new);
        self.edits[..before]
            .last()
            .map_or(new, |edit| edit.old.end as usize + new.saturating_sub(edit.new.end as usize))
    }
}

pub struct Editor<'s> {
    source: &'s str,
    copied: usize,
    edited: Edited,
    tracks_offsets: bool,
}

impl<'s> Editor<'s> {
    /// Without `tracks_offsets`, only the result's `code` is of use.
    pub fn new(source: &'s str, tracks_offsets: bool) -> Self {
        let code = String::with_capacity(source.len() + source.len() / 4 + 64);
        let edits = Vec::with_capacity(if tracks_offsets { source.len() / 16 } else { 0 });
        Self { source, copied: 0, edited: Edited { code, edits }, tracks_offsets }
    }

    /// Replaces `old` with `parts`. It must not start before the end of the last edit.
    #[inline(always)]
    pub fn replace(&mut self, old: Range<usize>, parts: &[&str]) {
        let Edited { code, edits } = &mut self.edited;
        code.push_str(&self.source[self.copied..old.start]);
        let start = code.len() as u32;
        parts.iter().for_each(|part| code.push_str(part));
        if self.tracks_offsets {
            edits.push(Edit {
                old: old.start as u32..old.end as u32,
                new: start..code.len() as u32,
            });
        }
        self.copied = old.end;
    }

    /// The length of the new text, were it copied up to `old`.
    pub fn length_at(&self, old: usize) -> usize {
        self.edited.code.len() + old.saturating_sub(self.copied)
    }

    pub fn finish(mut self) -> Edited {
        self.edited.code.push_str(&self.source[self.copied..]);
        self.edited
    }
}

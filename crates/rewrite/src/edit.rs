//! Builds a new text out of an old one, and remembers where each part came from.

use std::ops::Range;

/// A text after editing.
#[derive(Debug, Default)]
pub struct Edited {
    pub code: String,
    /// In the order of `code`.
    pub origins: Vec<Origin>,
}

/// From the offset `new` on, the code is a copy of `old`. If that is empty, it only stands for what started there.
#[derive(Debug)]
pub struct Origin {
    pub new: u32,
    pub old: Range<u32>,
}

/// These two are for a text that was edited from left to right, by [`Editor::replace`] alone.
impl Edited {
    /// Where an offset of the old text is now. Text inserted at the offset counts as part of what follows it.
    pub fn new_offset(&self, old: usize) -> usize {
        let copy = self.origins.partition_point(|it| (it.old.end as usize) < old);
        let copy = self.origins.get(copy).or(self.origins.last());
        copy.map_or(old, |it| it.new as usize + old.saturating_sub(it.old.start as usize))
    }

    /// Where an offset of the new text came from.
    pub fn old_offset(&self, new: usize) -> usize {
        let copy = self.origins.partition_point(|it| it.new as usize + it.old.len() < new);
        let copy = self.origins.get(copy).or(self.origins.last());
        copy.map_or(new, |it| it.old.start as usize + new.saturating_sub(it.new as usize))
    }
}

#[derive(Default)]
pub struct Editor<'s> {
    pub(crate) source: &'s str,
    /// Where copying goes on. Moving it leaves text out, or takes it in another order.
    pub(crate) next: usize,
    pub(crate) code: String,
    origins: Option<Vec<Origin>>,
}

impl<'s> Editor<'s> {
    /// Without `tracks_origins`, only the result's `code` is of use.
    pub fn new(source: &'s str, tracks_origins: bool) -> Self {
        let code = String::with_capacity(source.len() + source.len() / 4 + 64);
        let origins = tracks_origins.then(|| Vec::with_capacity(source.len() / 16));
        Self { source, next: 0, code, origins }
    }

    /// Replaces `old` with `parts`. It must not start before the end of the last edit.
    #[inline]
    pub fn replace(&mut self, old: Range<usize>, parts: &[&str]) {
        self.comes_from(self.next..old.start);
        self.code.push_str(&self.source[self.next..old.start]);
        parts.iter().for_each(|part| self.code.push_str(part));
        self.next = old.end;
    }

    pub(crate) fn copy_to(&mut self, end: usize) {
        if self.next < end {
            self.replace(end..end, &[]);
        }
        self.next = end;
    }

    /// Gives the [`Origin`] of what is written next.
    #[inline]
    pub(crate) fn comes_from(&mut self, old: Range<usize>) {
        if let Some(origins) = &mut self.origins {
            let new = self.code.len() as u32;
            origins.push(Origin { new, old: old.start as u32..old.end as u32 });
        }
    }

    /// The length of the new text, were it copied up to `old`.
    pub(crate) fn length_at(&self, old: usize) -> usize {
        self.code.len() + old.saturating_sub(self.next)
    }

    pub fn finish(mut self) -> Edited {
        self.replace(self.source.len()..self.source.len(), &[]);
        Edited { code: self.code, origins: self.origins.unwrap_or_default() }
    }
}

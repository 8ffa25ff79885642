//! Text that knows where it was written, even after it has been sliced, decoded or condensed.

use std::ops::Range;

use bumpalo::Bump;
use bumpalo::collections::String;

use crate::ecma;
use crate::offset_map::{OffsetMap, original_offset};
use crate::span::Span;

/// Some text, and where it was written.
#[derive(Clone, Copy, Debug)]
pub struct Snippet<'a> {
    /// With its entities decoded, so it may be shorter than its span.
    pub text: &'a str,
    /// Where it stands in the source.
    pub span: Span,
    #[doc(hidden)]
    pub origin: &'a Origin<'a>,
}

/// How offsets in a text lead to offsets in the source.
#[derive(derive_more::Debug)]
pub enum Origin<'a> {
    /// The text is the source at its span.
    Source,
    /// The compiler or a hook wrote it. Its span is that of what it stands for.
    MadeUp,
    /// It starts at `start` in a rewritten copy of `original`.
    #[debug("Rewritten")]
    Rewritten { original: Snippet<'a>, anchors: &'a [(u32, u32)], start: usize, arena: &'a Bump },
}

#[doc(hidden)]
impl<'a> Snippet<'a> {
    /// A whole source.
    pub fn source(text: &'a str) -> Self {
        Self { text, span: Span::new(0, text.len()), origin: &Origin::Source }
    }

    /// Text that the compiler writes, in place of what stands at `span`.
    pub fn made_up(text: &'a str, span: Span) -> Self {
        Self { text, span, origin: &Origin::MadeUp }
    }

    /// Whether the text is the author's, decoded or not.
    pub fn is_written(self) -> bool {
        !matches!(self.origin, Origin::MadeUp)
    }

    /// These bytes of the text, which still know where they were written.
    #[inline(always)]
    pub fn part(self, range: Range<usize>) -> Self {
        let (text, span) = (&self.text[range.clone()], self.span_of(range.clone()));
        let origin = match *self.origin {
            Origin::Rewritten { original, anchors, start, arena } => arena
                .alloc(Origin::Rewritten { original, anchors, start: start + range.start, arena }),
            Origin::Source | Origin::MadeUp => self.origin,
        };
        Self { text, span, origin }
    }

    /// Where these bytes of the text were written.
    #[inline(always)]
    pub fn span_of(self, range: Range<usize>) -> Span {
        let offset = self.span.start as usize;
        match *self.origin {
            Origin::Source => Span::new(offset + range.start, offset + range.end),
            Origin::MadeUp => self.span,
            Origin::Rewritten { original, anchors, start, .. } => {
                original.span_of_rewritten(anchors, start + range.start..start + range.end)
            }
        }
    }

    #[cold]
    fn span_of_rewritten(self, anchors: &[(u32, u32)], range: Range<usize>) -> Span {
        let back = |offset| self.text.floor_char_boundary(original_offset(anchors, offset));
        self.span_of(back(range.start)..back(range.end).max(back(range.start)))
    }

    #[inline(always)]
    pub fn trim(self) -> Self {
        if ecma::is_trimmed_ascii(self.text) {
            self
        } else {
            self.part(ecma::trimmed_range(self.text))
        }
    }

    /// The text with the given ranges replaced. They come in order.
    pub fn rewrite<T: AsRef<str>>(
        self,
        arena: &'a Bump,
        replacements: impl Iterator<Item = (Range<usize>, T)>,
    ) -> Self {
        let is_change =
            |(range, new): &(Range<usize>, T)| self.text[range.clone()] != *new.as_ref();
        let mut changes = replacements.filter(is_change).peekable();
        if changes.peek().is_none() {
            return self;
        }
        let mut text = String::with_capacity_in(self.text.len(), arena);
        let (mut offsets, mut copied) = (OffsetMap::default(), 0);
        for (range, replacement) in changes {
            text.push_str(&self.text[copied..range.start]);
            text.push_str(replacement.as_ref());
            copied = range.end;
            offsets.anchor(text.len(), copied);
        }
        text.push_str(&self.text[copied..]);
        let anchors = arena.alloc_slice_copy(&offsets.anchors);
        let origin = arena.alloc(Origin::Rewritten { original: self, anchors, start: 0, arena });
        Self { text: text.into_bump_str(), span: self.span, origin }
    }
}

/// The parts joined into one string of the arena.
#[inline(always)]
pub fn concat<'a>(arena: &'a Bump, parts: &[&str]) -> &'a str {
    let mut joined = String::with_capacity_in(parts.iter().map(|part| part.len()).sum(), arena);
    parts.iter().for_each(|part| joined.push_str(part));
    joined.into_bump_str()
}

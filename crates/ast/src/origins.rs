//! Finds where text was written, after it has been sliced, decoded or condensed.

use std::collections::BTreeMap;

use crate::Span;

/// Maps offsets in a rewritten text to offsets in the text it was made from.
#[derive(Clone, Debug, Default)]
pub struct OffsetMap {
    anchors: Vec<(u32, u32)>,
}

impl OffsetMap {
    /// Notes that the texts run side by side from these offsets on. Call it in ascending order.
    pub fn anchor(&mut self, rewritten: usize, original: usize) {
        self.anchors.push((rewritten as u32, original as u32));
    }

    pub fn original(&self, offset: usize) -> usize {
        let passed = self.anchors.partition_point(|&(at, _)| at as usize <= offset);
        let (at, original) = passed.checked_sub(1).map_or((0, 0), |last| self.anchors[last]);
        original as usize + (offset - at as usize)
    }
}

struct Rewrite<'a> {
    length: usize,
    original: &'a str,
    offsets: OffsetMap,
}

/// Locates a `&str` by its address: it is a slice of the source, or of a recorded rewrite.
pub struct Origins<'a> {
    source: &'a str,
    rewrites: BTreeMap<usize, Rewrite<'a>>,
}

impl<'a> Origins<'a> {
    pub fn new(source: &'a str) -> Self {
        Self { source, rewrites: BTreeMap::new() }
    }

    pub fn record(&mut self, rewritten: &'a str, original: &'a str, offsets: OffsetMap) {
        let rewrite = Rewrite { length: rewritten.len(), original, offsets };
        self.rewrites.insert(rewritten.as_ptr().addr(), rewrite);
    }

    /// Where `text` was written. `None` for text that the compiler or a hook made up.
    #[inline]
    pub fn locate(&self, text: &str) -> Option<Span> {
        let start = text.as_ptr().addr().wrapping_sub(self.source.as_ptr().addr());
        if start <= self.source.len() && text.len() <= self.source.len() - start {
            return Some(Span::new(start, start + text.len()));
        }
        self.locate_in_rewrite(text)
    }

    fn locate_in_rewrite(&self, text: &str) -> Option<Span> {
        let (address, rewrite) = self.rewrites.range(..=text.as_ptr().addr()).next_back()?;
        let start = text.as_ptr().addr() - address;
        if start + text.len() > rewrite.length {
            return None;
        }
        let back = |offset| rewrite.original.floor_char_boundary(rewrite.offsets.original(offset));
        self.locate(rewrite.original.get(back(start)..back(start + text.len()))?)
    }
}

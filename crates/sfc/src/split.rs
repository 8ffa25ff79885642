//! Finds the top-level blocks. As in Vue, this pass knows no void tags and no optional end tags.

use std::ops::Range;

use rustc_hash::FxHashMap;
use vuepeg_base::{Diagnostics, ecma};
use vuepeg_corrections::ExtentFinder;
use vuepeg_grammar::{DELIMITERS, Markup, MarkupPiece, StartTag};

use crate::block::Block;

/// A `.vue` file, split. Ranges are bytes of the file.
#[derive(Debug, Default)]
pub struct Component<'a> {
    pub blocks: Vec<Block<'a>>,
    /// The elements, at any depth, that have no end tag. A `<br>` in a template is among them.
    pub unclosed: Vec<OpenTag<'a>>,
    /// Start tags between the blocks that turned out malformed.
    pub dropped: Vec<Range<usize>>,
    /// The end of the file, where it belongs to no block and could not be read.
    pub unread: Option<Range<usize>>,
    /// What else stands between the blocks, but for white space.
    pub between: Vec<Between>,
}

#[derive(Debug)]
pub enum Between {
    Text(Range<usize>),
    /// The text of a comment.
    Comment(Range<usize>),
    /// The name in an end tag that closes nothing.
    EndTag(Range<usize>),
}

#[derive(Debug)]
pub struct OpenTag<'a> {
    pub name: &'a str,
    pub range: Range<usize>,
}

/// Splits a `.vue` file. `skip_in_tag` is the callback of [`Markup::next`].
pub fn split(source: &str, mut skip_in_tag: impl FnMut(usize) -> Option<usize>) -> Component<'_> {
    let by_vue = split_with(source, &mut skip_in_tag, None);
    if by_vue.is_tidy() || !source.contains(DELIMITERS.0) {
        return by_vue;
    }
    // A tag in an interpolation, as in `{{ '<script>' }}`, may have been taken for one of the file's.
    let finder = ExtentFinder::new(source, DELIMITERS, true);
    Some(split_with(source, &mut skip_in_tag, Some(finder)))
        .filter(Component::is_tidy)
        .unwrap_or(by_vue)
}

impl Component<'_> {
    /// Whether every block is closed, and only comments stand between them.
    fn is_tidy(&self) -> bool {
        let last_block = self.blocks.last().map(|block| &block.start_tag);
        self.unread.is_none()
            && self.dropped.is_empty()
            && self.between.iter().all(|it| matches!(it, Between::Comment(_)))
            && self.unclosed.last().is_none_or(|tag| Some(&tag.range) != last_block)
    }
}

fn split_with<'a>(
    source: &'a str,
    skip_in_tag: &mut dyn FnMut(usize) -> Option<usize>,
    mut interpolations: Option<ExtentFinder>,
) -> Component<'a> {
    let mut splitter = Splitter { source, ..Splitter::default() };
    let mut markup = Markup::new(source, 0);
    let mut read_to = source.len();
    while let Some(piece) = markup.next(&mut *skip_in_tag) {
        match piece {
            MarkupPiece::StartTag(tag) => splitter.start_tag(tag, &markup),
            MarkupPiece::EndTag { name, range } => {
                splitter.note_between(Between::EndTag(name.clone()));
                splitter.end_tag(&source[name], range)
            }
            MarkupPiece::RawText { end_tag, .. } => splitter.close_innermost(end_tag.start, true),
            MarkupPiece::UnclosedRawText(rest) => read_to = splitter.unclosed_raw_text(rest.start),
            MarkupPiece::Leftover(rest) => read_to = rest.start,
            MarkupPiece::DroppedTag(range) if splitter.open.is_empty() => {
                splitter.component.dropped.push(range);
            }
            MarkupPiece::Text(range)
                if splitter.open.is_empty() && !ecma::trim(&source[range.clone()]).is_empty() =>
            {
                splitter.note_between(Between::Text(range))
            }
            MarkupPiece::Comment { text, .. } => splitter.note_between(Between::Comment(text)),
            MarkupPiece::Text(mut range)
                if let Some(finder) = &mut interpolations
                    && splitter.open.first().is_some_and(|block| block.name == "template") =>
            {
                finder.find(&mut range, Some(&mut markup), &mut Diagnostics::default());
            }
            MarkupPiece::DroppedTag(_) | MarkupPiece::Text(_) => {}
        }
    }
    if splitter.open.is_empty() && read_to < source.len() {
        splitter.component.unread = Some(read_to..source.len());
    }
    while !splitter.open.is_empty() {
        splitter.close_innermost(read_to, false);
    }
    splitter.component
}

#[derive(Default)]
struct Splitter<'a> {
    source: &'a str,
    component: Component<'a>,
    open: Vec<OpenTag<'a>>,
    /// How many of `open[..counted]` have each name, so that a stray end tag costs no search.
    /// Most end tags match the innermost element, and then nothing is counted.
    counts: FxHashMap<String, usize>,
    counted: usize,
}

impl<'a> Splitter<'a> {
    fn note_between(&mut self, found: Between) {
        if self.open.is_empty() {
            self.component.between.push(found);
        }
    }

    fn start_tag(&mut self, tag: StartTag, markup: &Markup) {
        let name = &self.source[tag.name];
        if self.open.is_empty() {
            let block = Block::new(self.source, name, tag.range.clone(), markup.attributes());
            self.component.blocks.push(block);
        }
        if !tag.self_closed {
            self.open.push(OpenTag { name, range: tag.range });
        }
    }

    fn end_tag(&mut self, name: &'a str, range: Range<usize>) {
        if self.open.last().is_some_and(|tag| tag.name == name) {
            return self.close_innermost(range.start, true);
        }
        let wanted = name.to_lowercase();
        if self.is_open(&wanted) {
            while self.open.last().is_some_and(|tag| tag.name.to_lowercase() != wanted) {
                self.close_innermost(range.start, false);
            }
            self.close_innermost(range.start, true);
        } else if self.open.is_empty() && matches!(&*wanted, "p" | "br") {
            // A stray `</p>` or `</br>` makes an element, even here.
            let content_end = (wanted == "p").then_some(range.start);
            let block = Block::new(self.source, name, range, &[]);
            self.component.blocks.push(Block { content_end, ..block });
        }
    }

    fn is_open(&mut self, lowercase_name: &str) -> bool {
        for tag in &self.open[self.counted..] {
            *self.counts.entry(tag.name.to_lowercase()).or_default() += 1;
        }
        self.counted = self.open.len();
        self.counts.get(lowercase_name).is_some_and(|&count| count > 0)
    }

    /// Vue closes the element where its text starts, and reads no further. Returns that offset.
    fn unclosed_raw_text(&mut self, mut start: usize) -> usize {
        let in_textarea = self.open.last().is_some_and(|tag| tag.name.to_lowercase() == "textarea");
        start += usize::from(in_textarea && self.source[start..].starts_with('\n'));
        if start < self.source.len() {
            self.close_innermost(start, true);
        }
        start
    }

    fn close_innermost(&mut self, at: usize, has_end_tag: bool) {
        let Some(tag) = self.open.pop() else { return };
        if self.counted > self.open.len() {
            self.counted = self.open.len();
            self.counts.entry(tag.name.to_lowercase()).and_modify(|count| *count -= 1);
        }
        if let ([], [.., block]) = (&*self.open, &mut *self.component.blocks) {
            block.content_end = Some(at);
        }
        if !has_end_tag {
            self.component.unclosed.push(tag);
        }
    }
}

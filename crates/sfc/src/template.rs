//! The block that the compiler works on.

use std::borrow::Cow;
use std::ops::Range;

use vuepeg_base::{Code, OffsetMap, Span};

use crate::deindent::deindent;
use crate::split::{Component, split};

#[derive(Debug, Default)]
pub struct TemplateBlock<'a> {
    /// De-indented.
    pub content: Cow<'a, str>,
    /// An empty `lang` or `src` counts as none.
    pub lang: Option<Cow<'a, str>>,
    pub src: Option<Cow<'a, str>>,
    pub functional: bool,
    /// In the file.
    pub start_tag: Span,
    /// The content, in the file.
    pub range: Range<usize>,
    /// What is wrong with the block itself. Faults of its content are the parser's to find.
    pub error: Option<Fault<'a>>,
    offsets: OffsetMap,
}

/// The arguments of `Diagnostics::report`. The span lies in the file, not in the content.
type Fault<'a> = (Code, Span, &'a str);

impl<'a> TemplateBlock<'a> {
    /// A template that is a whole file.
    pub fn bare(text: &'a str) -> Self {
        Self { content: text.into(), range: 0..text.len(), ..Self::default() }
    }

    /// Where a byte offset in `content` lies in the file.
    pub fn file_offset(&self, offset: usize) -> usize {
        self.start_tag.end as usize + self.offsets.original(offset)
    }
}

/// The last `<template>` block of a `.vue` file. Where the file has one that Vue would overlook,
/// the result is an empty block with an error.
pub fn template_block(source: &str) -> Option<TemplateBlock<'_>> {
    template_of(source, &split(source, |_| None))
}

/// [`template_block`], for a file that has been split.
pub fn template_of<'a>(source: &'a str, component: &Component<'a>) -> Option<TemplateBlock<'a>> {
    let Some(block) = component.blocks.iter().rfind(|block| block.tag == "template") else {
        let error @ (_, start_tag, _) = overlooked_template(source, component)?;
        return Some(TemplateBlock { start_tag, error: Some(error), ..Default::default() });
    };
    let (content, offsets) = deindent(&source[block.content()]);
    let value_of = |name| block.non_empty_attribute(name).cloned();
    let start_tag = block.start_tag.clone().into();
    let is_unclosed = component.unclosed.last().is_some_and(|tag| tag.range == block.start_tag);
    Some(TemplateBlock {
        content,
        range: block.content(),
        lang: value_of("lang"),
        src: value_of("src"),
        functional: block.attribute("functional").is_some(),
        start_tag,
        error: is_unclosed.then_some((Code::UnclosedTag, start_tag, block.tag)),
        offsets,
    })
}

fn overlooked_template<'a>(source: &'a str, component: &Component<'a>) -> Option<Fault<'a>> {
    let mut blocks = component.blocks.iter();
    if let Some(block) = blocks.find(|block| block.tag.eq_ignore_ascii_case("template")) {
        return Some((Code::TemplateLetterCase, block.start_tag.clone().into(), block.tag));
    }
    let last_block = component.blocks.last().map(|block| block.start_tag.clone());
    // Markup that is cut off, and the text that is lost with it.
    let dropped = component.dropped.iter().map(|tag| (tag.clone(), tag.clone()));
    let unread = component.unread.clone().map(|rest| {
        // Raw text that is never closed ends where it starts.
        let raw = component.blocks.last().filter(|block| block.content_end == Some(rest.start));
        (raw.map_or(rest.start..rest.start + 1, |block| block.start_tag.clone()), rest)
    });
    let unclosed = component.unclosed.last().filter(|tag| Some(&tag.range) == last_block.as_ref());
    let swallowed = unclosed.map(|tag| (tag.range.clone(), tag.range.end..source.len()));
    let hides_template = |(_, lost): &(_, Range<usize>)| source[lost.clone()].contains("<template");
    let (cause, _) = dropped.chain(unread).chain(swallowed).find(hides_template)?;
    let cause = cause.start..source.ceil_char_boundary(cause.end);
    Some((Code::TemplateHidden, cause.into(), ""))
}

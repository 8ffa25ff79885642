//! Finds the template in what the caller gave.

use std::ops::Range;

use vuepeg_base::{Code, Diagnostics, Span};
use vuepeg_parser::skip_in_tag;
use vuepeg_sfc::{TemplateBlock, template_block};

use crate::options::Options;

/// Longer input is refused.
pub const MAX_INPUT_BYTES: usize = 16 << 20;

/// What to compile.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Source<'s> {
    /// A bare template.
    Template(&'s str),
    /// A whole `.vue` file. Its `<template>` block is compiled, and positions refer to the file.
    Component(&'s str),
}

pub(crate) struct Input<'s> {
    pub file: &'s str,
    content: Content<'s>,
}

enum Content<'s> {
    WholeFile,
    Block(TemplateBlock<'s>),
    /// Compiled as an empty template, so that there is code beside the error.
    Refused,
    NoTemplate,
}

impl<'s> Input<'s> {
    /// The spans of what it reports lie in the file.
    pub fn new(source: Source<'s>, options: &Options, diagnostics: &mut Diagnostics) -> Self {
        let (Source::Template(file) | Source::Component(file)) = source;
        let content = if let Some(fault) = options.fault() {
            diagnostics.report(Code::InvalidOption, Span::default(), fault);
            Content::Refused
        } else if file.len() > MAX_INPUT_BYTES {
            diagnostics.report(Code::FileTooLarge, Span::default(), "");
            Content::Refused
        } else if options.is_too_deep {
            diagnostics.report(Code::TooDeepForWasm, Span::default(), "");
            Content::Refused
        } else if let Source::Component(_) = source {
            inline_block(file, options, diagnostics).map_or(Content::NoTemplate, Content::Block)
        } else {
            Content::WholeFile
        };
        Self { file, content }
    }

    pub fn template(&self) -> Option<&str> {
        match &self.content {
            Content::WholeFile => Some(self.file),
            Content::Block(block) => Some(&block.content),
            Content::Refused => Some(""),
            Content::NoTemplate => None,
        }
    }

    /// Where the template lies in the file, before it is de-indented.
    pub fn range(&self) -> Range<usize> {
        match &self.content {
            Content::WholeFile => 0..self.file.len(),
            Content::Block(block) => block.range.clone(),
            Content::Refused | Content::NoTemplate => 0..0,
        }
    }

    pub fn is_refused(&self) -> bool {
        matches!(self.content, Content::Refused)
    }

    pub fn block(&self) -> Option<&TemplateBlock<'s>> {
        match &self.content {
            Content::Block(block) => Some(block),
            _ => None,
        }
    }

    /// Where a span of the template lies in the file.
    pub fn in_file(&self, span: Span) -> Span {
        let Some(block) = self.block() else { return span };
        Span::new(block.file_offset(span.start as usize), block.file_offset(span.end as usize))
    }
}

fn inline_block<'s>(
    file: &'s str,
    options: &Options,
    diagnostics: &mut Diagnostics,
) -> Option<TemplateBlock<'s>> {
    let block = template_block(file, |at| skip_in_tag(&options.syntax, file, at, diagnostics))?;
    if let Some(fault) = &block.error {
        diagnostics.report(fault.code, fault.span, fault.subject);
    }
    if let Some(path) = &block.src {
        diagnostics.report(Code::TemplateNotInline, block.start_tag, path);
        return None;
    }
    if let Some(language) =
        block.lang.as_ref().filter(|language| !language.eq_ignore_ascii_case("html"))
    {
        diagnostics.report(Code::TemplateNotHtml, block.start_tag, language);
        return None;
    }
    Some(block)
}

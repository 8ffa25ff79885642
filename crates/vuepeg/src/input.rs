//! Finds the template in what the caller gave.

use vuepeg_base::{Code, Diagnostics, Span};
use vuepeg_lint::find_lost_blocks;
use vuepeg_parser::skip_in_tag;
use vuepeg_project::script::Dialect;
use vuepeg_sfc::{Component, Scripts, TemplateBlock, split, template_of};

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

#[derive(Default)]
pub(crate) struct Input<'s> {
    /// The text that positions refer to.
    pub file: &'s str,
    /// `None` for a component with no inline HTML template.
    pub template: Option<TemplateBlock<'s>>,
    /// Then the template is empty, so that there is code beside the error.
    pub is_refused: bool,
    /// The `.vue` file's text, and its blocks.
    pub component: Option<(&'s str, Component<'s>)>,
    pub functional: bool,
    /// What is wrong outside the template. The spans lie in the file.
    pub diagnostics: Diagnostics,
}

impl<'s> Input<'s> {
    pub fn new(source: Source<'s>, options: &Options) -> Self {
        let (Source::Template(file) | Source::Component(file)) = source;
        let refusal = refusal(file, options);
        let template = Some(TemplateBlock::bare(if refusal.is_some() { "" } else { file }));
        let mut input = Self { file, template, is_refused: refusal.is_some(), ..Self::default() };
        if let Some((code, span, subject)) = refusal {
            input.diagnostics.report(code, span, subject);
        } else if let Source::Component(_) = source {
            input.split_into_blocks(options);
        }
        input
    }

    fn split_into_blocks(&mut self, options: &Options) {
        let (file, diagnostics) = (self.file, &mut self.diagnostics);
        let component = split(file, |at| skip_in_tag(&options.syntax, file, at, diagnostics));
        let block = template_of(file, &component);
        self.functional = block.as_ref().is_some_and(|block| block.functional);
        self.template = block.filter(|block| is_inline_html(block, diagnostics));
        find_lost_blocks(file, &component, diagnostics);
        self.component = Some((file, component));
    }

    /// The same component with `html` for its template, which is written in a language such as pug.
    pub fn with_template(self, html: &'s str, options: &Options) -> Self {
        let Self { component, functional, .. } = self;
        Self { component, functional, ..Self::new(Source::Template(html), options) }
    }

    pub fn scripts(&self) -> Option<Scripts<'_, 's>> {
        self.component.as_ref().map(|(_, component)| Scripts::of(component))
    }

    pub fn has_typescript(&self) -> bool {
        self.scripts().is_some_and(|it| Dialect::of(it.language()) == Some(Dialect::TypeScript))
    }

    /// Where a span of the template lies in the file.
    pub fn in_file(&self, span: Span) -> Span {
        let Some(block) = &self.template else { return span };
        Span::new(block.file_offset(span.start as usize), block.file_offset(span.end as usize))
    }
}

/// The error for an input that is not read at all.
fn refusal(file: &str, options: &Options) -> Option<(Code, Span, &'static str)> {
    match (options.fault(), options.lone_surrogate) {
        (Some(fault), _) => Some((Code::InvalidOption, Span::default(), fault)),
        _ if file.len() > MAX_INPUT_BYTES => Some((Code::FileTooLarge, Span::default(), "")),
        (_, Some(offset)) => Some((Code::LoneSurrogate, character_at(file, offset), "")),
        _ => options.is_too_deep.then_some((Code::TooDeepForWasm, Span::default(), "")),
    }
}

fn character_at(text: &str, utf16_offset: usize) -> Span {
    let mut units = 0;
    let found = text.char_indices().find(|(_, character)| {
        units += character.len_utf16();
        units > utf16_offset
    });
    found.map_or(Span::default(), |(at, character)| Span::new(at, at + character.len_utf8()))
}

/// Also reports the block's own error, and a tip where its template is in another file or language.
fn is_inline_html(block: &TemplateBlock, diagnostics: &mut Diagnostics) -> bool {
    if let Some((code, span, subject)) = block.error {
        diagnostics.report(code, span, subject);
    }
    match (&block.src, &block.lang) {
        (Some(path), _) => diagnostics.report(Code::TemplateNotInline, block.start_tag, path),
        (_, Some(language)) if !language.eq_ignore_ascii_case("html") => {
            diagnostics.report(Code::TemplateNotHtml, block.start_tag, language)
        }
        _ => return true,
    }
    false
}

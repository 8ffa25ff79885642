//! `{{ }}`, or the delimiters that stand in for it.

use std::ops::Range;

use vuepeg_ast::{Attribute, ByteKinds, Code, Span, Token, ecma};
use vuepeg_grammar::{Rule, scan};

use crate::{ParseOptions, Parser};

impl<'a> Parser<'a, '_> {
    /// `None` if the text has no interpolation.
    pub(crate) fn interpolate(&mut self, text: &'a str, span: Span) -> Option<&'a [Token<'a>]> {
        let (open, close) = self.options.delimiters.unwrap_or(("{{", "}}"));
        let mut read = 0;
        self.tokens.clear();
        for_each_expression(text, self.options, |inner| {
            let literal = &text[read..inner.start - open.len()];
            self.tokens.extend((!literal.is_empty()).then_some(Token::Literal(literal)));
            read = inner.end + close.len();
            let binding = self.filtered(ecma::trim(&text[inner]), span);
            self.tokens.push(Token::Binding(binding));
        });
        if self.tokens.is_empty() {
            return None;
        }
        self.tokens.extend((read < text.len()).then(|| Token::Literal(&text[read..])));
        Some(self.tree.arena.alloc_slice_copy(&self.tokens))
    }

    /// `kinds` are those of the value.
    #[inline]
    pub(crate) fn reject_interpolation(&mut self, attribute: &Attribute, kinds: ByteKinds) {
        if kinds.has_open_brace() || self.options.delimiters.is_some() {
            self.report_interpolations(attribute);
        }
    }

    #[cold]
    fn report_interpolations(&mut self, attribute: &Attribute) {
        for_each_expression(attribute.value, self.options, |_| {
            self.diagnostics.report(Code::InterpolationInAttribute, attribute.span, attribute.name);
        });
    }
}

#[inline]
fn for_each_expression(text: &str, options: &ParseOptions, visit: impl FnMut(Range<usize>)) {
    match options.delimiters {
        None if let Some(first) = memchr::memchr(b'{', text.as_bytes()) => {
            // Only to save time: no interpolation lies outside the outermost braces.
            let end = memchr::memrchr(b'}', &text.as_bytes()[first..])
                .map_or(first, |last| first + last + 1);
            scan(Rule::interpolated_text, &text[first..end])
                .filter(|found| found.rule == Rule::expression)
                .map(|found| first + found.start..first + found.end)
                .for_each(visit)
        }
        Some((open, close)) if text.contains(open) => {
            let input = format!("{open}\0{close}\0{text}");
            let prefix = input.len() - text.len();
            scan(Rule::custom_interpolated_text, &input)
                .filter(|found| found.rule == Rule::custom_expression)
                .map(|found| found.start - prefix..found.end - prefix)
                .for_each(visit);
        }
        _ => {}
    }
}

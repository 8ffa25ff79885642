//! Decodes entities, and records where the decoded text came from.

use std::borrow::Cow;

use vuepeg_ast::OffsetMap;
use vuepeg_grammar::{Rule, scan};

use crate::Parser;

impl<'a> Parser<'a, '_> {
    #[inline]
    pub(crate) fn decode_text(&mut self, text: &'a str) -> &'a str {
        if memchr::memchr(b'&', text.as_bytes()).is_none() {
            return text;
        }
        let entities = scan(Rule::text_entities, text).filter(|found| found.rule == Rule::entity);
        self.rewrite(
            text,
            entities.map(|found| (found.start..found.end, htmlize::unescape(found.text(text)))),
        )
    }

    #[inline]
    pub(crate) fn decode_attribute(&mut self, tag: &str, name: &str, value: &'a str) -> &'a str {
        let bytes = value.as_bytes();
        // Most ampersands in attributes are `&&`, with no semicolon after them.
        if memchr::memchr(b'&', bytes).is_none_or(|first| !bytes[first..].contains(&b';')) {
            return value;
        }
        let decode_newlines = match (tag, name) {
            ("a", "href") => self.options.decode_newlines_in_href,
            _ => self.options.decode_newlines,
        };
        let entities = scan(Rule::attribute_entities, value).filter(|found| {
            found.rule == Rule::attribute_entity
                || decode_newlines && found.rule == Rule::spacing_entity
        });
        self.rewrite(
            value,
            entities.map(|found| (found.start..found.end, htmlize::unescape(found.text(value)))),
        )
    }

    /// `text` with the given ranges replaced. They come in order.
    pub(crate) fn rewrite<'r>(
        &mut self,
        text: &'a str,
        replacements: impl Iterator<Item = (std::ops::Range<usize>, Cow<'r, str>)>,
    ) -> &'a str {
        let mut changes =
            replacements.filter(|(range, new)| text[range.clone()] != **new).peekable();
        if changes.peek().is_none() {
            return text;
        }
        let mut rewritten =
            bumpalo::collections::String::with_capacity_in(text.len(), self.tree.arena);
        let mut offsets = OffsetMap::default();
        let mut copied = 0;
        for (range, replacement) in changes {
            rewritten.push_str(&text[copied..range.start]);
            rewritten.push_str(&replacement);
            copied = range.end;
            offsets.anchor(rewritten.len(), copied);
        }
        rewritten.push_str(&text[copied..]);
        let rewritten = rewritten.into_bump_str();
        self.tree.rarities.note(rewritten);
        self.tree.origins.record(rewritten, text, offsets);
        rewritten
    }
}

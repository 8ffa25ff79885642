//! White space that matters, and that Vue drops or condenses.

use std::ops::Range;

use rustc_hash::FxHashMap;
use vuepeg_base::{Code, Snippet, Span, ecma};
use vuepeg_grammar::{Markup, MarkupPiece};
use vuepeg_parser::skip_in_tag;
use vuepeg_render_tree::{Child, Element, ElementId, Text, TextKind, Token};

use super::linter::Linter;

/// Whether `whitespace: 'condense'` would leave the text as it is.
pub(crate) fn is_condensed(text: &str) -> bool {
    !text.contains(['\t', '\n', '\x0c', '\r']) && !text.contains("  ")
}

/// White space to JavaScript, and a character of some width to HTML.
fn is_wide_space(character: char) -> bool {
    ecma::is_space(character)
        && !matches!(character, '\0'..='\x7f' | '\u{2028}' | '\u{2029}' | '\u{feff}')
}

impl<'a> Linter<'a, '_> {
    pub(crate) fn textarea(&mut self, element: &Element<'a>) {
        let has_value = || {
            element.props().any(|prop| prop.name == "value")
                || element.directives().any(|it| matches!(it.name, "model" | "text" | "html"))
        };
        if element.tag != "textarea" || has_value() {
            return;
        }
        let content = self.content(element);
        let written = content.text;
        let is_lost = match element.children {
            _ if written.starts_with("\n\n") => true,
            // A line break, and the end tag's indentation, are mere layout.
            [] => match written.trim_start_matches('\r').strip_prefix('\n') {
                Some(rest) => rest.contains('\n'),
                None => !written.is_empty(),
            },
            [Child::Text(text)] => self.was_condensed(text),
            _ => false,
        };
        if is_lost {
            self.warn_at(Code::TextareaWhitespaceLost, content);
        }
    }

    fn was_condensed(&self, text: &Text) -> bool {
        let changed = |it: Snippet| {
            it.is_written()
                && is_condensed(it.text)
                && !is_condensed(&htmlize::unescape(self.source(it.span)))
        };
        match text.kind {
            TextKind::Interpolated(tokens) => {
                tokens.iter().any(|token| matches!(token, Token::Literal(text) if changed(*text)))
            }
            _ => changed(text.snippet()),
        }
    }

    /// Dropped text is not in the tree, so this reads the markup again.
    pub(crate) fn lost_blanks(&mut self, root: ElementId) {
        let source = self.tree.source;
        let mut unprotected = self.after_inner_pre().into_iter().peekable();
        if unprotected.peek().is_none() && (source.is_ascii() || !source.contains(is_wide_space)) {
            return;
        }
        let children = self.tree.elements.iter().flat_map(|element| element.children);
        let kept: FxHashMap<_, _> = children
            .filter_map(
                |child| if let Child::Text(it) = child { Some((it.span.end, it)) } else { None },
            )
            .collect();
        let last_root = self.tree[root].branches().last().map_or(root, |branch| branch.element);
        let end = self.tree[last_root].span.end as usize;
        let mut markup = Markup::new(source, self.tree[root].span.start as usize);
        let mut pre_start = None;
        while let Some(piece) =
            markup.next(|at| skip_in_tag(self.options.syntax, source, at, self.diagnostics))
        {
            let range = match piece {
                MarkupPiece::Text(range) if range.end <= end => range,
                MarkupPiece::StartTag(tag) if &source[tag.name.clone()] == "pre" => {
                    pre_start = Some(tag.range.end);
                    continue;
                }
                _ => continue,
            };
            let (written, text) = (&source[range.clone()], kept.get(&(range.end as u32)));
            let is_lost = match text {
                _ if pre_start == Some(range.start) => false,
                Some(text) if text.text != " " => self.was_condensed(text),
                Some(_) => written != " ",
                None => true,
            };
            if !is_lost {
                continue;
            }
            while unprotected.next_if(|part| part.end <= range.start).is_some() {}
            if unprotected.next_if(|part| part.start <= range.start).is_some() {
                self.warn(Code::NestedPreLosesWhitespace, range.into(), "");
            } else if ecma::trim(written).is_empty()
                && let Some((at, space)) = written.char_indices().find(|(_, it)| is_wide_space(*it))
            {
                let span = Span::new(range.start + at, range.start + at + space.len_utf8());
                self.warn(Code::UnicodeSpaceDropped, span, &format!("U+{:04X}", space as u32));
            }
        }
    }

    /// For each `<pre>` that has another inside, what follows the first `</pre>`.
    fn after_inner_pre(&self) -> Vec<Range<usize>> {
        let mut parts = Vec::new();
        let (mut outer_end, mut first_end) = (0, 0);
        for span in self.tree.elements.iter().filter(|it| it.tag == "pre").map(|it| it.span.range())
        {
            if span.start >= outer_end {
                (outer_end, first_end) = (span.end, span.end);
            } else if span.end < first_end {
                parts.pop_if(|part: &mut Range<usize>| part.end == outer_end);
                parts.push(span.end..outer_end);
                first_end = span.end;
            }
        }
        parts
    }
}

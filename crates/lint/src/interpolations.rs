//! Interpolations are looked for last, in text that has been split at tags, decoded and condensed.

use vuepeg_ast::{Child, Code, Element, Expr, Span, Text, TextKind, Token};

use crate::whitespace::is_condensed;
use crate::{Linter, code};

/// How many later closing delimiters are tried as an interpolation's true end.
const MOST_ENDS_TRIED: usize = 8;

impl<'a, 'c> Linter<'a, 'c> {
    pub(crate) fn interpolations(&mut self, parent: &Element, text: &'a Text<'a>) {
        let tail = match text.kind {
            _ if parent.verbatim => return,
            TextKind::Comment => return,
            TextKind::Plain => text.text,
            TextKind::Interpolated([.., Token::Literal(tail)]) => tail,
            TextKind::Interpolated(_) => "",
        };
        self.split_by_tag(tail, text.span);
        let mut looks_condensed = None;
        for value in code::interpolated(&Child::Text(text)) {
            if self.is_done() {
                return;
            }
            self.entities_in_interpolation(value);
            self.ended_early(value, text.span);
            if !is_condensed(self.source(value.span))
                && *looks_condensed.get_or_insert_with(|| is_condensed(text.text))
            {
                self.condensed_literal(value);
            }
        }
    }

    fn delimiters(&self) -> (&'c str, &'c str) {
        self.options.delimiters.unwrap_or(("{{", "}}"))
    }

    /// `tail` is what follows the text's last interpolation.
    fn split_by_tag(&mut self, tail: &str, text: Span) {
        let (open, close) = self.delimiters();
        let Some(opener) = tail.rfind(open).and_then(|at| self.tree.origins.locate(&tail[at..]))
        else {
            return;
        };
        let start = opener.start as usize;
        let Some(rest) = self.tree.source.get(start..).and_then(|it| it.strip_prefix(open)) else {
            return;
        };
        // Reading no further than the next opener keeps the searches from overlapping.
        let reach = rest.find(open).map_or(rest.len(), |next| next + open.len());
        let ends =
            ends(&rest[..reach], close).filter(|end| start + end >= text.end as usize - open.len());
        if let Some(end) = self.true_end(rest, ends) {
            let span = Span::new(start, start + open.len() + end + close.len());
            self.warn(Code::TagInsideInterpolation, span, "");
        }
    }

    fn ended_early(&mut self, value: Expr, text: Span) {
        let close = self.delimiters().1;
        let rest = self.source(Span { start: value.span.start, end: text.end });
        let length = value.span.range().len();
        // A bracket of any kind may be part of a delimiter.
        let may_be_open = |it: char| "'\"`/{[(".contains(it);
        if !self.source(value.span).contains(may_be_open) {
            return;
        }
        let mut later = ends(rest, close).skip_while(|&end| end < length).peekable();
        let Some(taken) = later.next() else { return };
        if later.peek().is_some()
            && !self.js.is_expression(value.code)
            && self.true_end(rest, later).is_some()
        {
            self.warn_at(Code::DelimiterInsideString, &rest[taken..taken + close.len()], text);
        }
    }

    /// The first of `ends` up to which `written` is an expression.
    fn true_end(&self, written: &str, ends: impl Iterator<Item = usize>) -> Option<usize> {
        ends.take(MOST_ENDS_TRIED)
            .find(|&end| self.js.is_expression(&htmlize::unescape(&written[..end])))
    }

    fn condensed_literal(&mut self, value: Expr) {
        let code = htmlize::unescape(self.source(value.span));
        let mut literals = self.js.literal_texts(&code).into_iter().map(|range| &code[range]);
        if let Some(literal) = literals.find(|literal| !is_condensed(literal)) {
            let span = self.tree.origins.locate(literal).unwrap_or(value.span);
            self.warn(Code::CondenseChangesExpression, span, "");
        }
    }
}

/// Where `close` occurs. Unlike `match_indices`, this finds `}}` twice in `}}}`.
fn ends(text: &str, close: &str) -> impl Iterator<Item = usize> {
    let mut from = 0;
    std::iter::from_fn(move || {
        let end = from + text.get(from..)?.find(close)?;
        from = text.ceil_char_boundary(end + 1);
        Some(end)
    })
}

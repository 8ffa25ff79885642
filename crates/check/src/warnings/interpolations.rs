//! Interpolations are looked for last, in text that has been split at tags, decoded and condensed.

use vuepeg_base::{Code, Snippet, Span};
use vuepeg_grammar::DELIMITERS;
use vuepeg_render_tree::{Child, Element, Expr, Text, TextKind, Token};

use super::linter::Linter;
use super::whitespace::is_condensed;

/// How many later closing delimiters are tried as an interpolation's true end.
const MOST_ENDS_TRIED: usize = 8;

impl<'a, 'c> Linter<'a, 'c> {
    pub(crate) fn interpolations(&mut self, parent: &Element, text: &'a Text<'a>) {
        let tail = match text.kind {
            _ if parent.verbatim => return,
            TextKind::Comment => return,
            TextKind::Constant => text.snippet(),
            TextKind::Interpolated([.., Token::Literal(tail)]) => *tail,
            TextKind::Interpolated(_) => Snippet::made_up("", text.span),
        };
        self.split_by_tag(tail, text.span);
        let mut looks_condensed = None;
        for value in Child::Text(text).interpolations() {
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
        self.options.delimiters.unwrap_or(DELIMITERS)
    }

    /// `tail` is what follows the text's last interpolation.
    fn split_by_tag(&mut self, tail: Snippet, text: Span) {
        let (open, close) = self.delimiters();
        let Some(opener) = tail.text.rfind(open).filter(|_| tail.is_written()) else { return };
        let start = tail.span_of(opener..opener).start as usize;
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
        let written = self.written(Span { start: value.span.start, end: text.end });
        let rest = written.text;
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
            self.warn_at(Code::DelimiterInsideString, written.part(taken..taken + close.len()));
        }
    }

    /// The first of `ends` up to which `written` is an expression.
    fn true_end(&self, written: &str, ends: impl Iterator<Item = usize>) -> Option<usize> {
        ends.take(MOST_ENDS_TRIED)
            .find(|&end| self.js.is_expression(&htmlize::unescape(&written[..end])))
    }

    fn condensed_literal(&mut self, value: Expr) {
        let written = self.written(value.span);
        let code = htmlize::unescape(written.text);
        let mut literals = self.js.literal_texts(&code).into_iter();
        if let Some(literal) = literals.find(|literal| !is_condensed(&code[literal.clone()])) {
            let span = if code == written.text { written.span_of(literal) } else { value.span };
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

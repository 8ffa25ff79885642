//! Where an interpolation ends. To Vue it ends at the first closing delimiter, and holds no tag. That cuts up
//! `{{ '}}' }}` and `{{ low<high }}`. Here it goes on to the first delimiter up to which it parses.

use std::ops::Range;

use vuepeg_base::{Bump, Code, Diagnostics, Role, Snippet, Span, ecma};
use vuepeg_grammar::Markup;
use vuepeg_js::Inspector;

use crate::expression::{TextRules, reread_expression};
use crate::filters::{Pipes, is_filter, split_filter};

/// A delimiter that is further from the opening one than this is not tried.
const MOST_BYTES: usize = 10_000;

/// An interpolation that Vue cuts up.
#[derive(Clone, Copy)]
pub struct Extent {
    /// With its delimiters.
    pub span: Span,
    pub code: Code,
}

enum Verdict {
    Whole,
    CutShort,
    Invalid,
}

pub struct ExtentFinder<'s> {
    js: Inspector,
    source: &'s str,
    delimiters: (&'s str, &'s str),
    /// The next of each, from where it was last looked for. One search serves many texts.
    next_open: usize,
    next_close: usize,
    /// How many more bytes may be read a second time, which keeps the time linear.
    allowance: usize,
    found: Vec<Extent>,
}

impl<'s> ExtentFinder<'s> {
    pub fn new(source: &'s str, delimiters: (&'s str, &'s str), typescript: bool) -> Self {
        let (js, allowance) = (Inspector { typescript }, (16 * source.len()).max(1 << 20));
        Self { js, source, delimiters, next_open: 0, next_close: 0, allowance, found: Vec::new() }
    }

    /// Finds those that start in the text. With `markup`, whose last piece it is, the text may grow to hold them.
    pub fn find(
        &mut self,
        text: &mut Range<usize>,
        markup: Option<&mut Markup>,
        diagnostics: &mut Diagnostics,
    ) -> &[Extent] {
        if self.next_open >= text.end {
            return &[];
        }
        self.found.clear();
        self.search(text, markup, diagnostics);
        &self.found
    }

    #[inline(never)]
    fn search(
        &mut self,
        text: &mut Range<usize>,
        mut markup: Option<&mut Markup>,
        diagnostics: &mut Diagnostics,
    ) {
        let (open, close) = self.delimiters;
        let mut from = text.start;
        loop {
            if self.next_open <= from {
                self.next_open = find(self.source, from, open);
            }
            let (opener, start) = (self.next_open, self.next_open + open.len());
            if start > text.end {
                return;
            }
            // An interpolation is never empty.
            if self.next_close <= start {
                self.next_close = find(self.source, start + 1, close);
            }
            let ends_in_text = self.next_close + close.len() <= text.end;
            from = if ends_in_text { self.next_close + close.len() } else { opener + 1 };
            if ends_in_text && !may_be_open(&self.source[start..self.next_close]) {
                continue;
            }
            let limit = if markup.is_some() { self.source.len() } else { text.end };
            let end = self.true_end(start, limit, diagnostics);
            let Some(end) = end.filter(|&end| !(ends_in_text && end == self.next_close)) else {
                continue;
            };
            from = end + close.len();
            let mut code = Code::DelimiterInsideString;
            if let Some(markup) = markup.as_deref_mut().filter(|_| from > text.end) {
                let read_in_vain;
                (text.end, read_in_vain) = markup.extend_text(from);
                self.spend(read_in_vain, opener, diagnostics);
                code = Code::TagInsideInterpolation;
            }
            self.found.push(Extent { span: Span::new(opener, from), code });
        }
    }

    /// The first closing delimiter up to which the code from `start` on is an expression.
    fn true_end(
        &mut self,
        start: usize,
        limit: usize,
        diagnostics: &mut Diagnostics,
    ) -> Option<usize> {
        let close = self.delimiters.1;
        let reach = &self.source[..self.source.floor_char_boundary(limit.min(start + MOST_BYTES))];
        let mut end = self.next_close;
        while end + close.len() <= reach.len() && self.spend(end - start, start, diagnostics) {
            match verdict(self.js, &reach[start..end]) {
                Verdict::Whole if is_raw_html_of_vue_1(self.js, &reach[start..end]) => break,
                Verdict::Whole => return Some(end),
                // There are two `}}` in `}}}`.
                Verdict::CutShort => end = find(reach, end + 1, close),
                Verdict::Invalid => break,
            }
        }
        None
    }

    /// Tells whether there was enough left.
    fn spend(&mut self, bytes: usize, at: usize, diagnostics: &mut Diagnostics) -> bool {
        let had_some = self.allowance > 0;
        self.allowance = self.allowance.saturating_sub(bytes);
        if had_some && self.allowance == 0 {
            let limit = "16 readings of its text, in search of the ends of interpolations";
            diagnostics.report(Code::TemplateTooLarge, Span::new(at, at), limit);
        }
        self.allowance > 0
    }
}

/// The length of the text, if there is none.
fn find(text: &str, from: usize, wanted: &str) -> usize {
    let (rest, wanted) = (text.as_bytes().get(from..).unwrap_or_default(), wanted.as_bytes());
    let mut starts = memchr::memchr_iter(wanted[0], rest);
    starts.find(|&at| rest[at..].starts_with(wanted)).map_or(text.len(), |at| from + at)
}

/// False only if the code ends outside all strings, comments, patterns and brackets. Nearly all code does.
fn may_be_open(code: &str) -> bool {
    let (mut quote, mut depth) = (0, 0);
    for byte in code.bytes() {
        match (byte, quote) {
            (b'\\' | b'&', 1..) | (b'`' | b'/', 0) => return true,
            (b'\'' | b'"', 0) => quote = byte,
            (_, 1..) => quote = if byte == quote { 0 } else { quote },
            (b'(' | b'[' | b'{', _) => depth += 1,
            (b')' | b']' | b'}', _) => depth -= 1,
            // An entity may stand for a quote.
            (b';' | b'#', _) => return true,
            _ => {}
        }
    }
    quote != 0 || depth != 0
}

/// The author of `{{{ html }}}` doesn't mean the object `{ html }`.
fn is_raw_html_of_vue_1(js: Inspector, code: &str) -> bool {
    let inner = code.strip_prefix('{').and_then(|rest| rest.strip_suffix('}'));
    inner.is_some_and(|inner| js.parses(inner, Role::Expression))
}

fn verdict(js: Inspector, written: &str) -> Verdict {
    // In TypeScript, `<b>name` would be a cast.
    if ecma::trim(written).starts_with('<') {
        return Verdict::Invalid;
    }
    let (arena, rules) = (Bump::new(), TextRules { decodes: true, condenses: false });
    let code = reread_expression(js, &arena, Snippet::source(written), rules, &mut |_, _| {}).text;
    let pipes = Pipes::of(code);
    let input = &code[pipes.input()];
    if !js.parses(input, Role::Expression) {
        let goes_on = input.len() == code.len() && js.is_cut_short(input);
        return if goes_on { Verdict::CutShort } else { Verdict::Invalid };
    }
    for range in pipes.filters() {
        let filter = &code[range.clone()];
        if !is_filter(js, filter) {
            let arguments = split_filter(filter).1.filter(|_| range.end == code.len());
            let goes_on =
                arguments.is_some_and(|it| js.is_cut_short(&format!("f({}", &filter[it])));
            return if goes_on { Verdict::CutShort } else { Verdict::Invalid };
        }
    }
    Verdict::Whole
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn code_that_is_not_found_open_can_not_go_on_past_a_delimiter() {
        let words = [
            "a", "'", "\"", "`", "(", ")", "{", "}", "}}", "[", "]", "\\", "/", "*", ":", "&quot;",
            "&#39", "+",
        ];
        let (js, mut random, mut cut) =
            (Inspector { typescript: false }, fastrand::Rng::with_seed(1), 0);
        for _ in 0..60_000 {
            let code = String::from_iter(
                (0..random.usize(2..7)).map(|_| words[random.usize(..words.len())]),
            );
            if let Some(end) =
                code.find("}}").filter(|_| matches!(verdict(js, &code), Verdict::Whole))
            {
                cut += 1;
                assert!(may_be_open(&code[..end]), "{code}");
                assert!(matches!(verdict(js, &code[..end]), Verdict::CutShort), "{code}");
            }
        }
        assert!(cut > 50, "{cut}");
    }
}

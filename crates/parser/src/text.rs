//! Entities and interpolations.

use vuepeg_ast::Interpolation;
use vuepeg_base::{Bump, Cause, Origin, Severity, Snippet, Span};
use vuepeg_corrections::{Extent, TextRules, condense, decode, is_condensed, reread_expression};
use vuepeg_grammar::{DELIMITERS, interpolations, text_entities};
use vuepeg_js::Inspector;

use crate::options::ParseOptions;
use crate::values::with_filters;

pub enum TextPart<'a> {
    Text(Snippet<'a>),
    Interpolation(Interpolation<'a>),
    /// A correction of the interpolation that follows, or a warning about it.
    Remark(Cause, Snippet<'a>),
}

/// `parent` is the tag around the text.
pub fn has_entities_decoded(parent: &str) -> bool {
    !matches!(parent, "script" | "style")
}

/// The text between two tags, and how to read it.
pub struct WrittenText<'a, 'w> {
    pub arena: &'a Bump,
    pub options: &'w ParseOptions<'w>,
    pub written: Snippet<'a>,
    /// The interpolations in it that Vue would cut up.
    pub extents: &'w [Extent],
    pub rules: TextRules,
    /// Only the code of interpolations is condensed, as in a `<textarea>`.
    pub keeps_white_space: bool,
}

impl<'a> WrittenText<'a, '_> {
    /// The whole text, decoded and condensed.
    #[inline]
    pub fn plain(&self) -> Snippet<'a> {
        self.plain_part(self.written)
    }

    #[inline]
    fn plain_part(&self, mut text: Snippet<'a>) -> Snippet<'a> {
        if let Some(mut entities) = text_entities(text.text).filter(|_| self.rules.decodes) {
            text = decode(self.arena, text, &mut entities);
        }
        if self.rules.condenses && !self.keeps_white_space {
            condense(self.arena, text)
        } else {
            text
        }
    }

    /// Gives `add` each interpolation and the text around it, or nothing if there is no interpolation.
    #[inline]
    pub fn split(&self, plain: Snippet<'a>, add: &mut dyn FnMut(TextPart<'a>)) {
        if self.extents.is_empty() {
            self.split_as_vue(plain, add);
        } else {
            self.split_at_extents(add);
        }
    }

    /// Tells whether there was an interpolation.
    fn split_as_vue(&self, text: Snippet<'a>, add: &mut dyn FnMut(TextPart<'a>)) -> bool {
        let (open, close) = self.options.delimiters.unwrap_or(DELIMITERS);
        let is_rewritten = self.keeps_white_space || !matches!(text.origin, Origin::Source);
        let mut read = 0;
        interpolations(text.text, self.options.delimiters, |inner| {
            let whole = inner.start - open.len()..inner.end + close.len();
            if read < whole.start {
                add(TextPart::Text(text.part(read..whole.start)));
            }
            read = whole.end;
            let code = text.part(inner).trim();
            let code = if is_rewritten { self.corrected(code, add) } else { code };
            let expression = with_filters(self.arena, code);
            add(TextPart::Interpolation(Interpolation::new(expression, text.span_of(whole))));
        });
        if (1..text.text.len()).contains(&read) {
            add(TextPart::Text(text.part(read..text.text.len())));
        }
        read > 0
    }

    fn split_at_extents(&self, add: &mut dyn FnMut(TextPart<'a>)) {
        let (open, close) = self.options.delimiters.unwrap_or(DELIMITERS);
        let mut rest = self.written.span;
        for extent in self.extents.iter().map(Some).chain([None]) {
            let end = extent.map_or(rest.end, |it| it.span.start);
            let before = self.plain_part(self.written_at(Span { end, ..rest }));
            if !self.split_as_vue(before, add) && !before.text.is_empty() {
                add(TextPart::Text(before));
            }
            let Some(&Extent { span, code }) = extent else { return };
            let whole = self.written_at(span);
            add(TextPart::Remark(code.into(), whole));
            let inner = whole.part(open.len()..whole.text.len() - close.len()).trim();
            let expression = with_filters(self.arena, self.reread(inner, add).0.trim());
            add(TextPart::Interpolation(Interpolation::new(expression, span)));
            rest.start = span.end;
        }
    }

    /// `by_vue` has been decoded and condensed along with the text around it.
    fn corrected(&self, by_vue: Snippet<'a>, add: &mut dyn FnMut(TextPart<'a>)) -> Snippet<'a> {
        let written = self.written_at(by_vue.span);
        if !written.text.contains('&') && (!self.rules.condenses || is_condensed(written.text)) {
            return by_vue;
        }
        let (code, is_corrected) = self.reread(written, add);
        if is_corrected || self.keeps_white_space { code } else { by_vue }
    }

    /// Also tells whether that corrected it.
    fn reread(
        &self,
        written: Snippet<'a>,
        add: &mut dyn FnMut(TextPart<'a>),
    ) -> (Snippet<'a>, bool) {
        let (js, mut is_corrected) = (Inspector { typescript: self.options.typescript }, false);
        let code = reread_expression(js, self.arena, written, self.rules, &mut |cause, at| {
            is_corrected |= cause.severity == Severity::Correction;
            add(TextPart::Remark(cause, at));
        });
        (code, is_corrected)
    }

    fn written_at(&self, span: Span) -> Snippet<'a> {
        let start = self.written.span.start;
        self.written.part((span.start - start) as usize..(span.end - start) as usize)
    }
}

#[inline]
pub fn has_interpolation(text: &str, options: &ParseOptions) -> bool {
    let mut found = false;
    interpolations(text, options.delimiters, |_| found = true);
    found
}

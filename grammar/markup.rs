//! Groups the markup rules' matches into tags and text, calling the grammar a batch at a time.

use std::ops::Range;

use vuepeg_base::HandlerShape;

use crate::directive::{Form, NameForm, handler_shape};
use crate::rules::markup::Part;
use crate::rules::{Match, Matches, Rule, raw_text, rest_of_end_tag};

/// Up to this many bytes are read in one call.
const MAX_UNBATCHED: usize = 64 << 10;

/// A piece of markup. Ranges are bytes of the source.
#[derive(Debug, PartialEq, Eq)]
pub enum MarkupPiece {
    /// Its attributes are in [`Markup::attributes`] until the next piece is read.
    StartTag(StartTag),
    EndTag {
        name: Range<usize>,
        range: Range<usize>,
    },
    Text(Range<usize>),
    Comment {
        text: Range<usize>,
        range: Range<usize>,
    },
    /// The content of `<script>`, `<style>` or `<textarea>`, and the end tag that closes it.
    RawText {
        text: Range<usize>,
        end_tag: Range<usize>,
    },
    /// Raw text with no end tag. It is the last piece, and belongs to the element's parent.
    UnclosedRawText(Range<usize>),
    /// A start tag that turned out malformed.
    DroppedTag(Range<usize>),
    /// The rest of the source, from a `<` that could not be read.
    Leftover(Range<usize>),
}

#[derive(Debug, PartialEq, Eq)]
pub struct StartTag {
    pub name: Range<usize>,
    pub range: Range<usize>,
    pub self_closed: bool,
}

#[derive(Clone, Debug)]
pub struct WrittenAttribute {
    pub name: Range<usize>,
    pub form: NameForm,
    /// Without its quotes.
    pub value: Option<Range<usize>>,
    pub end: usize,
    /// If not, the value has neither, and need not be searched.
    pub may_have_entity_or_filter: bool,
    /// Where a shortcut has read the value as a handler.
    handler_shape: Option<HandlerShape>,
}

impl WrittenAttribute {
    /// With nothing known of its value.
    #[inline]
    pub fn new(name: Range<usize>, form: NameForm) -> Self {
        Self {
            end: name.end,
            name,
            form,
            value: None,
            may_have_entity_or_filter: true,
            handler_shape: None,
        }
    }

    /// `code` is the value, decoded and trimmed.
    pub fn handler_shape(&self, code: &str) -> HandlerShape {
        self.handler_shape.unwrap_or_else(|| handler_shape(code))
    }
}

/// Reads a source as a sequence of [`MarkupPiece`]s.
pub struct Markup<'a> {
    source: &'a str,
    batch: Matches<'a, Part>,
    batch_start: usize,
    /// `None` at the end of the batch.
    upcoming: Option<Match<Part>>,
    /// Where the last piece ended, which is where the next batch starts.
    position: usize,
    next_entry: Rule,
    reads_step_by_step: bool,
    /// The name of the element whose raw text comes next.
    raw_tag: Option<&'a str>,
    droppable_line_feed: usize,
    /// The first `&` or `|` from the last value on. One search for them serves many values.
    next_ampersand_or_pipe: usize,
    attributes: Vec<WrittenAttribute>,
}

impl<'a> Markup<'a> {
    pub fn new(source: &'a str, start: usize) -> Self {
        Self {
            source,
            batch: Matches::default(),
            batch_start: start,
            upcoming: None,
            position: start,
            next_entry: Rule::markup,
            reads_step_by_step: false,
            raw_tag: None,
            droppable_line_feed: usize::MAX,
            next_ampersand_or_pipe: 0,
            attributes: Vec::with_capacity(16),
        }
    }

    pub fn attributes(&self) -> &[WrittenAttribute] {
        &self.attributes
    }

    /// Where a line feed would directly follow the last `<pre>` or `<textarea>`, and so be dropped.
    pub fn droppable_line_feed(&self) -> usize {
        self.droppable_line_feed
    }

    /// Takes all up to `at` for a part of the text that was the last piece. Gives where that text ends now, and
    /// how many bytes had been read ahead in vain.
    pub fn extend_text(&mut self, at: usize) -> (usize, usize) {
        let read_to = self.batch.by_ref().last().map(|found| self.batch_start + found.end);
        let read_to = read_to.or(self.upcoming.map(|found| found.end)).unwrap_or(at);
        (self.position, self.upcoming, self.reads_step_by_step) = (at, None, true);
        self.text(at);
        (self.position, read_to.saturating_sub(at))
    }

    /// The next piece. Where a start tag has something that is no attribute, `skip_in_tag` gets its
    /// offset, and may give an offset from which the tag goes on.
    pub fn next(
        &mut self,
        skip_in_tag: &mut dyn FnMut(usize) -> Option<usize>,
    ) -> Option<MarkupPiece> {
        let mut start = self.position;
        // The tag's name or the comment's text.
        let (mut inner, mut is_raw) = (0..0, false);
        loop {
            if self.upcoming.is_none() {
                if self.position == self.source.len() {
                    return None;
                }
                if let Some(tag) = self.raw_tag.take() {
                    return Some(self.raw_text(tag));
                }
                let entry = std::mem::replace(&mut self.next_entry, Rule::markup);
                self.read_batch(entry);
            }
            let read_so_far = self.position;
            let found = self.advance();
            match found.rule {
                Part::text | Part::stray_text | Part::unfinished_text | Part::before_doctype => {
                    return Some(self.text(start));
                }
                Part::tag_name | Part::quick_tag_name | Part::raw_tag_name => {
                    (inner, is_raw) = (found.range(), found.rule == Part::raw_tag_name);
                    self.attributes.clear();
                }
                Part::html_name | Part::quick_html_name => self.attribute(found, Form::Html),
                Part::directive => self.attribute(found, Form::Directive),
                Part::slot_directive => self.attribute(found, Form::Slot),
                Part::quick_bind => self.attribute(found, Form::QuickBind),
                Part::quick_on => self.attribute(found, Form::QuickOn),
                Part::quick_directive => self.attribute(found, Form::QuickDirective),
                Part::up_to_double_quote | Part::up_to_single_quote | Part::unquoted_value => {
                    self.value(found, None)
                }
                Part::quick_modifiers => {
                    let attribute = self.last_attribute();
                    (attribute.name.end, attribute.form.modifiers) =
                        (found.end, found.range().len() as u32);
                }
                Part::value_end => self.last_attribute().end = found.end,
                Part::quick_value => self.quick_value(found, None),
                Part::quick_handler => {
                    let is_call = found.text(self.source).ends_with(')');
                    self.quick_value(
                        found,
                        Some(if is_call { HandlerShape::Call } else { HandlerShape::MethodPath }),
                    );
                }
                Part::tag_end | Part::self_closed => {
                    let self_closed = found.rule == Part::self_closed;
                    let tag = StartTag { name: inner, range: start..found.end, self_closed };
                    return Some(self.start_tag(tag, is_raw));
                }
                Part::cut_off => {
                    let Some(resume_at) = skip_in_tag(read_so_far) else {
                        (self.position, self.next_entry) = (read_so_far, Rule::more_text);
                        return Some(MarkupPiece::DroppedTag(start..read_so_far));
                    };
                    self.position = resume_at;
                    self.read_batch(Rule::rest_of_tag);
                }
                Part::end_tag_name
                | Part::comment_text
                | Part::shared_dashes
                | Part::shared_dash => inner = found.range(),
                Part::end_tag_close => {
                    return Some(MarkupPiece::EndTag { name: inner, range: start..found.end });
                }
                Part::quick_end_name => {
                    self.position += ">".len();
                    return Some(MarkupPiece::EndTag {
                        name: found.range(),
                        range: start..self.position,
                    });
                }
                Part::comment_end => {
                    return Some(MarkupPiece::Comment { text: inner, range: start..found.end });
                }
                Part::conditional_comment | Part::doctype => start = found.end,
                Part::unfinished_tag => return Some(MarkupPiece::DroppedTag(found.range())),
                Part::leftover => return Some(MarkupPiece::Leftover(found.range())),
            }
        }
    }

    fn read_batch(&mut self, entry: Rule) {
        let offset = self.position;
        let is_long = self.source.len() - offset > MAX_UNBATCHED;
        let entry = match entry {
            Rule::markup if self.reads_step_by_step => Rule::markup_step,
            Rule::markup if is_long => Rule::markup_batch,
            other => other,
        };
        (self.batch, self.batch_start) = (Matches::new(entry, &self.source[offset..]), offset);
        self.look_ahead();
    }

    #[inline(always)]
    fn look_ahead(&mut self) {
        let offset = self.batch_start;
        self.upcoming = self.batch.next().map(|found| Match {
            start: found.start + offset,
            end: found.end + offset,
            ..found
        });
    }

    #[inline(always)]
    fn advance(&mut self) -> Match<Part> {
        let found = self.upcoming.expect("a batch ends between pieces");
        self.look_ahead();
        self.position = found.end;
        found
    }

    #[inline(always)]
    fn take(&mut self, wanted: impl Fn(Part) -> bool) -> Option<Match<Part>> {
        wanted(self.upcoming?.rule).then(|| self.advance())
    }

    #[inline(always)]
    fn text(&mut self, start: usize) -> MarkupPiece {
        loop {
            if self.upcoming.is_none() && self.position < self.source.len() {
                self.read_batch(Rule::markup);
            }
            if self.take(|rule| rule == Part::before_doctype).is_some() {
                if start == self.droppable_line_feed && &self.source[start..self.position] == "\n" {
                    return MarkupPiece::Text(start..self.position);
                }
                self.read_batch(Rule::more_text);
            }
            let is_text =
                |rule| matches!(rule, Part::text | Part::stray_text | Part::unfinished_text);
            if self.take(is_text).is_none() {
                return MarkupPiece::Text(start..self.position);
            }
        }
    }

    #[inline(always)]
    fn attribute(&mut self, found: Match<Part>, form: Form) {
        let name = found.start - form.prefix().len()..found.end;
        let attribute = WrittenAttribute::new(name, NameForm::new(form));
        self.attributes.push(WrittenAttribute { may_have_entity_or_filter: false, ..attribute });
        // Nearly always next, and so not worth another turn of the loop.
        if let Some(value) = self.take(|rule| rule == Part::quick_value) {
            self.quick_value(value, None);
        }
    }

    fn quick_value(&mut self, found: Match<Part>, handler_shape: Option<HandlerShape>) {
        self.position += "\"".len();
        self.value(found, handler_shape);
    }

    fn last_attribute(&mut self) -> &mut WrittenAttribute {
        self.attributes.last_mut().expect("a value follows a name")
    }

    #[inline(always)]
    fn value(&mut self, found: Match<Part>, handler_shape: Option<HandlerShape>) {
        if self.next_ampersand_or_pipe < found.start {
            let rest = &self.source.as_bytes()[found.start..];
            self.next_ampersand_or_pipe =
                found.start + memchr::memchr2(b'&', b'|', rest).unwrap_or(rest.len());
        }
        let (end, has_either) = (self.position, self.next_ampersand_or_pipe < found.end);
        let attribute = self.last_attribute();
        (attribute.value, attribute.end) = (Some(found.range()), end);
        (attribute.may_have_entity_or_filter, attribute.handler_shape) =
            (has_either, handler_shape);
    }

    #[inline]
    fn start_tag(&mut self, tag: StartTag, is_raw: bool) -> MarkupPiece {
        let name = &self.source[tag.name.clone()];
        self.raw_tag = (is_raw && !tag.self_closed).then_some(name);
        if ["pre", "textarea"].iter().any(|tag| name.eq_ignore_ascii_case(tag)) {
            self.droppable_line_feed = self.position;
        }
        MarkupPiece::StartTag(tag)
    }

    fn raw_text(&mut self, tag: &str) -> MarkupPiece {
        let (source, start) = (self.source, self.position);
        while let Some(open) = raw_text::scan(&source[self.position..]).find(|it| match it.rule {
            raw_text::Part::raw_end_tag_open => true,
            raw_text::Part::up_to_end_tag => false,
        }) {
            let (text, name) = (start..self.position + open.start, self.position + open.end);
            self.position = name;
            if source.get(name..name + tag.len()).is_some_and(|it| it.eq_ignore_ascii_case(tag)) {
                let Some(close) = rest_of_end_tag::scan(&source[name..]).next() else { break };
                let rest_of_end_tag::Part::end_tag_close = close.rule;
                self.position += close.end;
                return MarkupPiece::RawText { end_tag: text.end..self.position, text };
            }
        }
        self.position = source.len();
        MarkupPiece::UnclosedRawText(start..source.len())
    }
}

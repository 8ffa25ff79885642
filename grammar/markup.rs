//! Groups the markup rules' matches into tags and text, calling the grammar a batch at a time.

use std::ops::Range;

use crate::{Match, Matches, Rule, scan};

/// Up to this many bytes are read in one call.
const MAX_UNBATCHED: usize = 64 << 10;

/// A piece of markup. Ranges are bytes of the source.
#[derive(Debug)]
pub enum Piece {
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

#[derive(Debug)]
pub struct StartTag {
    pub name: Range<usize>,
    pub range: Range<usize>,
    pub self_closed: bool,
}

#[derive(Clone, Debug)]
pub struct WrittenAttribute {
    /// The name, and the rule that tells its form.
    pub name: Match,
    /// The value, without its quotes.
    pub value: Option<Range<usize>>,
    pub end: usize,
    /// The value matched `simple_handler`.
    pub is_simple_handler: bool,
}

/// Reads a source as a sequence of [`Piece`]s.
pub struct Markup<'a> {
    source: &'a str,
    batch: Matches<'a>,
    batch_start: usize,
    /// `None` at the end of the batch.
    upcoming: Option<Match>,
    /// Where the last piece ended, which is where the next batch starts.
    position: usize,
    next_entry: Rule,
    droppable_line_feed: usize,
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
            droppable_line_feed: usize::MAX,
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

    /// The next piece. Where a start tag has something that is no attribute, `skip_in_tag` gets its
    /// offset, and may give an offset from which the tag goes on.
    pub fn next(&mut self, mut skip_in_tag: impl FnMut(usize) -> Option<usize>) -> Option<Piece> {
        loop {
            if self.upcoming.is_none() {
                if self.position == self.source.len() {
                    return None;
                }
                let entry = std::mem::replace(&mut self.next_entry, Rule::markup);
                self.read_batch(entry);
                if self.upcoming.is_none() {
                    let rest = self.position..self.source.len();
                    self.position = rest.end;
                    return Some(Piece::UnclosedRawText(rest));
                }
            }
            let first = self.advance();
            let Match { start, end, .. } = first;
            return Some(match first.rule {
                Rule::simple_tag_name | Rule::tag_name | Rule::raw_tag_name => {
                    self.start_tag(first, &mut skip_in_tag)
                }
                Rule::simple_end_name | Rule::end_tag_name => {
                    if self.take(|rule| rule == Rule::end_tag_junk).is_none() {
                        self.position += ">".len();
                    }
                    Piece::EndTag { name: start..end, range: start - "</".len()..self.position }
                }
                Rule::script_text | Rule::style_text | Rule::textarea_text => {
                    Piece::RawText { text: start..end, end_tag: end..self.advance().end }
                }
                Rule::comment => {
                    // In `<!-->` the two markers overlap, and Vue takes the overlap for the text.
                    let (from, to) = (start + "<!--".len(), end - "-->".len());
                    Piece::Comment { text: from.min(to)..from.max(to), range: start..end }
                }
                Rule::conditional_comment | Rule::doctype => continue,
                Rule::unfinished_tag => Piece::DroppedTag(start..end),
                Rule::leftover => Piece::Leftover(start..end),
                _ => self.text(start),
            });
        }
    }

    fn read_batch(&mut self, entry: Rule) {
        let offset = self.position;
        let is_long = self.source.len() - offset > MAX_UNBATCHED;
        let entry = if entry == Rule::markup && is_long { Rule::markup_batch } else { entry };
        (self.batch, self.batch_start) = (scan(entry, &self.source[offset..]), offset);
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
    fn advance(&mut self) -> Match {
        let found = self.upcoming.expect("a batch ends between pieces");
        self.look_ahead();
        self.position = found.end;
        found
    }

    #[inline(always)]
    fn take(&mut self, wanted: impl Fn(Rule) -> bool) -> Option<Match> {
        wanted(self.upcoming?.rule).then(|| self.advance())
    }

    #[inline]
    fn text(&mut self, start: usize) -> Piece {
        loop {
            if self.upcoming.is_none() && self.position < self.source.len() {
                self.read_batch(Rule::markup);
            }
            if self.take(|rule| rule == Rule::before_doctype).is_some() {
                if start == self.droppable_line_feed && &self.source[start..self.position] == "\n" {
                    return Piece::Text(start..self.position);
                }
                self.read_batch(Rule::more_text);
            }
            let is_text =
                |rule| matches!(rule, Rule::text | Rule::stray_text | Rule::unfinished_text);
            if self.take(is_text).is_none() {
                return Piece::Text(start..self.position);
            }
        }
    }

    fn start_tag(&mut self, name: Match, skip: &mut impl FnMut(usize) -> Option<usize>) -> Piece {
        let start = name.start - "<".len();
        self.attributes.clear();
        let self_closed = loop {
            let read_so_far = self.position;
            let found = self.advance();
            match found.rule {
                Rule::tag_end => break false,
                Rule::self_closed => break true,
                Rule::cut_off => {
                    let Some(resume_at) = skip(read_so_far) else {
                        self.position = read_so_far;
                        self.next_entry = Rule::more_text;
                        return Piece::DroppedTag(start..read_so_far);
                    };
                    self.position = resume_at;
                    self.read_batch(Rule::rest_of_tag);
                }
                _ => {
                    let is_simple_handler =
                        self.upcoming.is_some_and(|it| it.rule == Rule::simple_handler);
                    let value = self.attribute_value();
                    let name = Match { start: found.start - prefix(found.rule).len(), ..found };
                    self.attributes.push(WrittenAttribute {
                        name,
                        value,
                        end: self.position,
                        is_simple_handler,
                    });
                }
            }
        };
        if name.rule == Rule::raw_tag_name && !self_closed {
            self.next_entry = match name.text(self.source).to_ascii_lowercase().as_str() {
                "script" => Rule::script_content,
                "style" => Rule::style_content,
                _ => Rule::textarea_content,
            };
        }
        if ["pre", "textarea"].iter().any(|tag| name.text(self.source).eq_ignore_ascii_case(tag)) {
            self.droppable_line_feed = self.position;
        }
        let range = start..self.position;
        Piece::StartTag(StartTag { name: name.start..name.end, range, self_closed })
    }

    #[inline]
    fn attribute_value(&mut self) -> Option<Range<usize>> {
        if let Some(value) =
            self.take(|rule| matches!(rule, Rule::simple_value | Rule::simple_handler))
        {
            self.position += "\"".len();
            return Some(value.start..value.end);
        }
        let value = self.take(|rule| matches!(rule, Rule::quoted_value | Rule::unquoted_value))?;
        if value.rule == Rule::unquoted_value {
            return Some(value.start..value.end);
        }
        let bytes = self.source.as_bytes();
        let mut inner = value.start + 1..value.end;
        while !inner.is_empty() && bytes[inner.end - 1] == bytes[value.start] {
            inner.end -= 1;
        }
        Some(inner)
    }
}

/// The start of an attribute's name that lies before the rule's match.
fn prefix(name_rule: Rule) -> &'static str {
    match name_rule {
        Rule::simple_bind => ":",
        Rule::simple_on => "@",
        Rule::simple_directive => "v-",
        _ => "",
    }
}

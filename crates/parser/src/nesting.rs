//! The stack of open elements, and Vue's recovery from tags that don't pair up.

use std::cell::OnceCell;
use std::ops::Range;

use bumpalo::collections::Vec as ArenaVec;
use vuepeg_ast::{Attribute, Comment};
use vuepeg_base::{Bump, Code, Diagnostics, Snippet, Span, TagFacts};
use vuepeg_corrections::{Extent, ExtentFinder, decode};
use vuepeg_grammar::{DELIMITERS, Markup, MarkupPiece, WrittenAttribute, attribute_entities};

use crate::attribute::with_parts;
use crate::options::ParseOptions;
use crate::syntax::skip_in_tag;

/// JavaScript engines can't load code that nests much deeper.
pub const MAX_LEVELS: usize = 500;

#[derive(Clone, Copy)]
pub struct StartTag<'a> {
    pub name: Snippet<'a>,
    pub facts: TagFacts,
    pub span: Span,
    pub may_have_entities: bool,
}

/// Takes the nodes in the order of the source. Each `open` has its `close`, unless parsing stops.
pub trait Builder<'a> {
    fn open(&mut self, tag: StartTag<'a>, attributes: impl ExactSizeIterator<Item = Attribute<'a>>);
    /// `closed_by` is the start tag that ends an element whose end tag is left out.
    fn close(&mut self, end: u32, closed_by: Option<Span>);
    /// As written, since Vue drops white space before it decodes the rest.
    fn text(&mut self, written: Snippet<'a>, extents: &[Extent]);
    /// Whether text would be outside the root or under `v-pre`, where it has no interpolations.
    fn takes_text_literally(&self) -> bool;
    fn comment(&mut self, comment: Comment<'a>);
    fn diagnostics(&mut self) -> &mut Diagnostics;
    /// Ends the parsing. Every builder does so when more than [`MAX_LEVELS`] elements are open.
    fn is_past_a_limit(&self) -> bool;
}

struct Open<'a> {
    name: &'a str,
    span: Span,
    /// Made when it is first needed, which takes an end tag that is out of place.
    lower_case_name: OnceCell<String>,
}

struct Nester<'a, 'p, B> {
    source: &'a str,
    arena: &'a Bump,
    options: &'p ParseOptions<'p>,
    builder: &'p mut B,
    open: ArenaVec<'a, Open<'a>>,
    extents: ExtentFinder<'p>,
}

/// Reads the part of `file` that is the template.
pub fn parse<'a>(
    file: &'a str,
    template: Range<usize>,
    arena: &'a Bump,
    options: &ParseOptions,
    builder: &mut impl Builder<'a>,
) {
    let trimmed = Snippet::source(file).part(template).trim().span.range();
    let source = &file[..trimmed.end];
    let open = ArenaVec::with_capacity_in(16, arena);
    let extents =
        ExtentFinder::new(source, options.delimiters.unwrap_or(DELIMITERS), options.typescript);
    let mut nester = Nester { source, arena, options, builder, open, extents };
    let mut markup = Markup::new(source, trimmed.start);
    while let Some(piece) =
        markup.next(&mut |at| skip_in_tag(options.syntax, source, at, nester.builder.diagnostics()))
    {
        nester.piece(piece, &mut markup);
        if nester.builder.is_past_a_limit() {
            return;
        }
    }
    nester.close_unclosed(0, trimmed.end as u32);
}

impl<'a, B: Builder<'a>> Nester<'a, '_, B> {
    #[inline(always)]
    fn piece(&mut self, piece: MarkupPiece, markup: &mut Markup) {
        let (source, droppable) = (Snippet::source(self.source), markup.droppable_line_feed());
        let kept = |range: Range<usize>| {
            let drops = range.start == droppable && source.text[range.clone()].starts_with('\n');
            range.start + usize::from(drops)..range.end
        };
        match piece {
            MarkupPiece::StartTag(tag) => self.start_tag(tag, markup.attributes()),
            MarkupPiece::EndTag { name, range } => self.end_tag(source.part(name), range.into()),
            MarkupPiece::Text(range) => self.text(kept(range), Some(markup)),
            MarkupPiece::Comment { text, range } => {
                self.builder.comment(Comment::new(source.part(text), range.into()))
            }
            MarkupPiece::RawText { text: range, end_tag } => {
                self.text(kept(range), None);
                self.close(end_tag.end as u32, None);
            }
            MarkupPiece::UnclosedRawText(range) => {
                self.close(range.start as u32, None);
                self.leftover(source.part(kept(range)));
            }
            MarkupPiece::Leftover(range) => self.leftover(source.part(range)),
            MarkupPiece::DroppedTag(range) => self.report(Code::DroppedTag, source.part(range)),
        }
    }

    /// Without `markup`, no interpolation can reach past the text.
    #[inline(always)]
    fn text(&mut self, mut range: Range<usize>, markup: Option<&mut Markup>) {
        let extents = match self.builder.takes_text_literally() {
            true => &[],
            false => self.extents.find(&mut range, markup, self.builder.diagnostics()),
        };
        self.builder.text(Snippet::source(self.source).part(range), extents);
    }

    fn start_tag(&mut self, written: vuepeg_grammar::StartTag, attributes: &[WrittenAttribute]) {
        let (name, span) =
            (Snippet::source(self.source).part(written.name), Span::from(written.range));
        let facts = TagFacts::of(name.text);
        let implies_end_tags = !self.options.no_implied_end_tags;
        if implies_end_tags && facts.closes_open_paragraph() && self.innermost_is("p") {
            self.close(span.start, Some(span));
        }
        if implies_end_tags && facts.closes_open_twin() && self.innermost_is(name.text) {
            self.close(span.start, Some(span));
        }
        let may_have_entities = attributes.iter().any(|it| it.may_have_entity_or_filter);
        self.open(StartTag { name, facts, span, may_have_entities }, attributes);
        if written.self_closed || facts.is_void() {
            self.close(span.end, None);
        }
    }

    fn open(&mut self, tag: StartTag<'a>, attributes: &[WrittenAttribute]) {
        let Self { source, arena, options, .. } = *self;
        let attributes = attributes.iter().map(
            #[inline(always)]
            |written| {
                let source = Snippet::source(source);
                let name = source.part(written.name.clone());
                // A closure that borrowed `name` would keep it out of the registers.
                let decodes_newlines = move || match (tag.name.text, name.text) {
                    ("a", "href") => options.decode_newlines_in_href,
                    _ => options.decode_newlines,
                };
                let mut value = written.value.clone().map(|range| source.part(range));
                if let Some(value) = value.as_mut().filter(|_| written.may_have_entity_or_filter)
                    && let Some(mut entities) = attribute_entities(value.text, decodes_newlines)
                {
                    *value = decode(arena, *value, &mut entities);
                }
                let span = Span::new(written.name.start, written.end);
                with_parts(arena, Attribute::new(name, value, None, span), written)
            },
        );
        self.builder.open(tag, attributes);
        self.open.push(Open {
            name: tag.name.text,
            span: tag.span,
            lower_case_name: OnceCell::new(),
        });
    }

    fn end_tag(&mut self, name: Snippet<'a>, span: Span) {
        if self.innermost_is(name.text) {
            return self.close(span.end, None);
        }
        let lower_case = name.text.to_lowercase();
        let is_closed = |open: &Open| {
            *open.lower_case_name.get_or_init(|| open.name.to_lowercase()) == lower_case
        };
        if let Some(depth) = self.open.iter().rposition(is_closed) {
            self.close_unclosed(depth + 1, span.start);
            self.close(span.end, None);
        } else if matches!(&*lower_case, "p" | "br") {
            // As in browsers, these two stray end tags make an element.
            let facts = TagFacts::of(name.text);
            self.open(StartTag { name, facts, span, may_have_entities: false }, &[]);
            self.close(span.end, None);
        }
    }

    /// Closes elements, with an error each, until `depth` of them are left open.
    fn close_unclosed(&mut self, depth: usize, end: u32) {
        while let Some(open) = self.open.get(depth..).and_then(<[_]>::last) {
            self.builder.diagnostics().report(Code::UnclosedTag, open.span, open.name);
            self.close(end, None);
        }
    }

    fn close(&mut self, end: u32, closed_by: Option<Span>) {
        if self.open.pop().is_some() {
            self.builder.close(end, closed_by);
        }
    }

    fn innermost_is(&self, name: &str) -> bool {
        self.open.last().is_some_and(|open| open.name == name)
    }

    /// The end of a template, where no markup could be read.
    fn leftover(&mut self, text: Snippet<'a>) {
        // In an element it is shown as text, and any tag in it is lost.
        if self.open.is_empty() || text.text.contains('>') {
            self.report(Code::MalformedEnd, text);
        }
        if !self.open.is_empty() {
            self.builder.text(text, &[]);
        }
    }

    fn report(&mut self, code: Code, text: Snippet) {
        self.builder.diagnostics().report(code, text.span, text.text);
    }
}

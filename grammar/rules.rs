//! Calls pest. There is a module for each ENTRY rule: `for_head::scan(text)` gives its matches, and
//! `for_head::Part` lists the rules that they can be of.

use std::cell::RefCell;
use std::fmt::Display;
use std::marker::PhantomData;
use std::ops::Range;

use pest::iterators::{Pairs, Tokens};
use pest::{Parser, Token};
pub(crate) use quick::Rule;

macro_rules! entry {
    ($visibility:vis $entry:ident: $($part:ident)*) => {
        #[allow(non_camel_case_types, dead_code)]
        $visibility mod $entry {
            use super::{Matches, Rule, Yielded};

            // Each has its rule's number, so `of` needs no jump.
            #[derive(Clone, Copy, Debug, PartialEq, Eq)]
            pub enum Part { $($part = Rule::$part as isize),* }

            impl Yielded for Part {
                #[inline(always)]
                fn of(rule: Rule) -> Self {
                    match rule {
                        $(Rule::$part => Self::$part,)*
                        other => unreachable!("`{}` can't yield {other:?}", stringify!($entry)),
                    }
                }
            }

            pub fn scan(input: &str) -> Matches<'_, Part> {
                Matches::new(Rule::$entry, input)
            }
        }
    };
}

/// For tests, `PUBLIC_ENTRIES` lists each entry's name with a function that describes its matches.
pub type Describe = fn(&str) -> String;

include!(concat!(env!("OUT_DIR"), "/rules.rs"));

#[doc(hidden)]
pub trait Yielded {
    fn of(rule: Rule) -> Self;
}

/// What one rule matched, in bytes from the start of the input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Match<P> {
    pub rule: P,
    pub start: usize,
    pub end: usize,
}

impl<P> Match<P> {
    pub fn range(&self) -> Range<usize> {
        self.start..self.end
    }

    pub fn text<'i>(&self, input: &'i str) -> &'i str {
        &input[self.range()]
    }
}

/// The grammar is flat, so the matches follow each other and never nest.
pub struct Matches<'i, P> {
    tokens: Option<Tokens<'i, Rule>>,
    traced: std::vec::IntoIter<Match<Rule>>,
    part: PhantomData<P>,
}

impl<P> Default for Matches<'_, P> {
    fn default() -> Self {
        Self { tokens: None, traced: Default::default(), part: PhantomData }
    }
}

impl<'i, P> Matches<'i, P> {
    pub(crate) fn new(entry: Rule, input: &'i str) -> Self {
        if TRACE.with_borrow(Option::is_some) {
            return Self { traced: scan_traced(entry, input).into_iter(), ..Self::default() };
        }
        Self { tokens: tokens(entry, input), ..Self::default() }
    }
}

fn tokens(entry: Rule, input: &str) -> Option<Tokens<'_, Rule>> {
    accepted(entry, quick::Grammar::parse(entry, input)).map(Pairs::tokens)
}

/// An entry rule accepts any text. If an edit of the grammar breaks that, the tests say so.
fn accepted<T, E: Display>(entry: Rule, result: Result<T, E>) -> Option<T> {
    result
        .inspect_err(|error| debug_assert!(false, "the entry rule {entry:?} failed:\n{error}"))
        .ok()
}

impl<P: Yielded> Iterator for Matches<'_, P> {
    type Item = Match<P>;

    #[inline(always)]
    fn next(&mut self) -> Option<Match<P>> {
        let Some(tokens) = &mut self.tokens else {
            let Match { rule, start, end } = self.traced.next()?;
            return Some(Match { rule: P::of(rule), start, end });
        };
        match (tokens.next()?, tokens.next()?) {
            (Token::Start { pos: start, .. }, Token::End { rule, pos: end }) => {
                Some(Match { rule: P::of(rule), start: start.pos(), end: end.pos() })
            }
            (outer, _) => unreachable!("{outer:?} nests matches: make the rule atomic or silent"),
        }
    }
}

/// One call of an entry rule.
pub struct Call {
    pub entry: String,
    /// Where its input starts in the source. `None` for a copy, such as text with its entities decoded.
    pub offset: Option<usize>,
    /// Each match's rule, offset in the input, and text.
    pub matches: Vec<(String, usize, String)>,
}

thread_local! {
    /// The addresses of the source, and who is told of the calls.
    static TRACE: RefCell<Option<(Range<usize>, Listener)>> = const { RefCell::new(None) };
}

type Listener = Box<dyn FnMut(Call)>;

/// Runs `work` on `template.pest` alone, with no shortcuts, and hands over each call to it.
pub fn trace<T>(source: &str, listener: impl FnMut(Call) + 'static, work: impl FnOnce() -> T) -> T {
    let start = source.as_ptr().addr();
    TRACE.set(Some((start..start + source.len(), Box::new(listener))));
    (work(), TRACE.take()).0
}

fn scan_traced(entry: Rule, input: &str) -> Vec<Match<Rule>> {
    let result = specified::Grammar::parse(as_specified(entry), input);
    let pairs = accepted(entry, result).into_iter().flatten();
    let spans = pairs.map(|pair| (as_quick(pair.as_rule()), pair.as_span()));
    let found: Vec<_> =
        spans.map(|(rule, span)| Match { rule, start: span.start(), end: span.end() }).collect();
    TRACE.with_borrow_mut(|trace| {
        let Some((source, listener)) = trace else { return };
        let address = Some(input.as_ptr().addr()).filter(|address| source.contains(address));
        let listed = |it: &Match<Rule>| (format!("{:?}", it.rule), it.start, it.text(input).into());
        listener(Call {
            entry: format!("{entry:?}"),
            offset: address.map(|address| address - source.start),
            matches: found.iter().map(listed).collect(),
        });
    });
    found
}

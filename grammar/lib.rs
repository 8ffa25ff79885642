//! The syntax of Vue 2 templates, as `template.pest` defines it.

mod markup;
mod trace;

use pest::iterators::{Pairs, Tokens};
use pest::{Parser, Token};

pub use markup::{Markup, Piece, StartTag, WrittenAttribute};
pub use trace::{Traced, trace};

#[derive(pest_derive::Parser)]
#[grammar = "template.pest"]
pub struct Grammar;

/// What one rule matched, in bytes from the start of the input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Match {
    pub rule: Rule,
    pub start: usize,
    pub end: usize,
}

impl Match {
    pub fn text(self, input: &str) -> &str {
        &input[self.start..self.end]
    }
}

/// Runs an entry rule. The grammar is flat, so the matches follow each other and never nest.
pub fn scan(entry: Rule, input: &str) -> Matches<'_> {
    let pairs = Grammar::parse(entry, input).ok();
    trace::record(entry, input, pairs.as_ref());
    Matches(pairs.map(Pairs::tokens))
}

#[derive(Default)]
pub struct Matches<'i>(Option<Tokens<'i, Rule>>);

impl Iterator for Matches<'_> {
    type Item = Match;

    #[inline(always)]
    fn next(&mut self) -> Option<Match> {
        let tokens = self.0.as_mut()?;
        match (tokens.next()?, tokens.next()?) {
            (Token::Start { pos: start, .. }, Token::End { rule, pos: end }) => {
                Some(Match { rule, start: start.pos(), end: end.pos() })
            }
            (outer, _) => unreachable!("{outer:?} nests matches: make the rule atomic or silent"),
        }
    }
}

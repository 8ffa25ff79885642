//! The syntax of Vue 2 templates, as `template.pest` defines it.

mod markup;
mod trace;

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
pub fn scan(entry: Rule, input: &str) -> impl Iterator<Item = Match> {
    let pairs = Grammar::parse(entry, input).ok();
    trace::record(entry, input, pairs.as_ref());
    let mut tokens = pairs.map(|pairs| pairs.tokens());
    std::iter::from_fn(move || {
        let tokens = tokens.as_mut()?;
        match (tokens.next()?, tokens.next()?) {
            (Token::Start { pos: start, .. }, Token::End { rule, pos: end }) => {
                Some(Match { rule, start: start.pos(), end: end.pos() })
            }
            _ => unreachable!("a rule under `{entry:?}` nests matches: make it atomic or silent"),
        }
    })
}

//! Which pipes start filters. Vue guesses where strings and patterns end, and takes the `/` of `总价 / 2 | money`
//! for the start of one. Here a pipe counts if what stands before it parses.

use std::ops::Range;

use vuepeg_base::{Role, ecma};
use vuepeg_grammar::rules::filter::{Part, scan};
use vuepeg_grammar::{filter_pipes, lone_pipes};
use vuepeg_js::Inspector;

/// Each pipe in a string or in brackets costs a parse of all that is before it.
const MOST_FAILED_TRIES: usize = 64;

/// Where some code is cut into an input and its filters.
pub struct Pipes {
    pipes: Vec<Range<usize>>,
    length: usize,
    /// Vue would cut it elsewhere.
    pub is_corrected: bool,
}

impl Pipes {
    pub fn of(code: &str) -> Self {
        let by_vue = filter_pipes(code);
        let corrected = true_pipes(code, &by_vue);
        Self {
            is_corrected: corrected.is_some(),
            pipes: corrected.unwrap_or(by_vue),
            length: code.len(),
        }
    }

    pub fn input(&self) -> Range<usize> {
        0..self.end_before(0)
    }

    pub fn filters(&self) -> impl ExactSizeIterator<Item = Range<usize>> {
        self.pipes.iter().enumerate().map(|(index, pipe)| pipe.end..self.end_before(index + 1))
    }

    fn end_before(&self, index: usize) -> usize {
        self.pipes.get(index).map_or(self.length, |pipe| pipe.start)
    }
}

/// The pipes that start filters, if they are not those that Vue finds.
fn true_pipes(code: &str, by_vue: &[Range<usize>]) -> Option<Vec<Range<usize>>> {
    // Without these, Vue's guess is right.
    if memchr::memchr3(b'/', b'\\', b'`', code.as_bytes()).is_none()
        || lone_pipes(code).next().is_none()
    {
        return None;
    }
    let read =
        |typescript| Search { js: Inspector { typescript }, code, by_vue, failures: 0 }.pipes();
    read(false).or_else(|| read(true)).filter(|pipes| pipes != by_vue)
}

/// The input and each filter's arguments, with their roles.
pub(crate) fn parts(code: &str) -> Vec<(Range<usize>, Role)> {
    let pipes = Pipes::of(code);
    let arguments = pipes.filters().filter_map(|filter| {
        let arguments = split_filter(code[filter.clone()].trim_end_matches(ecma::is_space)).1?;
        Some((filter.start + arguments.start..filter.start + arguments.end, Role::Arguments))
    });
    [(pipes.input(), Role::Expression)].into_iter().chain(arguments).collect()
}

/// Where its name and its arguments lie.
pub fn split_filter(filter: &str) -> (Range<usize>, Option<Range<usize>>) {
    scan(filter).fold((0..filter.len(), None), |(name, arguments), found| match found.rule {
        Part::filter_name => (found.range(), arguments),
        Part::filter_arguments => (name, Some(found.range())),
        Part::EOI => (name, arguments),
    })
}

/// Whether one of the ranges, which are in order, holds the offset.
pub(crate) fn holds(ranges: &[Range<usize>], at: usize) -> bool {
    ranges[..ranges.partition_point(|it| it.start <= at)].last().is_some_and(|it| at < it.end)
}

/// Whether it is `name` or `name(arguments)`, which the `0` of `size / 2 | 0` is not.
pub(crate) fn is_filter(js: Inspector, text: &str) -> bool {
    let text = ecma::trim(text);
    let (name, arguments) = split_filter(text);
    let name = ecma::trim(&text[name]);
    name.starts_with(|first: char| !first.is_ascii_digit() && first != '-')
        && name.chars().all(|it| it.is_alphanumeric() || matches!(it, '_' | '$' | '-'))
        && arguments.is_none_or(|it| js.parses(&text[it], Role::Arguments))
}

struct Search<'s> {
    js: Inspector,
    code: &'s str,
    by_vue: &'s [Range<usize>],
    failures: usize,
}

impl Search<'_> {
    /// `None` if no reading is valid.
    fn pipes(&mut self) -> Option<Vec<Range<usize>>> {
        let mut candidates = Vec::from_iter(lone_pipes(self.code));
        if candidates.len() > MOST_FAILED_TRIES {
            // Most filters read as a bitwise OR too, so one parse rules out the pipes of a long string or pattern.
            let literals = self.js.literal_texts(self.code, Role::Expression).unwrap_or_default();
            candidates.retain(|&pipe| !holds(&literals, pipe));
        }
        for (index, &first) in candidates.iter().enumerate() {
            if self.js.parses(&self.code[..first], Role::Expression) {
                let pipes = self.filters_from(&candidates[index..]);
                // To Vue, `a | 0` has a filter named `0`.
                if pipes.is_some() || self.by_vue.contains(&(first..first + 1)) {
                    return pipes;
                }
            }
            self.fail()?;
        }
        self.js.parses(self.code, Role::Expression).then(Vec::new)
    }

    /// The pipes, if filters follow the first candidate up to the end.
    fn filters_from(&mut self, candidates: &[usize]) -> Option<Vec<Range<usize>>> {
        let (mut pipes, mut pipe) = (Vec::new(), candidates[0]);
        for &end in candidates[1..].iter().chain([&self.code.len()]) {
            if is_filter(self.js, &self.code[pipe + 1..end]) {
                pipes.push(pipe..pipe + 1);
                pipe = end;
            } else {
                self.fail()?;
            }
        }
        (pipe == self.code.len()).then_some(pipes)
    }

    fn fail(&mut self) -> Option<()> {
        self.failures += 1;
        (self.failures <= MOST_FAILED_TRIES).then_some(())
    }
}

//! Which pipes start filters. Vue guesses where strings and patterns end, and takes the `/` of `总价 / 2 | money`
//! for the start of one. Here a pipe counts if what stands before it parses.

use std::ops::Range;

use vuepeg_base::{Role, ecma};
use vuepeg_grammar::rules::filter::{Part, scan};
use vuepeg_grammar::{filter_pipes, lone_pipes};
use vuepeg_js::Inspector;

use crate::expression::holds;

/// Each pipe in a string or in brackets costs a parse of all that is before it.
const MOST_FAILED_TRIES: usize = 64;

/// The pipes that start filters, if they are not those that Vue finds.
pub fn true_pipes(code: &str, by_vue: &[Range<usize>]) -> Option<Vec<Range<usize>>> {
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
    let by_vue = filter_pipes(code);
    let pipes = true_pipes(code, &by_vue).unwrap_or(by_vue);
    let end_before = |index: usize| pipes.get(index).map_or(code.len(), |pipe| pipe.start);
    let arguments = pipes.iter().enumerate().filter_map(|(index, pipe)| {
        let filter = code[pipe.end..end_before(index + 1)].trim_end_matches(ecma::is_space);
        let arguments = split_filter(filter).1?;
        Some((pipe.end + filter.len() - arguments.len()..pipe.end + filter.len(), Role::Arguments))
    });
    [(0..end_before(0), Role::Expression)].into_iter().chain(arguments).collect()
}

/// Its name and its arguments.
pub(crate) fn split_filter(filter: &str) -> (&str, Option<&str>) {
    scan(filter).fold((filter, None), |(name, arguments), found| match found.rule {
        Part::filter_name => (found.text(filter), arguments),
        Part::filter_arguments => (name, Some(found.text(filter))),
        Part::EOI => (name, arguments),
    })
}

/// Whether it is `name` or `name(arguments)`, which the `0` of `size / 2 | 0` is not.
pub(crate) fn is_filter(js: Inspector, text: &str) -> bool {
    let (name, arguments) = split_filter(ecma::trim(text));
    let name = ecma::trim(name);
    name.starts_with(|first: char| !first.is_ascii_digit() && first != '-')
        && name.chars().all(|it| it.is_alphanumeric() || matches!(it, '_' | '$' | '-'))
        && arguments.is_none_or(|it| js.parses(it, Role::Arguments))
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

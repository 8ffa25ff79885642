//! Records what the grammar matches while other code runs, for `vuepeg tokens`.

use std::cell::{Cell, RefCell};

use pest::iterators::Pairs;

use crate::Rule;

/// One call of an entry rule.
pub struct Traced {
    pub entry: Rule,
    /// Where the input lies in memory, which tells a slice of the template from a decoded copy.
    pub address: usize,
    /// Each match, with its offset in the input and its text.
    pub matches: Vec<(Rule, usize, String)>,
}

thread_local! {
    static TRACING: Cell<bool> = const { Cell::new(false) };
    static CALLS: RefCell<Vec<Traced>> = const { RefCell::new(Vec::new()) };
}

/// Runs `work`, and returns the calls it made to the grammar.
pub fn trace(work: impl FnOnce()) -> Vec<Traced> {
    TRACING.set(true);
    work();
    TRACING.set(false);
    CALLS.take()
}

#[inline]
pub(crate) fn record(entry: Rule, input: &str, pairs: Option<&Pairs<Rule>>) {
    if TRACING.get() {
        let pairs = pairs.cloned().into_iter().flatten();
        let matches =
            pairs.map(|pair| (pair.as_rule(), pair.as_span().start(), pair.as_str().into()));
        let call = Traced { entry, address: input.as_ptr().addr(), matches: matches.collect() };
        CALLS.with_borrow_mut(|calls| calls.push(call));
    }
}

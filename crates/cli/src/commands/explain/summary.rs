//! What all forms of the explanation say about a template.

use std::collections::BTreeMap;
use std::fmt;
use std::ops::Range;

use serde::Serialize;
use vuepeg::explain::{Node, Obstacle, Rendering, Skipping};
use vuepeg::{Optimize, Options};
use vuepeg_base::sort_by_number;

use super::advice::Advice;

#[derive(Clone, Copy, Default, Serialize, derive_more::Add, derive_more::Sum)]
#[serde(rename_all = "camelCase")]
pub struct Counts {
    #[serde(rename = "static")]
    pub statics: usize,
    pub in_blocks: usize,
    pub rebuilt: usize,
    /// Of those rebuilt.
    pub in_loops: usize,
    /// Of the children that Vue renders whenever their parent renders.
    pub skippable: usize,
    pub not_skippable: usize,
}

impl Counts {
    pub fn of(nodes: &[Node]) -> Self {
        let count = |test: fn(&Node) -> bool| nodes.iter().filter(|node| test(node)).count();
        Self {
            statics: count(|node| node.rendering == Rendering::Static),
            in_blocks: count(|node| node.rendering == Rendering::Block),
            rebuilt: count(|node| node.reason().is_some()),
            in_loops: count(|node| node.reason().is_some() && node.in_loop),
            skippable: count(|node| node.skipping == Some(Skipping::Possible)),
            not_skippable: count(|node| node.barrier().is_some()),
        }
    }

    pub fn total(files: &[Explained]) -> Self {
        files.iter().map(|file| file.counts).sum()
    }

    /// A line for each switch that is off and would help.
    pub fn switches(&self, options: &Options) -> String {
        let Self { in_blocks, skippable, .. } = *self;
        let blocks = (options.optimize != Optimize::Blocks && in_blocks > 0)
            .then(|| format!("Add --optimize blocks, to get {in_blocks} in blocks.\n"));
        let skipping = (!options.skip_unchanged_children && skippable > 0)
            .then(|| format!("Add --skip-unchanged-children, to skip {}.\n", children(skippable)));
        blocks.into_iter().chain(skipping).filter(|_| !options.ssr).collect()
    }
}

fn children(count: usize) -> String {
    format!("{count} {}", if count == 1 { "child" } else { "children" })
}

impl fmt::Display for Counts {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Self { statics, in_blocks, rebuilt, in_loops, skippable, not_skippable } = *self;
        write!(out, "{statics} static, {in_blocks} in blocks, {rebuilt} rebuilt on every render")?;
        if in_loops > 0 {
            write!(out, " ({in_loops} in a v-for)")?;
        }
        match skippable + not_skippable {
            0 => Ok(()),
            all => write!(out, "; {skippable} of {} with content can be skipped", children(all)),
        }
    }
}

/// What a reason or an obstacle means, and where it holds.
pub struct Note {
    pub name: &'static str,
    pub why: &'static str,
    /// One for each node.
    pub lines: Vec<usize>,
}

/// The most frequent comes first.
pub fn notes(nodes: &[Node]) -> Vec<Note> {
    let mut lines: BTreeMap<(&str, &str), Vec<usize>> = BTreeMap::new();
    for node in nodes {
        let reason = node.reason().map(|reason| (reason.name(), reason.why()));
        let skipping = node.skipping.as_ref().map(|skipping| match skipping {
            Skipping::Possible => ("skippable", SKIPPABLE),
            Skipping::Barred(barrier) => (barrier.obstacle.name(), barrier.obstacle.why()),
        });
        for key in reason.into_iter().chain(skipping) {
            lines.entry(key).or_default().push(node.line);
        }
    }
    let mut notes =
        Vec::from_iter(lines.into_iter().map(|((name, why), lines)| Note { name, why, lines }));
    sort_by_number(&mut notes, |note| u64::MAX - note.lines.len() as u64);
    notes
}

const SKIPPABLE: &str =
    "it can skip a render if nothing has changed, unless a prop in it holds an object or an array";

/// The attribute that has the node rebuilt, if one of its own is to blame.
pub fn cause(node: &Node) -> Option<Range<usize>> {
    let Rendering::Rebuilt(_, cause) = node.rendering else { return None };
    Some(cause.range()).filter(|it| it.start > node.bytes.start && it.end <= node.bytes.end)
}

/// What is kept of one file, until all are done and can be ranked.
pub struct Explained {
    pub name: String,
    pub counts: Counts,
    /// One for each child that can't be skipped.
    pub obstacles: Vec<Obstacle>,
    pub advice: Vec<Advice>,
    /// Its outline or its part of the page, if that may be shown.
    pub details: String,
}

/// How many changes, or files, a ranking lists.
pub const RANKED: usize = 10;

/// The changes that save most in all the files, with the index of the file.
pub fn best_advice(files: &[Explained]) -> Vec<(usize, &Advice)> {
    let each = files.iter().enumerate();
    let mut all = Vec::from_iter(
        each.flat_map(|(index, file)| file.advice.iter().map(move |it| (index, it))),
    );
    sort_by_number(&mut all, |(_, advice)| u64::MAX - advice.saves as u64);
    all.truncate(RANKED);
    all
}

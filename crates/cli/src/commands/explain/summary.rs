//! What both forms of the explanation say about a template.

use std::collections::BTreeMap;
use std::fmt;

use vuepeg::explain::{Fate, Node, Reason};

#[derive(Clone, Copy, Default)]
pub struct Counts {
    pub fixed: usize,
    pub in_blocks: usize,
    pub rebuilt: usize,
    /// Of those rebuilt.
    pub in_loops: usize,
}

impl Counts {
    pub fn of(nodes: &[Node]) -> Self {
        let count = |node: &Node| match node.fate {
            Fate::Static => Self { fixed: 1, ..Self::default() },
            Fate::Block => Self { in_blocks: 1, ..Self::default() },
            Fate::Rebuilt(..) => {
                Self { rebuilt: 1, in_loops: node.in_loop.into(), ..Self::default() }
            }
        };
        nodes.iter().map(count).sum()
    }
}

impl std::iter::Sum for Counts {
    fn sum<I: Iterator<Item = Self>>(all: I) -> Self {
        all.fold(Self::default(), |a, b| Self {
            fixed: a.fixed + b.fixed,
            in_blocks: a.in_blocks + b.in_blocks,
            rebuilt: a.rebuilt + b.rebuilt,
            in_loops: a.in_loops + b.in_loops,
        })
    }
}

impl fmt::Display for Counts {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Self { fixed, in_blocks, rebuilt, in_loops } = self;
        write!(out, "{fixed} static, {in_blocks} in blocks, {rebuilt} rebuilt on every render")?;
        if *in_loops > 0 { write!(out, " ({in_loops} in a v-for)") } else { Ok(()) }
    }
}

pub fn kind(fate: &Fate) -> &'static str {
    match fate {
        Fate::Static => "static",
        Fate::Block => "block",
        Fate::Rebuilt(..) => "rebuilt",
    }
}

/// Each reason with the nodes that it holds for. Those that can be fixed come first, then the most frequent.
pub fn reasons(nodes: &[Node]) -> Vec<(Reason, Vec<&Node>)> {
    let mut by_reason: BTreeMap<Reason, Vec<&Node>> = BTreeMap::new();
    for node in nodes {
        if let Fate::Rebuilt(reason, _) = node.fate {
            by_reason.entry(reason).or_default().push(node);
        }
    }
    let mut reasons = Vec::from_iter(by_reason);
    reasons.sort_by_key(|(reason, nodes)| (reason.fix().is_none(), std::cmp::Reverse(nodes.len())));
    reasons
}

/// The attribute that has the node rebuilt, if one of its own is to blame.
pub fn cause(node: &Node) -> Option<std::ops::Range<usize>> {
    let Fate::Rebuilt(_, cause) = &node.fate else { return None };
    (cause.start > node.bytes.start && cause.end <= node.bytes.end).then(|| cause.clone())
}

pub struct Explained {
    pub name: String,
    pub counts: Counts,
    /// Its part of the page, if there is to be one.
    pub html: String,
}

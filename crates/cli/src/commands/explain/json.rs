//! The explanation for programs: a line for each input.

use serde::{Serialize, Serializer};
use vuepeg::Options;
use vuepeg::explain::{Node, Skipping};

use super::advice::{Advice, advice};
use super::summary::Counts;
use crate::file::File;
use crate::findings::Findings;

#[derive(Default, Serialize)]
pub struct Explanation {
    counts: Counts,
    advice: Vec<Advice>,
    #[serde(serialize_with = "as_elements")]
    elements: Vec<Node>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Element<'n> {
    tag: &'n str,
    line: usize,
    column: usize,
    kind: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    skippable: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    obstacle: Option<&'static str>,
}

fn as_elements<S: Serializer>(nodes: &[Node], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(nodes.iter().map(|node| Element {
        tag: &node.tag,
        line: node.line,
        column: node.column,
        kind: node.rendering.name(),
        reason: node.reason().map(|it| it.name()),
        skippable: node.skipping.as_ref().map(|it| *it == Skipping::Possible),
        obstacle: node.barrier().map(|it| it.obstacle.name()),
    }))
}

pub fn explain(file: &File, options: &Options) -> (Explanation, Findings) {
    let (elements, report) = vuepeg::explain::explain(file.source(), options);
    let (counts, advice) = (Counts::of(&elements), advice(file.text, &elements));
    (Explanation { counts, advice, elements }, Findings::new(report.errors, report.tips))
}

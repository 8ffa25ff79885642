//! The explanation for programs: a line for each input.

use serde::{Serialize, Serializer};
use vuepeg::Options;
use vuepeg::explain::{Fate, Node, Skipping};

use super::advice::{Advice, advice};
use super::summary::{Counts, kind};
use crate::batch::{Outcome, Task};
use crate::file::File;
use crate::findings::Findings;

pub struct JsonLines(pub Options);

#[derive(Default, Serialize)]
struct Explanation<'n> {
    counts: Counts,
    advice: Vec<Advice>,
    #[serde(serialize_with = "as_elements")]
    elements: &'n [Node],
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
        kind: kind(&node.fate),
        reason: match node.fate {
            Fate::Rebuilt(reason, _) => Some(reason.name()),
            _ => None,
        },
        skippable: node.skipping.as_ref().map(|it| *it == Skipping::Possible),
        obstacle: match &node.skipping {
            Some(Skipping::Barred(barrier)) => Some(barrier.obstacle.name()),
            _ => None,
        },
    }))
}

impl Task for JsonLines {
    fn run(&self, file: &File) -> Outcome {
        let (nodes, report) = vuepeg::explain::explain(file.source(), &self.0);
        let (counts, advice) = (Counts::of(&nodes), advice(file.text, &nodes));
        let explanation = Explanation { counts, advice, elements: &nodes };
        Outcome::json(file, explanation, Findings::new(report.errors, report.tips))
    }

    fn refuse(&self, file: &File, findings: Findings) -> Outcome {
        Outcome::json(file, Explanation::default(), findings)
    }
}

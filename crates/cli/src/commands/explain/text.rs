//! The explanation for a terminal.

use std::fmt::Write;

use console::style;
use vuepeg::explain::{Fate, Node};

use super::summary::{Counts, Explained, cause, kind, reasons};

/// Deeper elements are indented no further, so that the text grows in step with the template.
const MOST_INDENTS: usize = 24;
const MOST_QUOTED_CHARACTERS: usize = 50;

/// A line for each element, then what each reason means.
pub fn outline(source: &str, nodes: &[Node]) -> String {
    let mut text = String::new();
    for node in nodes {
        let label = style(format!("{:7}", kind(&node.fate)));
        let (label, reason) = match node.fate {
            Fate::Static => (label.blue(), String::new()),
            Fate::Block => (label.green(), String::new()),
            Fate::Rebuilt(reason, _) => (label.red(), format!("  [{}]", reason.name())),
        };
        let blamed = cause(node).and_then(|cause| source.get(cause));
        let blamed = blamed.map_or(String::new(), |code| format!(" {}", quote(code)));
        let (line, column, tag) = (node.line, node.column, quote(&node.tag));
        let indent = "  ".repeat(node.depth.min(MOST_INDENTS));
        let _ = writeln!(text, "{line:>5}:{column:<3} {label}  {indent}<{tag}>{reason}{blamed}");
    }
    for (reason, nodes) in reasons(nodes) {
        let _ = write!(
            text,
            "\n  [{}] ×{}: {}",
            style(reason.name()).bold(),
            nodes.len(),
            reason.why()
        );
        let _ = reason.fix().map(|fix| write!(text, "\n      fix: {fix}"));
    }
    if text.ends_with('\n') { text } else { text + "\n" }
}

/// On one short line, with nothing that could steer a terminal.
fn quote(code: &str) -> String {
    let mut characters = code.chars().map(|found| if found.is_control() { ' ' } else { found });
    let start: String = characters.by_ref().take(MOST_QUOTED_CHARACTERS).collect();
    if characters.next().is_some() { start + "…" } else { start }
}

pub fn ranking(ranked: &[Explained]) -> String {
    let mut text = String::from("rebuilt  in v-for  in blocks  static  file\n");
    let total = (ranked.iter().map(|file| file.counts).sum(), "(all)");
    for (counts, name) in ranked.iter().map(|file| (file.counts, file.name.as_str())).chain([total])
    {
        let Counts { fixed, in_blocks, rebuilt, in_loops } = counts;
        let _ = writeln!(text, "{rebuilt:>7}  {in_loops:>8}  {in_blocks:>9}  {fixed:>6}  {name}");
    }
    text
}

//! The explanation for a terminal.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::ops::Range;

use console::style;
use vuepeg::Options;
use vuepeg::explain::{Node, Rendering, Skipping};
use vuepeg_base::{printable, sort_by_number};

use super::advice::{Advice, ITEMS_IN_A_LOOP};
use super::summary::{Counts, Explained, Note, RANKED, best_advice, cause, notes};

/// Deeper elements are indented no further, so that the text grows in step with the template.
const MOST_INDENTS: usize = 24;
const MOST_QUOTED_CHARACTERS: usize = 50;

/// A line for each element, then what each reason means and what to do about it.
pub fn outline(source: &str, nodes: &[Node], advice: &[Advice]) -> String {
    let code_at = |cause| quote(source.get::<Range<usize>>(cause).unwrap_or_default());
    let mut text = String::new();
    for node in nodes {
        let label = style(format!("{:7}", node.rendering.name()));
        let (label, reason) = match node.rendering {
            Rendering::Static | Rendering::NoVnode => (label.blue(), String::new()),
            Rendering::Block => (label.green(), String::new()),
            Rendering::Rebuilt(reason, _) => (label.red(), format!("  [{}]", reason.name())),
        };
        let blamed = cause(node).map_or(String::new(), |cause| format!(" {}", code_at(cause)));
        let skipping = match &node.skipping {
            None => String::new(),
            Some(Skipping::Possible) => format!("  {}", style("[skippable]").green()),
            Some(Skipping::Barred(it)) => {
                let (name, code) = (it.obstacle.name(), code_at(it.cause.clone()));
                format!("  not skipped: [{name}] {code}, line {}", it.line)
            }
        };
        let (line, column, tag) = (node.line, node.column, quote(&node.tag));
        let indent = "  ".repeat(node.depth.min(MOST_INDENTS));
        let _ = writeln!(
            text,
            "{line:>5}:{column:<3} {label}  {indent}<{tag}>{reason}{blamed}{skipping}"
        );
    }
    for Note { name, why, lines } in notes(nodes) {
        let _ = write!(text, "\n  [{}] ×{}: {why}", style(name).bold(), lines.len());
        for Advice { fix, line, places, .. } in advice.iter().filter(|it| it.about == name) {
            let _ = write!(text, "\n      fix, on line {line}{}: {fix}", and_more(*places));
        }
    }
    if text.ends_with('\n') { text } else { text + "\n" }
}

pub fn and_more(places: usize) -> String {
    if places > 1 { format!(" and {} more", places - 1) } else { String::new() }
}

/// On one short line, with nothing that could steer a terminal.
fn quote(code: &str) -> String {
    let code = &code[..code.floor_char_boundary(20 * MOST_QUOTED_CHARACTERS)];
    let spaced = code.split_whitespace().flat_map(|word| [" ", word]).skip(1);
    let mut characters = spaced.flat_map(str::chars);
    let start: String = characters.by_ref().take(MOST_QUOTED_CHARACTERS).collect();
    printable(&start).into_owned() + if characters.next().is_some() { "…" } else { "" }
}

/// What to read first about several files. `ranked` has the one with most rebuilt elements first.
pub fn overview(ranked: &[Explained], options: &Options) -> String {
    let total = Counts::total(ranked);
    let text = format!("{} templates: {total}\n{}", ranked.len(), total.switches(options));
    text + &changes(ranked) + &obstacles(ranked) + &files(ranked)
}

fn heading(words: &str) -> String {
    format!("\n{}\n", style(words).bold())
}

fn changes(ranked: &[Explained]) -> String {
    let best = best_advice(ranked);
    if best.is_empty() {
        return "\nNo change to the templates would save anything.\n".into();
    }
    let mut text = heading(&format!(
        "Worth changing, by the elements saved in each render (one in a v-for counts as {ITEMS_IN_A_LOOP})"
    ));
    for (file, Advice { about, fix, saves, tag, line, column, places }) in best {
        let (name, tag, more) = (&ranked[file].name, quote(tag), and_more(*places));
        let _ = writeln!(
            text,
            "{saves:>7}  {name}:{line}:{column} <{tag}>{more} [{about}]\n{:9}{fix}",
            ""
        );
    }
    text
}

fn obstacles(ranked: &[Explained]) -> String {
    let mut totals = BTreeMap::new();
    for &obstacle in ranked.iter().flat_map(|file| &file.obstacles) {
        *totals.entry(obstacle).or_insert(0) += 1;
    }
    let mut totals = Vec::from_iter(totals);
    sort_by_number(&mut totals, |&(_, count)| u64::MAX - count as u64);
    let mut text =
        if totals.is_empty() { String::new() } else { heading("Why children can't be skipped") };
    for (obstacle, count) in totals {
        let _ = writeln!(text, "{count:>7}  [{}] {}", obstacle.name(), obstacle.why());
    }
    text
}

fn files(ranked: &[Explained]) -> String {
    let mut text = heading("rebuilt  in v-for  in blocks  static  file");
    for Explained { name, counts, .. } in ranked.iter().take(RANKED) {
        let Counts { statics, in_blocks, rebuilt, in_loops, .. } = counts;
        let _ = writeln!(text, "{rebuilt:>7}  {in_loops:>8}  {in_blocks:>9}  {statics:>6}  {name}");
    }
    if ranked.len() > RANKED {
        let _ = writeln!(text, "{:38}and {} more", "", ranked.len() - RANKED);
    }
    text
}

//! The explanation as one page, with no scripts and nothing to fetch.

use std::fmt::Write;

use htmlize::escape_attribute as escape;
use vuepeg::Options;
use vuepeg::explain::Node;

use super::advice::Advice;
use super::summary::{Counts, Explained, Note, best_advice, cause, notes};
use super::text::and_more;

const HEAD: &str = include_str!("head.html");
const MOST_LISTED_LINES: usize = 12;

pub fn document(ranked: &[Explained], options: &Options) -> String {
    let total = Counts::total(ranked);
    let mut page = format!("{HEAD}<p>{total}.</p>\n<p>{}</p>\n", total.switches(options));
    if ranked.len() > 1 {
        page += &changes(ranked);
        page += "<table>\n<tr><th>file<th>rebuilt<th>in v-for<th>in blocks<th>static<th>\n";
        for (index, Explained { name, counts, .. }) in ranked.iter().enumerate() {
            let Counts { statics, in_blocks, rebuilt, in_loops, .. } = counts;
            let link = format!("<a href=\"#file{index}\">{}</a>", escape(name));
            let _ = writeln!(
                page,
                "<tr><td>{link}<td>{rebuilt}<td>{in_loops}<td>{in_blocks}<td>{statics}<td>{}",
                bar(counts)
            );
        }
        page += "</table>\n";
    }
    for (index, Explained { name, counts, details, .. }) in ranked.iter().enumerate() {
        let heading = format!("<h2>{} <small>{counts}</small></h2>", escape(name));
        let _ = writeln!(page, "<section id=\"file{index}\">{heading}\n{details}</section>");
    }
    page
}

fn changes(ranked: &[Explained]) -> String {
    let mut items = String::new();
    for (index, Advice { fix, saves, tag, line, places, .. }) in best_advice(ranked) {
        let link = format!("<a href=\"#file{index}\">{}:{line}</a>", escape(&ranked[index].name));
        let (tag, more, fix) = (escape(tag), and_more(*places), escape(*fix));
        let _ =
            writeln!(items, "<li>{link} &lt;{tag}&gt;{more}: {fix} <small>saves {saves}</small>");
    }
    if items.is_empty() { items } else { format!("<h2>Worth changing</h2>\n<ol>{items}</ol>\n") }
}

fn bar(Counts { statics, in_blocks, rebuilt, .. }: &Counts) -> String {
    let parts = [("rebuilt", rebuilt), ("block", in_blocks), ("static", statics)];
    let parts =
        parts.map(|(kind, count)| format!("<i class=\"{kind}\" style=\"flex:{count}\"></i>"));
    format!("<span class=\"bar\">{}</span>", parts.concat())
}

/// The coloured source, and the reasons beside it. There is at least one node.
pub fn section(source: &str, nodes: &[Node], advice: &[Advice]) -> String {
    let start = source[..nodes[0].bytes.start].rfind('\n').map_or(0, |at| at + 1);
    let mut painter = Painter { source, html: String::new(), at: start };
    let mut open: Vec<&Node> = Vec::new();
    for node in nodes {
        for closed in open.split_off(node.depth).into_iter().rev() {
            painter.paint(closed.bytes.end, Some(closed), "span");
        }
        painter.paint(node.bytes.start, open.last().copied(), "span");
        open.push(node);
        // A static tree is rebuilt as a whole, for a cause that may lie in a later node.
        let in_start_tag = |cause: &std::ops::Range<usize>| {
            !source[node.bytes.start + 1..cause.start].contains('<')
        };
        if let Some(cause) = cause(node).filter(in_start_tag) {
            painter.paint(cause.start, Some(node), "span");
            painter.paint(cause.end, Some(node), "mark");
        }
    }
    open.into_iter().rev().for_each(|closed| painter.paint(closed.bytes.end, Some(closed), "span"));

    let lines = nodes[0].line..=nodes[0].line + source[start..painter.at].matches('\n').count();
    let numbers = Vec::from_iter(lines.map(|line| line.to_string())).join("\n");
    let code = format!(
        "<div class=\"code\"><pre class=\"lines\">{numbers}</pre><pre class=\"source\">{}</pre></div>",
        painter.html
    );
    format!("{code}\n<dl>{}</dl>\n", note_list(nodes, advice))
}

fn note_list(nodes: &[Node], advice: &[Advice]) -> String {
    let mut list = String::new();
    for Note { name, why, mut lines } in notes(nodes) {
        lines.dedup();
        let label = if lines.len() == 1 { "line" } else { "lines" };
        let more = if lines.len() > MOST_LISTED_LINES { ", …" } else { "" };
        let lines = Vec::from_iter(lines.iter().take(MOST_LISTED_LINES).map(usize::to_string));
        let _ = write!(list, "<dt>{name} <small>{label} {}{more}</small>", lines.join(", "));
        let _ = write!(list, "<dd>{}", escape(why));
        for Advice { fix, line, places, .. } in advice.iter().filter(|it| it.about == name) {
            let (fix, more) = (escape(*fix), and_more(*places));
            let _ = write!(list, "<dd class=\"fix\">{fix} <small>line {line}{more}</small>");
        }
    }
    list
}

/// Copies the source in runs that don't nest, since browsers give up on deep nesting.
struct Painter<'s> {
    source: &'s str,
    html: String,
    at: usize,
}

impl Painter<'_> {
    fn paint(&mut self, end: usize, node: Option<&Node>, tag: &str) {
        let Some(run) = self.source.get(self.at..end).filter(|run| !run.is_empty()) else { return };
        self.at = end;
        let title = node.and_then(Node::reason).map(|it| format!(" title=\"{}\"", it.name()));
        let class = node.map(|node| format!(" class=\"{}\"", node.rendering.name()));
        let attributes = String::from_iter(class.into_iter().chain(title));
        // Indentation stays white.
        for line in run.split_inclusive('\n') {
            let (from_text, text) = (line.trim_start(), line.trim());
            self.html += &line[..line.len() - from_text.len()];
            if !text.is_empty() {
                let _ = write!(self.html, "<{tag}{attributes}>{}</{tag}>", escape(text));
            }
            self.html += &from_text[text.len()..];
        }
    }
}

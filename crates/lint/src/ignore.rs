//! `<!-- vuepeg-ignore CODE -->` silences a code in the next element. A comment that can't gets `useless-ignore`.

use vuepeg_ast::Node;
use vuepeg_base::{Code, Diagnostics, Severity, Snippet, Span, deeper};
use vuepeg_grammar::rules::ignore_comment::{Part, scan};
use vuepeg_parser::{ParseOptions, syntax_tree};
use vuepeg_render_tree::Tree;
use vuepeg_sfc::{Between, Component};

use crate::spelling::nearest;

/// Each code that a comment silences, with the span of the element after the comment.
type Ignored = Vec<(Code, Span)>;

/// The render tree has no comments, so a template that may have such a one is read again. `ignored` is what
/// [`silence_in_blocks`] gave.
pub fn silence_in_template(
    tree: &Tree,
    options: &ParseOptions,
    mut ignored: Ignored,
    diagnostics: &mut Diagnostics,
) {
    if tree.source.contains("vuepeg-ignore") && tree.root.is_some() {
        let whole = 0..tree.source.len();
        let nodes = syntax_tree(tree.source, whole, tree.arena, options, &mut Default::default());
        search(tree.source, nodes, &mut ignored, diagnostics);
    }
    diagnostics.silence(ignored);
}

fn search(source: &str, nodes: &[Node], ignored: &mut Ignored, diagnostics: &mut Diagnostics) {
    let mut next = None;
    for node in nodes.iter().rev() {
        match node {
            Node::Element(element) => {
                // A block that closes a <p> starts just past its end, and gets the warning about that <p>.
                let is_unended = || !source[element.span.range()].ends_with("</p>");
                let extra = u32::from(element.name.text == "p" && is_unended());
                next = Some(Span { end: element.span.end + extra, ..element.span });
                deeper(|| search(source, element.children, ignored, diagnostics));
            }
            Node::Comment(comment) => read(comment.text, next, ignored, diagnostics),
            _ => {}
        }
    }
}

/// Applies the comments between the blocks of a `.vue` file. Gives what they silence in the whole template.
pub fn silence_in_blocks(
    file: &str,
    component: &Component,
    diagnostics: &mut Diagnostics,
) -> Ignored {
    let (mut ignored, blocks) = (Ignored::new(), &component.blocks);
    for found in &component.between {
        let Between::Comment(text) = found else { continue };
        let next = blocks.get(blocks.partition_point(|block| block.start_tag.start < text.end));
        let next = next.map(|block| Span::new(block.start_tag.start, block.content().end + 1));
        read(Snippet::source(file).part(text.clone()), next, &mut ignored, diagnostics);
    }
    diagnostics.silence(ignored.clone());
    let template = blocks.iter().rfind(|block| block.tag == "template");
    ignored
        .retain(|(_, span)| template.is_some_and(|it| it.start_tag.start == span.start as usize));
    ignored.into_iter().map(|(code, _)| (code, Span { start: 0, end: u32::MAX })).collect()
}

fn read(
    comment: Snippet,
    next: Option<Span>,
    ignored: &mut Ignored,
    diagnostics: &mut Diagnostics,
) {
    let (mut keyword, mut names) = (None, Vec::new());
    for found in scan(comment.text) {
        match found.rule {
            Part::ignore_keyword => keyword = Some(comment.span_of(found.range())),
            Part::ignored_code => names.push(comment.part(found.range())),
        }
    }
    let Some(keyword) = keyword else { return };
    let Some(next) = next.filter(|_| !names.is_empty()) else {
        let why = if names.is_empty() { "it names no code" } else { "no element follows it" };
        return diagnostics.report(Code::UselessIgnore, keyword, why);
    };
    for name in names {
        match Code::silenceable().find(|code| code.name() == name.text) {
            Some(code) => ignored.push((code, next)),
            None if diagnostics.is_full(Severity::Warning) => {}
            None => {
                let why = format!("`{}` is no warning, tip or correction", name.text);
                let meant = nearest(name.text, Code::silenceable().map(Code::name));
                diagnostics.report_name(Code::UselessIgnore, name.span, &why, meant);
            }
        }
    }
}

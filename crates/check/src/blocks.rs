//! Blocks of a `.vue` file that Vue cuts short or drops without a word.

use std::ops::Range;

use vuepeg_base::{Code, Diagnostics, Rewrite, Span};
use vuepeg_grammar::{Markup, MarkupPiece};
use vuepeg_js::script::{Dialect, summarize};
use vuepeg_sfc::{Between, Block, Component};

/// Each try parses a script, so trying all of a strange file's blocks or end tags would take quadratic time.
const MOST_TRIED: usize = 12;

/// The spans of what it reports lie in the file.
pub fn find_block_faults(file: &str, component: &Component, diagnostics: &mut Diagnostics) {
    // What is left of a script reads as blocks that were never meant.
    if script_that_ends_early(file, component, diagnostics).is_none() {
        unclosed_blocks(file, component, diagnostics);
        repeated_blocks(component, diagnostics);
    }
}

fn repeated_blocks(component: &Component, diagnostics: &mut Diagnostics) {
    let mut last = [None; 3];
    for block in &component.blocks {
        let kind = match block.tag {
            "template" => 0,
            "script" => 1 + usize::from(block.is_script_setup()),
            _ => continue,
        };
        if let Some(Block { start_tag, tag, .. }) = last[kind].replace(block) {
            diagnostics.report(Code::BlockGivenTwice, start_tag.clone().into(), tag);
        }
    }
}

fn unclosed_blocks(file: &str, component: &Component, diagnostics: &mut Diagnostics) {
    let mut report = |code, range: &Range<usize>, subject: &str| {
        // A template that is lost this way has an error already.
        if !diagnostics.iter().any(|found| found.span.start as usize == range.start) {
            diagnostics.report(code, range.clone().into(), subject);
        }
    };
    let unread = component.unread.clone().unwrap_or(file.len()..file.len());
    let mut is_explained = false;
    for block in &component.blocks {
        let is_open = component.unclosed.last().is_some_and(|tag| tag.range == block.start_tag);
        // Raw text without an end tag ends where it starts.
        let is_cut_off = block.content_end == Some(unread.start);
        if is_open || is_cut_off || holds_next_block(file, block) {
            is_explained |= is_cut_off;
            report(Code::BlockNeverClosed, &block.start_tag, &format!("<{}>", block.tag));
        }
    }
    if !is_explained && ["<script", "<style"].iter().any(|tag| file[unread.clone()].contains(tag)) {
        report(Code::BlockNeverClosed, &(unread.start..unread.start + 1), "tag or comment");
    }
    for tag in &component.dropped {
        report(Code::DroppedTag, tag, &file[tag.clone()]);
    }
}

/// Whether the block has taken the end tag of a later one, whose start tag then begins one of its lines.
fn holds_next_block(file: &str, block: &Block) -> bool {
    if !matches!(block.tag, "script" | "style") {
        return false;
    }
    let content = &file[block.content()];
    let last_line = content.rfind(&format!("\n<{}", block.tag)).map(|at| at + 1);
    let is_tag = |at| matches!(Markup::new(content, at).next(&mut |_| None), Some(MarkupPiece::StartTag(tag)) if content[tag.name.clone()] == *block.tag);
    // In a sound script, the line is part of a string or a comment.
    last_line.is_some_and(is_tag) && (block.tag == "style" || parses(block, content) == Some(false))
}

fn parses(script: &Block, code: &str) -> Option<bool> {
    Some(summarize(code, Dialect::of(script.attribute("lang").map_or("", |lang| lang))?).is_some())
}

/// Finds one at most, since the blocks after it are not the author's.
fn script_that_ends_early(
    file: &str,
    component: &Component,
    diagnostics: &mut Diagnostics,
) -> Option<()> {
    let is_raw =
        |block: &&Block| matches!(block.tag, "script" | "style") && block.content_end.is_some();
    component.blocks.iter().filter(is_raw).take(MOST_TRIED).find_map(|block| {
        let (content, end_tag) = (block.content(), format!("</{}", block.tag));
        let first = Some(content.end).filter(|&at| file[at..].starts_with(&end_tag))?;
        // What is left of the block stands between the blocks, as text and an end tag.
        let mut later = component.between.iter().filter(|it| start_of(it) > first);
        let has_text = later.any(|it| matches!(it, Between::Text(_)));
        let has_rest =
            later.any(|it| matches!(it, Between::EndTag(name) if file[name.clone()] == *block.tag));
        let is_followed = !file[first..].split_once('>')?.1.starts_with(['\r', '\n']);
        let rewrite = (block.tag == "script" && (has_text || is_followed))
            .then(|| escapes(file, block, has_text))
            .flatten();
        (has_rest || rewrite.is_some()).then_some(())?;
        let span = Span::new(first, first + end_tag.len());
        if let Some(added) = diagnostics.add(Code::ScriptEndsEarly.into(), span, block.tag) {
            added.rewrite = rewrite;
        }
        Some(())
    })
}

/// `<\/` is valid only in a string, a pattern or a comment. So if the script parses with it, that is where it stands.
fn escapes(file: &str, script: &Block, has_text_after: bool) -> Option<Rewrite> {
    const END_TAG: &str = "</script";
    let (content, escaped) = (script.content(), |text: &str| text.replace(END_TAG, r"<\/script"));
    let ends = Vec::from_iter(
        file[content.end..].match_indices(END_TAG).map(|(at, _)| content.end + at).take(MOST_TRIED),
    );
    // A script that ends in `// a note</script>` parses either way.
    if ends.len() < 2 || !has_text_after && parses(script, &file[content.clone()])? {
        return None;
    }
    let is_whole =
        |pair: &&[usize]| parses(script, &escaped(&file[content.start..pair[1]])) == Some(true);
    let span = Span::new(content.end, ends.windows(2).find(is_whole)?[0] + END_TAG.len());
    // In a raw string the backslash would be kept.
    let is_certain = !file.contains("String.raw");
    Some(Rewrite {
        span,
        text: escaped(&file[span.range()]),
        title: "Escape the slash".into(),
        is_certain,
    })
}

fn start_of(found: &Between) -> usize {
    let (Between::Text(range) | Between::Comment(range) | Between::EndTag(range)) = found;
    range.start
}

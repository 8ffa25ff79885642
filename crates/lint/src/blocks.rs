//! Blocks of a `.vue` file that Vue cuts short or drops without a word.

use std::ops::Range;

use vuepeg_base::{Cause, Code, Diagnostics, Rewrite, Span, ecma};
use vuepeg_grammar::{Markup, MarkupPiece};
use vuepeg_project::script::{Dialect, summarize};
use vuepeg_sfc::{Between, Block, Component};

/// Each try parses a script, so trying all of a strange file's blocks or end tags would take quadratic time.
const MOST_TRIED: usize = 12;

/// Reports the blocks that are lost. The spans lie in the file.
pub fn find_lost_blocks(file: &str, component: &Component, diagnostics: &mut Diagnostics) {
    let mut found = Diagnostics::default();
    unclosed_blocks(file, component, &mut found, diagnostics);
    repeated_blocks(file, component, &mut found);
    // What is left of a script reads as blocks that were never meant.
    if found.iter().next().is_some()
        && find_early_end(file, component, &mut Diagnostics::default()).is_none()
    {
        diagnostics.append(found);
    }
}

fn repeated_blocks(file: &str, component: &Component, diagnostics: &mut Diagnostics) {
    // uni-app and its like take a script in another language out before Vue sees it.
    let counts = |block: &Block| {
        let is_javascript =
            block.filled("type").is_none_or(|it| it.ends_with("script") || it == "module")
                && Dialect::of(block.attribute("lang").map_or("", |lang| lang)).is_some();
        block.tag == "template" || is_javascript
    };
    // For each kind of block: whether one follows, and whether one that counts does.
    let mut later = [(false, false); 3];
    for block in component.blocks.iter().rev() {
        let kind = match block.tag {
            "template" => 0,
            "script" => 1 + usize::from(block.is_script_setup()),
            _ => continue,
        };
        let is_empty = is_blank(&file[block.content()]) && block.filled("src").is_none();
        let cause = match later[kind] {
            (_, true) if counts(block) && !is_empty => Some(Code::BlockGivenTwice.into()),
            (is_followed, _) => is_followed.then_some(Cause::BLOCK_DROPPED_WITHOUT_LOSS),
        };
        cause
            .into_iter()
            .for_each(|it| diagnostics.report(it, block.start_tag.clone().into(), block.tag));
        later[kind] = (true, later[kind].1 || counts(block));
    }
}

fn is_blank(text: &str) -> bool {
    ecma::trim(text).is_empty()
}

/// `known` may have an error for a template that is lost this way.
fn unclosed_blocks(
    file: &str,
    component: &Component,
    diagnostics: &mut Diagnostics,
    known: &Diagnostics,
) {
    let mut report = |cause: Cause, range: &Range<usize>, subject: &str| {
        if !known.iter().any(|found| found.span.start as usize == range.start) {
            diagnostics.report(cause, range.clone().into(), subject);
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
            let is_last = is_blank(&file[block.start_tag.end..]);
            let cause = if is_last {
                Cause::EMPTY_BLOCK_NEVER_CLOSED
            } else {
                Code::BlockNeverClosed.into()
            };
            report(cause, &block.start_tag, &format!("<{}>", block.tag));
        }
    }
    let holds_block =
        |text: &str| ["<template", "<script", "<style"].iter().any(|tag| text.contains(tag));
    if !is_explained && holds_block(&file[unread.clone()]) {
        report(Code::BlockNeverClosed.into(), &(unread.start..unread.start + 1), "tag or comment");
    }
    // The end tag of a custom block is left over.
    let has_stray_end_tag = component.between.iter().any(|it| matches!(it, Between::EndTag(_)));
    for tag in &component.dropped {
        let is_block = has_stray_end_tag || holds_block(&file[tag.clone()]);
        report(
            if is_block { Code::DroppedTag.into() } else { Cause::JUNK_BETWEEN_BLOCKS },
            tag,
            &file[tag.clone()],
        );
    }
}

/// Whether the block has taken the end tag of a later one, whose start tag then begins one of its lines.
fn holds_next_block(file: &str, block: &Block) -> bool {
    if !matches!(block.tag, "script" | "style") {
        return false;
    }
    let content = &file[block.content()];
    let line_start = if block.tag == "style" { "\n<style" } else { "\n<script" };
    let last_line =
        memchr::memmem::find_iter(content.as_bytes(), line_start).last().map(|at| at + 1);
    let is_tag = |at| matches!(Markup::new(content, at).next(&mut |_| None), Some(MarkupPiece::StartTag(tag)) if content[tag.name.clone()] == *block.tag);
    // In a sound block, the line is part of a string or a comment.
    let is_sound = |at: usize| match block.tag {
        "style" => content[..at].rfind("/*") > content[..at].rfind("*/"),
        _ => parses(block, content) != Some(false),
    };
    last_line.is_some_and(|at| is_tag(at) && !is_sound(at))
}

fn parses(script: &Block, code: &str) -> Option<bool> {
    Some(summarize(code, Dialect::of(script.attribute("lang").map_or("", |lang| lang))?).is_some())
}

/// Warns of a script that ends in a string or a comment. It finds one at most, since the blocks after that are not the author's.
pub fn find_early_end(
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

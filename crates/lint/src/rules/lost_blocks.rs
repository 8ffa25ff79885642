//! `block-never-closed`, `block-given-twice` and `dropped-tag`: blocks of a `.vue` file that Vue loses without a word.

use std::ops::Range;

use vuepeg_base::{Cause, Code, Diagnostics, ecma};
use vuepeg_grammar::{Markup, MarkupPiece};
use vuepeg_sfc::{Between, Block, Component};

use super::script_ends_early::{dialect, early_end, parses};

/// Some of these are errors, so every compilation of a `.vue` file runs this rule. The spans lie in the file.
pub fn find_lost_blocks(file: &str, component: &Component, diagnostics: &mut Diagnostics) {
    let mut found = Diagnostics::default();
    unclosed_blocks(file, component, &mut found, diagnostics);
    repeated_blocks(file, component, &mut found);
    // The rest of a script that ends early reads as blocks that were never meant.
    if found.iter().next().is_some() && early_end(file, component).is_none() {
        diagnostics.append(found);
    }
}

fn repeated_blocks(file: &str, component: &Component, diagnostics: &mut Diagnostics) {
    // uni-app and its like take a script in another language out before Vue sees it.
    let reaches_vue = |block: &Block| {
        let is_javascript = block
            .non_empty_attribute("type")
            .is_none_or(|it| it.ends_with("script") || it == "module")
            && dialect(block).is_some();
        block.tag == "template" || is_javascript
    };
    // For each kind of block: whether one follows, and whether one that reaches Vue does.
    let mut later = [(false, false); 3];
    for block in component.blocks.iter().rev() {
        let kind = match block.tag {
            "template" => 0,
            "script" => 1 + usize::from(block.is_script_setup()),
            _ => continue,
        };
        let is_empty =
            is_blank(&file[block.content()]) && block.non_empty_attribute("src").is_none();
        let cause = match later[kind] {
            (_, true) if reaches_vue(block) && !is_empty => Some(Code::BlockGivenTwice.into()),
            (is_followed, _) => is_followed.then_some(Cause::BLOCK_DROPPED_WITHOUT_LOSS),
        };
        if let Some(cause) = cause {
            diagnostics.report(cause, block.start_tag.clone().into(), block.tag);
        }
        later[kind] = (true, later[kind].1 || reaches_vue(block));
    }
}

fn is_blank(text: &str) -> bool {
    ecma::trim(text).is_empty()
}

/// `known` may have an error for a lost template already, which is not repeated.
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
    let is_tag = |at| {
        let piece = Markup::new(content, at).next(&mut |_| None);
        matches!(piece, Some(MarkupPiece::StartTag(tag)) if content[tag.name.clone()] == *block.tag)
    };
    // In a sound block, the line is part of a string or a comment.
    let is_sound = |at: usize| match block.tag {
        "style" => content[..at].rfind("/*") > content[..at].rfind("*/"),
        _ => parses(block, content) != Some(false),
    };
    last_line.is_some_and(|at| is_tag(at) && !is_sound(at))
}

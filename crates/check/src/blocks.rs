//! Blocks of a `.vue` file that Vue cuts short or drops without a word.

use std::ops::Range;

use vuepeg_base::{Code, Diagnostics, Rewrite, Span};
use vuepeg_grammar::{Markup, MarkupPiece};
use vuepeg_js::script::{Dialect, summarize};
use vuepeg_sfc::{Between, Block, Component};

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
    let last_line =
        content.rmatch_indices(&format!("\n<{}", block.tag)).next().map(|(at, _)| at + 1);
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
    // A component has two scripts at most, and trying each of thousands would take quadratic time.
    component.blocks.iter().filter(is_raw).take(8).find_map(|block| {
        let (content, end_tag) = (block.content(), format!("</{}", block.tag));
        let first = Some(content.end).filter(|&at| file[at..].starts_with(&end_tag))?;
        let later = component.between.iter().filter(|it| start_of(it) > first);
        let stray = later.clone().find_map(|it| match it {
            Between::EndTag(name) if file[name.clone()] == *block.tag => {
                Some(name.start - "</".len())
            }
            _ => None,
        });
        let meant = stray.or(file.rfind(&end_tag)).filter(|&at| at > first)?;
        let escaped = file[first..meant].replace(&end_tag, &format!("<\\/{}", block.tag));
        // `<\/` is valid only in a string, a pattern or a comment. So if this parses, that is where they all are.
        let is_proven = block.tag == "script"
            && parses(block, &[&file[content], &escaped].concat()) == Some(true);
        let has_lost_text =
            || later.clone().any(|it| matches!(it, Between::Text(text) if text.start < meant));
        (is_proven || stray.is_some() && has_lost_text()).then_some(())?;
        let span = Span::new(first, first + end_tag.len());
        if let Some(added) =
            diagnostics.add(Code::ScriptEndsEarly.into(), span, block.tag).filter(|_| is_proven)
        {
            let last = first + file[first..meant].rfind(&end_tag)?;
            let text = file[first..last].replace(&end_tag, "<\\/script") + "<\\";
            // In a raw string the backslash would be kept.
            let (title, is_certain) = ("Escape the slash".into(), !file.contains("String.raw"));
            added.rewrite =
                Some(Rewrite { span: Span::new(first, last + 1), text, title, is_certain });
        }
        Some(())
    })
}

fn start_of(found: &Between) -> usize {
    let (Between::Text(range) | Between::Comment(range) | Between::EndTag(range)) = found;
    range.start
}

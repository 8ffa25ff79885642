//! Removes the indentation that a block's lines share.

use std::borrow::Cow;

use vuepeg_base::OffsetMap;
use vuepeg_base::ecma::is_space;

/// Also turns CRLF into LF, unless the text is left alone because it starts with no indentation.
/// The map leads from the result back to `text`.
pub fn deindent(text: &str) -> (Cow<'_, str>, OffsetMap) {
    let mut offsets = OffsetMap::default();
    let Some(width) = shared_indentation(text) else { return (Cow::Borrowed(text), offsets) };
    let mut deindented = String::with_capacity(text.len());
    for (start, line) in lines(text) {
        if start > 0 {
            deindented.push('\n');
        }
        // A blank line may be shorter than the indentation, and hold wide spaces.
        let cut = line.char_indices().nth(width).map_or(line.len(), |(at, _)| at);
        offsets.anchor(deindented.len(), start + cut);
        deindented.push_str(&line[cut..]);
    }
    (Cow::Owned(deindented), offsets)
}

/// The first line with text decides between spaces and tabs.
fn shared_indentation(text: &str) -> Option<usize> {
    if !text.starts_with(is_space) {
        return None;
    }
    let is_blank = |line: &str| line.chars().rev().all(is_space);
    let mut filled = lines(text).map(|(_, line)| line).filter(|line| !is_blank(line)).peekable();
    let Some(first) = filled.peek() else { return Some(usize::MAX) };
    let unit = first.bytes().next().filter(|unit| matches!(unit, b' ' | b'\t'))?;
    Some(filled.fold(usize::MAX, |width, line| {
        line.bytes().take(width).take_while(|&byte| byte == unit).count()
    }))
}

/// Each line's offset and text. Unlike `str::lines`, this keeps an empty last line.
fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let mut next = 0;
    memchr::memchr_iter(b'\n', text.as_bytes()).chain([text.len()]).map(move |end| {
        let start = std::mem::replace(&mut next, end + 1);
        let line = &text[start..end];
        (start, line.strip_suffix('\r').filter(|_| end < text.len()).unwrap_or(line))
    })
}

//! `const tag = '</script>'`: a block of a `.vue` file ends at its first end tag, even in a string or a comment.

use vuepeg_base::{Code, Diagnostics, Rewrite, Span};
use vuepeg_project::script::{Dialect, summarize};
use vuepeg_sfc::{Between, Block, Component};

/// Each try parses a script, so trying all of a strange file's blocks or end tags would take quadratic time.
const MOST_TRIED: usize = 12;

pub fn check(file: &str, component: &Component, diagnostics: &mut Diagnostics) {
    if let Some((tag, span, rewrite)) = early_end(file, component)
        && let Some(added) = diagnostics.add(Code::ScriptEndsEarly.into(), span, tag)
    {
        added.rewrite = rewrite;
    }
}

/// The first block that ends early: its tag, its false end, and the fix. The blocks after it are not the author's.
pub fn early_end<'f>(
    file: &str,
    component: &Component<'f>,
) -> Option<(&'f str, Span, Option<Rewrite>)> {
    let is_raw =
        |block: &&Block| matches!(block.tag, "script" | "style") && block.content_end.is_some();
    component.blocks.iter().filter(is_raw).take(MOST_TRIED).find_map(|block| {
        let end_tag = format!("</{}", block.tag);
        let end = Some(block.content().end).filter(|&at| file[at..].starts_with(&end_tag))?;
        // What is left of the block stands between the blocks, as text and an end tag.
        let mut later = component.between.iter().filter(
            |(Between::Text(it) | Between::Comment(it) | Between::EndTag(it))| it.start > end,
        );
        let has_text = later.any(|it| matches!(it, Between::Text(_)));
        let has_end_tag =
            later.any(|it| matches!(it, Between::EndTag(name) if file[name.clone()] == *block.tag));
        let line_goes_on = !file[end..].split_once('>')?.1.starts_with(['\r', '\n']);
        let may_escape = block.tag == "script" && (has_text || line_goes_on);
        let rewrite = may_escape.then(|| escape_end_tags(file, block, has_text)).flatten();
        let span = Span::new(end, end + end_tag.len());
        (has_end_tag || rewrite.is_some()).then_some((block.tag, span, rewrite))
    })
}

/// `<\/` is valid only in a string, a pattern or a comment. So if the script parses with it, that is where it stands.
fn escape_end_tags(file: &str, script: &Block, has_text_after: bool) -> Option<Rewrite> {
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
    let text = escaped(&file[span.range()]);
    Some(Rewrite { span, text, title: "Escape the slash".into(), is_certain })
}

/// `None` for a script in a language that is not read, such as CoffeeScript.
pub fn dialect(script: &Block) -> Option<Dialect> {
    Dialect::of(script.attribute("lang").map_or("", |lang| lang))
}

pub fn parses(script: &Block, code: &str) -> Option<bool> {
    Some(summarize(code, dialect(script)?).is_some())
}

//! What holds for the blocks of any `.vue` file. The fuzzer and the tests both run this.

use std::ops::Range;

use vuepeg_sfc::{deindent, split, template_block};

pub fn hold_for(file: &str) {
    let slice = |range: &Range<usize>| {
        file.get(range.clone()).unwrap_or_else(|| panic!("{range:?} is no part of {file:?}"))
    };
    let component = split(file, |_| None);
    let mut read = 0;
    for block in &component.blocks {
        assert!(read <= block.start_tag.start, "blocks overlap in {file:?}");
        let start_tag = slice(&block.start_tag);
        assert!(start_tag.starts_with('<') && start_tag.ends_with('>'), "{start_tag:?}");
        assert!(start_tag.trim_start_matches(['<', '/']).starts_with(block.tag), "{start_tag:?}");
        only_white_space_is_removed(slice(&block.content()));
        read = block.content().end;
    }
    for tag in &component.unclosed {
        assert!(slice(&tag.range)[1..].starts_with(tag.name), "{tag:?} in {file:?}");
    }
    for range in component.dropped.iter().chain(&component.unread) {
        assert!(!slice(range).is_empty(), "{range:?} in {file:?}");
    }

    let found = template_block(file);
    let has_template = component.blocks.iter().any(|block| block.tag == "template");
    assert!(found.is_some() || !has_template, "the template of {file:?} is overlooked");
    let Some(template) = found else { return };
    if let Some(fault @ (_, span, _)) = template.error {
        assert!(slice(&span.range()).starts_with('<'), "{fault:?} in {file:?}");
    }
    for (offset, character) in template.content.char_indices().filter(|(_, it)| *it != '\n') {
        let written = slice(&(template.file_offset(offset)..file.len()));
        assert!(written.starts_with(character), "byte {offset} is misplaced in {file:?}");
    }
    slice(&(template.file_offset(0)..template.file_offset(template.content.len())));
}

fn only_white_space_is_removed(content: &str) {
    let visible = |text: &str| text.replace(|it: char| it.is_whitespace() || it == '\u{feff}', "");
    let (deindented, _) = deindent(content);
    assert_eq!(visible(&deindented), visible(content));
    assert_eq!(deindented.matches('\n').count(), content.matches('\n').count(), "{content:?}");
}

//! Equality with `parseComponent` is tested from Node, in tests/api/parse-component.test.js.

use vuepeg_base::Code;
use vuepeg_sfc::{split, template_block};

#[test]
fn reads_the_attributes() {
    let block = template_block("<template functional lang=pug src='a&amp;b'/>").unwrap();
    assert!(block.functional);
    assert_eq!((block.lang.as_deref(), block.src.as_deref()), (Some("pug"), Some("a&b")));

    let block = template_block("<template lang='' src></template>").unwrap();
    assert_eq!((block.lang, block.src, block.functional), (None, None, false));
}

#[test]
fn every_character_maps_back_to_the_file() {
    let source =
        "<!-- 说明 -->\r\n<template>\r\n\t<p>\r\n\r\n\u{3000}\r\n\t\t😀\r\n\t</p>\r\n</template>";
    let block = template_block(source).unwrap();
    assert_eq!(block.content, "\n<p>\n\n\n\t😀\n</p>\n");
    for (offset, character) in block.content.char_indices() {
        let written = if character == '\n' { '\r' } else { character };
        assert!(source[block.file_offset(offset)..].starts_with(written), "at {offset}");
    }
    assert_eq!(&source[block.file_offset(block.content.len())..], "</template>");
}

#[test]
fn a_lost_template_is_an_error_at_its_cause() {
    for (source, code, cause) in [
        ("<template id=a>\n<p/>\n<script>b</script>", Code::UnclosedTag, "<template id=a>"),
        ("<template><template></template>", Code::UnclosedTag, "<template>"),
        ("<template><p><!-- </p></template>", Code::UnclosedTag, "<template>"),
        ("<Template><p/></Template>", Code::TemplateLetterCase, "<Template>"),
        ("<script>a\n<template><p/></template>", Code::TemplateHidden, "<script>"),
        ("<docs>\n<template><p/></template>", Code::TemplateHidden, "<docs>"),
        ("<a/><!-- a\n<template><p/></template>", Code::TemplateHidden, "<"),
        ("<template\n<p/></template>", Code::TemplateHidden, "<template"),
    ] {
        let (found, span, _) = template_block(source).and_then(|block| block.error).expect(source);
        assert_eq!((found, &source[span.range()]), (code, cause), "{source}");
    }
}

#[test]
fn faults_elsewhere_are_not_the_templates() {
    assert_eq!(template_block("<template><p><br></p></template><docs>").unwrap().error, None);
    for source in ["", "<script>a", "<!-- <template/> -->", "<docs><template/></docs>"] {
        assert!(template_block(source).is_none(), "{source}");
    }
}

#[test]
fn depth_has_no_limit() {
    let source = "<a>".repeat(5_000) + &"</b>".repeat(5_000) + "</A>";
    let component = split(&source, |_| None);
    assert_eq!((component.blocks.len(), component.unclosed.len()), (1, 4_999));
}

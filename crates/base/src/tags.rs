//! What Vue knows about tag names. Its lists are older and shorter than HTML's.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Namespace {
    Svg,
    Math,
}

/// What an element renders, as far as its tag tells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ElementKind {
    /// An element of HTML or SVG.
    Native,
    /// `<template>`, which mostly stands for its children.
    Template,
    /// `<slot>`
    SlotOutlet,
    /// Any other tag. It may name a component.
    Component,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TagFacts(u8);

const HTML: u8 = 1;
const SVG: u8 = 2;
const VOID: u8 = 4;
const OPTIONAL_END: u8 = 8;
const BLOCK: u8 = 16;
const TEMPLATE: u8 = 32;
const SLOT: u8 = 64;

impl TagFacts {
    /// SVG names count in any letter case, all others in lower case only.
    pub fn of(tag: &str) -> Self {
        Self(match html_facts(tag) {
            0 if is_svg(tag) => SVG,
            facts => facts,
        })
    }

    pub fn kind(self) -> ElementKind {
        match self.0 {
            facts if facts & TEMPLATE != 0 => ElementKind::Template,
            facts if facts & SLOT != 0 => ElementKind::SlotOutlet,
            _ if self.is_reserved() => ElementKind::Native,
            _ => ElementKind::Component,
        }
    }

    /// An HTML or SVG element, so no component. Vue counts `<template>` among them, but not `<slot>`.
    pub fn is_reserved(self) -> bool {
        self.0 & (HTML | SVG) != 0
    }

    pub fn is_svg(self) -> bool {
        self.0 & SVG != 0
    }

    pub fn is_void(self) -> bool {
        self.0 & VOID != 0
    }

    pub fn closes_open_twin(self) -> bool {
        self.0 & OPTIONAL_END != 0
    }

    pub fn closes_open_paragraph(self) -> bool {
        self.0 & BLOCK != 0
    }
}

#[rustfmt::skip]
fn is_svg(tag: &str) -> bool {
    let tag: &str = if tag.is_ascii() { tag } else { &tag.to_lowercase() };
    hashify::set_ignore_case!(tag.as_bytes(),
        "animate", "circle", "clippath", "cursor", "defs", "desc", "ellipse", "filter", "font-face",
        "foreignobject", "g", "glyph", "image", "line", "marker", "mask", "missing-glyph", "path", "pattern",
        "polygon", "polyline", "rect", "svg", "switch", "symbol", "text", "textpath", "tspan", "use", "view")
}

#[rustfmt::skip]
fn html_facts(tag: &str) -> u8 {
    match tag {
        "a" | "abbr" | "audio" | "b" | "bdi" | "bdo" | "button" | "canvas" | "cite" | "code"
        | "content" | "data" | "datalist" | "del" | "dfn" | "element" | "em" | "i" | "iframe"
        | "ins" | "kbd" | "label" | "main" | "map" | "mark" | "menu" | "meter" | "nav" | "noscript"
        | "object" | "ol" | "output" | "picture" | "pre" | "progress" | "q" | "rtc" | "ruby" | "s"
        | "samp" | "script" | "section" | "select" | "shadow" | "small" | "span" | "strong" | "sub"
        | "sup" | "table" | "textarea" | "time" | "u" | "ul" | "var" | "video" => HTML,
        "div" | "address" | "article" | "aside" | "blockquote" | "body" | "caption" | "details"
        | "dialog" | "dl" | "fieldset" | "figcaption" | "figure" | "footer" | "form" | "h1" | "h2"
        | "h3" | "h4" | "h5" | "h6" | "head" | "header" | "hgroup" | "html" | "legend" | "menuitem"
        | "optgroup" | "option" | "rp" | "rt" | "style" | "summary" | "tbody" | "title" => HTML | BLOCK,
        "colgroup" | "dd" | "dt" | "li" | "td" | "tfoot" | "th" | "thead" | "tr" => HTML | BLOCK | OPTIONAL_END,
        "area" | "br" | "embed" | "img" | "input" | "link" | "wbr" => HTML | VOID,
        "base" | "col" | "hr" | "meta" | "param" | "track" => HTML | VOID | BLOCK,
        "source" => HTML | VOID | BLOCK | OPTIONAL_END,
        "template" => HTML | TEMPLATE,
        "slot" => SLOT,
        "p" => HTML | OPTIONAL_END,
        // Vue's list has this where HTML has `option`.
        "options" => OPTIONAL_END,
        "frame" | "isindex" | "keygen" => VOID,
        _ => 0,
    }
}

//! What `parseComponent` is made from.

use std::borrow::Cow;

use serde::Serialize;
use vuepeg_base::{Diagnostics, OffsetMap};
use vuepeg_lint::find_lost_blocks;

use crate::request::{Reply, Request, WrongOption};

#[derive(Serialize)]
struct Found<'a> {
    blocks: Vec<Block<'a>>,
    errors: Vec<Fault>,
    /// The errors by which a block is lost.
    losses: Vec<Loss>,
}

#[derive(Serialize)]
struct Block<'a> {
    tag: &'a str,
    start: usize,
    end: Option<usize>,
    attributes: Vec<(&'a str, Cow<'a, str>)>,
    deindented: Option<String>,
}

/// Tools tell these apart by their words, so the words are Vue's.
#[derive(Serialize)]
struct Fault {
    msg: String,
    start: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    end: Option<usize>,
}

#[derive(Serialize)]
struct Loss {
    code: &'static str,
    msg: String,
    help: &'static str,
    start: usize,
    end: usize,
}

/// `details` says whether to de-indent.
pub fn split_component(request: &Request) -> Result<Reply, WrongOption> {
    let (source, deindent) = (request.text, request.details::<Option<bool>>()?);
    let component = vuepeg_sfc::split(source, |_| None);
    let offsets = utf16_offsets(source);
    let utf16 = |offset| offsets.original(offset);

    let mut found = Diagnostics::default();
    find_lost_blocks(source, &component, &mut found);
    let losses = found.into_sorted().into_iter().filter(|it| it.stops_every_build).map(|it| {
        let [start, end] = [it.span.start, it.span.end].map(|at| utf16(at as usize));
        Loss { code: it.code.name(), msg: it.message, help: it.help, start, end }
    });
    let blocks = component.blocks.into_iter().map(|block| {
        let content = &source[block.content()];
        let deindents = deindent.unwrap_or_else(|| block.is_deindented_by_default());
        let deindented = deindents.then(|| vuepeg_sfc::deindent(content).0);
        Block {
            tag: block.tag,
            start: utf16(block.start_tag.end),
            end: block.content_end.map(utf16),
            attributes: block.attributes,
            deindented: deindented.filter(|text| text.len() < content.len()).map(Cow::into_owned),
        }
    });
    let unclosed = component.unclosed.into_iter().map(|tag| Fault {
        msg: format!("tag <{}> has no matching end tag.", tag.name),
        start: utf16(tag.range.start),
        end: Some(utf16(tag.range.end)),
    });
    let unread = component.unread.map(|rest| Fault {
        start: utf16(rest.end),
        end: None,
        msg: format!("Mal-formatted tag at end of template: \"{}\"", &source[rest]),
    });
    Ok(Reply::json(&Found {
        blocks: blocks.collect(),
        errors: unclosed.chain(unread).collect(),
        losses: losses.collect(),
    }))
}

/// Leads from bytes back to the units of the JavaScript string.
fn utf16_offsets(source: &str) -> OffsetMap {
    let mut offsets = OffsetMap::default();
    if !source.is_ascii() {
        let mut surplus = 0;
        for (at, character) in source.char_indices().filter(|(_, found)| !found.is_ascii()) {
            let end = at + character.len_utf8();
            surplus += character.len_utf8() - character.len_utf16();
            offsets.anchor(end, end - surplus);
        }
    }
    offsets
}

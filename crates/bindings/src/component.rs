//! What `parseComponent` is made from.

use serde_json::json;
use vuepeg_base::{Diagnostics, Positions};
use vuepeg_lint::find_lost_blocks;

use crate::request::{Reply, Request, WrongOption};

/// `details` says whether to de-indent. Gives the blocks, Vue's errors, and the errors by which a block is lost.
pub fn split_component(request: &Request) -> Result<Reply, WrongOption> {
    let (source, deindent) = (request.text, request.details::<Option<bool>>()?);
    let component = vuepeg_sfc::split(source, |_| None);
    let positions = (!source.is_ascii()).then(|| Positions::new(source));
    let utf16 = |byte| positions.as_ref().map_or(byte, |positions| positions.at(byte).offset);

    let mut found = Diagnostics::default();
    find_lost_blocks(source, &component, &mut found);
    let losses = found.into_sorted().into_iter().filter(|it| it.stops_every_build()).map(|it| {
        let [start, end] = [it.span.start, it.span.end].map(|at| utf16(at as usize));
        json!({ "code": it.code.name(), "msg": it.message, "help": it.help, "start": start, "end": end })
    });
    let blocks = component.blocks.into_iter().map(|block| {
        let content = &source[block.content()];
        let deindents = deindent.unwrap_or_else(|| block.is_deindented_by_default());
        let deindented = deindents.then(|| vuepeg_sfc::deindent(content).0);
        json!({
            "tag": block.tag,
            "start": utf16(block.start_tag.end),
            "end": block.content_end.map(utf16),
            "attributes": block.attributes,
            "deindented": deindented.filter(|text| text.len() < content.len()),
        })
    });
    // Tools tell these errors apart by their words, so the words are Vue's.
    let unclosed = component.unclosed.into_iter().map(|tag| {
        let msg = format!("tag <{}> has no matching end tag.", tag.name);
        json!({ "msg": msg, "start": utf16(tag.range.start), "end": utf16(tag.range.end) })
    });
    let unread = component.unread.map(|rest| {
        let msg = format!("Mal-formatted tag at end of template: \"{}\"", &source[rest.clone()]);
        json!({ "msg": msg, "start": utf16(rest.end) })
    });
    let lists: [Vec<_>; 3] = [blocks.collect(), unclosed.chain(unread).collect(), losses.collect()];
    Ok(Reply::json(&lists))
}

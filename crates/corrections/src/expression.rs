//! The JavaScript of an interpolation. Vue decodes and condenses it along with the text around it, so that
//! `a&&params` becomes `a&¶ms`, and `'  '` becomes `' '`.

use std::ops::Range;

use vuepeg_base::{Bump, Cause, Code, Snippet};
use vuepeg_grammar::text_entities;
use vuepeg_js::Inspector;

use crate::filters::{self, holds};
use crate::remarks::Remarks;

/// What Vue does to the text of one element.
#[derive(Clone, Copy)]
pub struct TextRules {
    pub decodes: bool,
    pub condenses: bool,
}

/// These are meant as entities even without a semicolon, as in `a &lt b`.
const ESCAPES: [&str; 5] = ["&lt", "&gt", "&amp", "&quot", "&nbsp"];

pub fn decode<'a>(
    arena: &'a Bump,
    text: Snippet<'a>,
    entities: &mut dyn Iterator<Item = Range<usize>>,
) -> Snippet<'a> {
    text.rewrite(arena, entities.map(|it| (it.clone(), htmlize::unescape(&text.text[it]))))
}

/// Makes one space of each run of white space.
pub fn condense<'a>(arena: &'a Bump, text: Snippet<'a>) -> Snippet<'a> {
    text.rewrite(arena, blanks(text.text))
}

fn blanks(text: &str) -> impl Iterator<Item = (Range<usize>, &'static str)> {
    let mut end = 0;
    let runs = text.as_bytes().chunk_by(|a, b| a.is_ascii_whitespace() == b.is_ascii_whitespace());
    runs.filter_map(move |run| {
        end += run.len();
        run[0].is_ascii_whitespace().then(|| (end - run.len()..end, " "))
    })
}

/// Whether condensing would leave the text as it is.
pub fn is_condensed(text: &str) -> bool {
    !text.contains(['\t', '\n', '\x0c', '\r']) && !text.contains("  ")
}

/// The expression as its author meant it. Without a correction among the remarks, that is how Vue reads it.
pub fn reread_expression<'a>(
    js: Inspector,
    arena: &'a Bump,
    written: Snippet<'a>,
    rules: TextRules,
    remarks: Remarks<'_, 'a>,
) -> Snippet<'a> {
    let code = if rules.decodes { with_entities(js, arena, written, remarks) } else { written };
    if rules.condenses { condensed_around_literals(js, arena, code, remarks) } else { code }
}

/// The strings, patterns and texts of templates, in order. `None` if the code is not valid.
fn literals(js: Inspector, code: &str) -> Option<Vec<Range<usize>>> {
    let mut all = Vec::new();
    for (part, role) in filters::parts(code) {
        let found = js.literal_texts(&code[part.clone()], role)?;
        all.extend(found.into_iter().map(|it| part.start + it.start..part.start + it.end));
    }
    Some(all)
}

/// The [`literals`] of `rewritten`, which was made from a [`Snippet::source`], as ranges of that.
fn literals_before_rewriting(js: Inspector, rewritten: Snippet) -> Option<Vec<Range<usize>>> {
    let found = literals(js, rewritten.text)?;
    Some(found.into_iter().map(|it| rewritten.span_of(it).range()).collect())
}

fn with_entities<'a>(
    js: Inspector,
    arena: &'a Bump,
    code: Snippet<'a>,
    remarks: Remarks<'_, 'a>,
) -> Snippet<'a> {
    let text = code.text;
    let is_entity = |it: &Range<usize>| htmlize::unescape(&text[it.clone()]) != text[it.clone()];
    let mut all = Vec::from_iter(text_entities(text).into_iter().flatten().filter(is_entity));
    let is_sure = |it: &Range<usize>| {
        let entity = &text[it.clone()];
        entity.starts_with("&#")
            || entity.ends_with(';') && htmlize::unescape_attribute(entity) != entity
    };
    if all.iter().all(is_sure) {
        return decode(arena, code, &mut all.into_iter());
    }
    // Among operators, `&&name` and `flags&name` are JavaScript.
    let is_meant_in_code = |it: &Range<usize>| {
        let is_escape = ESCAPES.iter().any(|escape| text[it.clone()].starts_with(escape));
        let is_second_ampersand = text[..it.start].ends_with('&')
            || text[..it.start].ends_with("&amp;") && !ESCAPES.contains(&&text[it.clone()]);
        is_sure(it) || is_escape && !is_second_ampersand
    };
    let probe = decode(
        arena,
        Snippet::source(text),
        &mut all.iter().filter(|it| is_meant_in_code(it)).cloned(),
    );
    let Some(literals) = literals_before_rewriting(js, probe) else {
        return decode(arena, code, &mut all.into_iter());
    };
    all.retain(|it| {
        let (entity, is_in_literal) = (code.part(it.clone()), holds(&literals, it.start));
        let is_meant = match is_in_literal {
            true => is_sure(it) || !is_parameter(text, it),
            false => is_meant_in_code(it),
        };
        if !is_meant {
            remarks(Code::EntityInExpression.into(), entity);
        } else if is_in_literal && !is_sure(it) && !ESCAPES.contains(&entity.text) {
            remarks(Cause::ENTITY_WITHOUT_SEMICOLON, entity);
        }
        is_meant
    });
    decode(arena, code, &mut all.into_iter())
}

/// As in `'?a=1&copy=2'` and `'&copy_id='`, and not as in `'a &lt= b'`.
fn is_parameter(text: &str, entity: &Range<usize>) -> bool {
    let goes_on = |it: char| it.is_ascii_alphanumeric() || "_-.[]".contains(it);
    let is_spaced_escape =
        text[..entity.start].ends_with(' ') && ESCAPES.contains(&&text[entity.clone()]);
    text[entity.start + 1..].trim_start_matches(goes_on).starts_with('=') && !is_spaced_escape
}

fn condensed_around_literals<'a>(
    js: Inspector,
    arena: &'a Bump,
    code: Snippet<'a>,
    remarks: Remarks<'_, 'a>,
) -> Snippet<'a> {
    // A literal over several lines may be valid only once it is condensed.
    let is_worth_keeping = |text: &str| !text.contains(['\n', '\r']) && !is_condensed(text);
    let mut kept = Vec::new();
    if blanks(code.text).any(|(run, _)| is_worth_keeping(&code.text[run])) {
        let condensed = condense(arena, Snippet::source(code.text));
        kept = literals_before_rewriting(js, condensed).unwrap_or_default();
        kept.retain(|literal| is_worth_keeping(&code.text[literal.clone()]));
    }
    for literal in &kept {
        remarks(Code::CondenseChangesExpression.into(), code.part(literal.clone()));
    }
    code.rewrite(arena, blanks(code.text).filter(|(run, _)| !holds(&kept, run.start)))
}

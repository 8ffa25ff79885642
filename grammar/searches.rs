//! Finds entities, interpolations, filters and the parts of a target. Few texts hold any, so each function first looks for
//! a character that its rule can't do without. tests/shortcuts.rs checks that this loses nothing.

use std::ops::Range;

use memchr::{memchr, memchr_iter, memrchr};

use crate::rules::{
    self, Match, Matches, custom_interpolated_text, filter_chain, interpolated_text, model_target,
};

/// What looks like an entity. HTML's table decides how much of each is one.
pub fn text_entities(text: &str) -> Option<impl Iterator<Item = Range<usize>>> {
    use rules::text_entities::{Part, scan};
    memchr(b'&', text.as_bytes())?;
    Some(scan(text).filter_map(|found| match found.rule {
        Part::entity => Some(found.range()),
        Part::up_to_ampersand => None,
    }))
}

/// The few entities that Vue decodes in an attribute. `with_spacing` adds a line feed and a tab.
pub fn attribute_entities(
    value: &str,
    with_spacing: impl Fn() -> bool,
) -> Option<impl Iterator<Item = Range<usize>>> {
    use rules::attribute_entities::{Part, scan};
    // Most ampersands in attributes are `&&`, with no semicolon after them.
    memchr(b';', &value.as_bytes()[memchr(b'&', value.as_bytes())?..])?;
    Some(scan(value).filter_map(move |found| match found.rule {
        Part::attribute_entity => Some(found.range()),
        Part::spacing_entity => with_spacing().then(|| found.range()),
        Part::up_to_ampersand => None,
    }))
}

/// Visits what stands between each pair of delimiters.
pub fn interpolations(
    text: &str,
    custom: Option<(&str, &str)>,
    mut visit: impl FnMut(Range<usize>),
) {
    match custom {
        None if let Some(first) = memchr(b'{', text.as_bytes()) => {
            use interpolated_text::{Part, scan};
            let end = memrchr(b'}', &text.as_bytes()[first..]).map_or(first, |at| first + at + 1);
            scan(&text[first..end]).for_each(|found| match found.rule {
                Part::expression => visit(first + found.start..first + found.end),
                Part::literal | Part::unclosed => {}
            });
        }
        Some((open, close)) if text.contains(open) => {
            use custom_interpolated_text::{Part, scan};
            let input = format!("{open}\0{close}\0{text}");
            let prefix = input.len() - text.len();
            scan(&input).for_each(|found| match found.rule {
                Part::custom_expression => visit(found.start - prefix..found.end - prefix),
                Part::delimiter => {}
            });
        }
        None | Some(_) => {}
    }
}

/// The object and the key of what `v-model` assigns to, or its brackets.
pub fn model_target_parts(target: &str) -> impl Iterator<Item = Match<model_target::Part>> {
    use model_target::{Part, scan};
    // Without a bracket, there is only the last dot to find. A call would slow a form by over 1%.
    let has_bracket = target.ends_with(']');
    let dot = memrchr(b'.', target.as_bytes()).filter(|_| !has_bracket);
    let dotted = dot.map(|dot| {
        let key = Match { rule: Part::model_key, start: dot + 1, end: target.len() };
        [Match { rule: Part::model_object, start: 0, end: dot }, key]
    });
    dotted.into_iter().flatten().chain(if has_bracket { scan(target) } else { Matches::default() })
}

/// The pipes that start filters: those outside all brackets.
pub fn filter_pipes(code: &str) -> Vec<Range<usize>> {
    use filter_chain::Part;
    let (mut parens, mut brackets, mut braces) = (0, 0, 0);
    let mut pipes = Vec::new();
    for found in lone_pipes(code).next().map_or_else(Matches::default, |_| filter_chain::scan(code))
    {
        match found.rule {
            Part::open_paren => parens += 1,
            Part::close_paren => parens -= 1,
            Part::open_bracket => brackets += 1,
            Part::close_bracket => brackets -= 1,
            Part::open_brace => braces += 1,
            Part::close_brace => braces -= 1,
            Part::pipe if (parens, brackets, braces) == (0, 0, 0) => pipes.push(found.range()),
            Part::pipe | Part::quoted => {}
        }
    }
    pipes
}

/// Each `|` that is no part of a `||`, as most are.
pub fn lone_pipes(code: &str) -> impl Iterator<Item = usize> {
    let is_pipe = |at: usize| code.as_bytes().get(at) == Some(&b'|');
    memchr_iter(b'|', code.as_bytes())
        .filter(move |&at| !is_pipe(at + 1) && !is_pipe(at.wrapping_sub(1)))
}

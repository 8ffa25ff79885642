//! A static `style`. Vue splits it with two regular expressions; this compares that with how CSS reads it.

use std::ops::Range;

use rustc_hash::{FxHashMap, FxHashSet};
use vuepeg_base::{Code, Snippet, ecma};
use vuepeg_grammar::Match;
use vuepeg_grammar::rules::css::{Part, scan};
use vuepeg_parser::values::style_separators;
use vuepeg_render_tree::Element;

use super::linter::Linter;

/// What lies between two of CSS's semicolons.
#[derive(Default)]
struct Declaration {
    range: Range<usize>,
    colon: Option<usize>,
    comments: Vec<Range<usize>>,
    /// The end of the last thing that is no comment and no white space.
    code_end: usize,
}

impl<'a> Linter<'a, '_> {
    pub(crate) fn static_style(&mut self, element: &Element<'a>) {
        let Some(attribute) = element.filled("style").filter(|_| !element.verbatim) else { return };
        let (style, written) = (attribute.value, attribute.value_snippet());
        let cuts: Vec<_> = style_separators(style).map(|semicolon| semicolon.start).collect();
        let mut sound = Vec::new();
        for declaration in declarations(style) {
            match (fault(style, &declaration, &cuts), declaration.colon) {
                (Some((code, range)), _) => self.warn_at(code, written.part(range).trim()),
                (None, Some(colon)) => sound.push((
                    written.part(declaration.range.start..colon).trim(),
                    ecma::trim(&style[colon + 1..declaration.range.end]),
                    // With nothing at all after its colon, Vue skips a declaration as CSS does.
                    !style[colon + 1..declaration.range.end]
                        .chars()
                        .next()
                        .is_none_or(is_line_break),
                )),
                (None, None) => {}
            }
        }
        let kept = sound.into_iter().filter(|(_, _, is_kept)| *is_kept);
        self.repeated_properties(kept.map(|(name, value, _)| (name, value)));
    }

    /// The last value takes the first one's place.
    fn repeated_properties<'s>(
        &mut self,
        declarations: impl Iterator<Item = (Snippet<'s>, &'s str)>,
    ) {
        let mut values = FxHashMap::default();
        // Of `margin`, `margin-top` and their like, the one that Vue sets last.
        let mut last_of_family = FxHashMap::default();
        let mut reported = FxHashSet::default();
        for (property @ Snippet { text: name, .. }, value) in declarations {
            let family = name.split('-').next().filter(|it| !it.is_empty()).unwrap_or(name);
            let Some(earlier) = values.insert(name, value) else {
                last_of_family.insert(family, name);
                continue;
            };
            let last: &str = last_of_family[family];
            let is_reordered = last != name && (last.starts_with(name) || name.starts_with(last));
            if (is_reordered || !always_overrides(value, earlier)) && reported.insert(name) {
                self.warn_at(Code::StyleRepeatedProperty, property);
            }
        }
    }
}

fn declarations(style: &str) -> Vec<Declaration> {
    let (mut all, mut current, mut depth) = (Vec::new(), Declaration::default(), 0usize);
    for Match { rule, start, end } in scan(style) {
        match rule {
            Part::semicolon if depth == 0 => {
                current.range.end = start;
                let next = Declaration { range: end..end, ..Declaration::default() };
                all.push(std::mem::replace(&mut current, next));
                continue;
            }
            Part::css_comment => {
                current.comments.push(start..end);
                continue;
            }
            Part::colon if depth == 0 => current.colon = current.colon.or(Some(start)),
            Part::open_paren | Part::open_bracket | Part::open_brace => depth += 1,
            Part::close_paren | Part::close_bracket | Part::close_brace => {
                depth = depth.saturating_sub(1)
            }
            Part::semicolon | Part::colon | Part::css_token => {}
        }
        current.code_end = end;
    }
    current.range.end = style.len();
    all.push(current);
    all
}

/// `cuts` are the semicolons at which Vue splits the style.
fn fault(style: &str, it: &Declaration, cuts: &[usize]) -> Option<(Code, Range<usize>)> {
    let cuts_in = |range: &Range<usize>| {
        let before = |limit| cuts.partition_point(|&cut| cut < limit);
        &cuts[before(range.start)..before(range.end)]
    };
    let is_important =
        style[it.range.start..it.code_end.max(it.range.start)].ends_with("!important");
    let does_harm = |comment: &&Range<usize>| {
        let inner = cuts_in(comment);
        let ends = inner.iter().skip(1).chain([&comment.end]);
        let revives =
            inner.iter().zip(ends).any(|(cut, end)| is_declaration(&style[cut + 1..*end]));
        revives
            || it.colon.is_some_and(|colon| comment.end <= colon)
            || comment.end <= it.code_end && !inner.is_empty()
            || comment.start >= it.code_end && is_important
    };
    if let Some(comment) = it.comments.iter().find(does_harm) {
        return Some((Code::StyleComment, comment.clone()));
    }
    let value = it.colon?..it.code_end;
    // Vue takes a semicolon to be inside parentheses if the next one closes, even in a string.
    let end = it.range.end..it.range.end + 1;
    let runs_on = end.start < style.len() && cuts_in(&end).is_empty();
    if runs_on || !cuts_in(&value).is_empty() {
        return Some((Code::StyleSplitInString, it.range.clone()));
    }
    style[value].contains(is_line_break).then(|| (Code::StyleValueCutAtLineBreak, it.range.clone()))
}

fn is_line_break(character: char) -> bool {
    matches!(character, '\n' | '\r' | '\u{2028}' | '\u{2029}')
}

fn is_declaration(text: &str) -> bool {
    let is_name = |name: &str| name.bytes().all(|it| it.is_ascii_alphanumeric() || it == b'-');
    text.split_once(':').is_some_and(|(name, value)| is_name(name.trim()) && !value.contains("*/"))
}

/// Whether every browser that reads `earlier` would go on to replace it with `later`.
fn always_overrides(later: &str, earlier: &str) -> bool {
    let kinds = |value| str::split_ascii_whitespace(value).map(kind_of_word);
    earlier.is_empty() || kinds(later).eq(kinds(earlier))
}

/// The same for words that no browser tells apart.
fn kind_of_word(word: &str) -> &str {
    let unit = word.trim_start_matches(|it: char| it.is_ascii_digit() || it == '.');
    match (word, unit) {
        ("0", _) | (_, "px" | "em" | "%") => "px",
        ("black" | "white" | "gray" | "red" | "green" | "blue" | "yellow" | "orange", _) => "#",
        _ if word.starts_with('#') && matches!(word.len(), 4 | 7) => "#",
        _ => unit,
    }
}

//! A property that is given more than once. Vue's runtime sets the values of an array in turn, so that the last
//! one that the browser knows wins. What an array can't hold is settled here.

use rustc_hash::FxHashMap;
use vuepeg_base::{Cause, Code, ecma};

use super::declaration::{Declaration, StylePlace};
use crate::remarks::Remarks;

/// Shorthands whose longhands don't start with their name.
#[rustfmt::skip]
const SHORTHANDS: [(&str, &[&str]); 9] = [
    ("inset", &["top", "right", "bottom", "left"]), ("font", &["line-height"]), ("gap", &["row-gap", "column-gap"]),
    ("columns", &["column-"]), ("flex-flow", &["flex-direction", "flex-wrap"]), ("grid-area", &["grid-row", "grid-column"]),
    ("place-", &["align-", "justify-"]), ("border-", &["border-"]), ("all", &[""]),
];

/// How many declarations after the first of a property are searched for one that it overlaps.
const MOST_COMPARED: usize = 256;

/// Leaves each property once. It stays in its first place, as with Vue, unless it is corrected.
pub(super) fn settle<'a>(
    all: Vec<Declaration<'a>>,
    place: StylePlace,
    remarks: Remarks<'_, 'a>,
) -> Vec<Declaration<'a>> {
    let mut places: FxHashMap<&str, Vec<usize>> = FxHashMap::default();
    all.iter().enumerate().for_each(|(at, it)| places.entry(&it.property).or_default().push(at));
    let mut settled = vec![None; all.len()];
    for (first, declaration) in all.iter().enumerate() {
        let property = &*declaration.property;
        let Some(own) = places.remove(property) else { continue };
        let last = own[own.len() - 1];
        let given = Vec::from_iter(own.iter().map(|&at| &*all[at].values[0]));
        let (values, loses_fallback) = winning_values(property, &given, place);
        let between = &all[first..last.min(first + MOST_COMPARED)];
        let is_reordered =
            between.iter().any(|it| it.property != property && overlap(&it.property, property));
        let is_corrected = is_reordered || values != all[last].values;
        let written = all[last].written;
        let name =
            written.text.find(property).map_or(written, |at| written.part(at..at + property.len()));
        if is_corrected {
            remarks(Code::StyleRepeatedProperty.into(), name);
        } else if loses_fallback {
            remarks(Cause::STYLE_FALLBACK_LOST, name);
        }
        let is_filled = |at: &&usize| !all[**at].values[0].is_empty();
        let at = own.iter().rfind(is_filled).filter(|_| is_corrected).unwrap_or(&first);
        settled[*at] = Some(Declaration { values, ..all[last].clone() });
    }
    let mut settled = Vec::from_iter(settled.iter().flatten());
    // An object lists a key such as `1` first.
    ecma::sort_as_object_keys(&mut settled, |it| &it.property);
    settled.into_iter().cloned().collect()
}

/// Also tells whether a fallback had to be left out.
fn winning_values(property: &str, given: &[&str], place: StylePlace) -> (Vec<String>, bool) {
    let (last, is_custom) = (given[given.len() - 1], property.starts_with("--"));
    let mut values = Vec::from_iter(given.iter().copied().filter(|it| is_custom || !it.is_empty()));
    if given.len() == 1 || values.is_empty() {
        return (vec![last.into()], false);
    }
    if let Some(at) = values.iter().rposition(|it| without_priority(it).is_some()) {
        let bare = without_priority(values[at]).unwrap_or_default();
        let is_fallback = |it: &&str| !always_overrides(bare, without_priority(it).unwrap_or(it));
        // Vue's runtime knows one spelling of the priority, and none for a custom property.
        let value = match () {
            _ if values[at] == last && (is_custom || last.ends_with("!important")) => last.into(),
            _ if is_custom => bare.into(),
            _ => format!("{bare} !important"),
        };
        return (vec![value], !is_custom && values[..at].iter().any(is_fallback));
    }
    values.dedup_by(|later, earlier| {
        let overrides = is_custom || always_overrides(later, earlier);
        *earlier = if overrides { later } else { earlier };
        overrides
    });
    // Browsers have taken over WebKit's prefixed values of `display`.
    let is_known = |it: &&str| !it.starts_with('-') || it.starts_with("-webkit-");
    // Vue 2.6 sets an array anew on every render, which would show an element that v-show has hidden.
    let is_settled = place.has_show || place.is_root && is_known(&last);
    if property == "display" && is_settled && values.len() > 1 {
        return (vec![values.into_iter().rfind(is_known).unwrap_or(last).into()], true);
    }
    (values.into_iter().map(String::from).collect(), false)
}

/// `None` unless the value is `!important`.
fn without_priority(value: &str) -> Option<&str> {
    let (bare, priority) = value.rsplit_once('!')?;
    priority.trim_ascii().eq_ignore_ascii_case("important").then(|| bare.trim_ascii())
}

/// Whether setting one may change the other, as with `margin` and `margin-top`.
fn overlap(one: &str, other: &str) -> bool {
    let covers = |short: &str, long: &str| {
        let is_named = |name: &str| name == short || name.ends_with('-') && short.starts_with(name);
        let mut listed = SHORTHANDS.iter().filter(|(name, _)| is_named(name)).flat_map(|it| it.1);
        long.strip_prefix(short).is_some_and(|rest| rest.starts_with('-'))
            || listed.any(|it| long.starts_with(it))
    };
    !one.starts_with("--") && !other.starts_with("--") && (covers(one, other) || covers(other, one))
}

/// Whether every browser that reads `earlier` would go on to replace it with `later`.
fn always_overrides(later: &str, earlier: &str) -> bool {
    let kinds = |value| str::split_ascii_whitespace(value).map(kind_of_word);
    kinds(later).eq(kinds(earlier))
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

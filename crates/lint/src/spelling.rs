//! Which name a misspelled one stands for.

/// Comparing longer or more names would take long, and nobody writes them.
const MOST_BYTES: usize = 64;
const MOST_COMPARED: usize = 2_000;

/// The closest of the `known` names, if it is close enough to have been meant. Letter case costs nothing.
pub(crate) fn nearest<'k>(name: &str, known: impl Iterator<Item = &'k str>) -> Option<&'k str> {
    let (lower, most_edits) = (name.to_lowercase(), (name.chars().count() / 3).min(3));
    let comparable = known
        .filter(|it| name.len() <= MOST_BYTES && it.len().abs_diff(name.len()) <= 3 && *it != name);
    let comparable = Vec::from_iter(comparable.take(MOST_COMPARED + 1));
    let comparable = (comparable.len() <= MOST_COMPARED).then_some(comparable)?.into_iter();
    let distances = comparable.map(|it| (strsim::osa_distance(&lower, &it.to_lowercase()), it));
    distances.filter(|&(edits, _)| edits <= most_edits).min().map(|(_, it)| it)
}

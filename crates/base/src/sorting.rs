//! Each use of a standard sort compiles to a copy of it, and the copies add up in the WebAssembly module.

/// A stable sort, whose uses share nearly all their code.
pub fn sort_by_number<T>(items: &mut [T], key: impl Fn(&T) -> u64) {
    if items.len() > 1 {
        let swaps = swaps_to_sort(items.len(), &|at| key(&items[at]));
        swaps.into_iter().enumerate().for_each(|(at, (_, other))| items.swap(at, other));
    }
}

/// For each place in turn, the one to swap it with.
#[inline(never)]
fn swaps_to_sort(count: usize, key_at: &dyn Fn(usize) -> u64) -> Vec<(u64, usize)> {
    if (0..count).map(key_at).is_sorted() {
        return Vec::new();
    }
    let mut order = Vec::from_iter((0..count).map(|at| (key_at(at), at)));
    order.sort_unstable();
    for at in 0..count {
        // An earlier swap may have moved the item on.
        while order[at].1 < at {
            order[at].1 = order[order[at].1].1;
        }
    }
    order
}

#[cfg(test)]
mod tests {
    #[test]
    fn it_equals_the_standard_sort() {
        let mut random = fastrand::Rng::with_seed(1);
        for length in 0..200 {
            let mut items = Vec::from_iter((0..length).map(|at| (random.u64(..20), at)));
            let mut expected = items.clone();
            expected.sort_by_key(|it| it.0);
            super::sort_by_number(&mut items, |it| it.0);
            assert_eq!(items, expected);
        }
    }
}

/// A stable sort. With one type of key its uses share their code, which keeps the WebAssembly module small.
pub fn sort_by_number<T>(items: &mut [T], key: impl Fn(&T) -> u64) {
    if !items.is_sorted_by_key(&key) {
        items.sort_by_cached_key(key);
    }
}

//! Sorting for lists of table size. The standard sort adds several kilobytes of wasm for each use.

/// A stable sort by binary insertion.
pub fn sort_by_key<T, K: Ord>(items: &mut Vec<T>, key: impl Fn(&T) -> K) {
    for item in std::mem::take(items) {
        let own = key(&item);
        items.insert(items.partition_point(|other| key(other) <= own), item);
    }
}

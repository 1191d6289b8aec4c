//! Whole-number odds for the d4 check.

use std::sync::LazyLock;

/// The 4³⁰ ways that this many d4 can fall still fit a `u64`.
pub const MOST_COUNTED_D4: u32 = 30;

/// By number of dice, then by limit.
static WAYS: LazyLock<Vec<Vec<u64>>> = LazyLock::new(|| {
    let mut rows = vec![vec![1; 4 * MOST_COUNTED_D4 as usize + 1]];
    for count in 0..MOST_COUNTED_D4 as usize {
        let fewer = &rows[count];
        let row = (0..fewer.len()).map(|limit| fewer[limit.saturating_sub(4)..limit].iter().sum()).collect();
        rows.push(row);
    }
    rows
});

/// In how many of their 4^`count` ways `count` d4 total `limit` or less.
/// Callers cap `count` at [`MOST_COUNTED_D4`]; more dice are counted as that many.
pub fn ways_at_most(count: u32, limit: i32) -> u64 {
    let row = &WAYS[count.min(MOST_COUNTED_D4) as usize];
    usize::try_from(limit).map_or(0, |limit| row[limit.min(row.len() - 1)])
}

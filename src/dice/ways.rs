//! Counting how dice can fall, for the odds of checks.

/// In how many ways `count` dice make each total, starting with the total `count`.
/// These are counts and not chances, so they are exact up to 2⁵³.
pub fn ways(count: u32, sides: u32) -> Vec<f64> {
    let sides = sides.max(1) as usize;
    let mut ways = vec![1.0];
    for _ in 0..count {
        ways.resize(ways.len() + sides - 1, 0.0);
        for total in (0..ways.len()).rev() {
            ways[total] = ways[total.saturating_sub(sides - 1)..=total].iter().sum();
        }
    }
    ways
}

//! Odds cut into few enough bars to draw.

use std::collections::BTreeSet;

use super::Odds;

const MOST_BARS: usize = 40;
/// When there are too many results, this much of each tail is left off.
const TAIL: f64 = 0.0005;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumIter)]
pub enum Measure {
    Exactly,
    #[strum(to_string = "At least")]
    AtLeast,
    #[strum(to_string = "At most")]
    AtMost,
}

/// The results from `low` to `high`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bar {
    pub low: i64,
    pub high: i64,
}

impl Bar {
    /// Bars that suit all of these odds at once, lowest first.
    pub fn across(all: &[&Odds]) -> Vec<Self> {
        let (mut low, mut high) = (i64::MAX, i64::MIN);
        for odds in all {
            let (first, last) = odds.ends();
            let is_long = odds.outcomes.len() > MOST_BARS;
            low = low.min(if is_long { odds.quantile(TAIL) } else { first });
            high = high.max(if is_long { odds.quantile(1.0 - TAIL) } else { last });
        }
        Self::singles(all, low, high).unwrap_or_else(|| {
            let (width, mut bars) = ((high - low) / MOST_BARS as i64 + 1, Vec::new());
            while low <= high {
                bars.push(Self { low, high: high.min(low + width - 1) });
                low += width;
            }
            bars
        })
    }

    /// A bar for each possible result, unless they are too many.
    fn singles(all: &[&Odds], low: i64, high: i64) -> Option<Vec<Self>> {
        let mut results = BTreeSet::new();
        for &(result, _) in all.iter().flat_map(|odds| &odds.outcomes) {
            if (low..=high).contains(&result) && results.insert(result) && results.len() > MOST_BARS {
                return None;
            }
        }
        Some(results.into_iter().map(|result| Self { low: result, high: result }).collect())
    }

    /// The results that `measure` speaks of. "At least" goes by a bar's low end, and "at most" by its high end.
    pub fn read_as(self, measure: Measure) -> Self {
        match measure {
            Measure::Exactly => self,
            Measure::AtLeast => Self { high: self.low, ..self },
            Measure::AtMost => Self { low: self.high, ..self },
        }
    }

    pub fn chance(self, odds: &Odds, measure: Measure) -> f64 {
        match measure {
            Measure::Exactly => odds.between(self.low, self.high),
            Measure::AtLeast => odds.at_least(self.low),
            Measure::AtMost => odds.at_most(self.high),
        }
    }
}

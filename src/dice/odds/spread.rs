//! Chances over a run of neighbouring totals, and the sums of such things.

use super::{Budget, lift};
use crate::dice::Problem;

/// An endless tail is cut where less than this is left.
pub const NEGLIGIBLE: f64 = 1e-18;
/// What a call and an allocation cost, beside the loop itself.
const OVERHEAD: usize = 12;

#[derive(Clone, Default)]
pub struct Spread {
    pub lowest: i64,
    pub chances: Vec<f64>,
}

/// Which ends of a spread go on for ever.
#[derive(Clone, Copy, Default)]
pub struct Endless {
    pub below: bool,
    pub above: bool,
}

impl Spread {
    pub fn certain(total: i64) -> Self {
        Self { lowest: total, chances: vec![1.0] }
    }

    /// Mixes in `other`, moved up by `shift` and scaled by `weight`.
    pub fn mix(&mut self, other: &Self, shift: i64, weight: f64, budget: &mut Budget) -> Result<(), Problem> {
        if weight == 0.0 {
            return Ok(());
        }
        let lowest = other.lowest + shift;
        if self.chances.is_empty() {
            self.lowest = lowest;
        }
        let gap = usize::try_from((lowest - self.lowest).abs()).map_err(|_| Problem::TooCostly)?;
        let start = if lowest < self.lowest { 0 } else { gap };
        if lowest < self.lowest {
            budget.spend(1, gap + self.chances.len() / 4)?;
            self.chances.splice(..0, std::iter::repeat_n(0.0, gap));
            self.lowest = lowest;
        }
        let end = start + other.chances.len();
        budget.spend(1, OVERHEAD + end - start.min(self.chances.len()))?;
        if end > self.chances.len() {
            self.chances.resize(end, 0.0);
        }
        let weight = lift(weight);
        for (ours, theirs) in self.chances[start..end].iter_mut().zip(&other.chances) {
            *ours += theirs * weight;
        }
        Ok(())
    }

    /// Call between rounds of multiplying, so that nothing underflows.
    pub fn lift(&mut self) {
        self.chances.iter_mut().for_each(|chance| *chance = lift(*chance));
    }

    /// The total of a roll of each.
    pub fn plus(&self, other: &Self, budget: &mut Budget) -> Result<Self, Problem> {
        Budget(budget.0).spend(other.chances.iter().filter(|&&chance| chance > 0.0).count(), self.chances.len())?;
        let mut sum = Self::default();
        for (total, &weight) in (other.lowest..).zip(&other.chances) {
            sum.mix(self, total, weight, budget)?;
        }
        sum.lift();
        Ok(sum)
    }

    /// The total of `count` rolls.
    pub fn times(&self, count: u32, endless: Endless, budget: &mut Budget) -> Result<Self, Problem> {
        if count == 0 {
            return Ok(Self::certain(0));
        }
        if self.chances.iter().all(|&chance| chance == self.chances[0]) {
            return self.times_even(count as usize, budget);
        }
        let half = self.times(count / 2, endless, budget)?;
        let mut sum = half.plus(&half, budget)?;
        if count % 2 == 1 {
            sum = self.plus(&sum, budget)?;
        }
        sum.cut_tails(endless);
        Ok(sum)
    }

    /// With equal chances each new die is a moving average. Only the rising half is worked out, where the
    /// running sum loses nothing to cancellation; the other half mirrors it.
    fn times_even(&self, count: usize, budget: &mut Budget) -> Result<Self, Problem> {
        let sides = self.chances.len();
        budget.spend(count.saturating_mul(count + 1) / 2, sides - 1)?;
        let length = count * (sides - 1) + 1;
        let (mut sum, mut next) = (vec![0.0; length], vec![0.0; length]);
        sum[0] = 1.0;
        let share = 1.0 / sides as f64;
        for dice in 1..=count {
            let (old, new, last) = (&sum[..], &mut next[..], dice * (sides - 1));
            let mut window = 0.0;
            for at in 0..last / 2 + 1 {
                window += old[at] - if at < sides { 0.0 } else { old[at - sides] };
                new[at] = lift(window * share);
                new[last - at] = new[at];
            }
            std::mem::swap(&mut sum, &mut next);
        }
        Ok(Self { lowest: self.lowest * count as i64, chances: sum })
    }

    fn cut_tails(&mut self, endless: Endless) {
        let is_worth_keeping = |&chance: &f64| chance > NEGLIGIBLE / 1e3;
        if endless.above {
            self.chances.truncate(self.chances.iter().rposition(is_worth_keeping).unwrap_or(0) + 1);
        }
        if endless.below {
            let first = self.chances.iter().position(is_worth_keeping).unwrap_or(0);
            self.chances.drain(..first);
            self.lowest += first as i64;
        }
    }
}

//! The chance of every result of a [`Notation`], worked out and never sampled.

mod chart;
mod pool;
mod ranked;
mod spread;

pub use chart::{Bar, Measure};

use super::notation::{Operator, Term};
use super::{BadNotation, Notation, Problem};

/// Roughly multiply-adds. This many take a few hundredths of a second in a browser.
const BUDGET: usize = 12_000_000;
/// What it costs to make, merge or later chart one outcome.
const OUTCOME_COST: usize = 4;

/// The work still allowed. Each step pays before it starts, so a hopeless one is refused at once.
struct Budget(usize);

impl Budget {
    fn spend(&mut self, times: usize, cost: usize) -> Result<(), Problem> {
        self.0 = self.0.checked_sub(times.saturating_mul(cost)).ok_or(Problem::TooCostly)?;
        Ok(())
    }
}

/// Keeps a possible thing from underflowing to impossible, and products clear of slow subnormal numbers.
const LEAST_CHANCE: f64 = 1e-100;

fn lift(chance: f64) -> f64 {
    if chance > 0.0 && chance < LEAST_CHANCE { LEAST_CHANCE } else { chance }
}

/// The distribution of one roll. An endless run of explosions is followed until under 10⁻¹⁸ is left.
#[derive(Clone, Debug, PartialEq)]
pub struct Odds {
    /// Never empty, in rising order.
    outcomes: Vec<(i64, f64)>,
    endless_below: bool,
    endless_above: bool,
}

impl Notation {
    /// The odds of a single repeat.
    pub fn odds(&self) -> Result<Odds, BadNotation> {
        Odds::of(&self.term, &mut Budget(BUDGET))
    }
}

impl Odds {
    /// Each possible result with its chance, lowest first.
    pub fn outcomes(&self) -> &[(i64, f64)] {
        &self.outcomes
    }

    /// `None` when explosions leave no limit.
    pub fn min(&self) -> Option<i64> {
        (!self.endless_below).then(|| self.ends().0)
    }

    /// `None` when explosions leave no limit.
    pub fn max(&self) -> Option<i64> {
        (!self.endless_above).then(|| self.ends().1)
    }

    /// The chance of a result from `low` to `high`. It is exactly 1 only when that is certain.
    pub fn between(&self, low: i64, high: i64) -> f64 {
        if low <= self.min().unwrap_or(i64::MIN) && high >= self.max().unwrap_or(i64::MAX) {
            return 1.0;
        }
        let from = self.outcomes.partition_point(|&(result, _)| result < low);
        let within = self.outcomes[from..].iter().take_while(|&&(result, _)| result <= high);
        let chance = within.fold(0.0, |sum, (_, chance)| sum + chance);
        let (first, last) = self.ends();
        let reaches_endless_tail = self.endless_above && high > last || self.endless_below && low < first;
        chance.clamp(if reaches_endless_tail { LEAST_CHANCE } else { 0.0 }, 1.0 - f64::EPSILON)
    }

    pub fn exactly(&self, result: i64) -> f64 {
        self.between(result, result)
    }

    pub fn at_most(&self, result: i64) -> f64 {
        self.between(i64::MIN, result)
    }

    pub fn at_least(&self, result: i64) -> f64 {
        self.between(result, i64::MAX)
    }

    pub fn mean(&self) -> f64 {
        // Measured from the lowest result, so that a huge constant costs no precision.
        let base = self.ends().0;
        base as f64 + self.outcomes.iter().map(|&(result, chance)| (result - base) as f64 * chance).sum::<f64>()
    }

    pub fn standard_deviation(&self) -> f64 {
        let mean = self.mean();
        let squares =
            self.outcomes.iter().map(|&(result, chance)| (result as f64 - mean) * (result as f64 - mean) * chance);
        squares.sum::<f64>().sqrt()
    }

    /// The lowest result that at least this `share` of rolls do not exceed. A half gives the median.
    pub fn quantile(&self, share: f64) -> i64 {
        let mut so_far = 1e-12;
        let reached = self.outcomes.iter().find(|(_, chance)| {
            so_far += chance;
            so_far >= share
        });
        reached.map_or(self.ends().1, |&(result, _)| result)
    }

    /// The chance that this roll comes out higher than a separate roll of `other`.
    pub fn beats(&self, other: &Self) -> f64 {
        if self.min().zip(other.max()).is_some_and(|(least, most)| least > most) {
            return 1.0;
        }
        let mut theirs = other.outcomes.iter().peekable();
        let (mut lower, mut wins) = (0.0, 0.0);
        for &(result, chance) in &self.outcomes {
            while let Some((_, chance)) = theirs.next_if(|(theirs, _)| *theirs < result) {
                lower += chance;
            }
            wins += chance * lower;
        }
        wins.clamp(if self.endless_above || other.endless_below { LEAST_CHANCE } else { 0.0 }, 1.0 - f64::EPSILON)
    }

    fn ends(&self) -> (i64, i64) {
        (self.outcomes[0].0, self.outcomes[self.outcomes.len() - 1].0)
    }

    fn of(term: &Term, budget: &mut Budget) -> Result<Self, BadNotation> {
        match term {
            Term::Number(number) => {
                Ok(Self { outcomes: vec![(*number, 1.0)], endless_below: false, endless_above: false })
            }
            Term::Dice(pool, place) => pool::odds(pool, budget).map_err(|problem| problem.at(place.0)),
            Term::Negative(inner) => Ok(Self::of(inner, budget)?.negated()),
            Term::Pair(operator, pair, place) => {
                let (left, right) = (Self::of(&pair.0, budget)?, Self::of(&pair.1, budget)?);
                left.combined(*operator, right, budget).map_err(|problem| problem.at(place.0))
            }
        }
    }

    fn negated(mut self) -> Self {
        self.outcomes.reverse();
        self.outcomes.iter_mut().for_each(|(result, _)| *result = -*result);
        Self { outcomes: self.outcomes, endless_below: self.endless_above, endless_above: self.endless_below }
    }

    /// Whether multiplying or dividing by `other` leaves this without a lower, and an upper, limit.
    fn endless_when_scaled(&self, other: &Self) -> (bool, bool) {
        let (negative, positive) =
            (other.ends().0 < 0 || other.endless_below, other.ends().1 > 0 || other.endless_above);
        (
            self.endless_below && positive || self.endless_above && negative,
            self.endless_above && positive || self.endless_below && negative,
        )
    }

    fn combined(self, operator: Operator, other: Self, budget: &mut Budget) -> Result<Self, Problem> {
        let (endless_below, endless_above) = match operator {
            Operator::Minus => return self.combined(Operator::Plus, other.negated(), budget),
            Operator::Plus => (self.endless_below || other.endless_below, self.endless_above || other.endless_above),
            Operator::Over => self.endless_when_scaled(&other),
            Operator::Times => {
                let (ours, theirs) = (self.endless_when_scaled(&other), other.endless_when_scaled(&self));
                (ours.0 || theirs.0, ours.1 || theirs.1)
            }
        };
        let (mut left, mut right) = (&self.outcomes, &other.outcomes);
        if operator != Operator::Over && left.len() < right.len() {
            (left, right) = (right, left);
        }
        budget.spend(left.len() + 10, right.len() * OUTCOME_COST)?;
        Ok(Self { outcomes: pairings(left, operator, right, budget)?, endless_below, endless_above })
    }
}

/// Every left result with every right one. Against a single right result the left ones stay in order (or
/// reverse), so the right side is halved and the halves merged. Equal results join at every level, where one sort
/// would have to hold all the pairs at once.
fn pairings(
    left: &[(i64, f64)],
    operator: Operator,
    right: &[(i64, f64)],
    budget: &mut Budget,
) -> Result<Vec<(i64, f64)>, Problem> {
    let mut all: Vec<(i64, f64)> = Vec::with_capacity(left.len() + right.len());
    let mut add = |(result, chance): (i64, f64)| match all.last_mut() {
        Some(last) if last.0 == result => last.1 += chance,
        _ => all.push((result, chance)),
    };
    if let [(by, weight)] = *right {
        for &(result, chance) in left {
            add((operator.apply(result, by)?, lift(chance * weight)));
        }
        if by < 0 && operator != Operator::Plus {
            all.reverse();
        }
        return Ok(all);
    }
    let (low, high) = right.split_at(right.len() / 2);
    let (low, high) = (pairings(left, operator, low, budget)?, pairings(left, operator, high, budget)?);
    budget.spend(low.len() + high.len(), OUTCOME_COST)?;
    let mut high = high.into_iter().peekable();
    for outcome in low {
        while let Some(earlier) = high.next_if(|other| other.0 < outcome.0) {
            add(earlier);
        }
        add(outcome);
    }
    high.for_each(add);
    Ok(all)
}

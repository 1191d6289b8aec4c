//! The odds of keeping some dice by rank, without listing the ways that they can fall.

use super::spread::Spread;
use super::{Budget, lift};
use crate::dice::Problem;
use crate::dice::notation::KeptDice;

/// What a face adds, and its chance on each of the two kinds of dice in a pool.
pub struct Face {
    pub score: i64,
    pub chances: [f64; 2],
}

/// Walks the faces from one end, deciding how many of the dice still unplaced show each. The dice so arrive in
/// rank order, and all that need be remembered is how many of each kind are placed and what the kept ones add to.
pub fn ranked(faces: &[Face], dice: [usize; 2], pick: KeptDice, budget: &mut Budget) -> Result<Spread, Problem> {
    let count = dice[0] + dice[1];
    let mut kept = pick.ranks(count);
    let mut faces: Vec<&Face> = faces.iter().collect();
    // Start from the end at which the kept dice are settled sooner.
    if count - kept.start < kept.end {
        faces.reverse();
        kept = count - kept.end..count - kept.start;
    }
    let kept_among = |placed: usize| placed.clamp(kept.start, kept.end) as i64;
    let width = dice[0].min(kept.end) + 1;
    let height = dice[1].min(kept.end) + 1;
    budget.spend((width * 4).saturating_mul(height), faces.len() + 4)?;
    let mut states = vec![Spread::default(); width * height];
    states[0] = Spread::certain(0);
    let mut settled = Spread::default();

    // Summed from the far end, so that the last possible face takes exactly all that is left.
    let mut shares = vec![[0.0; 2]; faces.len()];
    let mut left = [0.0; 2];
    for (face, share) in faces.iter().zip(&mut shares).rev() {
        for kind in (0..2).filter(|&kind| face.chances[kind] > 0.0) {
            left[kind] += face.chances[kind];
            share[kind] = face.chances[kind] / left[kind];
        }
    }

    for (face, share) in faces.iter().zip(shares) {
        for (kind, stride) in [(0, 1), (1, width)] {
            // Dice only move to later states, so going backwards meets each state once.
            for at in (0..states.len()).rev() {
                if share[kind] == 0.0 || states[at].chances.is_empty() {
                    continue;
                }
                let mut state = std::mem::take(&mut states[at]);
                state.lift();
                let placed = at % width + at / width;
                let unplaced = dice[kind] - [at % width, at / width][kind];
                budget.spend(unplaced + 10, 8)?;
                let showing = binomial(unplaced, share[kind]);
                for (more, &chance) in showing.iter().enumerate() {
                    let shift = face.score * (kept_among(placed + more) - kept_among(placed));
                    if placed + more >= kept.end {
                        settled.mix(&state, shift, showing[more..].iter().sum(), budget)?;
                        break;
                    }
                    states[at + more * stride].mix(&state, shift, chance, budget)?;
                }
            }
        }
    }
    settled.lift();
    Ok(settled)
}

/// The chance that 0, 1, … `dice` dice hit. It grows outwards from the likeliest number, which cannot underflow.
fn binomial(dice: usize, hit: f64) -> Vec<f64> {
    let mut row = vec![0.0; dice + 1];
    let likeliest = dice.min(((dice + 1) as f64 * hit) as usize);
    row[likeliest] = 1.0;
    for hits in likeliest..dice {
        row[hits + 1] = lift(row[hits] * (dice - hits) as f64 * hit / ((hits + 1) as f64 * (1.0 - hit)));
    }
    for hits in (0..likeliest).rev() {
        row[hits] = lift(row[hits + 1] * (hits + 1) as f64 * (1.0 - hit) / ((dice - hits) as f64 * hit));
    }
    let all: f64 = row.iter().sum();
    row.iter_mut().for_each(|chance| *chance /= all);
    row
}

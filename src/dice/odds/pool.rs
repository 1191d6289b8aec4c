//! The odds of one pool.
//!
//! However explosions chain, a pool ends up as exactly `count` dice that did not explode and some number that
//! did. Within each of those two kinds the dice are alike and independent, even after re-rolls.

use super::ranked::{Face, ranked};
use super::spread::{Endless, NEGLIGIBLE, Spread};
use super::{Budget, LEAST_CHANCE, OUTCOME_COST, Odds, lift};
use crate::dice::Problem;
use crate::dice::notation::{KeptDice, Pool, Reroll};

const CALM: usize = 0;
const EXPLODED: usize = 1;

pub fn odds(pool: &Pool, budget: &mut Budget) -> Result<Odds, Problem> {
    budget.spend(pool.shape.sides() as usize, 20 * OUTCOME_COST)?;
    let (faces, explodes) = faces(pool);
    let can_explode_on = |wanted: fn(i64) -> bool| {
        pool.count > 0
            && matches!(pool.pick, KeptDice::Without { .. })
            && faces.iter().any(|face| face.chances[EXPLODED] > 0.0 && wanted(face.score))
    };
    let endless = Endless { below: can_explode_on(|score| score < 0), above: can_explode_on(|score| score > 0) };
    let spread = if pool.pick == KeptDice::ALL {
        let [calm, exploded] = [CALM, EXPLODED].map(|kind| scores(&faces, kind, budget));
        chain(calm?, &exploded?, explodes, budget)?.times(pool.count, endless, budget)?
    } else {
        picked(pool, &faces, explodes, budget)?
    };
    budget.spend(spread.chances.len(), 2 * OUTCOME_COST)?;
    let possible = (spread.lowest..).zip(spread.chances).filter(|&(_, chance)| chance > 0.0);
    let outcomes = possible.map(|(total, chance)| (total, lift(chance))).collect();
    Ok(Odds { outcomes, endless_below: endless.below, endless_above: endless.above })
}

/// Where each kind of die ends up after re-rolls, and the chance that a die explodes.
fn faces(pool: &Pool) -> (Vec<Face>, f64) {
    let kind = |face| usize::from(pool.explode.is_some_and(|on| on.holds(face)));
    let is_rerolled = |face| pool.reroll.is_some_and(|reroll| reroll.on.holds(face));
    let (mut size, mut rerolled) = ([0.0; 2], [0.0; 2]);
    for face in pool.shape.faces() {
        size[kind(face)] += 1.0;
        rerolled[kind(face)] += f64::from(u8::from(is_rerolled(face)));
    }
    let sides = size[CALM] + size[EXPLODED];
    let faces = pool.shape.faces().map(|face| {
        let redrawn = match pool.reroll {
            Some(Reroll { once: true, .. }) => 1.0 / sides,
            _ if is_rerolled(face) => 0.0,
            _ => 1.0 / (sides - rerolled[CALM] - rerolled[EXPLODED]),
        };
        let chance = |of: usize| {
            let stands = f64::from(u8::from(kind(face) == of && !is_rerolled(face)));
            if size[of] == 0.0 { 0.0 } else { (stands + rerolled[of] * redrawn) / size[of] }
        };
        Face { score: pool.score(face).into(), chances: [chance(CALM), chance(EXPLODED)] }
    });
    (faces.collect(), size[EXPLODED] / sides)
}

/// What one die of a kind adds.
fn scores(faces: &[Face], kind: usize, budget: &mut Budget) -> Result<Spread, Problem> {
    let (mut scores, nothing) = (Spread::default(), Spread::certain(0));
    for face in faces {
        scores.mix(&nothing, face.score, face.chances[kind], budget)?;
    }
    Ok(scores)
}

/// What one die adds together with all those that it sets off.
fn chain(calm: Spread, exploded: &Spread, explodes: f64, budget: &mut Budget) -> Result<Spread, Problem> {
    let (mut all, mut run, mut reached) = (Spread::default(), calm, 1.0);
    loop {
        all.mix(&run, 0, reached * (1.0 - explodes), budget)?;
        reached *= explodes;
        if reached < NEGLIGIBLE {
            return Ok(all);
        }
        run = run.plus(exploded, budget)?;
    }
}

/// Keeping and dropping depend on how many dice there are, so each number of explosions is its own case.
fn picked(pool: &Pool, faces: &[Face], explodes: f64, budget: &mut Budget) -> Result<Spread, Problem> {
    let per_die = chain(Spread::certain(0), &Spread::certain(1), explodes, budget)?;
    let mut explosions = per_die.times(pool.count, Endless { below: false, above: true }, budget)?.chances;
    // Filling every kept place by explosion may be too unlikely to matter, yet it sets the range.
    if let KeptDice::Highest(kept) | KeptDice::Lowest(kept) = pool.pick
        && explodes > 0.0
        && pool.count > 0
        && explosions.len() <= kept as usize
    {
        budget.spend(kept as usize, OUTCOME_COST)?;
        explosions.resize(kept as usize, 0.0);
        explosions.push(LEAST_CHANCE);
    }
    let mut all = Spread::default();
    for (exploded, &chance) in explosions.iter().enumerate().filter(|&(_, &chance)| chance > 0.0) {
        all.mix(&ranked(faces, [pool.count as usize, exploded], pool.pick, budget)?, 0, chance, budget)?;
    }
    Ok(all)
}

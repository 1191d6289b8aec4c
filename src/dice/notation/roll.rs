//! Rolling a [`Notation`]. Dice are asked for a handful at a time, as a person would throw them.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::{KeptDice, MOST_THROWS, Notation, Pool, Reroll, Shape, Term};
use crate::dice::{BadNotation, Dice, Problem, Read, Request, Roll, Roller};

/// One roll of a whole expression.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Throw {
    pub total: i64,
    /// Set when the expression is a check.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub passed: Option<bool>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub pools: Vec<ThrownPool>,
}

/// How one kind of dice fell. `dice` is empty when a person gave only the total.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ThrownPool {
    pub shape: Shape,
    pub dice: Vec<Die>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Die {
    pub face: i32,
    #[serde(default, skip_serializing_if = "Fate::is_added")]
    pub fate: Fate,
    /// Whether it earned another die.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub exploded: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, strum::EnumIs)]
#[serde(rename_all = "snake_case")]
pub enum Fate {
    #[default]
    Added,
    Dropped,
    Rerolled,
    Success,
    Miss,
}

impl Notation {
    /// One throw for each repeat. `why` is what a person with real dice is told.
    pub fn roll(&self, dice: &mut dyn Dice, roller: Roller, why: &str) -> Result<Vec<Throw>, BadNotation> {
        let mut thrower = Thrower { dice, roller, why, throws_left: MOST_THROWS };
        let mut throws = Vec::with_capacity(self.repeats as usize);
        for _ in 0..self.repeats {
            let mut pools = Vec::new();
            let total = thrower.term(&self.term, &mut pools)?;
            throws.push(Throw { total, passed: self.versus.map(|versus| total <= versus), pools });
        }
        Ok(throws)
    }
}

struct Thrower<'a> {
    dice: &'a mut dyn Dice,
    roller: Roller,
    why: &'a str,
    throws_left: u32,
}

impl Thrower<'_> {
    fn term(&mut self, term: &Term, pools: &mut Vec<ThrownPool>) -> Result<i64, BadNotation> {
        match term {
            Term::Number(number) => Ok(*number),
            Term::Negative(inner) => Ok(-self.term(inner, pools)?),
            Term::Pair(operator, pair, place) => {
                let (left, right) = (self.term(&pair.0, pools)?, self.term(&pair.1, pools)?);
                operator.apply(left, right).map_err(|problem| problem.at(place.0))
            }
            Term::Dice(pool, place) => {
                let mut dice = Vec::new();
                let total = self.pool(pool, &mut dice).map_err(|problem| problem.at(place.0))?;
                pools.push(ThrownPool { shape: pool.shape, dice });
                Ok(total)
            }
        }
    }

    /// Throws `count` more dice of the pool onto the `table`.
    fn throw(&mut self, pool: &Pool, count: u32, why: &str, table: &mut Vec<Die>) -> Result<Roll, Problem> {
        self.throws_left = self.throws_left.checked_sub(count).ok_or(Problem::RanAway)?;

        let (count, sides, read, why) = match pool.shape {
            Shape::Sided(sides) => (count, sides, if pool.is_plain() { Read::Total } else { Read::Faces }, why),
            Shape::Fudge => (count, 3, Read::Faces, "Fudge dice: 1 for minus, 2 for blank, 3 for plus"),
            Shape::TensAndUnits => (2 * count, 6, Read::Faces, "A d66: first the tens, then the units"),
        };
        let roll = self.dice.roll(&Request { read, roller: self.roller, ..Request::new(count, sides, &why) });
        let die = |side| Die { face: pool.shape.face(side), fate: Fate::Added, exploded: false };
        match pool.shape {
            Shape::TensAndUnits => {
                table.extend(roll.faces.as_chunks::<2>().0.iter().map(|pair| die(6 * (pair[0] - 1) + pair[1])))
            }
            _ => table.extend(roll.faces.iter().copied().map(die)),
        }

        Ok(roll)
    }

    /// Throws another die for each one that `earns` it, and with `again` for each of those too.
    fn follow_up(
        &mut self,
        pool: &Pool,
        why: &str,
        again: bool,
        table: &mut Vec<Die>,
        earns: &dyn Fn(&mut Die) -> bool,
    ) -> Result<(), Problem> {
        let mut seen = 0;
        while seen < table.len() {
            let earned = table[seen..].iter_mut().map(|die| u32::from(earns(die))).sum();
            seen = table.len();
            if earned > 0 {
                self.throw(pool, earned, why, table)?;
            }
            if !again {
                break;
            }
        }
        Ok(())
    }

    fn pool(&mut self, pool: &Pool, table: &mut Vec<Die>) -> Result<i64, Problem> {
        let first = self.throw(pool, pool.count, self.why, table)?;
        if table.is_empty() {
            return Ok(first.total.into());
        }
        if let Some(on) = pool.explode {
            self.follow_up(pool, "Extra dice for those that exploded", true, table, &|die| {
                die.exploded = on.holds(die.face);
                die.exploded
            })?;
        }
        if let Some(Reroll { on, once }) = pool.reroll {
            self.follow_up(pool, "Re-roll", !once, table, &|die| {
                if on.holds(die.face) {
                    die.fate = Fate::Rerolled;
                }
                die.fate == Fate::Rerolled
            })?;
        }
        if pool.pick != KeptDice::ALL {
            drop_unpicked(table, pool.pick);
        }
        let mut total = 0;
        for die in table {
            match pool.success {
                _ if die.fate != Fate::Added => {}
                None => total += i64::from(die.face),
                Some(test) if test.holds(die.face) => (die.fate, total) = (Fate::Success, total + 1),
                Some(_) => die.fate = Fate::Miss,
            }
        }
        Ok(total)
    }
}

/// Of equal dice, the last thrown is the first dropped.
fn drop_unpicked(table: &mut [Die], pick: KeptDice) {
    let mut standing: Vec<&mut Die> = table.iter_mut().rev().filter(|die| die.fate == Fate::Added).collect();
    let kept = pick.ranks(standing.len());
    let too_high = standing.len() - kept.end;
    standing.sort_by_key(|die| die.face);
    let (lowest, others) = standing.split_at_mut(kept.start);
    others.sort_by_key(|die| Reverse(die.face));
    for die in lowest.iter_mut().chain(&mut others[..too_high]) {
        die.fate = Fate::Dropped;
    }
}

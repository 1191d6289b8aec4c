//! What follows a "d": the sides, and any rules.

use super::{Cursor, Parser};
use crate::dice::notation::letters::{AT_LEAST, AT_MOST, NOT, fold, is_listed, leading_letters};
use crate::dice::notation::pool::{Relation, Test};
use crate::dice::notation::{KeptDice, MOST_SIDES, Pool, Reroll, Shape};
use crate::dice::{BadNotation, Problem};

impl Parser<'_> {
    pub(super) fn pool(&mut self, count: u32) -> Result<Pool, BadNotation> {
        let mut pool = Pool::plain(count, self.shape()?);
        while self.rule(&mut pool)? {}
        Ok(pool)
    }

    fn shape(&mut self) -> Result<Shape, BadNotation> {
        let (at, zeros) = (self.cursor.at, self.rest().chars().take_while(|&digit| fold(digit) == b'0').count());
        match self.number()? {
            // Percentile dice show "00" for 100.
            Some(0) if (2..=3).contains(&zeros) => Ok(Shape::Sided(10_u32.pow(zeros as u32))),
            Some(0) => Err(Problem::NoSides.at(at)),
            Some(66) => Ok(Shape::TensAndUnits),
            Some(sides @ ..=MOST_SIDES) => Ok(Shape::Sided(sides as u32)),
            Some(_) => Err(Problem::TooManySides.at(at)),
            None if self.eat(b'%') => Ok(Shape::Sided(100)),
            None if self.eat(b'f') => Ok(Shape::Fudge),
            None => Err(Problem::NeedsSides.at(at)),
        }
    }

    /// Adds the next rule to the pool, if one follows.
    fn rule(&mut self, pool: &mut Pool) -> Result<bool, BadNotation> {
        let Cursor { letter, at, .. } = self.cursor;
        let is_second = match letter {
            b'!' => {
                self.advance();
                let on = self.trigger(pool.shape.highest())?;
                if on.always_holds(pool.shape) {
                    return Err(Problem::EndlessExplosion.at(at));
                }
                pool.explode.replace(on).is_some()
            }
            b'r' => {
                self.advance();
                let once = self.eat(b'o');
                let on = self.trigger(pool.shape.lowest())?;
                if !once && on.always_holds(pool.shape) {
                    return Err(Problem::EndlessReroll.at(at));
                }
                pool.reroll.replace(Reroll { on, once }).is_some()
            }
            b'k' | b'd' => {
                pool.pick = self.pick(pool)?;
                false
            }
            b'-' if pool.count > 1 => return self.less_an_extreme(pool),
            b'<' | b'>' | b'=' | AT_MOST | AT_LEAST | NOT => {
                std::mem::replace(&mut pool.success, self.test()?).is_some()
            }
            _ => return Ok(false),
        };
        if is_second { Err(Problem::Twice.at(at)) } else { Ok(true) }
    }

    fn pick(&mut self, pool: &Pool) -> Result<KeptDice, BadNotation> {
        let Cursor { letter, at, follows_space, .. } = self.cursor;
        self.advance();
        let is_high = self.eat(b'h');
        let is_low = !is_high && self.eat(b'l');
        let count = self.number()?;
        if letter == b'd' && !is_high && !is_low {
            // "8d6 d4" is more likely two kinds of dice than a drop, and "2d6 damage" is neither.
            match count {
                None => return Err(Problem::Unknown.at(at)),
                Some(_) if follows_space => return Err(Problem::NeedsOperator.at(at)),
                Some(_) => {}
            }
        }
        let count = count.unwrap_or(1).min(u32::MAX.into()) as u32;
        let pick = match letter {
            b'k' if pool.pick != KeptDice::ALL => Err(Problem::Twice),
            b'k' if is_low => Ok(KeptDice::Lowest(count)),
            b'k' => Ok(KeptDice::Highest(count)),
            _ if is_high => pool.dropping(0, count),
            _ => pool.dropping(count, 0),
        };
        pick.map_err(|problem| problem.at(at))
    }

    /// The "-L" of `4d6-L`, or "-H". Any other minus is left for the sum.
    fn less_an_extreme(&mut self, pool: &mut Pool) -> Result<bool, BadNotation> {
        let minus = self.cursor;
        self.advance();
        let word = leading_letters(self.rest());
        let (is_low, is_high) = (is_listed(word, "l low lowest"), is_listed(word, "h high highest"));
        if is_low || is_high {
            pool.pick = pool.dropping(is_low.into(), is_high.into()).map_err(|problem| problem.at(minus.at))?;
            self.skip(word.len());
        } else {
            self.cursor = minus;
        }
        Ok(is_low || is_high)
    }

    /// The faces that set off an explosion or a re-roll.
    fn trigger(&mut self, usual: i32) -> Result<Test, BadNotation> {
        if !self.cursor.follows_space
            && let Some(number) = self.number()?
        {
            return Ok(Test { relation: Relation::Equal, number });
        }
        Ok(self.test()?.unwrap_or(Test::equal(usual)))
    }

    fn test(&mut self) -> Result<Option<Test>, BadNotation> {
        let relation = match self.cursor.letter {
            letter @ AT_MOST..=NOT => {
                self.advance();
                Some(Relation::ALL[usize::from(letter - AT_MOST)])
            }
            b'!' => self.eat_all("!=").then_some(Relation::Not),
            _ => Relation::ALL.into_iter().find(|relation| self.eat_all(relation.sign())),
        };
        let Some(relation) = relation else { return Ok(None) };
        Ok(Some(Test { relation, number: self.signed()? }))
    }
}

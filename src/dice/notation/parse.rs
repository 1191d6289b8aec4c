//! Text to [`Notation`], by recursive descent.
//!
//! ```text
//! notation = [number "x"] sum ["vs" ["-"] number] ["#" label]
//! sum      = product {("+" | "-") product}
//! product  = value {("*" | "x" | "/") value}
//! value    = ("+" | "-") value | "(" sum ")" | number | [number] "d" (number | "%" | "f") {rule}
//! rule     = "!" [test] | ("r" | "ro") [test] | ("k" | "d") ["h" | "l"] [number] | test
//! ```

use std::str::FromStr;

use super::pool::{Relation, Test};
use super::{
    DEEPEST, LARGEST, LONGEST_TEXT, MOST_DICE, MOST_REPEATS, MOST_SIDES, Notation, Offset, Operator, Pick, Pool,
    Reroll, Shape, Term,
};
use crate::dice::{BadNotation, Problem};

// What `fold` gives for characters with no ASCII twin.
const END: u8 = 0x80;
const AT_MOST: u8 = 0x81;
const AT_LEAST: u8 = 0x82;
const NOT: u8 = 0x83;
const OTHER: u8 = 0x84;

/// The lower-case ASCII that a typed or pasted character stands for.
pub fn fold(letter: char) -> u8 {
    match letter {
        '\t'..='\r' | '\u{a0}' | '\u{2000}'..='\u{200b}' | '\u{202f}' | '\u{3000}' | '\u{feff}' => b' ',
        '\0'..='~' => (letter as u8).to_ascii_lowercase(),
        '！'..='～' => ((letter as u32 - 0xfee0) as u8).to_ascii_lowercase(),
        '\u{2010}'..='\u{2015}' | '−' => b'-',
        '×' | '✕' | '·' | '⋅' | '∗' => b'*',
        '÷' | '∕' => b'/',
        '≤' => AT_MOST,
        '≥' => AT_LEAST,
        '≠' => NOT,
        _ => OTHER,
    }
}

impl FromStr for Notation {
    type Err = BadNotation;

    fn from_str(text: &str) -> Result<Self, BadNotation> {
        if text.len() > LONGEST_TEXT
            && let Some((at, _)) = text.char_indices().nth(LONGEST_TEXT)
        {
            return Err(Problem::TooLong.at(at));
        }
        let mut parser = Parser { text, cursor: Cursor::default(), dice_left: MOST_DICE };
        parser.advance();
        parser.notation()
    }
}

/// The next character that is not a space.
#[derive(Clone, Copy, Default)]
struct Cursor {
    letter: u8,
    at: usize,
    end: usize,
    follows_space: bool,
}

struct Parser<'a> {
    text: &'a str,
    cursor: Cursor,
    dice_left: i64,
}

impl Parser<'_> {
    fn advance(&mut self) {
        let from = self.cursor.end;
        loop {
            let at = self.cursor.end;
            let (letter, width) = match self.text.as_bytes().get(at) {
                None => (END, 0),
                Some(&byte @ b' '..=b'~') => (byte.to_ascii_lowercase(), 1),
                Some(_) => self.text[at..].chars().next().map_or((END, 0), |letter| (fold(letter), letter.len_utf8())),
            };
            self.cursor = Cursor { letter, at, end: at + width, follows_space: at > from };
            if letter != b' ' {
                return;
            }
        }
    }

    fn eat(&mut self, letter: u8) -> bool {
        let is_next = self.cursor.letter == letter;
        if is_next {
            self.advance();
        }
        is_next
    }

    fn eat_all(&mut self, letters: &str) -> bool {
        let start = self.cursor;
        let is_next = letters.bytes().all(|letter| self.eat(letter));
        if !is_next {
            self.cursor = start;
        }
        is_next
    }

    fn fault(&self, problem: Problem) -> BadNotation {
        problem.at(self.cursor.at)
    }

    /// Why the next character cannot follow a finished term.
    fn stray(&self) -> BadNotation {
        self.fault(match self.cursor.letter {
            b')' => Problem::Bracket,
            b'0'..=b'9' | b'(' => Problem::NeedsOperator,
            _ => Problem::Unknown,
        })
    }

    fn notation(&mut self) -> Result<Notation, BadNotation> {
        if self.cursor.letter == END {
            return Err(Problem::Empty.at(0));
        }
        let start = self.cursor;
        let repeats = match self.number()? {
            Some(repeats) if self.eat(b'x') => repeats,
            _ => {
                self.cursor = start;
                1
            }
        };
        if !(1..=MOST_REPEATS).contains(&repeats) {
            return Err(Problem::Repeats.at(start.at));
        }
        self.dice_left /= repeats;
        let term = self.chain(0, 0)?;
        let mut versus = None;
        if self.cursor.letter == b'v' && (self.eat_all("vs.") || self.eat_all("vs") || self.eat_all("versus")) {
            versus = Some(self.signed()?);
        }
        let label = match self.cursor.letter {
            END => String::new(),
            b'#' => self.text[self.cursor.end..].trim().into(),
            _ => return Err(self.stray()),
        };
        Ok(Notation { repeats: repeats as u32, term, versus, label })
    }

    /// Values joined by operators that bind at least this tightly.
    fn chain(&mut self, binding: u8, depth: u32) -> Result<Term, BadNotation> {
        let mut left = self.value(depth)?;
        loop {
            let operator = match self.cursor.letter {
                b'+' => Operator::Plus,
                b'-' => Operator::Minus,
                b'*' | b'x' => Operator::Times,
                b'/' => Operator::Over,
                _ => return Ok(left),
            };
            if operator.binding() < binding {
                return Ok(left);
            }
            let place = Offset(self.cursor.at);
            self.advance();
            let right = self.chain(operator.binding() + 1, depth)?;
            if operator == Operator::Over && right == Term::Number(0) {
                return Err(Problem::DividesByZero.at(place.0));
            }
            left = Term::Pair(operator, Box::new((left, right)), place);
        }
    }

    fn value(&mut self, depth: u32) -> Result<Term, BadNotation> {
        let Cursor { letter, at, .. } = self.cursor;
        if matches!(letter, b'+' | b'-' | b'(') {
            if depth == DEEPEST {
                return Err(self.fault(Problem::TooDeep));
            }
            self.advance();
            let inner = if letter == b'(' { self.chain(0, depth + 1) } else { self.value(depth + 1) }?;
            return match letter {
                b'-' => Ok(Term::Negative(Box::new(inner))),
                b'(' if matches!(self.cursor.letter, END | b'#') => Err(Problem::Bracket.at(at)),
                b'(' if !self.eat(b')') => Err(self.stray()),
                _ => Ok(inner),
            };
        }
        let number = self.number()?;
        if !self.eat(b'd') {
            return number.map(Term::Number).ok_or(Problem::NeedsValue.at(at));
        }
        let count = number.unwrap_or(1);
        self.dice_left -= count;
        if self.dice_left < 0 {
            return Err(Problem::TooManyDice.at(at));
        }
        let shape = self.shape()?;
        let mut pool = Pool { count: count as u32, shape, explode: None, reroll: None, pick: Pick::ALL, success: None };
        while self.rule(&mut pool)? {}
        Ok(Term::Dice(pool, Offset(at)))
    }

    fn shape(&mut self) -> Result<Shape, BadNotation> {
        let at = self.cursor.at;
        match self.number()? {
            Some(0) => Err(Problem::NoSides.at(at)),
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
            b'<' | b'>' | b'=' | AT_MOST | AT_LEAST | NOT => {
                std::mem::replace(&mut pool.success, self.test()?).is_some()
            }
            _ => return Ok(false),
        };
        if is_second { Err(Problem::Twice.at(at)) } else { Ok(true) }
    }

    fn pick(&mut self, pool: &Pool) -> Result<Pick, BadNotation> {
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
        let pick = match (letter, pool.pick) {
            (b'k', Pick::ALL) if is_low => Pick::Lowest(count),
            (b'k', Pick::ALL) => Pick::Highest(count),
            (b'd', Pick::Without { lowest, highest: 0 }) if is_high => Pick::Without { lowest, highest: count },
            (b'd', Pick::Without { lowest: 0, highest }) if !is_high => Pick::Without { lowest: count, highest },
            _ => return Err(Problem::Twice.at(at)),
        };
        match pick {
            Pick::Without { lowest, highest } if lowest.saturating_add(highest) > pool.count => {
                Err(Problem::DropsTooMany.at(at))
            }
            _ => Ok(pick),
        }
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

    fn signed(&mut self) -> Result<i64, BadNotation> {
        let sign = if self.eat(b'-') { -1 } else { 1 };
        Ok(sign * self.number()?.ok_or(self.fault(Problem::NeedsNumber))?)
    }

    /// A space ends a number, so `2d4 3` is never `2d43`.
    fn number(&mut self) -> Result<Option<i64>, BadNotation> {
        let at = self.cursor.at;
        let mut number = None;
        while number.is_none() || !self.cursor.follows_space {
            match self.cursor.letter {
                digit @ b'0'..=b'9' => match number.unwrap_or(0) * 10 + i64::from(digit - b'0') {
                    longer @ ..=LARGEST => number = Some(longer),
                    _ => return Err(Problem::TooLarge.at(at)),
                },
                mark @ (b',' | b'.') => {
                    match self.text[self.cursor.end..].bytes().take_while(u8::is_ascii_digit).count() {
                        0 => break,
                        3 if mark == b',' && number > Some(0) => {}
                        _ => return Err(self.fault(Problem::Fraction)),
                    }
                }
                _ => break,
            }
            self.advance();
        }
        Ok(number)
    }
}

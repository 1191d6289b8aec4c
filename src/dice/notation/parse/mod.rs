//! Text to [`Notation`], by recursive descent.
//!
//! ```text
//! notation = [command] [number "x"] sum ["vs" ["-"] number] ["#" label | words]
//! sum      = product {("+" | "-") product}
//! product  = value {("*" | "x" | "/") value}
//! value    = ("+" | "-") value | "(" sum ")" | "[[" [command] sum "]]" | number | dice
//! dice     = [number] "d" (number | "%" | "f") {rule}
//! rule     = "!" [test] | ("r" | "ro") [test] | ("k" | "d") ["h" | "l"] [number] | "-" ("h" | "l") | test
//! ```

mod dice;

use std::str::FromStr;

use super::letters::{END, WORD, fold};
use super::{DEEPEST, LARGEST, LONGEST_TEXT, MOST_DICE, MOST_REPEATS, Notation, Offset, Operator, Term, label};
use crate::dice::{BadNotation, Problem};

/// What chat bots and virtual tabletops take before a roll, after one of `COMMAND_SIGNS`. Longer ones come first.
const COMMANDS: [&str; 9] = ["blindroll", "selfroll", "gmroll", "roll", "dice", "gmr", "gr", "br", "r"];
const COMMAND_SIGNS: &[u8] = b"/!.?$";

impl FromStr for Notation {
    type Err = BadNotation;

    fn from_str(text: &str) -> Result<Self, BadNotation> {
        let mut parser = Parser::new(text)?;
        parser.skip_command();
        parser.unwrap_inline_roll();
        let notation = parser.roll()?;
        Ok(Self { label: parser.label(&notation.term)?.into(), ..notation })
    }
}

impl Notation {
    /// Whether `text` is a roll and nothing more: no command and no label.
    pub(in crate::dice) fn is_bare(text: &str) -> bool {
        Parser::new(text).is_ok_and(|mut parser| parser.roll().is_ok() && parser.cursor.letter == END)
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

impl<'a> Parser<'a> {
    fn new(text: &'a str) -> Result<Self, BadNotation> {
        if text.len() > LONGEST_TEXT
            && let Some((at, _)) = text.char_indices().nth(LONGEST_TEXT)
        {
            return Err(Problem::TooLong.at(at));
        }
        let mut parser = Self { text, cursor: Cursor::default(), dice_left: MOST_DICE };
        parser.advance();
        Ok(parser)
    }

    fn rest(&self) -> &'a str {
        &self.text[self.cursor.at..]
    }

    fn advance(&mut self) {
        let Cursor { end: from, letter: previous, .. } = self.cursor;
        let next = self.text[from..].char_indices().find(|&(_, letter)| fold(letter) != b' ');
        let Some((skipped, letter)) = next else {
            let at = self.text.len();
            return self.cursor = Cursor { letter: END, at, end: at, follows_space: at > from };
        };
        let (at, follows_space) = (from + skipped, skipped > 0);
        // Seeing words whole keeps the "r" of "2d6 rats" from being a re-roll.
        let is_word = match follows_space {
            true => label::starts_with_word(&self.text[at..]),
            false => previous.is_ascii_digit() && label::starts_with_unit(&self.text[at..]),
        };
        self.cursor = Cursor {
            letter: if is_word { WORD } else { fold(letter) },
            at,
            end: at + letter.len_utf8(),
            follows_space,
        };
    }

    /// Moves on by this many bytes.
    fn skip(&mut self, length: usize) {
        self.cursor.end = self.cursor.at + length;
        self.advance();
    }

    /// "/roll", "!r", or just "roll".
    fn skip_command(&mut self) {
        let start = self.cursor;
        let has_sign = COMMAND_SIGNS.contains(&start.letter) && self.eat(start.letter);
        let is_next =
            |command: &str| self.rest().get(..command.len()).is_some_and(|word| word.eq_ignore_ascii_case(command));
        match COMMANDS.into_iter().find(|&command| (has_sign || command == "roll") && is_next(command)) {
            Some(command) => self.skip(command.len()),
            None => self.cursor = start,
        }
    }

    /// Double square brackets around everything may also hold repeats, a check or a label.
    fn unwrap_inline_roll(&mut self) {
        if let Some((inside, after)) = self.rest().strip_prefix("[[").and_then(|rest| rest.split_once("]]"))
            && after.trim().is_empty()
        {
            self.text = &self.text[..self.cursor.at + "[[".len() + inside.len()];
            self.skip("[[".len());
            self.skip_command();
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
            b')' | b']' => Problem::Bracket,
            b'0'..=b'9' | b'(' => Problem::NeedsOperator,
            _ => Problem::Unknown,
        })
    }

    /// Everything up to the label.
    fn roll(&mut self) -> Result<Notation, BadNotation> {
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
        Ok(Notation { repeats: repeats as u32, term, versus, label: String::new() })
    }

    fn label(&self, term: &Term) -> Result<&'a str, BadNotation> {
        let words = match self.cursor.letter {
            END => return Ok(""),
            b'#' => return Ok(self.text[self.cursor.end..].trim()),
            // With no dice before them, as in "2 dee six", the words were probably meant for dice.
            WORD | b'(' | b'[' | b'{' | b':' | b',' if term.has_dice() => label::words_in(self.rest()),
            _ => None,
        };
        match words {
            Some(words) if label::could_change_the_roll(words) => Err(self.fault(Problem::RuleInWords)),
            Some(words) => Ok(words),
            None => Err(self.stray()),
        }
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
        if matches!(letter, b'+' | b'-' | b'(') || self.rest().starts_with("[[") {
            if depth == DEEPEST {
                return Err(self.fault(Problem::TooDeep));
            }
            self.advance();
            return match letter {
                b'+' => self.value(depth + 1),
                b'-' => Ok(Term::Negative(Box::new(self.value(depth + 1)?))),
                b'(' => self.bracketed(at, ")", depth + 1),
                _ => {
                    self.advance();
                    self.skip_command();
                    self.bracketed(at, "]]", depth + 1)
                }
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
        Ok(Term::Dice(self.pool(count as u32)?, Offset(at)))
    }

    fn bracketed(&mut self, opened_at: usize, closing: &str, depth: u32) -> Result<Term, BadNotation> {
        let inner = self.chain(0, depth)?;
        if matches!(self.cursor.letter, END | b'#') {
            return Err(Problem::Bracket.at(opened_at));
        }
        if self.eat_all(closing) { Ok(inner) } else { Err(self.stray()) }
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

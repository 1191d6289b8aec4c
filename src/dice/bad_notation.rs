//! What can be wrong with a dice expression.

use thiserror::Error;

/// A problem and where it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[error("{problem}")]
pub struct BadNotation {
    /// A byte offset into the text: the start of a character, or the end when something is missing.
    pub at: usize,
    pub problem: Problem,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum Problem {
    #[error("Type some dice, such as 2d4+1.")]
    Empty,
    #[error("A number or some dice must come here.")]
    NeedsValue,
    #[error("A number must come here.")]
    NeedsNumber,
    #[error("Say how many sides, as in d6, d% or dF.")]
    NeedsSides,
    #[error("Put +, -, * or / between these.")]
    NeedsOperator,
    #[error("This is not dice notation. To add a note, start it with #.")]
    Unknown,
    #[error(
        "This looks meant to change the roll. Write it as notation, such as 4d6dl1 or 2d6+3. If it is only a note, start it with #."
    )]
    RuleInWords,
    #[error("Use whole numbers. For a half, write /2.")]
    Fraction,
    #[error("This bracket has no partner.")]
    Bracket,
    #[error("A die needs at least one side.")]
    NoSides,
    #[error("These dice already have a rule of this kind.")]
    Twice,
    #[error("That drops more dice than are rolled.")]
    DropsTooMany,
    #[error("Every face would explode, so the roll could never end.")]
    EndlessExplosion,
    #[error("Every face would be re-rolled, so the roll could never end.")]
    EndlessReroll,
    #[error("This can divide by zero.")]
    DividesByZero,
    #[error("Numbers and results must stay within 1,000,000,000,000.")]
    TooLarge,
    #[error("The limit is 10,000 dice at once.")]
    TooManyDice,
    #[error("The limit is 1,000,000 sides.")]
    TooManySides,
    #[error("Repeat from 1 to 100 times.")]
    Repeats,
    #[error("Brackets and signs can nest 30 deep at most.")]
    TooDeep,
    #[error("The limit is 1,000 characters.")]
    TooLong,
    #[error("Re-rolls and explosions went past the limit of 100,000 dice.")]
    RanAway,
    #[error("The exact odds would take too long to work out. It still rolls.")]
    TooCostly,
    #[error("Write one kind of dice and a flat amount, such as 2d4+1, or just a number.")]
    NotPlain,
}

impl Problem {
    pub(super) const fn at(self, at: usize) -> BadNotation {
        BadNotation { at, problem: self }
    }
}

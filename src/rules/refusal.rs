//! Why a command changed nothing, in words for the person who asked.

use super::Text;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    /// Usually because another tab or an undo removed it.
    #[error("That {0} is no longer here.")]
    Gone(&'static str),
    #[error("{0} is dead.")]
    Dead(String),
    #[error("{who} is {status} and cannot act.")]
    CannotAct { who: String, status: Text },
    #[error("{who} does not have the {skill} skill.")]
    LacksSkill { who: String, skill: &'static str },
    #[error("{0} is out of ammunition.")]
    NoAmmunition(Text),
    #[error("{0} is not in hand.")]
    NotInHand(Text),
    #[error("{0} is on the floor. Pick it up first.")]
    OnTheFloor(Text),
    #[error("{who} has {has} GP and needs {needs}.")]
    CannotAfford { who: String, has: u32, needs: u32 },
    /// With the title of the step.
    #[error("Another tab has changed the same thing since, so this stays as it is: {0}.")]
    ChangedSince(String),
    #[error("No fight is under way.")]
    NoFight,
    #[error("{what} must be from {least} to {most}, not {value}.")]
    OutOfRange { what: &'static str, least: i64, most: i64, value: i64 },
    #[error("That is too many {what}: the limit is {most}.")]
    TooMany { what: &'static str, most: usize },
    /// A rule forbids it, and this says which.
    #[error("{0}")]
    AgainstTheRules(Text),
}

impl Refusal {
    pub fn because(reason: impl Into<Text>) -> Self {
        Self::AgainstTheRules(reason.into())
    }
}

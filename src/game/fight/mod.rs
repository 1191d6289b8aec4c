//! Who is in the fight, and whose turn it is.

mod actions;
mod line_up;
mod loot;
mod numbering;
mod sample;
mod seating;
mod spoils;
mod strike;
mod turns;

use std::sync::Arc;

pub use actions::Act;
pub use line_up::{LineUp, improvised};
pub use loot::{Claim, Find, FindId};
use serde::{Deserialize, Serialize};
pub use spoils::{EndFight, Spoils, Taker};
pub use strike::{Among, Strike, Target};
use strum::IntoEnumIterator;
pub use turns::{Turn, TurnStanding};

use super::Game;
use super::board::Board;
use super::campaign::Treasure;
use super::narration::Bookmark;
use crate::Id;
use crate::map::{Square, Stride};
use crate::rules::creature::Creature;
use crate::rules::limits;
use crate::rules::refusal::Refusal;
pub use crate::rules::side::{Exit, Side};

pub const MOST_COMBATANTS: usize = 500;
/// Whoever is still tied after this many rolls keeps their order of arrival.
const MOST_TIE_BREAKS: usize = 12;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Fight {
    /// The encounter's, if it began as one.
    pub name: String,
    /// 0 until the fight starts.
    pub round: u32,
    /// `None` before the start, and when nobody is left to act in this round.
    pub turn: Option<Id>,
    pub order: Vec<Combatant>,
    /// Until the start, the side that will lose its first turn.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub unwary: Option<Side>,
    /// Who had a turn this round and was then taken out, so that putting them back earns no second one.
    pub departed: Vec<Id>,
    /// Who was taken out with this round's turn still to come, so that putting them back does not cost it.
    pub owed: Vec<Id>,
    /// What there is to find besides what the foes carry.
    #[serde(skip_serializing_if = "Treasure::is_empty")]
    pub treasure: Treasure,
    pub spoils: Spoils,
    /// Of the adventure that it was started from.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub scene: Option<Arc<Bookmark>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub board: Option<Board>,
    /// It stands in, on a player's phone, for a fight that goes on with no foe in sight.
    #[serde(skip)]
    pub has_unseen_foes: bool,
}

/// A place in the turn order. It points at a creature of the game and holds no copy.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Combatant {
    pub id: Id,
    pub side: Side,
    /// The players have not been shown it yet.
    pub secret: bool,
    /// The d4s that it rolled against others of its Vitality.
    #[serde(default)]
    pub tie_breaks: Vec<u32>,
    pub stage: Stage,
    /// It loses its next turn.
    pub surprised: bool,
    pub exit: Option<Exit>,
    /// The last to harm it, who gets the credit even if poison finishes the job.
    pub beaten_by: Option<Id>,
    /// Where it is, in a fight that has a map.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub square: Option<Square>,
    /// In this round's turn.
    #[serde(default, skip_serializing_if = "Stride::is_none")]
    pub walked: Stride,
}

/// How far a combatant has got with this round's turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stage {
    Due,
    /// Acting, or interrupted by someone who stepped in.
    Begun,
    /// It goes last, unless it steps in sooner.
    Waiting,
    /// Acting after having waited.
    Late,
    Done,
}

impl Stage {
    /// Whether its turn comes with its place in the order.
    pub fn is_in_line(self) -> bool {
        matches!(self, Self::Due | Self::Begun | Self::Late)
    }
}

impl Combatant {
    pub fn new(id: Id, side: Side) -> Self {
        let (tie_breaks, stage, square, walked) = (Vec::new(), Stage::Due, None, Stride(0));
        Self {
            id,
            side,
            secret: false,
            tie_breaks,
            stage,
            surprised: false,
            exit: None,
            beaten_by: None,
            square,
            walked,
        }
    }
}

impl Fight {
    #[inline(always)]
    pub fn seat_of(&self, who: Id) -> Option<usize> {
        self.order.iter().position(|combatant| combatant.id == who)
    }

    pub(super) fn validate(&self, game: &Game) -> Result<(), Refusal> {
        self.spoils.validate()?;
        self.scene.iter().try_for_each(|scene| limits::name(&scene.title))?;
        self.board.as_ref().map_or(Ok(()), |board| board.validate(&self.order))?;
        self.treasure.validate()?;
        limits::within("The round", self.round, 0, i32::MAX)?;
        limits::name(&self.name)?;
        limits::at_most(
            "creatures for one fight",
            self.order.len().max(self.departed.len()).max(self.owed.len()),
            MOST_COMBATANTS,
        )?;
        for (seat, combatant) in self.order.iter().enumerate() {
            game.place_of(combatant.id)?;
            limits::at_most("tie-breaks", combatant.tie_breaks.len(), MOST_TIE_BREAKS)?;
            if self.seat_of(combatant.id) != Some(seat) {
                return Err(Refusal::because("Someone is in the fight twice."));
            }
        }
        match self.turn {
            Some(who) if self.round == 0 || self.seat_of(who).is_none() => {
                Err(Refusal::because("The turn belongs to someone who is not fighting."))
            }
            _ => Ok(()),
        }
    }
}

impl Game {
    /// The turn order, which is empty outside a fight.
    #[inline(always)]
    pub fn order(&self) -> &[Combatant] {
        match &self.fight {
            Some(fight) => &fight.order,
            None => &[],
        }
    }

    #[inline(always)]
    pub fn turn(&self) -> Option<Id> {
        self.fight.as_ref()?.turn
    }

    /// 0 unless a fight has started.
    #[inline(always)]
    pub fn round(&self) -> u32 {
        self.fight.as_ref().map_or(0, |fight| fight.round)
    }

    #[inline(always)]
    pub fn is_turn_of(&self, who: Id) -> bool {
        self.turn() == Some(who)
    }

    pub fn combatant(&self, who: Id) -> Option<&Combatant> {
        self.order().iter().find(|combatant| combatant.id == who)
    }

    pub fn combatant_mut(&mut self, who: Id) -> Option<&mut Combatant> {
        self.fight.as_mut()?.order.iter_mut().find(|combatant| combatant.id == who)
    }

    pub fn is_secret(&self, who: Id) -> bool {
        self.combatant(who).is_some_and(|combatant| combatant.secret)
    }

    /// Anyone outside the fight is with the party.
    pub fn side_of(&self, who: Id) -> Side {
        self.combatant(who).map_or(Side::Party, |combatant| combatant.side)
    }

    /// The creature, unless it is dead, has fled or has surrendered.
    #[inline]
    pub fn standing(&self, combatant: &Combatant) -> Option<&Creature> {
        if combatant.exit.is_some() {
            return None;
        }
        self.find(combatant.id).map(|(_, who)| who).filter(|who| !who.is_dead())
    }

    pub fn side_stands(&self, side: Side) -> bool {
        self.order().iter().any(|combatant| combatant.side == side && self.standing(combatant).is_some())
    }

    /// Whether a side has nobody left standing.
    pub fn is_decided(&self) -> bool {
        let has_unseen_foes = || self.fight.as_ref().is_some_and(|fight| fight.has_unseen_foes);
        !self.side_stands(Side::Foes) && !has_unseen_foes() || !self.side_stands(Side::Party)
    }

    /// Whether a fight has been fought to its end, and only the spoils are left.
    pub fn is_over(&self) -> bool {
        self.round() > 0 && self.is_decided()
    }

    /// Whether an encounter's monsters would join a fight, and not begin one.
    pub fn has_open_fight(&self) -> bool {
        self.fight.is_some() && !self.is_over()
    }

    /// The only side left standing.
    pub fn winner(&self) -> Option<Side> {
        Side::iter().find(|&side| self.side_stands(side) && !self.side_stands(side.other()))
    }

    /// Everyone alive in the fight who has not fled, or the party outside one.
    pub fn in_the_area(&self) -> Vec<&Creature> {
        let Some(fight) = &self.fight else { return self.party() };
        let present = fight.order.iter().filter(|combatant| combatant.exit != Some(Exit::Fled));
        present.filter_map(|combatant| self.creature(combatant.id).ok()).filter(|who| !who.is_dead()).collect()
    }
}

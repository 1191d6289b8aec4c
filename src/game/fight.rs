//! Who is in the fight, and whose turn it is.

use serde::{Deserialize, Serialize};

use super::Game;
use crate::Id;
use crate::rules::creature::Creature;
use crate::rules::refusal::Refusal;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fight {
    /// 0 until the fight starts.
    pub round: u32,
    pub turn: Option<Id>,
    pub order: Vec<Combatant>,
}

/// A place in the turn order. It points at a creature of the game and holds no copy.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Combatant {
    pub id: Id,
    pub side: Side,
    /// The players have not been shown it yet.
    pub secret: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Side {
    Party,
    Foes,
}

impl Fight {
    pub(super) fn validate(&self, game: &Game) -> Result<(), Refusal> {
        self.order.iter().try_for_each(|combatant| game.place_of(combatant.id).map(drop))
    }
}

impl Game {
    pub fn is_turn_of(&self, who: Id) -> bool {
        self.fight.as_ref().is_some_and(|fight| fight.turn == Some(who))
    }

    /// Anyone outside the fight is with the party.
    pub fn side_of(&self, who: Id) -> Side {
        let mut order = self.fight.iter().flat_map(|fight| &fight.order);
        order.find(|combatant| combatant.id == who).map_or(Side::Party, |combatant| combatant.side)
    }

    /// Everyone alive in the fight, or the party outside one.
    pub fn in_the_area(&self) -> Vec<&Creature> {
        let Some(fight) = &self.fight else { return self.party() };
        fight
            .order
            .iter()
            .filter_map(|combatant| self.creature(combatant.id).ok())
            .filter(|who| !who.is_dead())
            .collect()
    }
}

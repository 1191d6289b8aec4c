//! Everything that can be asked of a game, as plain data that can be stored, replayed or sent.

use serde::{Deserialize, Serialize};

use super::bin::Bin;
use super::board::OnMap;
use super::campaign::{Attendance, GiveTreasure, People, Stash, WriteJournal};
use super::collection::Collect;
use super::copies::MergeCharacter;
use super::fight::{Act, EndFight, LineUp, Strike, Turn};
use super::narration::Narrate;
use super::old_school::{EditOldSchool, OldCast};
use super::parcel::{Receive, ReceiveCharacters};
use super::{
    Advance, ByHand, Cast, Choose, EditSheet, FreeRoll, Gear, OrderDrinks, PassTime, Play, RollCheck, Roster, Setup,
    Trade, UseItem,
};
use crate::rules::refusal::Refusal;

/// A [`Command`], or any one of its topics. The door takes either, so that a download which sends only some topics
/// holds the rules of only those.
pub trait Topic {
    /// It may stop half-way with a refusal, because it runs on a copy.
    fn run(&self, play: &mut Play<'_>) -> Result<(), Refusal>;

    fn to_command(&self) -> Command;
}

/// Each topic is a type with a `run` of its own, and a variant of the same name.
macro_rules! commands {
($($topic:ident),+ $(,)?) => {
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, strum::EnumCount)]
#[serde(rename_all = "snake_case")]
pub enum Command {
    $($topic($topic),)+
}

impl Topic for Command {
    fn run(&self, play: &mut Play<'_>) -> Result<(), Refusal> {
        match self {
            $(Self::$topic(topic) => topic.run(play),)+
        }
    }

    fn to_command(&self) -> Command {
        self.clone()
    }
}

$(impl Topic for $topic {
    fn run(&self, play: &mut Play<'_>) -> Result<(), Refusal> {
        $topic::run(self, play)
    }

    fn to_command(&self) -> Command {
        Command::$topic(self.clone())
    }
})+
};
}

commands! {
    // Characters
    Roster, Choose, EditSheet, Advance, Receive, ReceiveCharacters, MergeCharacter,
    // The campaign
    Attendance, GiveTreasure, Stash, People, WriteJournal,
    // Between fights
    RollCheck, Gear, UseItem, Trade, OrderDrinks, PassTime,
    // Fights
    LineUp, Turn, Strike, Act, Cast, ByHand, EndFight, OnMap,
    // The AAID's own
    Setup, Collect, Bin, FreeRoll, Narrate, OldCast, EditOldSchool,
}

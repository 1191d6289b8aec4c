//! Rolls that change nothing in the game: on a table, or in the tray.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::Play;
use super::log::Entry;
use super::title::Deed;
use crate::dice::{BadNotation, Notation, Roller, Throw};
use crate::rules::fact::{Fact, Rolled};
use crate::rules::own_table::{Draw, OwnTable};
use crate::rules::purpose::Upshot;
use crate::rules::refusal::Refusal;

/// The log keeps this many of a tray roll's dice.
const MOST_DRAWN: usize = 60;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum FreeRoll {
    Table(Arc<OwnTable>),
    /// An expression as it was typed. It is logged, but there is nothing in it to undo.
    Dice(String),
}

impl FreeRoll {
    pub(crate) fn run(&self, play: &mut Play<'_>) -> Result<(), Refusal> {
        let rolled = match self {
            Self::Table(table) => {
                table.validate()?;
                play.title(Deed::RollTable(table.name.clone()));
                table.roll(&mut play.referee, None, &play.collection.shelf(table)).map(drop)
            }
            Self::Dice(typed) => play.roll_in_the_tray(typed).map_err(|bad| Refusal::because(bad.to_string())),
        };
        // Stand-ins may run into a circle of tables, or divide by zero, where the real dice will not.
        if play.referee.dice.is_waiting() { Ok(()) } else { rolled }
    }
}

impl Play<'_> {
    fn roll_in_the_tray(&mut self, typed: &str) -> Result<(), BadNotation> {
        let notation: Notation = typed.parse()?;
        let why = if notation.label().is_empty() { typed.trim() } else { notation.label() };
        self.title(Deed::RollDice(notation.to_string()));
        let mut throws = notation.roll(self.referee.dice, Roller::Aaid, why)?;
        let (notation, undrawn) = (notation.to_string(), keep_the_first_dice(&mut throws));
        self.is_a_step = false;
        self.referee.announce(|| Fact::Threw { notation, throws, undrawn });
        Ok(())
    }
}

/// Gives the number of dice that were let go.
pub(super) fn keep_the_first_dice(throws: &mut [Throw]) -> u32 {
    let (mut room, mut undrawn) = (MOST_DRAWN, 0);
    for throw in throws {
        throw.pools.retain_mut(|pool| {
            let had_room = room > 0;
            undrawn += pool.dice.len().saturating_sub(room);
            pool.dice.truncate(room);
            room = room.saturating_sub(pool.dice.len().max(1));
            had_room
        });
    }
    undrawn as u32
}

impl Entry {
    /// Whether it is a [`FreeRoll::Dice`].
    pub fn is_loose_dice(&self) -> bool {
        matches!(self.title.deed, Deed::RollDice(_))
    }

    /// What came of rolling on this table, as opposed to a namesake or another version of it.
    pub fn draw_on(&self, table: &OwnTable) -> Option<Draw> {
        let came_up = |words: &String| {
            self.facts().any(
                |fact| matches!(fact, Fact::RolledAside(Rolled { upshot: Some(Upshot::Row(told)), .. }) if told == words),
            )
        };
        let is_its_row =
            |&place: &usize| table.rows.get(place).is_some_and(|row| row.cells.iter().chain([&row.text]).any(came_up));
        let is_its_name = matches!(&self.title.deed, Deed::RollTable(name) if *name == table.name);
        self.draw().filter(|draw| is_its_name && draw.rows.iter().all(is_its_row))
    }

    /// What came of rolling on a table.
    pub fn draw(&self) -> Option<Draw> {
        self.facts().find_map(|fact| {
            let Fact::TableGave(_, rows, text, parts) = fact.clone() else { return None };
            Some(Draw { rows, parts: if parts.is_empty() { vec![text.clone()] } else { parts }, text })
        })
    }
}

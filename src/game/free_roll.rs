//! Rolls that change nothing in the game: on a table, or in the tray.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::Play;
use super::log::Entry;
use super::title::Deed;
use crate::dice::{BadNotation, Notation, Roller, Throw};
use crate::rules::fact::Fact;
use crate::rules::own_table::{Draw, OwnTable};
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
        match self {
            Self::Table(table) => {
                table.validate()?;
                play.title(Deed::RollTable(table.name.clone()));
                table.roll(&mut play.referee, None, &play.collection.shelf(table))?;
            }
            Self::Dice(typed) => play.roll_in_the_tray(typed).map_err(|bad| Refusal::because(bad.to_string()))?,
        }
        Ok(())
    }
}

impl Play<'_> {
    fn roll_in_the_tray(&mut self, typed: &str) -> Result<(), BadNotation> {
        let notation: Notation = typed.parse()?;
        let why = if notation.label().is_empty() { typed.trim() } else { notation.label() };
        let mut throws = notation.roll(self.referee.dice, Roller::Aaid, why)?;
        let (notation, undrawn) = (notation.to_string(), keep_the_first_dice(&mut throws));
        self.title(Deed::RollDice(notation.clone()));
        self.is_a_step = false;
        self.referee.announce(|| Fact::Threw { notation, throws, undrawn });
        Ok(())
    }
}

/// Gives the number of dice that were let go.
fn keep_the_first_dice(throws: &mut [Throw]) -> u32 {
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
    /// What came of rolling on a table.
    pub fn draw(&self) -> Option<Draw> {
        self.facts().find_map(|fact| {
            let Fact::TableGave(_, rows, text) = fact else { return None };
            Some(Draw { rows: rows.clone(), text: text.clone() })
        })
    }
}

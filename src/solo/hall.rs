//! What a device keeps of playing alone: the latest outing, and the hall of the fallen. Neither is part of any game.

use std::rc::Rc;

use super::code::seed_of;
use super::{Itinerary, Memorial, Outing};
use crate::Id;
use crate::dice::Dice;
use crate::rules::creature::Creature;
use crate::rules::lineage::Occasion;
use crate::save::{Notebook, json};

const OUTING: &str = "solo-outing";
const HALL: &str = "solo-hall";
const DEPARTED: &str = "solo-departed";
const MOST_REMEMBERED: usize = 50;
/// A new quest keeps clear of the scenes of so many before it.
const RECENT: usize = 5;
const SEEDS_TRIED: usize = 40;

#[derive(Clone)]
pub struct Hall(pub Rc<Notebook>);

impl Hall {
    /// Of the latest outing, ended or not. It is empty if there has been none.
    pub fn latest_code(&self) -> String {
        self.0.get(OUTING)
    }

    /// Keeps an outing as the latest, and remembers it if it has ended.
    pub fn keep(&self, outing: &Outing, day: u32) {
        self.0.set(OUTING, &outing.code());
        let Some(memorial) = outing.memorial(day) else { return };
        // One is stored on each line, so that one which cannot be read costs no other.
        let (line, earlier) = (serde_json::to_string(&memorial).expect("it has no maps"), self.0.get(HALL));
        let others = earlier.lines().filter(|other| *other != line).take(MOST_REMEMBERED - 1);
        self.0.set(HALL, &[&*line].into_iter().chain(others).collect::<Vec<_>>().join("\n"));
    }

    /// Remembers a sheet as it was when its character set out, in place of any other.
    pub fn see_off(&self, who: &Creature) {
        self.0.set(DEPARTED, json::write(who).get());
    }

    /// The survivor as a copy of the sheet that was seen off, with the quest as its changes, so that it merges with
    /// whatever has been written on that sheet since. `None` for anyone else.
    pub fn returning(&self, memorial: &Memorial) -> Option<Creature> {
        let left = json::read::<Creature>(&self.0.get(DEPARTED)).ok().filter(|left| left.id == memorial.hero.id)?;
        let Creature { notes, player, sits_out, lineage, .. } = left.clone();
        let mut who =
            Creature { notes, player, sits_out, lineage, last_attack: None, ..Creature::clone(&memorial.hero) };
        let quest = Id::named(&memorial.code);
        who.stamp_changes(&left, Occasion { home: quest, entry: quest });
        Some(who)
    }

    /// The latest first.
    pub fn memorials(&self) -> Vec<Memorial> {
        let read = |line| serde_json::from_str::<Memorial>(line).ok().filter(|it| it.hero.validate().is_ok());
        self.0.get(HALL).lines().filter_map(read).collect()
    }

    /// Of a few seeds, the one that repeats least of what has been played lately.
    pub fn fresh_seed(&self, dice: &mut dyn Dice) -> u64 {
        let codes = [self.latest_code()].into_iter().chain(self.memorials().into_iter().take(RECENT).map(|it| it.code));
        let recent: Vec<Itinerary> = codes.filter_map(|code| seed_of(&code)).map(Itinerary::of).collect();
        let staleness = |&seed: &u64| {
            let itinerary = Itinerary::of(seed);
            recent.iter().map(|seen| itinerary.overlap(seen)).sum::<usize>()
        };
        let tries = if recent.is_empty() { 1 } else { SEEDS_TRIED };
        (0..tries).map(|_| dice.draw()).min_by_key(staleness).unwrap_or_default()
    }
}

impl Memorial {
    pub fn seed(&self) -> Option<u64> {
        seed_of(&self.code)
    }
}

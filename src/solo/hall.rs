//! What a device keeps of playing alone: the latest outing, and the hall of the fallen. Neither is part of any game.

use std::rc::Rc;

use super::code::seed_of;
use super::{Fate, Itinerary, Memorial, Outing};
use crate::Id;
use crate::dice::Dice;
use crate::rules::creature::Creature;
use crate::rules::lineage::Occasion;
use crate::save::{Notebook, json};

const OUTING: &str = "solo-outing";
const DEPARTED: &str = "solo-departed";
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
        let line = serde_json::to_string(&memorial).expect("it has no maps");
        self.0.set_endings(&line, &self.0.endings());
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
        self.0.endings().lines().filter_map(read).collect()
    }

    /// Those whose codes start so. The rest are not read.
    fn memorials_from(&self, start: &str) -> Vec<Memorial> {
        let field = format!(r#""code":"{start}"#);
        self.0.endings().lines().filter(|line| line.contains(&field)).filter_map(read).collect()
    }

    /// Of the latest outing, if that has ended.
    pub fn latest_ending(&self) -> Option<Memorial> {
        let code = Some(self.latest_code()).filter(|code| !code.is_empty())?;
        self.memorials_from(&code).into_iter().next()
    }

    /// How each try at this quest has ended.
    pub fn tries(&self, seed: u64) -> Vec<Fate> {
        self.memorials_from(&format!("{seed:x}-")).iter().map(|memorial| memorial.fate).collect()
    }

    /// Of a few seeds, the one that repeats least of what has been played lately.
    pub fn fresh_seed(&self, dice: &mut dyn Dice) -> u64 {
        let endings = self.0.endings();
        let codes = endings.lines().filter_map(read).take(RECENT).map(|it| it.code).chain([self.latest_code()]);
        let recent: Vec<Itinerary> = codes.filter_map(|code| seed_of(&code)).map(Itinerary::of).collect();
        let staleness = |&seed: &u64| {
            let itinerary = Itinerary::of(seed);
            recent.iter().map(|seen| itinerary.overlap(seen)).sum::<usize>()
        };
        let tries = if recent.is_empty() { 1 } else { SEEDS_TRIED };
        (0..tries).map(|_| dice.draw()).min_by_key(staleness).unwrap_or_default()
    }
}

fn read(line: &str) -> Option<Memorial> {
    serde_json::from_str::<Memorial>(line).ok().filter(|it| it.hero.validate().is_ok())
}

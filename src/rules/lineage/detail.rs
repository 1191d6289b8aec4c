//! A character as a list of small details, each of which can change without the others.

use serde::{Deserialize, Serialize};
use strum::IntoEnumIterator;

use crate::Id;
use crate::rules::creature::Creature;
use crate::rules::figure::Figure;
use crate::rules::race::Race;
use crate::rules::skill::Skill;
use crate::rules::spell::Spell;
use crate::rules::stat::Stat;

const FACETS: i32 = 4;
/// The rows below this are for what every sheet has.
const FIRST_NAMED_ROW: i32 = 32;
const NAMED_ROWS: u64 = 200_000;
// The named rows go to each of these lists in turn.
const LISTS: i32 = 4;
const SKILLS: i32 = 0;
const SPELLS: i32 = 1;
const ITEMS: i32 = 2;
const STATUSES: i32 = 3;

/// Names the same detail in every copy. Keys are stored and printed, so the way they are made must never change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DetailKey(pub(super) i32);

/// One side of an item or a status. Everything else has only the first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Facet {
    /// For a member of a list, that it is there at all.
    Whole,
    /// An item's price and kind, or a status's effects and time.
    Make,
    Place,
    Stock,
}

impl DetailKey {
    pub(crate) fn facet(self) -> Facet {
        [Facet::Whole, Facet::Make, Facet::Place, Facet::Stock][self.0.rem_euclid(FACETS) as usize]
    }

    pub(crate) fn whole(self) -> Self {
        Self(self.0 - self.facet() as i32)
    }

    pub(crate) fn is_of_an_item(self) -> bool {
        let row = self.0 / FACETS - FIRST_NAMED_ROW;
        row >= 0 && row % LISTS == ITEMS
    }

    /// Whether `other` is this detail, or a facet of it.
    pub(crate) fn covers(self, other: Self) -> bool {
        self == other || self == other.whole()
    }
}

/// Where a detail is on the sheet that it was read from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Spot {
    Name,
    Player,
    Notes,
    Race,
    Portrait,
    Figure(Figure),
    Skill(Skill),
    Spell(Spell),
    Item(usize),
    Status(usize),
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Detail {
    pub key: DetailKey,
    pub spot: Spot,
    /// A number, or the hash of something longer.
    pub value: u64,
}

/// A character's details, each item or status followed by its facets.
#[derive(Clone, Debug, Default)]
pub(crate) struct Details(pub Vec<Detail>);

fn hash(text: &str) -> u64 {
    Id::named(text).0
}

fn hash_of(value: &impl Serialize) -> u64 {
    hash(&serde_json::to_string(value).unwrap_or_default())
}

impl Details {
    pub fn of(who: &Creature) -> Self {
        use Figure::{CastsToday, CombatDice, Exp, Gold, Hp, Level, MaxHp, SpellLimit, UnmemorizedToday};
        let mut all = Self::default();
        let race = who.race.map_or("", Race::name);
        for (spot, text) in
            [(Spot::Name, &*who.name), (Spot::Player, &who.player), (Spot::Notes, &who.notes), (Spot::Race, race)]
        {
            all.push(all.0.len() as i32, spot, &[hash(text)]);
        }
        let figures = [Hp, MaxHp, Exp, Gold, Level, CombatDice, SpellLimit, CastsToday, UnmemorizedToday];
        for figure in figures.into_iter().chain(Stat::iter().map(Figure::Stat)) {
            all.push(all.0.len() as i32, Spot::Figure(figure), &[figure.of(who) as u64]);
        }
        all.push(all.0.len() as i32, Spot::Portrait, &[who.portrait.map_or(u64::MAX, u64::from)]);
        for &skill in &who.skills {
            all.push_named(SKILLS, skill.name(), Spot::Skill(skill), &[0]);
        }
        for &spell in &who.spells {
            all.push_named(SPELLS, spell.name(), Spot::Spell(spell), &[0]);
        }
        // Two copies hand out the same ids to different items, so an item goes by its name.
        for (place, item) in who.gear.iter().enumerate() {
            let make = hash_of(&item.clone().renewed().kind) ^ u64::from(item.price);
            let left = item.stock().map_or(0, |stock| stock.left);
            all.push_named(ITEMS, &item.title(), Spot::Item(place), &[0, make, item.place as u64, left.into()]);
        }
        for (place, status) in who.statuses.iter().enumerate() {
            let make = hash_of(&status.effects) ^ hash_of(&status.lasts);
            all.push_named(STATUSES, &status.name, Spot::Status(place), &[0, make]);
        }
        all
    }

    fn push(&mut self, row: i32, spot: Spot, facets: &[u64]) {
        for (&value, key) in facets.iter().zip(row * FACETS..) {
            self.0.push(Detail { key: DetailKey(key), spot, value });
        }
    }

    /// A second of one name takes its list's next free row.
    fn push_named(&mut self, list: i32, name: &str, spot: Spot, facets: &[u64]) {
        let mut row = FIRST_NAMED_ROW + (hash(name) % NAMED_ROWS) as i32 * LISTS + list;
        // Namesakes were given rising rows, so one pass steps over them all.
        while self.0.iter().fold(false, |is_taken, other| {
            let is_this_one = other.key.0 == row * FACETS;
            row += LISTS * i32::from(is_this_one);
            is_taken || is_this_one
        }) {}
        self.push(row, spot, facets);
    }

    pub fn get(&self, key: DetailKey) -> Option<Detail> {
        self.0.iter().find(|detail| detail.key == key).copied()
    }

    /// What is different in `after`. Something that came or went counts once, and not for each facet.
    pub fn changes_to(&self, after: &Self) -> Vec<DetailKey> {
        let mut changed = Vec::new();
        for detail in self.0.iter().chain(&after.0) {
            let is_changed = match (self.get(detail.key), after.get(detail.key)) {
                (Some(was), Some(is)) => was.value != is.value,
                _ => detail.key.facet() == Facet::Whole,
            };
            if is_changed && !changed.contains(&detail.key) {
                changed.push(detail.key);
            }
        }
        changed
    }

    /// The same for the same details, in any order.
    pub fn fingerprint(&self) -> u64 {
        let mixed = |detail: &Detail| hash(&Id(detail.value ^ (detail.key.0 as u64) << 32).to_string());
        self.0.iter().map(mixed).fold(0, u64::wrapping_add)
    }
}

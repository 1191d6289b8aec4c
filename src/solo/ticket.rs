//! Who sets out, on which quest, and with what luck.

use std::sync::Arc;

use crate::Id;
use crate::dice::{Dice, Fair};
use crate::game::parcel::Parcel;
use crate::rules::Referee;
use crate::rules::creation::{Calling, roll_character};
use crate::rules::creature::Creature;
use crate::rules::house::HouseRules;
use crate::save::link::{self, BadLink};

/// One stranger in so many is a caster. By the rulebook's one in 106, hardly anyone would see a spell.
const CASTERS: u64 = 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ticket {
    /// It deals the scenes.
    pub seed: u64,
    /// With the seed, it rolls the dice. It is 0 for a first try.
    pub luck: u64,
    pub hero: Arc<Creature>,
    /// The hero, as a link holds a character. Packing is too slow to do at every move.
    pub(super) packed: Arc<str>,
}

impl Ticket {
    /// They set out rested, even from the grave, and leave their notes and their player's name at home.
    pub fn new(seed: u64, who: &Creature) -> Result<Self, BadLink> {
        let rested = Creature { player: String::new(), replaced: false, ..who.clone().good_as_new() };
        let rested = Creature { statuses: Vec::new(), ..rested };
        let mut parcel = Parcel::of(&[&rested]).without_notes().without_lineage();
        let packed = link::to("", &parcel)?.into();
        Ok(Self { seed, luck: 0, hero: Arc::new(parcel.characters.remove(0)), packed })
    }

    #[must_use]
    pub fn with_luck(self, luck: u64) -> Self {
        Self { luck, ..self }
    }

    /// With a character who is rolled from the seed.
    pub fn for_a_stranger(seed: u64) -> Self {
        let mut dice = Fair::seeded(seed).split();
        let calling = if dice.draw().is_multiple_of(CASTERS) { Calling::Caster } else { Calling::Anyone };
        let who = roll_character(&mut Referee::silent(&mut dice, HouseRules::default()), calling);
        Self::new(seed, &who).expect("a new character fits in a link")
    }

    /// The same for everyone on this date, which is in days since the start of 1970.
    pub fn of_the_day(day: u32) -> Self {
        Self::for_a_stranger(Self::seed_of_the_day(day))
    }

    pub fn seed_of_the_day(day: u32) -> u64 {
        Id::named(&format!("day {day}")).0
    }
}

//! Which scenes a seed deals, and how kindly.

use super::episode::{Episode, repertoire};
use super::might::might;
use crate::Id;
use crate::adventure::PARTY_SIZES;
use crate::dice::{Dice, Fair};
use crate::rules::creature::Creature;

/// A hero of less might takes the kind road, and one of more the hard one.
const USUAL_MIGHT: [f64; 2] = [40.0, 120.0];
pub(super) const FIRST_AMBUSH: usize = 2;

/// The call, six scenes on the road, a stop, the lair, the boss and the reward. All between the call and the lair have
/// a second scene, which may be taken instead.
#[derive(Clone, Copy)]
pub struct Itinerary([(&'static Episode, Option<&'static Episode>); Itinerary::LENGTH]);

/// Which of a fight's three counts applies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Road {
    Kind,
    Usual,
    Hard,
}

/// Each thing's place depends only on the seed and its own id, so a new scene changes few of the old seeds' quests.
pub(super) fn shuffled<T>(things: impl Iterator<Item = T>, seed: u64, id: fn(&T) -> Id) -> Vec<T> {
    let mut dealt: Vec<(u64, T)> = Vec::new();
    for thing in things {
        let lot = Fair::seeded(seed ^ id(&thing).0).draw();
        dealt.insert(dealt.partition_point(|other| other.0 < lot), (lot, thing));
    }
    dealt.into_iter().map(|(_, thing)| thing).collect()
}

impl Itinerary {
    pub const LENGTH: usize = 11;
    /// The place of the boss.
    pub const BOSS: usize = 9;

    pub fn of(seed: u64) -> Self {
        let all = repertoire();
        let [call, lair, boss, reward] = shuffled(all.quests.iter(), seed, |quest| quest[0].scene.id)[0];
        let deal = |deck: &'static [Episode]| shuffled(deck.iter(), seed, |episode| episode.scene.id);
        let (road, ambushes, stops) = (deal(&all.road), deal(&all.ambushes), deal(&all.stops));
        let fork = |deck: &[&'static Episode], nth: usize| (deck[2 * nth], Some(deck[2 * nth + 1]));
        Self([
            (call, None),
            fork(&road, 0),
            fork(&ambushes, 0),
            fork(&road, 1),
            fork(&ambushes, 1),
            fork(&road, 2),
            fork(&ambushes, 2),
            (stops[0], stops.iter().copied().find(|other| other.venue != stops[0].venue)),
            (lair, None),
            (boss, None),
            (reward, None),
        ])
    }

    /// The scene at a place, or the two to choose between.
    pub fn ways(&self, place: usize) -> Vec<&'static Episode> {
        let (first, second) = self.0[place];
        [first].into_iter().chain(second).collect()
    }

    pub fn scenes(&self) -> impl Iterator<Item = &'static Episode> {
        self.0.into_iter().flat_map(|(first, second)| [Some(first), second]).flatten()
    }

    pub fn call(&self) -> &'static Episode {
        self.0[0].0
    }

    pub fn quest(&self) -> &'static str {
        self.call().title()
    }

    pub fn boss(&self) -> &'static Episode {
        self.0[Self::BOSS].0
    }

    /// How much of it would be a repeat of `other`. The same quest again is worse than any number of scenes.
    pub(super) fn overlap(&self, other: &Self) -> usize {
        let repeats = self.scenes().filter(|&scene| other.scenes().any(|seen| std::ptr::eq(scene, seen)));
        repeats.map(|scene| if std::ptr::eq(scene, self.call()) { 100 } else { 1 }).sum()
    }
}

impl Road {
    pub fn of(hero: &Creature) -> Self {
        match might(&[hero]) {
            might if might < USUAL_MIGHT[0] => Self::Kind,
            might if might > USUAL_MIGHT[1] => Self::Hard,
            _ => Self::Usual,
        }
    }

    /// The size of party that the same count would be for at a table.
    pub(super) fn as_party_size(self) -> usize {
        PARTY_SIZES.start() + self as usize
    }
}

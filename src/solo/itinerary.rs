//! Which scenes a seed deals, and how kindly.

use super::episode::{Episode, repertoire};
use super::might::might;
use crate::Id;
use crate::adventure::PARTY_SIZES;
use crate::dice::{Dice, Fair};
use crate::rules::creature::Creature;

/// A hero of less might takes the kind road, and one of more the hard one.
const USUAL_MIGHT: [f64; 2] = [40.0, 120.0];
/// A hireling is chosen to bring the two of them near to this.
const PARTY_MIGHT: f64 = 180.0;

/// The call, four scenes on the road, a stop and the boss.
#[derive(Clone, Copy)]
pub struct Itinerary(pub [&'static Episode; 7]);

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
    pub fn of(seed: u64) -> Self {
        let all = repertoire();
        let (call, boss) = shuffled(all.quests.iter(), seed, |quest| quest.0.scene.id)[0];
        let deal = |deck: &'static [Episode]| shuffled(deck.iter(), seed, |episode| episode.scene.id);
        let (road, ambushes) = (deal(&all.road), deal(&all.ambushes));
        Self([call, road[0], ambushes[0], road[1], ambushes[1], deal(&all.stops)[0], boss])
    }

    pub fn quest(&self) -> &'static str {
        self.0[0].title()
    }

    pub fn boss(&self) -> &'static Episode {
        self.0[6]
    }

    /// How much of it would be a repeat of `other`.
    pub(super) fn overlap(&self, other: &Self) -> usize {
        self.0.iter().filter(|&&scene| other.0.iter().any(|&seen| std::ptr::eq(scene, seen))).count()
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

/// One of the three who would best make up what the hero lacks, of those who have not been `used` up.
pub(super) fn hireling_for(hero: &Creature, seed: u64, used: &dyn Fn(Id) -> bool) -> Option<&'static Episode> {
    let mut free: Vec<(f64, &Episode)> = Vec::new();
    for hireling in repertoire().hirelings.iter().filter(|hireling| !used(hireling.scene.id)) {
        let miss = (might(&[hero, hireling.star.as_deref()?]) - PARTY_MIGHT).abs();
        free.insert(free.partition_point(|other| other.0 <= miss), (miss, hireling));
    }
    shuffled(free.iter().take(3).map(|free| free.1), seed, |hireling| hireling.scene.id).first().copied()
}

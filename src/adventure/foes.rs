//! The monsters that a scene names, and the fights that they make.

use std::fmt;
use std::ops::RangeInclusive;
use std::sync::Arc;

use super::scene::cues_in;
use super::{Cue, Meaning, Passage, Scene};
use crate::Id;
use crate::dice::Formula;
use crate::game::Game;
use crate::game::encounter::{Encounter, MOST_MONSTERS};
use crate::game::narration::{Amount, Band, Gift, Onset};
use crate::map::Map;
use crate::rules::creature::Creature;
use crate::rules::limits;
use crate::rules::refusal::Refusal;
use crate::rules::side::Side;

/// What the three numbers of "2/3/4 Goblins" are for.
pub const PARTY_SIZES: RangeInclusive<usize> = 4..=6;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Foes {
    pub groups: Vec<FoeGroup>,
    /// They wait for a tap, and then join the fight before them.
    pub are_reinforcements: bool,
    /// The side that loses its first turn, unless the AAID says otherwise.
    pub surprised: Option<Side>,
    /// A saved encounter's name and map.
    pub name: Option<String>,
    pub map: Option<Map>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FoeGroup {
    pub monster: Arc<Creature>,
    pub count: Headcount,
    pub secret: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Headcount {
    Flat(u32),
    Rolled(Formula),
    /// For each of [`PARTY_SIZES`]. Any other party gets the nearest.
    BySize([u32; 3]),
    PerCharacter(u32),
}

impl Headcount {
    /// Dice count as their mean, rounded up.
    pub fn for_party(self, size: usize) -> u32 {
        match self {
            Self::Flat(count) => count,
            Self::Rolled(dice) => (dice.min().max(0) as u32 + dice.max().max(0) as u32).div_ceil(2),
            Self::BySize(counts) => counts[size.clamp(*PARTY_SIZES.start(), *PARTY_SIZES.end()) - PARTY_SIZES.start()],
            Self::PerCharacter(count) => count.saturating_mul(size.max(1) as u32),
        }
    }

    fn most(self) -> u32 {
        match self {
            Self::Rolled(dice) => dice.max().max(0) as u32,
            Self::BySize(counts) => counts.into_iter().fold(0, u32::max),
            _ => self.for_party(*PARTY_SIZES.end()),
        }
    }
}

/// As it is written in brackets.
impl fmt::Display for FoeGroup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (name, secret) = (self.monster.called(), if self.secret { "secret " } else { "" });
        match self.count {
            Headcount::Flat(count) => write!(f, "{count} × {secret}{name}"),
            Headcount::Rolled(dice) => write!(f, "{dice} × {secret}{name}"),
            Headcount::BySize([four, five, six]) => write!(f, "{four}/{five}/{six} × {secret}{name}"),
            Headcount::PerCharacter(count) => write!(f, "{count} × {secret}{name} per character"),
        }
    }
}

impl FoeGroup {
    /// With the count that this party gets, unless that is none.
    pub fn for_party(&self, size: usize) -> Option<Self> {
        let count = if let Headcount::Rolled(_) = self.count {
            self.count
        } else {
            Headcount::Flat(self.count.for_party(size))
        };
        (count != Headcount::Flat(0)).then(|| Self { count, ..self.clone() })
    }
}

impl Foes {
    pub(super) fn validate(&self) -> Result<(), Refusal> {
        let most = self.groups.iter().fold(0_u32, |sum, group| sum.saturating_add(group.count.most()));
        limits::within("The number of monsters", most, 1, MOST_MONSTERS as i32)
    }
}

/// One pair of brackets of foes, with what its scene adds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Battle {
    pub mark: Id,
    pub name: String,
    pub foes: Arc<Foes>,
    pub map: Option<Map>,
    pub treasure: Vec<Arc<Cue>>,
}

impl Battle {
    pub fn onset(&self, party_size: usize) -> Onset {
        let band = |group: &FoeGroup| {
            let FoeGroup { monster, count, secret } = group.for_party(party_size)?;
            let count = match count {
                Headcount::Rolled(dice) => Amount::Rolled(dice.to_string()),
                count => Amount::Flat(count.for_party(party_size)),
            };
            Some(Band { monster, count, secret })
        };
        Onset {
            mark: self.mark,
            name: self.name.clone(),
            bands: self.foes.groups.iter().filter_map(band).collect(),
            are_reinforcements: self.foes.are_reinforcements,
            map: self.map.clone(),
            treasure: self.treasure.iter().map(|cue| (cue.mark, cue.meaning.gifts().to_vec())).collect(),
        }
    }

    /// For forecasts and paper, with nobody secret.
    pub fn encounter(&self, party_size: usize) -> Encounter {
        let mut encounter = Encounter { name: self.name.clone(), map: self.map.clone(), ..Encounter::default() };
        self.add_to(&mut encounter, party_size);
        encounter
    }

    pub(super) fn add_to(&self, encounter: &mut Encounter, party_size: usize) {
        for group in self.foes.groups.iter().filter(|group| group.count.for_party(party_size) > 0) {
            encounter.add(&group.monster, group.count.for_party(party_size));
        }
    }
}

impl Scene {
    /// Whether it has been ticked off, or all of its fights are over.
    pub fn is_done(&self, adventure: Id, game: &Game) -> bool {
        let Some(progress) = game.adventuring.of(adventure) else { return false };
        let is_a_fight = |cue: &&Arc<Cue>| matches!(&cue.meaning, Meaning::Foes(foes) if !foes.are_reinforcements);
        let fought = Vec::from_iter(self.cues().into_iter().filter(is_a_fight).map(|cue| progress.count(cue.mark) > 0));
        let is_under_way = game.has_open_fight()
            && game.fight_scene().is_some_and(|place| (place.adventure, place.scene) == (adventure, self.id));
        progress.count(self.id) > 0 || !(fought.is_empty() || fought.contains(&false) || is_under_way)
    }

    /// For paper: each fight that has a map, with its reinforcements, and then each map that has no fight.
    pub fn map_plans(&self, party_size: usize) -> Vec<Encounter> {
        let mut plans: Vec<Encounter> = Vec::new();
        for battle in self.battles() {
            match plans.last_mut().filter(|_| battle.foes.are_reinforcements) {
                Some(fight) => battle.add_to(fight, party_size),
                None => plans.push(battle.encounter(party_size)),
            }
        }
        plans.retain(|plan| plan.map.is_some());
        for passage in &self.passages {
            if let Passage::Map(map) = passage
                && plans.iter().all(|plan| plan.map.as_ref() != Some(map))
            {
                plans.push(Encounter { name: self.title.clone(), map: Some(map.clone()), ..Encounter::default() });
            }
        }
        plans
    }

    /// Its fights and their reinforcements, in order.
    ///
    /// A fight is on the scene's only map. With several, it is on the one before it, or the one after it if the
    /// scene puts its fights first. Gold and items that hang on no check are the treasure of the fight before them.
    pub fn battles(&self) -> Vec<Battle> {
        let (mut battles, mut treasure) = (Vec::<Battle>::new(), Vec::new());
        let (mut maps, mut maps_before) = (Vec::new(), Vec::new());
        for passage in &self.passages {
            if let Passage::Map(map) = passage {
                maps.push(map);
            }
            for phrase in passage.phrases() {
                let mut is_at_stake = matches!(passage, Passage::Table(_));
                for cue in cues_in(phrase) {
                    match &cue.meaning {
                        Meaning::Check(..) => is_at_stake = true,
                        Meaning::Foes(foes) => {
                            let name = foes.name.clone().unwrap_or_else(|| self.title.clone());
                            battles.push(Battle {
                                mark: cue.mark,
                                name,
                                foes: foes.clone(),
                                map: None,
                                treasure: Vec::new(),
                            });
                            maps_before.push(maps.len());
                        }
                        Meaning::Gifts(gifts) if !is_at_stake && gifts.iter().all(Gift::is_treasure) => {
                            treasure.push(cue.clone())
                        }
                        _ => {}
                    }
                    if let Some(fight) = battles.iter_mut().rfind(|battle| !battle.foes.are_reinforcements) {
                        fight.treasure.append(&mut treasure);
                    }
                }
            }
        }
        let maps_lead = maps_before.first().is_some_and(|&before| before > 0);
        for (battle, before) in battles.iter_mut().zip(maps_before) {
            let drawn = maps.get(before - usize::from(maps_lead)).or(maps.last());
            battle.map = drawn.map(|&map| map.clone()).or_else(|| battle.foes.map.clone());
        }
        battles
    }
}

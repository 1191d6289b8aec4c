//! A monster's EXP: how many new characters it is an even match for, times [`EVEN_MATCH`].

use std::sync::Arc;

use super::{Forecast, newcomers};
use crate::dice::Fair;
use crate::map::{Atlas, Map, Square, Terrain};
use crate::rules::bestiary::EVEN_MATCH;
use crate::rules::creature::Creature;
use crate::rules::house::HouseRules;

/// Characters against monsters, from the party's worst odds to its best.
#[rustfmt::skip]
const LADDER: [(u8, u8); 23] = [
    (2, 48), (3, 36), (4, 32), (4, 24), (4, 16), (4, 12), (4, 8), (4, 6), (4, 5), (4, 4), (4, 3), (5, 3),
    (4, 2), (5, 2), (3, 1), (4, 1), (6, 1), (8, 1), (12, 1), (16, 1), (24, 1), (32, 1), (48, 1),
];

/// On each rung that is tried, each with a freshly rolled party.
const FIGHTS: u32 = 400;
/// Stalemates are slow to play, so a rung that begins with this many, and no death, is taken to hold nothing else.
const ENOUGH_STALEMATES: u32 = 20;

/// An open field of 100 ft by 70, with the sides in two lines 30 ft apart.
fn proving_ground() -> Map {
    let mut map = Map::filled(20, 14, Terrain::Floor).expect("that is well within the limit");
    for row in 4..10 {
        map.set(Square::new(6, row), Terrain::PartyStart);
        map.set(Square::new(12, row), Terrain::FoesStart);
    }
    map
}

/// A binary search for the two rungs between which the party starts to win half its fights.
pub struct Appraisal {
    monster: [(Creature, u32); 1],
    ground: Arc<Atlas>,
    dice: Fair,
    /// Rungs, each with the fights won on it. The ends are taken on trust until they are replaced.
    below: (usize, u32),
    above: (usize, u32),
    fights: u32,
    won: u32,
    /// Those of the wins that were only walked away from.
    stalemates: u32,
}

impl Appraisal {
    pub fn new(monster: Creature) -> Self {
        let (below, above) = ((0, 0), (LADDER.len() - 1, FIGHTS));
        let ground = Arc::new(Atlas::of(&proving_ground()));
        Self { monster: [(monster, 1)], ground, dice: Fair::seeded(4), below, above, fights: 0, won: 0, stalemates: 0 }
    }

    /// Plays one fight, and gives the EXP after the last.
    pub fn work(&mut self) -> Option<u32> {
        if self.below.0 + 1 == self.above.0 {
            return Some(self.worth());
        }
        let rung = self.below.0.midpoint(self.above.0);
        let (characters, monsters) = LADDER[rung];
        self.monster[0].1 = monsters.into();
        let party = newcomers(characters.into(), HouseRules::default(), &mut self.dice);
        if let Ok(forecast) = Forecast::against(&party, &self.monster).and_then(|it| it.in_atlas(&self.ground, None)) {
            let tally = forecast.with_dice(self.dice.split()).run(1);
            // A monster that cannot be beaten is no threat for that alone: the party can walk away from it.
            let walked_away = tally.stalemates.saturating_sub(tally.funerals);
            self.won += tally.won + walked_away;
            self.stalemates += walked_away;
        }
        self.fights += 1;
        if (self.fights, self.stalemates) == (ENOUGH_STALEMATES, ENOUGH_STALEMATES) {
            (self.fights, self.won) = (FIGHTS, FIGHTS);
        }
        if self.fights == FIGHTS {
            *if self.won * 2 < FIGHTS { &mut self.below } else { &mut self.above } = (rung, self.won);
            (self.fights, self.won, self.stalemates) = (0, 0, 0);
        }
        None
    }

    fn worth(&self) -> u32 {
        let at = |rung: usize| EVEN_MATCH * u32::from(LADDER[rung].0) / u32::from(LADDER[rung].1);
        let (low, high) = (at(self.below.0), at(self.above.0));
        let exact = low + (high - low) * (FIGHTS / 2 - self.below.1) / (self.above.1 - self.below.1);
        let step = match exact {
            ..100 => 5,
            100..500 => 10,
            _ => 50,
        };
        (exact + step / 2) / step * step
    }
}

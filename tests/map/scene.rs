//! Setting a fight on a map exactly, and making maps at random.

use d4::Id;
use d4::game::board::OnMap;
use d4::game::fight::Side;
use d4::game::{Game, Tabletop};
use d4::map::{Map, Square};
use d4::rules::creature::Creature;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::arena::Arena;

pub fn at(name: &str) -> Square {
    name.parse().unwrap()
}

pub fn field(width: usize, height: usize) -> String {
    vec![".".repeat(width); height].join("\n")
}

/// A started fight. Rows of the map are parted by spaces or line breaks.
pub fn scene(map: &str, cast: Vec<(Creature, &str)>) -> Arena {
    let mut arena = Arena::new(cast.iter().map(|(who, _)| who.clone()).collect());
    arena.run(OnMap::LayOut { map: map.replace(' ', "\n").parse().unwrap(), feet_apart: None }, &[]);
    let mut game = arena.game().clone();
    for (who, square) in cast {
        game.combatant_mut(who.id).unwrap().square = Some(at(square));
    }
    Arena(Tabletop::new(game))
}

impl Arena {
    pub fn square(&self, who: Id) -> String {
        self.game().square_of(who).unwrap().to_string()
    }
}

pub fn squares_of(game: &Game, side: Side) -> Vec<Square> {
    game.occupants().filter(|(seat, _)| seat.side == side).map(|(_, square)| square).collect()
}

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(4), failure_persistence: None, ..ProptestConfig::default() }
}

/// The rows of a map up to 10 by 8, about a fifth of it solid.
pub fn rows() -> impl Strategy<Value = Vec<Vec<char>>> {
    let square = prop::sample::select(".............###+/oo~:".chars().collect::<Vec<_>>());
    (4..=10_usize, 4..=8_usize).prop_flat_map(move |(width, height)| {
        prop::collection::vec(prop::collection::vec(square.clone(), width), height)
    })
}

pub fn text_of(rows: &[Vec<char>]) -> String {
    rows.iter().map(String::from_iter).collect::<Vec<_>>().join("\n")
}

pub fn map_of(rows: &[Vec<char>]) -> Map {
    text_of(rows).parse().unwrap()
}

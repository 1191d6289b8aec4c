//! Our own maps, generated ones, and painting.

use std::collections::HashMap;

use d4::map::{Landscape, Map, Square, StockMap, Terrain};
use d4::rules::bestiary;
use proptest::prelude::*;
use strum::IntoEnumIterator;

/// Floods the text alone, cutting no corner of a wall or a shut door, and gives how many open squares stay dry.
fn squares_cut_off(map: &Map) -> usize {
    let text = map.to_string();
    let rows = text.lines().zip(0..).flat_map(|(line, y)| line.chars().zip(0..).map(move |(it, x)| ((x, y), it)));
    let ground: HashMap<(i32, i32), char> = rows.collect();
    let mut dry = ground.clone();
    dry.retain(|_, it| !"#o".contains(*it));
    let mut wet = vec![*ground.iter().filter(|it| *it.1 == 'P').min().unwrap().0];
    while let Some((x, y)) = wet.pop() {
        if dry.remove(&(x, y)).is_some() {
            let is_clear = |at| ground.get(&at).is_some_and(|it| !"#+".contains(*it));
            let around = (x - 1..=x + 1).flat_map(|to_x| (y - 1..=y + 1).map(move |to_y| (to_x, to_y)));
            wet.extend(around.filter(|&(a, b)| a == x || b == y || is_clear((a, y)) && is_clear((x, b))));
        }
    }
    dry.len()
}

#[test]
fn every_stock_map_is_joined_up_and_starts_both_sides_in_the_light() {
    assert!(StockMap::iter().count() >= 8);
    for stock in StockMap::iter() {
        let map = stock.map();
        assert_eq!(squares_cut_off(&map), 0, "{stock}");
        for start in [Terrain::PartyStart, Terrain::FoesStart] {
            assert_eq!(map.squares_of(start).filter(|&square| !map.is_dark(square)).count(), 3, "{stock}");
        }
    }
}

#[test]
fn every_monster_of_the_bestiary_has_one_home() {
    let mut residents: Vec<&str> = StockMap::iter().flat_map(StockMap::residents).copied().collect();
    let mut monsters: Vec<String> = bestiary::all().iter().map(|who| who.kind().into()).collect();
    residents.sort_unstable();
    monsters.sort();
    assert_eq!(residents, monsters);
}

#[test]
fn a_fight_is_laid_out_where_most_foes_are_at_home() {
    for seed in 0..20 {
        assert_eq!(Map::fitting(&["Skeleton", "Goose", "Morning Zombie"], 7, seed), StockMap::Crypt.map());
    }
}

#[test]
fn five_hundred_combatants_get_five_open_squares_each() {
    let map = Map::fitting(&["Skeleton"; 496], 500, 1);
    assert!(map.to_string().matches(['.', '~']).count() >= 2_500);
}

#[test]
fn a_seed_gives_its_own_map_every_time() {
    for landscape in Landscape::iter() {
        assert_eq!(landscape.generate(20, 14, 7), landscape.generate(20, 14, 7));
        assert_ne!(landscape.generate(20, 14, 7), landscape.generate(20, 14, 8));
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 150, rng_seed: proptest::test_runner::RngSeed::Fixed(4), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_generated_map_is_joined_up_and_has_both_starts(width in 0..40_u8, height in 0..40_u8, seed: u64) {
        for landscape in Landscape::iter() {
            let map = landscape.generate(width, height, seed);
            prop_assert_eq!(squares_cut_off(&map), 0, "\n{}", map);
            prop_assert_eq!(map.squares_of(Terrain::FoesStart).count(), 1);
            prop_assert_eq!((map.width(), map.height()), (width.max(10), height.max(10)));
        }
    }
}

#[test]
fn resizing_keeps_the_top_left_and_adds_floor() {
    let map: Map = "#~o\n+.F".parse().unwrap();
    assert_eq!(map.resized(2, 3).unwrap().to_string(), "#~\n+.\n..");
    assert!(map.resized(101, 3).is_err());
}

#[test]
fn rectangles_are_painted_from_any_corner() {
    let mut map = Map::filled(5, 4, Terrain::Floor).unwrap();
    map.paint_outline(Square::new(3, 0), Square::new(0, 2), Terrain::Wall);
    map.paint_block(Square::new(4, 3), Square::new(3, 2), Terrain::Water);
    assert_eq!(map.to_string(), "####.\n#..#.\n###~~\n...~~");
}

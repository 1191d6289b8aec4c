//! An encounter's own map, the sample fight's, and closing in.

use d4::Id;
use d4::dice::Fair;
use d4::game::board::OnMap;
use d4::game::encounter::Encounter;
use d4::game::fight::LineUp;
use d4::game::{Game, Tabletop, Topic};
use d4::map::{Square, StockMap};
use d4::rules::bestiary;

use crate::arena::{ANN, plain};

const DOG_LEG: &str = "\
P#F
.#.
.#.
.#.
.#.
.#.
.#.
...";

fn ambush(map: Option<&str>) -> Encounter {
    Encounter { map: map.map(|text| text.parse().unwrap()), ..bestiary::named("Skeleton").unwrap().alone() }
}

fn run(table: &mut Tabletop, command: impl Topic) {
    table.run(&command, &mut Fair::seeded(table.log().entries.len() as u64)).unwrap();
}

fn bring_on(table: &mut Tabletop, encounter: Encounter) {
    run(table, LineUp::Encounter { encounter, party: vec![ANN], surprised: None });
}

/// Ann has 25 ft of movement, and goes first.
fn begun(encounter: Encounter) -> Tabletop {
    let mut game = Game::new(Id(9), "");
    game.creatures.push(plain(ANN).into());
    let mut table = Tabletop::new(game);
    bring_on(&mut table, encounter);
    table
}

fn square(name: &str) -> Square {
    name.parse().unwrap()
}

#[test]
fn an_encounter_starts_on_its_map_with_each_side_on_its_marks() {
    let table = begun(ambush(Some(DOG_LEG)));
    assert_eq!(table.game().square_of(ANN), Some(square("A1")));
    assert!(table.game().occupant(square("C1")).is_some());
}

#[test]
fn reinforcements_neither_bring_a_map_nor_change_one() {
    for first in [None, Some(DOG_LEG)] {
        let mut table = begun(ambush(first));
        bring_on(&mut table, ambush(Some("P....F")));
        assert_eq!(table.game().board().map(|board| board.map.to_string()).as_deref(), first);
    }
}

#[test]
fn skeletons_are_met_in_the_crypt() {
    assert_eq!(ambush(None).fitting_map(4, 1), StockMap::Crypt.map());
    assert_eq!(begun(ambush(None)).game().fitting_map(1), StockMap::Crypt.map());
}

#[test]
fn the_sample_fight_starts_in_the_tavern_fifteen_feet_apart() {
    let mut table = Tabletop::new(Game::new(Id(1), ""));
    run(&mut table, LineUp::Sample);
    assert_eq!(table.game().board().unwrap().map, StockMap::Tavern.map());
    assert_eq!((table.game().feet_apart(), table.game().occupants().count()), (Some(15), 9));
}

#[test]
fn closing_in_goes_round_a_wall_even_when_that_leads_away() {
    let mut table = begun(ambush(Some(DOG_LEG)));
    assert_eq!(table.game().closest_to(ANN, square("C1")), Some(square("A6")));
    run(&mut table, OnMap::Walk(ANN, square("A6")));
    assert_eq!(table.game().closest_to(ANN, square("C1")), None);
}

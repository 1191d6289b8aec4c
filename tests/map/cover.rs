//! Covered rooms, and the map as the players see it.

use d4::game::board::{BoardView, OnMap};
use d4::game::fight::LineUp;
use d4::rules::status::Condition;

use crate::arena::{ANN, Arena, CAT, DOG, beast, plain};
use crate::scene::{at, scene};

/// Ann is outside a covered room that holds Cat and Dog.
fn outside(map: &str) -> Arena {
    let mut arena = scene(map, vec![(plain(ANN), "A2"), (beast(CAT, &["Torch"]), "E2"), (beast(DOG, &[]), "E1")]);
    arena.run(LineUp::SetSecret(DOG, true), &[]);
    arena.run(OnMap::CoverRoom(at("E2"), true), &[]);
    arena
}

fn view(arena: &Arena) -> BoardView {
    BoardView::of(arena.game()).unwrap()
}

#[test]
fn the_players_learn_nothing_of_a_covered_room() {
    let seen = view(&outside("..#~.+o ..+.F#. ..#:.#."));
    assert_eq!(seen.map.to_string(), "..###+o\n..+###.\n..####.");
    assert_eq!(seen.tokens, [(ANN, at("A2"))]);
    assert_eq!(seen, view(&outside("..#o.+o ..+..#. ..#~~#.")));
}

#[test]
fn opening_the_door_beside_it_uncovers_a_room_and_all_but_its_secrets() {
    let mut arena = outside("..#... ..+... ..#...");
    assert!(arena.game().is_secret(CAT));
    arena.run(OnMap::Walk(ANN, at("B2")), &[]);
    arena.run(OnMap::ToggleDoor(at("C2")), &[]);
    assert!(view(&arena).unknown.is_empty());
    assert_eq!(view(&arena).tokens, [(ANN, at("B2")), (CAT, at("E2"))]);
}

#[test]
fn stepping_under_a_cover_lifts_what_is_in_sight() {
    let mut arena = outside("..#...#. ../...#. ..#.....");
    arena.run(OnMap::Walk(ANN, at("D2")), &[]);
    let covered = &arena.game().board().unwrap().covered;
    assert_eq!(["E2", "H1"].map(|name| covered.contains(at(name))), [false, true]);
}

#[test]
fn a_foe_who_is_revealed_under_a_cover_stays_revealed() {
    let mut arena = outside("..#... ..+... ..#...");
    arena.run(LineUp::SetSecret(DOG, false), &[]);
    arena.run(OnMap::Walk(ANN, at("B2")), &[]);
    assert!(!arena.game().is_secret(DOG));
}

#[test]
fn a_hidden_foe_has_no_token_and_its_torch_does_not_give_it_away() {
    let mut arena = scene(".:::::", vec![(plain(ANN), "A1"), (beast(CAT, &["Torch"]), "F1")]);
    arena.afflict(CAT, Condition::Hidden.status());
    assert_eq!((view(&arena).tokens, view(&arena).gloom.squares().count()), (vec![(ANN, at("A1"))], 5));
}

#[test]
fn no_change_to_the_map_gives_away_a_covered_foe() {
    let narrow = || "..\n..\n..".parse().unwrap();
    let changes = [
        OnMap::SetApart(5),
        OnMap::PutAway,
        OnMap::Repaint(narrow()),
        OnMap::LayOut { map: narrow(), feet_apart: None },
    ];
    for change in changes {
        let mut arena = outside("..#... ..+... ..#...");
        arena.run(change.clone(), &[]);
        assert!(arena.game().is_secret(CAT), "{change:?}");
    }
}

#[test]
fn a_room_that_was_repainted_is_uncovered_from_its_open_door() {
    let mut arena = outside("..#... ../... ..#...");
    arena.run(OnMap::Paint(vec![at("F3")], d4::map::Terrain::Water), &[]);
    assert!(arena.game().is_secret(CAT));
    arena.run(OnMap::Walk(ANN, at("B2")), &[]);
    assert!(!arena.game().is_secret(CAT));
}

//! Laying a fight out, and changing the map under it.

use std::collections::HashSet;

use d4::dice::Fair;
use d4::game::board::OnMap;
use d4::game::fight::Side;
use d4::map::{StockMap, Terrain};
use strum::IntoEnumIterator;

use crate::arena::{ANN, CAT, beast, four, goblins, plain};
use crate::scene::{at, field, scene, squares_of};

fn lay_out(map: &str, feet_apart: Option<u32>) -> OnMap {
    OnMap::LayOut { map: map.replace(' ', "\n").parse().unwrap(), feet_apart }
}

#[test]
fn each_side_starts_on_its_marks_and_newcomers_gather_round_them() {
    let mut arena = four();
    arena.run(lay_out("P......F P......F", None), &[]);
    arena.0.run(&goblins(2, 1), &mut Fair::seeded(1)).unwrap();
    assert_eq!(squares_of(arena.game(), Side::Party), ["A1", "A2"].map(at));
    assert_eq!(
        HashSet::from_iter(squares_of(arena.game(), Side::Foes)),
        HashSet::from(["H1", "H2", "G1", "G2"].map(at))
    );
}

#[test]
fn the_sides_start_as_far_apart_as_asked_or_as_the_map_allows() {
    let mut arena = four();
    arena.run(lay_out(&field(24, 8), None), &[]);
    assert_eq!(arena.game().feet_apart(), Some(30));
    for feet in [5, 10, 45, 100] {
        arena.run(OnMap::SetApart(feet), &[]);
        assert_eq!(arena.game().feet_apart(), Some(feet));
    }
    arena.run(lay_out("PP........", Some(200)), &[]);
    assert_eq!(arena.game().feet_apart(), Some(35));
}

#[test]
fn every_stock_map_can_start_a_fight_at_20_ft() {
    for stock in StockMap::iter() {
        let mut arena = four();
        arena.run(OnMap::LayOut { map: stock.map(), feet_apart: Some(20) }, &[]);
        assert_eq!(arena.game().feet_apart(), Some(20), "{stock}");
    }
}

#[test]
fn nobody_starts_in_a_sealed_cupboard_and_a_map_with_no_room_is_refused() {
    let mut arena = four();
    arena.run(lay_out(".#......", None), &[]);
    assert_eq!(arena.game().occupant(at("A1")), None);
    assert_eq!(arena.refused(lay_out("..o#.", None)), "The map has too little floor for everyone.");
}

#[test]
fn whoever_is_walled_in_or_cut_off_steps_aside() {
    let mut arena = scene(&field(8, 1), vec![(plain(ANN), "A1"), (beast(CAT, &[]), "H1")]);
    arena.run(OnMap::Paint(vec![at("A1"), at("B1")], Terrain::Wall), &[]);
    arena.run(OnMap::Repaint("##...".parse().unwrap()), &[]);
    assert_eq!([arena.square(ANN), arena.square(CAT)], ["C1", "E1"]);
}

#[test]
fn a_fight_goes_on_as_before_once_its_map_is_put_away() {
    let mut arena = scene(&field(20, 1), vec![(plain(ANN), "A1"), (beast(CAT, &[]), "T1")]);
    arena.run(OnMap::PutAway, &[]);
    arena.attack(ANN, CAT, &[1, 1]);
    assert_eq!((arena.now(), arena.who(CAT).hp, arena.game().square_of(ANN)), ("1 Cat".into(), 11, None));
}

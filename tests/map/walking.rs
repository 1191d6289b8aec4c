//! Moving in a turn.

use std::collections::{BTreeMap, HashSet};

use d4::game::board::OnMap;
use d4::game::fight::Turn;
use d4::map::Square;
use d4::rules::attack::Aim;
use d4::rules::status::{Condition, Effect, Lasts, Status};
use proptest::prelude::*;

use crate::arena::{ANN, Arena, BOB, CAT, DOG, beast, kill, plain};
use crate::scene::{at, field, rows, scene, seeded, text_of};

fn duel(map: &str, ann: &str, cat: &str) -> Arena {
    scene(map, vec![(plain(ANN), ann), (beast(CAT, &[]), cat)])
}

fn under(effect: Effect) -> Status {
    Status { name: effect.to_string().into(), ..Status::new("", Lasts::UntilRemoved, &[effect]) }
}

#[test]
fn the_count_of_diagonals_runs_through_a_turn() {
    let mut arena = duel(&field(9, 9), "A1", "I9");
    let steps = ["B2", "C3", "D4"].map(|to| arena.run(OnMap::Walk(ANN, at(to)), &[]));
    assert_eq!(steps, ["Ann moves 5 ft.", "Ann moves 10 ft.", "Ann moves 5 ft."]);
    assert_eq!(arena.refused(OnMap::Walk(ANN, at("E5"))), "Ann has 5 ft left, and E5 takes 10.");
    arena.pass(2);
    assert_eq!(arena.game().feet_left(ANN), 25);
}

#[test]
fn waiting_does_not_bring_fresh_movement() {
    let mut arena = duel(&field(9, 9), "A1", "I9");
    arena.run(OnMap::Walk(ANN, at("D1")), &[]);
    arena.run(Turn::Wait, &[]);
    assert_eq!(arena.refused(OnMap::Walk(ANN, at("E1"))), "Ann must wait for their turn to move.");
    arena.pass(1);
    assert_eq!((arena.now(), arena.game().feet_left(ANN)), ("1 Ann".into(), 10));
}

#[test]
fn friends_and_the_dead_let_you_by_and_foes_do_not() {
    let cast = vec![(plain(ANN), "A1"), (plain(BOB), "B1"), (beast(CAT, &[]), "D1"), (beast(DOG, &[]), "H1")];
    let mut arena = scene("........", cast);
    assert_eq!(arena.refused(OnMap::Walk(ANN, at("B1"))), "Bob is on B1.");
    assert_eq!(arena.refused(OnMap::Walk(ANN, at("E1"))), "Ann has no way through to E1.");
    arena.run(kill(CAT), &[]);
    assert_eq!(arena.game().destinations(ANN), [(at("C1"), 10), (at("D1"), 15), (at("E1"), 20), (at("F1"), 25)]);
}

#[test]
fn a_door_must_be_opened_and_cannot_be_shut_on_anyone() {
    let mut arena = duel(".+...", "A1", "E1");
    assert_eq!(arena.refused(OnMap::Walk(ANN, at("C1"))), "Ann has no way through to C1.");
    arena.run(OnMap::ToggleDoor(at("B1")), &[]);
    arena.run(OnMap::Walk(ANN, at("B1")), &[]);
    assert_eq!(arena.refused(OnMap::ToggleDoor(at("B1"))), "Someone is in the doorway.");
}

#[test]
fn levitate_clears_low_obstacles_slowness_halves_and_a_web_holds() {
    let mut arena = duel(".o......", "A1", "H1");
    assert_eq!(arena.game().destinations(ANN), []);
    arena.afflict(ANN, under(Effect::Levitating));
    assert_eq!(arena.game().destinations(ANN).last(), Some(&(at("F1"), 25)));
    arena.afflict(ANN, under(Effect::HalfMovement));
    assert_eq!(arena.game().destinations(ANN).last(), Some(&(at("C1"), 10)));
    arena.afflict(ANN, Condition::Webbed.status());
    assert_eq!(arena.refused(OnMap::Walk(ANN, at("B1"))), "Ann is Webbed and cannot move.");
}

#[test]
fn whoever_has_acted_can_move_on_until_someone_else_does_something() {
    let mut arena = duel(&field(9, 3), "A1", "D1");
    arena.run(arena.strike(ANN, CAT, Aim::Damage), &[4, 4]);
    assert_eq!((arena.now(), arena.game().straggler(), arena.game().feet_left(ANN)), ("1 Cat".into(), Some(ANN), 15));
    arena.run(OnMap::Walk(ANN, at("A1")), &[]);
    assert_eq!((arena.now(), arena.game().feet_left(ANN), arena.game().feet_left(CAT)), ("1 Cat".into(), 5, 25));
    arena.run(OnMap::Walk(CAT, at("E1")), &[]);
    assert_eq!(arena.refused(OnMap::Walk(ANN, at("A2"))), "Ann must wait for their turn to move.");
}

#[test]
fn moving_on_after_a_rounds_last_turn_costs_the_next_turn_nothing() {
    let mut arena = duel(&field(9, 3), "A1", "D1");
    arena.pass(1);
    arena.run(arena.strike(CAT, ANN, Aim::Damage), &[4, 4]);
    assert_eq!(arena.refused(OnMap::Walk(CAT, at("F1"))), "Cat has 15 ft left, and F1 takes 20.");
    arena.run(OnMap::Walk(CAT, at("E1")), &[]);
    arena.pass(1);
    assert_eq!((arena.now(), arena.game().feet_left(CAT)), ("2 Cat".into(), 25));
}

type Spot = (i32, i32);

/// Tries every walk, a step at a time, counting feet and diagonals as the rules word it. Gives the fewest feet to each square.
fn brute_force(
    rows: &[Vec<char>],
    [start, friend, foe]: [Spot; 3],
    most_feet: u32,
    floats: bool,
) -> BTreeMap<Square, u32> {
    let ground = |(x, y): Spot| rows.get(y as usize).and_then(|row| row.get(x as usize)).copied().unwrap_or('#');
    let is_solid = |spot| "#+".contains(ground(spot));
    let (mut seen, mut open, mut fewest) = (HashSet::new(), vec![(start, 0, 0)], BTreeMap::new());
    while let Some(((x, y), feet, diagonals)) = open.pop() {
        if feet > most_feet || !seen.insert(((x, y), feet, diagonals % 2)) {
            continue;
        }
        if (x, y) != start && (x, y) != friend {
            let known = fewest.entry(Square::new(x as u8, y as u8)).or_insert(feet);
            *known = feet.min(*known);
        }
        for to in (-1..=1).flat_map(|right| (-1..=1).map(move |down| (x + right, y + down))) {
            if is_solid(to) || to == foe || ground(to) == 'o' && !floats {
                continue;
            }
            if to.0 == x || to.1 == y {
                open.push((to, feet + 5, diagonals));
            } else if !is_solid((x, to.1)) && !is_solid((to.0, y)) {
                open.push((to, feet + if diagonals % 2 == 1 { 10 } else { 5 }, diagonals + 1));
            }
        }
    }
    fewest
}

const SPOTS: [Spot; 3] = [(1, 1), (2, 1), (2, 3)];

fn random_scene(rows: &mut [Vec<char>], stamina: i32, floats: bool) -> Arena {
    SPOTS.iter().for_each(|&(x, y)| rows[y as usize][x as usize] = '.');
    let mut ann = plain(ANN);
    ann.stats.sta = stamina;
    ann.statuses.extend(floats.then(|| under(Effect::Levitating)));
    scene(&text_of(rows), vec![(ann, "B2"), (plain(BOB), "C2"), (beast(CAT, &[]), "C4")])
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn reachable_squares_agree_with_brute_force(mut rows in rows(), stamina in 0..9, floats: bool) {
        let found = random_scene(&mut rows, stamina, floats).game().destinations(ANN);
        prop_assert_eq!(BTreeMap::from_iter(found), brute_force(&rows, SPOTS, stamina as u32 * 5, floats));
    }

    #[test]
    fn no_turn_of_any_number_of_moves_exceeds_five_feet_a_point_of_stamina(
        mut rows in rows(),
        stamina in 0..9,
        picks in prop::collection::vec(0..12_usize, 1..10),
    ) {
        let (mut arena, mut trail) = (random_scene(&mut rows, stamina, false), vec![at("B2")]);
        for pick in picks {
            let Some(&(to, _)) = arena.game().destinations(ANN).get(pick) else { continue };
            trail.extend(arena.game().path_for(ANN, to).unwrap());
            arena.run(OnMap::Walk(ANN, to), &[]);
        }
        let spans = trail.windows(2).map(|step| (step[0].column.abs_diff(step[1].column), step[0].row.abs_diff(step[1].row)));
        prop_assert!(spans.clone().all(|(across, down)| across.max(down) == 1));
        let feet = 5 * (spans.len() + spans.filter(|&span| span == (1, 1)).count() / 2) as u32;
        prop_assert_eq!(feet + arena.game().feet_left(ANN), stamina as u32 * 5);
    }
}

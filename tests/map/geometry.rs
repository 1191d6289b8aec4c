//! The measure, sight and areas.

use d4::map::{Map, Region, Square};
use proptest::prelude::*;

use crate::scene::{at, field, map_of, rows, seeded};

#[test]
fn every_second_diagonal_costs_10_ft() {
    for (across, down, feet) in [(1, 1, 5), (2, 1, 10), (2, 2, 15), (3, 3, 20), (4, 3, 25), (8, 1, 40), (8, 2, 45)] {
        let center = at("J10");
        for (right, lower) in [(across, down), (-across, down), (down, -across), (-down, -across)] {
            assert_eq!(center.feet_to(center.shifted(right, lower).unwrap()), feet);
        }
    }
}

#[test]
fn a_radius_in_the_open_covers_9_37_or_89_squares() {
    let map: Map = field(20, 20).parse().unwrap();
    assert_eq!([5, 15, 25].map(|feet| map.area(at("J10"), feet).count()), [9, 37, 89]);
}

#[test]
fn walls_and_shut_doors_stop_sight_and_nothing_else_does() {
    let sees_past = |between: char| format!(".{between}.").parse::<Map>().unwrap().sees(at("A1"), at("C1"));
    assert_eq!(['#', '+', '/', 'o', '~', ':'].map(sees_past), [false, false, true, true, true, true]);
}

#[test]
fn sight_grazes_one_corner_but_not_two_that_meet() {
    let sees_across = |text: &str| text.parse::<Map>().unwrap().sees(at("A1"), at("B2"));
    assert_eq!([".#\n..", ".#\n#."].map(sees_across), [true, false]);
}

#[test]
fn a_mark_is_as_dark_as_the_floor_around_it() {
    let map: Map = "::F::#..P..\n:::::#.....".parse().unwrap();
    assert_eq!(["C1", "I1", "A1", "G1"].map(|name| map.is_dark(at(name))), [true, false, true, false]);
}

/// Samples the line finely. Every corner that it could pass through is a sample, as 2 × across × down divides the count.
fn sees_by_sampling(rows: &[Vec<char>], from: (i32, i32), to: (i32, i32)) -> bool {
    let is_solid = |x: i32, y: i32| "#+".contains(rows[y as usize][x as usize]) && (x, y) != from && (x, y) != to;
    let (across, down) = (to.0 - from.0, to.1 - from.1);
    let count = 4 * across.abs().max(1) * down.abs().max(1);
    (1..count).all(|step| {
        let (x, y) = (from.0 * count + count / 2 + across * step, from.1 * count + count / 2 + down * step);
        let (column, row) = (x / count, y / count);
        match (x % count, y % count) {
            (0, 0) if across * down > 0 => !(is_solid(column - 1, row) && is_solid(column, row - 1)),
            (0, 0) => !(is_solid(column, row) && is_solid(column - 1, row - 1)),
            (0, _) | (_, 0) => true,
            _ => !is_solid(column, row),
        }
    })
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn sight_is_mutual_and_follows_the_straight_line(rows in rows()) {
        let map = map_of(&rows);
        for (one, other) in map.squares().flat_map(|one| map.squares().map(move |other| (one, other))) {
            let [from, to] = [one, other].map(|square| (square.column.into(), square.row.into()));
            prop_assert_eq!(map.sees(one, other), map.sees(other, one));
            prop_assert_eq!(map.sees(one, other), sees_by_sampling(&rows, from, to), "{} to {}", one, other);
        }
    }
}

#[test]
fn a_region_is_stored_as_its_runs_whatever_order_its_squares_come_in() {
    let squares = ["C1", "A2", "B1", "CV100", "C1", "E1"].map(at);
    let region = Region::from_iter(squares.into_iter().chain([Square::new(100, 0)]));
    assert_eq!(serde_json::to_string(&region).unwrap(), "[1,3,4,5,100,101,9999,10000]");
}

//! The ground itself: hatched rock, doors, furniture, water and gloom.

use d4::map::{Map, Square, Terrain};
use leptos::prelude::*;

use super::paths::{Blot, UNIT, center, stamped};
use crate::kit::serial;

/// One square of cross-hatching: four bundles of strokes, each turned from the last.
const HATCHING: &str = "M1 2l8-1M1 5.5l8-1M1 9l8-1M11 1l1 8M14.5 1l1 8M18 1l1 8\
    M2 11l-1 8M5.5 11l-1 8M9 11l-1 8M11 11l8 1M11 14.5l8 1M11 18l8 1";
const RIPPLES: [&str; 2] = ["m-6-2q2-2.5 4 0t4 0", "m-2 3q2-2.5 4 0t4 0"];

pub fn stroke(class: &'static str, path: String) -> AnyView {
    view! { <path class=class d=path /> }.into_any()
}

/// It goes in an `svg` of the class `map-ink`. `with_starts` shows where each side would start.
pub fn ground(map: &Map, with_starts: bool, with_dark: bool) -> AnyView {
    let patch = |terrain| Blot::new(map, &mut map.squares_of(terrain));
    let stamp = |terrain, drawing: &dyn Fn(Square) -> &'static str| stamped(&mut map.squares_of(terrain), drawing);
    let (walls, furniture) = (patch(Terrain::Wall), patch(Terrain::Obstacle).spine());
    let (rock, water) = (walls.area(), patch(Terrain::Water).spine());
    let has_dark = with_dark && map.squares_of(Terrain::Dark).next().is_some();
    let dark: Vec<Square> = map.squares().filter(|&square| has_dark && map.is_dark(square)).collect();
    let (width, height) = (i32::from(map.width()) * UNIT, i32::from(map.height()) * UNIT);
    let sheet = format!("M0 0H{width}V{height}H0z");
    let columns = (1..map.width()).map(|x| format!("M{} 0V{height}", i32::from(x) * UNIT));
    let rows = (1..map.height()).map(|y| format!("M0 {}H{width}", i32::from(y) * UNIT));
    let start = |terrain, drawing| if with_starts { stamp(terrain, &|_| drawing) } else { String::new() };

    let below = [
        stroke("map-floor", sheet.clone()),
        stroke("map-shore", water.clone()),
        stroke("map-water", water),
        stroke("map-grid", columns.chain(rows).collect()),
        stroke("map-ripples", stamp(Terrain::Water, &|at| RIPPLES[usize::from((at.row + at.column) % 2)])),
        stroke("map-low-edge", furniture.clone()),
        stroke("map-low", furniture),
        stroke("map-grain", stamp(Terrain::Obstacle, &|_| "m-3 1l4-4m-2 6l4-4")),
        stroke("map-start party", start(Terrain::PartyStart, "m-5 0a5 5 0 1010 0a5 5 0 10-10 0")),
        stroke("map-start foes", start(Terrain::FoesStart, "m0-6l6 6-6 6-6-6z")),
        darkness(map, &dark),
        stroke("map-rock", rock.clone()),
    ];
    let door = |terrain, [across, upright]: [&'static str; 2]| {
        stamp(terrain, &|square| if hangs_across(map, square) { across } else { upright })
    };
    let above = [
        stroke("map-border", sheet),
        stroke("map-walls", walls.edge(1)),
        stroke("map-swing", door(Terrain::OpenDoor, ["m9 5q-1-12-13-14", "m5 9q-12-1-14-13"])),
        stroke("map-door", door(Terrain::OpenDoor, ["m-9 5l2-15 4 .5-2 15z", "m5-9l-15 2 .5 4 15-2z"])),
        stroke(
            "map-door",
            door(Terrain::ShutDoor, ["m-9-3.5h18v7h-18zm6 0v7m6 0v-7", "m-3.5-9v18h7v-18zm0 6h7m0 6h-7"]),
        ),
    ];
    // A pattern is not drawn from a hidden map, so each has its own.
    let hatching = format!("hatching-{}", serial());
    let fill = format!("url(#{hatching})");
    view! {
        <pattern id=hatching width=UNIT height=UNIT patternUnits="userSpaceOnUse" patternTransform="rotate(24)">
            {stroke("map-hatching", HATCHING.into())}
        </pattern>
        {Vec::from(below)}
        <path d=rock fill=fill />
        {Vec::from(above)}
    }
    .into_any()
}

/// Stippled as well as shaded, since shade alone hardly shows in the dark theme.
pub fn darkness(map: &Map, squares: &[Square]) -> AnyView {
    let shade = Blot::new(map, &mut squares.iter().copied()).area();
    let dots = stamped(&mut squares.iter().copied(), &|_| "m-5-5h0m10 2h0m-3 8h0m-8-2h0");
    vec![stroke("map-dark", shade), stroke("map-stipple", dots)].into_any()
}

/// Whether a door is in a wall that runs from left to right.
fn hangs_across(map: &Map, door: Square) -> bool {
    let jambs = |right, down| {
        let sides = [door.shifted(right, down), door.shifted(-right, -down)].into_iter().flatten();
        let sides = sides.filter(|&side| map.contains(side)).map(|side| map.at(side));
        sides.filter(|&terrain| terrain == Terrain::Wall || terrain.is_door()).count()
    };
    jambs(1, 0) >= jambs(0, 1)
}

/// The letters above and the numbers to the left of the squares from `first` to `last`.
pub fn margins(first: Square, last: Square) -> AnyView {
    let (left, top) = center(first);
    let label = |x: i32, y: i32, text: String| {
        view! {
            <text x=x y=y>
                {text}
            </text>
        }
    };
    let letters = (first.column..=last.column).map(|column| Square::new(column, 0));
    let letters = letters.map(|square| label(center(square).0, top - 14, square.column_name()));
    let numbers =
        (first.row..=last.row).map(|row| label(left - 17, center(Square::new(0, row)).1 + 2, (row + 1).to_string()));
    view! { <g class="map-margins">{letters.chain(numbers).collect_view()}</g> }.into_any()
}

pub fn last_square(map: &Map) -> Square {
    Square::new(map.width() - 1, map.height() - 1)
}

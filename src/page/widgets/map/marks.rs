//! What is drawn over the ground: marked squares, and a measured line.

use d4::map::{Map, Square};
use leptos::prelude::*;

use super::ink::{darkness, stroke};
use super::paths::{Blot, center, stamped};

/// In a corner, so that it shows beside a token.
const DAGGER: &str = "m-9 9l3-3m-2-2l4 4m-2-2l7-7";

/// Why some squares stand out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mark {
    /// Where someone can go, or aim.
    Reach,
    /// What a spell would catch.
    Blast,
    /// What is dark now. It takes the place of the map's own darkness.
    Gloom,
    /// Where a thrown weapon lies.
    Litter,
    /// Kept from the players, as the AAID sees it.
    Covered,
    /// Kept from the players, as they see it.
    Unknown,
}

/// A line through the centers of some squares, with words at its end.
#[derive(Clone, Default, PartialEq)]
pub struct Trail {
    pub squares: Vec<Square>,
    pub label: String,
    /// It is too long, or something is in its way.
    pub is_barred: bool,
}

pub fn has_gloom(marks: &[(Mark, Vec<Square>)]) -> bool {
    marks.iter().any(|(mark, _)| *mark == Mark::Gloom)
}

pub fn marked(map: &Map, marks: &[(Mark, Vec<Square>)]) -> AnyView {
    let draw = |(mark, squares): &(Mark, Vec<Square>)| {
        let class = match mark {
            Mark::Reach => "map-mark reach",
            Mark::Blast => "map-mark blast",
            Mark::Gloom => return darkness(map, squares),
            Mark::Litter => return stroke("map-litter", stamped(&mut squares.iter().copied(), &|_| DAGGER)),
            Mark::Covered => "map-mark covered",
            Mark::Unknown => "map-mark unknown",
        };
        let patch = Blot::new(map, &mut squares.iter().copied());
        view! { <g class=class>{stroke("map-area", patch.area())} {stroke("map-edge", patch.edge(0))}</g> }.into_any()
    };
    marks.iter().filter(|(_, squares)| !squares.is_empty()).map(draw).collect_view().into_any()
}

impl Trail {
    pub(super) fn draw(&self) -> Option<AnyView> {
        let (x, y) = center(*self.squares.last()?);
        let points: Vec<String> =
            self.squares.iter().map(|&square| center(square)).map(|(x, y)| format!("{x} {y}")).collect();
        // Above the finger, where there is room.
        let label_y = if y > 40 { y - 20 } else { y + 26 };
        let drawn = view! {
            <g class=if self.is_barred {
                "map-trail barred"
            } else {
                "map-trail"
            }>
                {stroke("map-line", format!("M{}", points.join("L")))} {stroke("map-end", format!("M{x} {y}h0"))}
                <text x=x y=label_y>
                    {self.label.clone()}
                </text>
            </g>
        };
        Some(drawn.into_any())
    }
}

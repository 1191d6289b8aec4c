//! A map to look at or to print. It is drawn once, and needs no context.

use d4::map::{Map, Square};
use leptos::prelude::*;

use super::ink::{ground, last_square, margins};
use super::marks::{Mark, has_gloom, marked};
use super::paths::{UNIT, center};
use super::token::Token;

/// The room around the squares, for their letters and numbers.
const MARGIN: i32 = 13;

/// It is as wide as its place. With no tokens, it shows where each side starts.
#[component]
pub fn MapPicture(
    map: Map,
    #[prop(optional)] tokens: Vec<Token>,
    #[prop(optional)] marks: Vec<(Mark, Vec<Square>)>,
    /// Without the letters and numbers, for a thumbnail.
    #[prop(optional)]
    bare: bool,
    /// Only the squares between these corners, with no margin and no starts, to be played on.
    #[prop(optional)]
    part: Option<(Square, Square)>,
) -> impl IntoView {
    let (first, last) = part.unwrap_or((Square::default(), last_square(&map)));
    let (before, after) = match (part, bare) {
        (Some(_), _) => (0, 0),
        (None, true) => (2, 2),
        (None, false) => (MARGIN, 3),
    };
    let span = |from: u8, to: u8| (i32::from(from) * UNIT - before, i32::from(to - from + 1) * UNIT + before + after);
    let ((x, width), (y, height)) = (span(first.column, last.column), span(first.row, last.row));
    let who: String = tokens.iter().map(|token| format!(" {}.", token.label())).collect();
    let label = format!("A map, {} by {} squares.{who}", map.width(), map.height());
    let place = |token: &Token| {
        let (x, y) = center(token.at);
        view! {
            <g transform=format!("translate({x} {y})scale(.5)") data-who=token.id.to_string()>
                {token.face()}
            </g>
        }
    };
    let (out, standing): (Vec<_>, Vec<_>) = tokens.iter().partition(|token| token.is_out);
    view! {
        <svg class="map-ink map-picture" viewBox=format!("{x} {y} {width} {height}") role="img" aria-label=label>
            {ground(&map, tokens.is_empty() && part.is_none(), !has_gloom(&marks))}
            {(before == MARGIN).then(|| margins(first, last))}
            {marked(&map, &marks)}
            {out.into_iter().chain(standing).map(place).collect_view()}
        </svg>
    }
}

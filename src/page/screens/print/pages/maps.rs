//! A map at one inch a square, in sheets to trim and tape together, and tokens to cut out.

use d4::map::{Map, Square};
use leptos::prelude::*;

use crate::widgets::{MapPicture, Token, TokenFace};

/// The inches that both A4 and Letter have room for, under a line of text.
const ACROSS: u8 = 7;
const DOWN: u8 = 9;
pub const TOKENS_A_PAGE: usize = ACROSS as usize * DOWN as usize;

/// The first and last square of each sheet, in reading order. They are as even as they can be, so none is a sliver.
pub fn sheets_of(map: &Map) -> Vec<(Square, Square)> {
    let spans = |length: u8, most: u8| {
        let step = length.div_ceil(length.div_ceil(most));
        (0..length).step_by(step.into()).map(move |first| (first, (first + step).min(length) - 1))
    };
    let row = |(top, bottom)| {
        spans(map.width(), ACROSS).map(move |(left, right)| (Square::new(left, top), Square::new(right, bottom)))
    };
    spans(map.height(), DOWN).flat_map(row).collect()
}

#[component]
pub fn MapSheet(map: Map, title: String, part: (Square, Square)) -> impl IntoView {
    let (sheets, (first, last)) = (sheets_of(&map), part);
    let across = sheets.iter().filter(|(corner, _)| corner.row == 0).count();
    let number = sheets.iter().position(|&sheet| sheet == part).unwrap_or(0) + 1;
    let caption =
        format!(" {first} to {last}. Sheet {number} of {}, in rows of {across}. Print at 100%.", sheets.len());
    view! {
        <div class="print-page print-map">
            <p>
                <b>{title}":"</b>
                {caption}
            </p>
            <div style=format!("width:calc({} * var(--inch))", last.column - first.column + 1)>
                <MapPicture map part />
            </div>
        </div>
    }
}

#[component]
pub fn TokenSheet(tokens: Vec<Token>) -> impl IntoView {
    let cut_out = |token: Token| {
        let name = token.name.clone();
        // A token outlasts its wounds.
        let likeness = token.likeness.map(d4::picture::Likeness::rested);
        let blank = Token::new(token.id, &name, token.side, token.at);
        let token = Token { likeness, initials: token.initials, is_on_paper: true, ..blank };
        view! {
            <div>
                <TokenFace token=Some(token) />
                <small>{name}</small>
            </div>
        }
    };
    view! {
        <div class="print-page print-map">
            <p>
                <b>"Tokens:"</b>
                " cut along the dashes. Each covers one square."
            </p>
            <div class="print-tokens">{tokens.into_iter().map(cut_out).collect_view()}</div>
        </div>
    }
}

//! What the printouts are made of. Everything is a line or a letter, since printers drop backgrounds.

use std::sync::Arc;

use d4::rules::creature::Creature;
use d4::rules::item::Stock;
use d4::rules::listing::Listing;

use super::Page;
use crate::ui::kit::*;

/// Nobody would tick more boxes than this, so a larger number gets a line to write on.
const MOST_BOXES: u32 = 100;

pub fn page(class: &'static str) -> El {
    el(".print-page").class(class)
}

/// A page under a heading.
pub fn titled(class: &'static str, title: &str, subtitle: &str) -> El {
    let words = el("").with([el("h2").text(title), el("p").text(subtitle)]);
    page(class).child(el(".print-masthead").with([triangle("4"), words]))
}

pub fn part(title: &str) -> El {
    el(".print-part").child(el("h3").text(title))
}

/// A bold lead, and the rest of the paragraph.
pub fn entry(lead: &str, text: &str) -> El {
    el("p").with([el("b").text(lead), [" ", text].concat().into()])
}

/// A paragraph for each line that has words, so that a run of empty ones cannot make a blank page.
pub fn prose(text: &str) -> El {
    el(".print-prose").with(text.lines().filter(|line| !line.trim().is_empty()).map(|line| el("p").text(line)))
}

fn drawing(name: &'static str, path: String) -> El {
    el(name).child(el("path").attr("d", path))
}

/// A d4 that shows this number.
pub fn triangle(number: &str) -> El {
    let number = el("text").attr("x", "22").attr("y", "33").text(number);
    drawing("svg.print-d4", "M22 2l20 36H2z".into()).attr("viewBox", "0 0 44 40").child(number)
}

/// Ruled lines that fill whatever room is left.
pub fn ruled() -> El {
    el(".print-ruled").child(
        drawing("svg", ["M0 0", &"m0 3h999m-999 0".repeat(40)].concat())
            .attr("viewBox", "0 0 1 125")
            .attr("preserveAspectRatio", "xMinYMin"),
    )
}

/// A line to write on.
pub fn gap(label: &str) -> El {
    el("p.print-gap").text(label)
}

/// Boxes in fives, with those that are spent crossed out.
pub fn boxes(Stock { left, full }: Stock) -> El {
    if full > MOST_BOXES {
        return gap(&format!("{left} of {full}, now"));
    }
    let mut all = el("span.print-boxes");
    for first in (0..full).step_by(5) {
        let (mut path, end) = (String::from("M1 1"), full.min(first + 5));
        for place in first..end {
            path += if place + left < full { "h9v9h-9zl9 9m0-9l-9 9m11-9" } else { "h9v9h-9zm11 0" };
        }
        let frame = ["0 0 11 11", "0 0 22 11", "0 0 33 11", "0 0 44 11", "0 0 55 11"][(end - first - 1) as usize];
        all = all.child(drawing("svg", path).attr("viewBox", frame));
    }
    all
}

pub fn hp_boxes(who: &Creature) -> El {
    boxes(Stock { left: who.hp.max(0) as u32, full: who.max_hp as u32 })
}

pub fn credit() -> El {
    el("p.print-credit").child("The d4 System is by Chris Sansburn. Printed with d4 Table.")
}

/// The whole game in three lines.
pub fn reminder() -> El {
    el(".print-reminder").with([
        entry("Check:", "roll as many d4 as the Difficulty. Your stat or less passes, so low is good."),
        entry("Turn:", "move, and do one thing. To attack, check Com with the target's Combat Dice."),
        entry("Damage:", "armor first, then HP. At 0 HP you fight on. Below 0, roll a new character."),
    ])
}

pub fn cells(tag: &'static str, texts: &[&str]) -> El {
    el("tr").with(texts.iter().map(|text| el(tag).text(text)))
}

/// A table of the rulebook. `numbered` adds the roll that gives each row.
pub fn listing(listing: &Listing, numbered: bool) -> El {
    let dice = listing.dice.filter(|_| numbered);
    let mut table = el("table").child(cells("th", listing.heads));
    for (cells, total) in listing.rows.iter().zip(dice.map_or(0, |dice| dice.min())..) {
        let mut row = el("tr");
        for (place, cell) in cells.iter().enumerate() {
            let number = (place == 0 && dice.is_some()).then(|| format!("{total}. "));
            row = row.child(el("td").child(number.unwrap_or_default() + cell));
        }
        table = table.child(row);
    }
    part(&dice.map_or(listing.name.into(), |dice| format!("{} ({dice})", listing.name))).child(table)
}

/// Cards between cut lines, `across` to a row.
pub fn cut_out(class: &'static str, across: usize, cards: Vec<El>) -> El {
    let (mut page, mut cards) = (page("print-cards").class(class), cards.into_iter());
    while cards.len() > 0 {
        page = page.child(el(".print-strip").with(cards.by_ref().take(across)));
    }
    page
}

/// How creatures go on cards.
pub struct Deck {
    pub class: &'static str,
    pub to_a_page: usize,
    pub fits: fn(&Creature) -> bool,
    pub draw: fn(&Creature) -> El,
}

impl Deck {
    /// Cards first. Whoever is too much for a card gets a page, so that no word is lost.
    pub fn deal(&'static self, creatures: Vec<Arc<Creature>>) -> Vec<Page> {
        let (mut small, mut whole) = (Vec::new(), Vec::<Page>::new());
        for who in creatures {
            if self.to_a_page > 1 && (self.fits)(&who) {
                small.push(who);
            } else {
                whole.push(Box::new(move || (self.draw)(&who).class("print-page")));
            }
        }
        let mut pages = Vec::<Page>::new();
        for hand in small.chunks(self.to_a_page).map(<[_]>::to_vec) {
            pages.push(Box::new(move || cut_out(self.class, 2, hand.iter().map(|who| (self.draw)(who)).collect())));
        }
        pages.append(&mut whole);
        pages
    }
}

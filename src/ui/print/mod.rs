//! Printouts. Every screen that has one prints it in its own place, and `#/print` offers them all.

mod aaid;
mod adventure;
mod cards;
mod desk;
mod line_up;
mod parts;
mod picks;
mod pregens;
mod sheet;

use d4::game::collection::Homemade;
pub use desk::view;
use leptos::prelude::{Mountable, Render, window};

use super::kit::*;
use super::{app, route};
use crate::browser::page;

/// Begins on a fresh sheet of paper, and runs on to more if it must. It is drawn only when it is previewed or printed.
type Page = Box<dyn Fn() -> El>;

fn one(page: impl Fn() -> El + 'static) -> Vec<Page> {
    vec![Box::new(page)]
}

/// What the browser prints in place of the screen. It is empty except while printing, so taps never pay for it.
pub fn paper() -> El {
    el(".print-paper").on_mount(|_| {
        page::listen("beforeprint", |_| lay_out(&for_this_screen()));
        page::listen("afterprint", |_| lay_out(&[]));
    })
}

pub fn print_page() {
    let print = || _ = window().print();
    // A tap made while this code was still downloading gets here before the paper does.
    if page::find(".print-paper").is_some() { print() } else { page::after(0, print) }
}

/// Draws at once: the browser takes its picture before Leptos would get round to it.
fn lay_out(pages: &[Page]) {
    let Some(paper) = page::find(".print-paper") else { return };
    paper.set_text_content(None);
    for page in pages {
        page().build().mount(&paper, None);
    }
}

/// With no pages, the screen itself is printed.
fn for_this_screen() -> Vec<Page> {
    let (world, (screen, rest)) = (app::world(), route::current());
    match (screen.path, rest.parse().ok()) {
        ("print", _) => desk::pages(&rest),
        ("characters", Some(id)) => match world.game.creature(id).cloned() {
            Ok(who) if who.is_character() => sheet::pages(vec![who.into()], false),
            Ok(monster) => cards::monsters(vec![monster.into()]),
            Err(_) => Vec::new(),
        },
        ("characters", None) if rest.is_empty() => line_up::party(picks::living()),
        ("monsters", Some(id)) => match world.collection.get(id) {
            Some(Homemade::Encounter(encounter)) => line_up::planned(encounter.clone()),
            _ => world.collection.monster(id).map_or_else(Vec::new, |monster| cards::monsters(vec![monster.into()])),
        },
        ("monsters" | "spells" | "adventure", None) if rest.is_empty() => desk::pages(screen.path),
        ("fight", _) => line_up::fight(),
        _ => Vec::new(),
    }
}

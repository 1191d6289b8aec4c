//! The players' display: a second window for a TV or a turned laptop. It follows the fight and has no controls.

use d4::game::clock::day_and_time;
use d4::game::fight::Side;
use d4::game::players_view::{PlayersView, Seat};
use d4::game::wording::{Story, Weight};

use crate::browser::page;
use crate::ui::app;
use crate::ui::kit::*;

pub fn open_display() {
    if !page::open_window("#/display", "d4-table-display") {
        notice::problem("The browser blocked the second window. Allow pop-ups for this page and try again.");
    }
}

pub fn view(_: &str) -> El {
    let PlayersView { clock, round, seats, news } = app::table(|table| PlayersView::of(table.game(), table.log()));
    let named = |wanted: fn(&Seat) -> bool| seats.iter().find(|seat| wanted(seat)).map(|seat| &*seat.name);
    let (caption, headline) = match round {
        0 if seats.is_empty() => (day_and_time(clock), "All is quiet. Suspiciously."),
        0 => (day_and_time(clock), "Trouble is brewing"),
        round => (format!("Round {round}"), named(|seat| seat.is_acting).unwrap_or("The AAID is thinking…")),
    };
    let next = named(|seat| seat.is_next).map(|name| el("p.display-next").child("Next: ").child(el("b").text(name)));
    let story = Story::of_news(&news);
    let last_roll = story.lines.iter().rfind(|told| told.dice.is_some() && told.weight == Weight::Working);
    let roll = last_roll.into_iter().chain(story.gist(3));
    let now = el(".display-now").attr("aria-live", "polite").with([
        el("p.billing").child(caption),
        el("h1").text(headline),
        next.into(),
        el("ol.report").label("Last roll").with(roll.map(line)),
    ]);
    let order = el("ol.display-order").label("Turn order").attr("style", format!("--seats:{}", seats.len().max(7)));
    el(".display").with([now, order.with(seats.iter().map(seat))])
}

fn seat(seat: &Seat) -> El {
    el("li")
        .class_if(seat.side == Side::Foes, "foe")
        .class_if(!seat.health.is_standing(), "out")
        .flag("aria-current", seat.is_acting)
        .with([el("b").text(&seat.name), " ".into()])
        .with(seat.statuses.iter().map(|status| tag(&status.to_string())))
        .child(el("span.display-health").text(&seat.health.to_string()))
}

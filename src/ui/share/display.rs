//! The players' display: a second window for a TV or a turned laptop. It follows the fight and has no controls.

use d4::game::audience::Seat;
use d4::game::clock::day_and_time;
use d4::game::fight::Side;

use crate::browser::page;
use crate::ui::app;
use crate::ui::kit::*;

pub fn open_display() {
    if !page::open_window("#/display", "d4-table-display") {
        notice::problem("The browser blocked the second window. Allow pop-ups for this page and try again.");
    }
}

pub fn view(_: &str) -> El {
    let world = app::world();
    let game = &world.game;
    let seats = game.seats_in_view();
    let named = |wanted: fn(&Seat) -> bool| seats.iter().find(|seat| wanted(seat)).map(|seat| &*seat.name);
    let (caption, headline) = match game.round() {
        0 if seats.is_empty() => (day_and_time(game.clock), "All is quiet. Suspiciously."),
        0 => (day_and_time(game.clock), "Trouble is brewing"),
        round => (format!("Round {round}"), named(|seat| seat.is_acting).unwrap_or("The AAID is thinking…")),
    };
    let next = named(|seat| seat.is_next).map(|name| el("p.display-next").child("Next: ").child(el("b").text(name)));
    let roll = app::table(|table| game.roll_in_view(table.log()));
    let now = el(".display-now").attr("aria-live", "polite").with([
        el("p.billing").child(caption),
        el("h1").text(headline),
        next.into(),
        el("ol.report").label("Last roll").with(roll.iter().map(line)),
    ]);
    let order = el("ol.display-order").label("Turn order").attr("style", format!("--seats:{}", seats.len().max(7)));
    el(".display").with([now, order.with(seats.iter().map(seat))])
}

fn seat(seat: &Seat) -> El {
    el("li")
        .class_if(seat.side == Side::Foes, "foe")
        .class_if(!seat.is_standing, "out")
        .flag("aria-current", seat.is_acting)
        .with([el("b").text(&seat.name), " ".into()])
        .with(seat.statuses.iter().map(|status| tag(status)))
        .child(el("span.display-health").text(&seat.health))
}

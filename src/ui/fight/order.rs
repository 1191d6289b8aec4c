//! The turn order.

use d4::game::Game;
use d4::game::fight::{Combatant, LineUp, Side, Stage};
use d4::rules::creature::Creature;
use web_sys::{Element, ScrollIntoViewOptions, ScrollLogicalPosition};

use super::{combatant, send, short_name};
use crate::browser::page;
use crate::ui::kit::*;
use crate::ui::{share, sheet};

/// Tall enough for the controls to stay put while the list scrolls. `fight.css` has the same figure.
const CONTROLS_STICK: &str = "(min-height: 600px)";

state! {
    REORDERING: bool = false;
}

pub fn view(game: &Game) -> El {
    let reordering = REORDERING.get();
    let mut list = el("ol.fight-order").label("Turn order").class_if(reordering, "reordering");
    for (seat, combatant) in game.order().iter().enumerate().take(gradually(game.order().len())) {
        if let Ok(who) = game.creature(combatant.id) {
            let arrows = reordering.then(|| arrows(who, seat, game.order().len()));
            list = list.child(item(game, combatant, who).child(arrows));
        }
    }
    let tools = el(".row even").with([
        button("Several at once", combatant::open_several),
        button("Reorder", move || REORDERING.set(!reordering)).pressed(reordering),
        button("Sort by Vitality", || send(LineUp::Sort)).only_if(reordering),
        button("Players' display", share::open_display),
    ]);
    stack([list, tools])
}

fn item(game: &Game, combatant: &Combatant, who: &Creature) -> El {
    let (id, is_acting) = (who.id, game.is_turn_of(who.id));
    let mut tags = el("span.fight-tags");
    for (word, applies) in [
        ("Secret", combatant.secret),
        ("Surprised", combatant.surprised),
        ("Waiting", combatant.stage == Stage::Waiting),
        (&combatant.exit.map_or(String::new(), |exit| exit.to_string()), combatant.exit.is_some()),
    ] {
        if applies {
            tags = tags.child(tag(word));
        }
    }
    for status in who.statuses.iter().filter(|_| !who.is_dead()) {
        tags = tags.child(tag(&status.labelled()).class("bad"));
    }
    let side = if combatant.side == Side::Party { "Party" } else { "Foe" };
    let figures = if who.is_dead() {
        format!(" {side} · Dead ")
    } else {
        format!(" {side} · {} Combat Dice · {}\u{a0}ft ", who.defence(None, &game.house), who.movement())
    };
    let face = el("button.fight-row").on_tap(move || combatant::open(id)).with([
        el("span.fight-vit").attr("title", "Vitality").child(who.stats.vit.to_string()),
        el("span.fight-name").with([" ".into(), el("b").child(short_name(who.called())), el("small").child(figures)]),
        sheet::bars(who),
        tags,
    ]);
    el("li")
        .key(id.0)
        .class_if(combatant.side == Side::Foes, "foes")
        .class_if(game.standing(combatant).is_none(), "out")
        .flag("aria-current", is_acting)
        .with([face, is_acting.then(|| el("span.fight-now").on_mount(follow)).into()])
}

/// Keeps the acting creature in sight.
fn follow(marker: &Element) {
    if page::matches_media(CONTROLS_STICK) {
        bring_into_sight(marker);
    }
}

pub fn bring_into_sight(part: &Element) {
    let options = ScrollIntoViewOptions::new();
    options.set_block(ScrollLogicalPosition::Nearest);
    part.scroll_into_view_with_scroll_into_view_options(&options);
}

fn arrows(who: &Creature, seat: usize, seats: usize) -> El {
    let id = who.id;
    let arrow = |way: &'static str, to: usize| {
        let allowed = to < seats;
        let step = move || {
            if allowed {
                send(LineUp::Move(id, to))
            }
        };
        icon_button(Icon::BACK, &format!("Move {} {way}", who.called()), step)
            .class(way)
            .flag("aria-disabled", !allowed)
    };
    el(".fight-arrows").with([arrow("up", seat.wrapping_sub(1)), arrow("down", seat + 1)])
}

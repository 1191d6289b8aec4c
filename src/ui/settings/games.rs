//! The games on this device, and the bin.

use std::rc::Rc;

use d4::game::Setup;
use d4::game::clock::day_and_time;
use d4::save::{SavedGame, Session};
use d4::words;

use super::{backup, confirm};
use crate::ui::kit::*;
use crate::ui::{app, saving};

pub fn view() -> El {
    saving::read(|session| {
        let (mut kept, mut bin, mut binned) = (el("ul.games").label("Games"), Vec::new(), 0_u32);
        for (key, saved) in session.games() {
            if saved.deleted {
                bin.push((key, saved));
                binned += 1;
            } else {
                kept = kept.child(playable(key, saved, key == session.key()));
            }
        }
        let bin = fold("deleted games", format!("Deleted games ({binned})").into(), &|| {
            el("ul.games").label("Deleted games").with(bin.iter().map(|(key, saved)| deleted(key, saved)))
        });
        let way_back = session.last_games_change().map(|title| {
            let take_back =
                || _ = saving::change(Session::take_back).map(|title| notice::toast(format!("Undone: {title}")));
            el(".banner").with([el("p").child(format!("Last step: {title}.")), button("Take it back", take_back)])
        });
        let create = action(Icon::PLUS, "New game", || {
            saving::change(Session::create_game);
            notice::toast("A fresh game is open. Give it a name.");
        });
        panel("Your games").with([
            hint("Each has its own party, clock, log and house rules. Homemade things are shared by all."),
            text_field("Name of this game", &session.table().game().name, |name| app::send(Setup::Rename(name))),
            kept,
            way_back.into(),
            row([create]),
            bin.only_if(binned > 0),
        ])
    })
}

/// "4 characters · Day 2, 14:05".
pub fn summary(saved: &SavedGame) -> String {
    let game = &saved.game;
    let fight = if game.fight.is_some() { " · in a fight" } else { "" };
    format!("{} · {}{fight}", words::count(game.party().len() as u32, "character"), day_and_time(game.clock))
}

fn item(key: &str, saved: &SavedGame) -> El {
    let words = el(".game-words").with([el("b").text(saved.game.called()), el("small").child(summary(saved))]);
    el("li.game").key(key_of(key)).child(words)
}

/// Makes a button act on a game. Its name is the verb and the game's name.
fn acting(button: El, verb: &str, key: &str, saved: &SavedGame, act: fn(&mut Session, &str), done: &str) -> El {
    let (key, name) = (key.to_owned(), saved.game.called());
    let (label, done) = (format!("{verb} {name}"), format!("{done} {name}."));
    button.attr("type", "button").attr("title", label.clone()).label(label).on_tap(move || {
        saving::change(|session| act(session, &key));
        notice::toast(done.clone());
    })
}

fn playable(key: &str, saved: &SavedGame, open: bool) -> El {
    let tool = |picture, verb, act, done| {
        acting(el("button.button quiet square").child(icon(picture)), verb, key, saved, act, done)
    };
    // The button stays while its game is open, so the focus does too.
    let switch = el("button.button game-switch").child(if open { "Playing" } else { "Play" }).pressed(open);
    let switch = acting(switch, if open { "Playing" } else { "Play" }, key, saved, play, "Now playing");
    item(key, saved).flag("aria-current", open).child(el(".game-tools").with([
        switch,
        tool(Icon::DOWNLOAD, "Download", backup::save_game, "Downloaded"),
        tool(Icon::COPY, "Duplicate", Session::duplicate_game, "Duplicated"),
        tool(Icon::DELETE, "Delete", Session::delete_game, "Moved to Deleted games:"),
    ]))
}

fn play(session: &mut Session, key: &str) {
    session.switch_to(key);
    session.remember_open_game();
}

/// It opens too, in place of a game in which nothing has happened.
fn restore(session: &mut Session, key: &str) {
    session.restore_game(key);
    if session.table().game().creatures.is_empty() && session.table().log().entries.is_empty() {
        play(session, key);
    }
}

fn deleted(key: &str, saved: &SavedGame) -> El {
    let restore = acting(el("button.button").child("Restore"), "Restore", key, saved, restore, "Restored");
    let (doomed, name) = (key.to_owned(), saved.game.called());
    let question = format!("Delete {name} for good?");
    let destroy = button("Delete for good", move || {
        let (copied, doomed) = (doomed.clone(), doomed.clone());
        let keep_a_copy = move || saving::change(|session| backup::save_game(session, &copied));
        confirm::for_good(
            &question,
            "Delete for good",
            Rc::new(keep_a_copy),
            Rc::new(move |session| session.destroy_game(&doomed)),
        );
    });
    let destroy = destroy.class("quiet").label(format!("Delete for good: {name}"));
    item(key, saved).child(el(".game-tools").with([restore, destroy]))
}

//! Rolls to make again: the history, and favourites, which belong to the homemade collection.

use d4::Id;
use d4::dice::history;
use d4::game::collection::{Collect, Homemade};

use super::expression::{self, IN_BOX};
use super::rolls;
use crate::ui::app;
use crate::ui::kit::*;

/// Older rolls are behind a fold.
const RECENT: usize = 5;

state! {
    CLEARED: String = String::new();
    NAME: String = String::new();
}

pub fn history() -> El {
    let past = rolls::past();
    if past.is_empty() {
        let restore = button("Bring it back", || rolls::set_past(CLEARED.get())).class("quiet").key(1);
        return panel("History").with([
            hint("Your rolls will be listed here. Tap one to make it again."),
            restore.only_if(!CLEARED.get().is_empty()),
        ]);
    }
    let list =
        |from: usize, most: usize| el("ol.items").with(history::recall(&past).skip(from).take(most).map(past_roll));
    let earlier =
        history::recall(&past).nth(RECENT).map(|_| fold("history", "Earlier".into(), &|| list(RECENT, usize::MAX)));
    let clear = || {
        CLEARED.set(rolls::past());
        rolls::set_past(String::new());
    };
    panel("History").with([list(0, RECENT), earlier.into(), button("Clear history", clear).class("quiet").key(1)])
}

fn past_roll((told, text): (&str, &str)) -> El {
    let again = text.to_owned();
    let repeat = el("button.past-roll").with([el("code").text(text), " ".into(), el("b").text(told), icon(Icon::REDO)]);
    el("li.item").child(repeat.attr("title", "Roll it again").on_tap(move || {
        expression::replace(again.clone());
        expression::roll_then(rolls::toast);
    }))
}

fn each_favourite(mut list: El, view: fn(Id, &str, &str) -> El) -> El {
    for kept in &app::world().collection.kept {
        if let Homemade::Roll(text) = &kept.thing {
            list = list.child(view(kept.id, kept.thing.name(), text).key(kept.id.0));
        }
    }
    list
}

pub fn favourites() -> El {
    let key = |_, name: &str, text: &str| {
        let (title, text) = (text.to_owned(), text.to_owned());
        let roll = move || {
            expression::replace(text.clone());
            expression::roll();
        };
        button(name.to_owned(), roll).attr("title", title)
    };
    let open = || {
        NAME.set(IN_BOX.get().read.as_ref().map_or("", |notation| notation.label()).into());
        dialog::open("Favourites", editor);
    };
    each_favourite(el(".row tray-favourites"), key).child(action(Icon::HEART, "Favourites", open).class("quiet").key(1))
}

fn editor() -> El {
    let item = |id, name: &str, text: &str| {
        let words = el(".grow").with([el("b").text(name), hint(text.split('#').next().unwrap_or(text))]);
        el("li.item").with([
            words,
            icon_button(Icon::DELETE, &format!("Delete {name}"), move || app::send(Collect::Discard(id))),
        ])
    };
    let adder = match IN_BOX.get().read.clone() {
        Err(_) => hint("Put a roll in the tray's box, then come back here to name it."),
        Ok(notation) => {
            let name = input("input", &NAME.get(), |name| NAME.set(name)).flag("autofocus", true);
            let bare = notation.with_label("");
            let form = el("form.stack").with([
                labelled(&format!("Name for {bare}"), name),
                el("button.button primary").child("Save favourite"),
            ]);
            form.on("submit", move |event| {
                event.prevent_default();
                let named = bare.clone().with_label(&NAME.get());
                app::send_then(Collect::Add(Homemade::Roll(named.to_string())), |_| dialog::close());
            })
        }
    };
    stack([adder, each_favourite(el("ul.items"), item)])
}

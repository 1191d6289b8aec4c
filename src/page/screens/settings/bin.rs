//! Whatever was deleted or overwritten, and the way to get it back.

use d4::game::bin::{Bin, Binned, Discard, MOST_BINNED};
use d4::{Id, words};
use leptos::prelude::*;

use super::for_good::ForGood;
use super::game_list::{GameList, ListedGame, download_game, use_games};
use crate::app::use_app;
use crate::kit::{Button, EachId, Hint, Look, Panel, Show};

const AT_FIRST: usize = 5;
const PAGE: usize = 15;

#[component]
pub fn BinPanel() -> impl IntoView {
    let (app, games) = (use_app(), use_games(true));
    let has_games = move || !games.read().is_empty();
    let has_things = move || !app.collection().bin.is_empty();
    view! {
        <Panel title="Bin">
            <Show when=move || !has_games() && !has_things()>
                <Hint>"Empty. Whatever you delete or overwrite waits here."</Hint>
            </Show>
            <Show when=has_games>
                <h3>"Deleted games"</h3>
                <GameList label="Deleted games" games tools=|game| view! { <DeletedGameTools game /> }.into_any() />
            </Show>
            <Show when=has_things>
                <BinnedThings />
            </Show>
        </Panel>
    }
}

#[component]
fn DeletedGameTools(game: ListedGame) -> impl IntoView {
    let app = use_app();
    let (key, name) = (StoredValue::new(game.key), game.name);
    let (label, restored) = (format!("Restore {name}"), format!("Restored {name}."));
    let restore = move || {
        app.change_session(|session| session.restore_game(&key.get_value()));
        app.notices.toast(&restored);
    };
    view! {
        <Button label on_press=restore>
            "Restore"
        </Button>
        <ForGood
            question=format!("Delete {name} for good?")
            verb="Delete for good"
            on_download=move || download_game(app, &key.get_value())
            on_confirm=move || app.change_session(|session| session.destroy_game(&key.get_value()))
        >
            "Delete for good"
            <span class="unseen">{format!(" {name}")}</span>
        </ForGood>
    }
}

/// The latest first.
#[component]
fn BinnedThings() -> impl IntoView {
    let (app, most) = (use_app(), RwSignal::new(AT_FIRST));
    let ids = Signal::derive(move || app.collection().bin.iter().rev().take(most.get()).map(|one| one.id).collect());
    let has_more = move || most.get() < app.collection().bin.len();
    let item = move |id: Id| {
        let collection = app.collection();
        let Some(binned) = collection.bin.iter().find(|one| one.id == id) else { return ().into_any() };
        let (name, about) = (binned.thing.name().to_owned(), about(binned));
        let label = format!("Restore {name}");
        view! {
            <li class="item">
                <div class="game-words">
                    <b>{name}</b>
                    " "
                    <small>{about}</small>
                </div>
                <Button label on_press=move || app.send(Bin::Restore(id))>
                    "Restore"
                </Button>
            </li>
        }
        .into_any()
    };
    let small_print = format!(
        "The last {MOST_BINNED} are kept. A character returns to the open game. A copy that is in the way comes here \
         instead."
    );
    view! {
        <h3>"Characters and homemade things"</h3>
        <Hint>{small_print}</Hint>
        <ul class="items" aria-label="Deleted and overwritten">
            <EachId ids item />
        </ul>
        <div class="row">
            <Show when=has_more>
                <Button on_press=move || *most.write() += PAGE>"Show older"</Button>
            </Show>
            <Button look=Look::Quiet on_press=move || app.send(Bin::Empty)>
                "Clear this list"
            </Button>
        </div>
    }
}

/// Enough to tell two copies apart: "Level 2 Dwarf, 9/14 HP · overwritten".
fn about(binned: &Binned) -> String {
    let what = match &binned.thing {
        Discard::Character(who) => format!("{}, {}/{} HP", who.billing(), words::number(who.hp), who.max_hp),
        Discard::HalfMade(_) => "Half-made character".into(),
        Discard::Homemade(kept) => kept.thing.kind().into(),
        Discard::OldCaster(_) => "Old-school caster".into(),
        Discard::SpellLists(_) => "For old-school casters".into(),
    };
    format!("{what} · {}", if binned.overwritten { "overwritten" } else { "deleted" })
}

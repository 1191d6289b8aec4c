//! The games on this device.

use d4::game::Setup;
use d4::save::Session;
use leptos::prelude::*;

use super::game_list::{GameList, ListedGame, download_game, use_games};
use crate::app::use_app;
use crate::kit::{Button, Glyph, Hint, IconButton, Panel, TextField};

#[component]
pub fn GamesPanel() -> impl IntoView {
    let app = use_app();
    let create = move || {
        app.change_session(Session::create_game);
        app.notices.toast("A fresh game is open. Give it a name.");
    };
    view! {
        <Panel title="Your games">
            <Hint>"Each has its own party, clock, log and house rules. Homemade things are shared by all."</Hint>
            <TextField
                label="Name of this game"
                value=app.watch(|game| game.name.clone())
                on_input=move |name| app.send(Setup::Rename(name))
            />
            <GameList label="Games" games=use_games(false) tools=|game| view! { <GameTools game /> }.into_any() />
            <LastChange />
            <div class="row">
                <Button icon=Glyph::PLUS on_press=create>
                    "New game"
                </Button>
            </div>
        </Panel>
    }
}

#[component]
fn GameTools(game: ListedGame) -> impl IntoView {
    let app = use_app();
    let (key, name) = (StoredValue::new(game.key), game.name);
    let is_open = Memo::new(move |_| app.session(|session| session.key() == *key.read_value()));
    let act = move |change: fn(&mut Session, &str), news: String| {
        move || {
            app.change_session(|session| change(session, &key.get_value()));
            app.notices.toast(&news);
        }
    };
    let play = act(Session::play_game, format!("Now playing {name}."));
    let duplicate = act(Session::duplicate_game, format!("Duplicated {name}."));
    let delete = act(Session::delete_game, format!("{name} is in the bin."));
    let [to_download, to_duplicate, to_delete] =
        ["Download", "Duplicate", "Delete"].map(|verb| format!("{verb} {name}"));
    view! {
        <Button class="game-switch" pressed=is_open on_press=play>
            {move || if is_open.get() { "Playing" } else { "Play" }}
            <span class="unseen">{format!(" {name}")}</span>
        </Button>
        <IconButton icon=Glyph::DOWNLOAD label=to_download on_press=move || download_game(app, &key.get_value()) />
        <IconButton icon=Glyph::COPY label=to_duplicate on_press=duplicate />
        <IconButton icon=Glyph::DELETE label=to_delete on_press=delete />
    }
}

/// A deletion or an import, for as long as taking it back would lose nothing.
#[component]
fn LastChange() -> impl IntoView {
    let app = use_app();
    let title = Memo::new(move |_| app.session(|session| session.last_games_change().map(str::to_owned)));
    let take_back = move || match app.change_session(Session::take_back) {
        Some(title) => app.notices.toast(format!("Undone: {title}")),
        None => app.notices.problem("Another tab has played on since, so that stays as it is."),
    };
    move || {
        title.get().map(|title| {
            view! {
                <div class="banner gentle">
                    <p>{format!("Last step: {title}.")}</p>
                    <Button on_press=take_back>"Take it back"</Button>
                </div>
            }
        })
    }
}

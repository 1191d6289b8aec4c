//! A list of saved games, each with its buttons.

use d4::game::Game;
use d4::game::clock::day_and_time;
use d4::save::Session;
use d4::words;
use leptos::prelude::*;

use crate::app::{App, use_app};
use crate::browser::files;

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct ListedGame {
    /// Where the session keeps it.
    pub key: String,
    pub name: String,
    about: String,
}

/// "4 characters · Day 2, 14:05".
pub fn about_game(game: &Game) -> String {
    let fight = if game.fight.is_some() { " · in a fight" } else { "" };
    format!(
        "{} · {}{fight}",
        words::count(game.living_characters().len() as u32, "character"),
        day_and_time(game.clock)
    )
}

/// The games in the bin, or those outside it.
pub fn use_games(deleted: bool) -> Memo<Vec<ListedGame>> {
    let app = use_app();
    let list = move |session: &Session| {
        let games = session.games().into_iter().filter(|(_, saved)| saved.deleted == deleted);
        games
            .map(|(key, saved)| ListedGame {
                key: key.into(),
                name: saved.game.called().into(),
                about: about_game(&saved.game),
            })
            .collect()
    };
    Memo::new(move |_| app.session(list))
}

pub fn download_game(app: App, key: &str) {
    app.session(|session| {
        if let Some((_, saved)) = session.games().into_iter().find(|game| game.0 == key) {
            files::download(saved.game.called(), "json", &session.export(saved).to_file());
        }
    });
}

#[component]
pub fn GameList(
    label: &'static str,
    games: Memo<Vec<ListedGame>>,
    #[prop(into)] tools: Callback<(ListedGame,), AnyView>,
) -> impl IntoView {
    let app = use_app();
    let row = move |game: ListedGame| {
        let ListedGame { key, name, about } = game.clone();
        view! {
            <li class="game" aria-current=move || app.session(|session| session.key() == key).then_some("true")>
                <div class="game-words">
                    <b>{name}</b>
                    " "
                    <small>{about}</small>
                </div>
                <div class="game-tools">{tools.run((game,))}</div>
            </li>
        }
    };
    view! {
        <ul class="games" aria-label=label>
            <For each=move || games.get() key=ListedGame::clone children=row />
        </ul>
    }
}

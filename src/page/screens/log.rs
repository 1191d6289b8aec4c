//! The log, newest first.

use d4::rules::creature::Creature;
use d4::save::transcript;
use leptos::prelude::*;

use crate::app::use_app;
use crate::browser::files;
use crate::kit::{Button, Glyph, Hint, Panel, Screen, Select, Show, picks};
use crate::widgets::{CampaignTabs, LogList};

const PAGE: usize = 15;

#[component]
pub fn LogScreen() -> impl IntoView {
    let app = use_app();
    let (about, most) = (RwSignal::new(None), RwSignal::new(PAGE));
    let creatures = move || {
        let world = app.world();
        let each = world.game.creatures.iter().map(|who| (Some(who.id), who.called()));
        picks([(None, "Everyone")].into_iter().chain(each), about.get(), move |who| {
            about.set(who);
            most.set(PAGE);
        })
    };
    let has_more = Memo::new(move |_| {
        app.log(|log| {
            log.entries
                .iter()
                .filter(|entry| about.get().is_none_or(|who| entry.concerns(who)))
                .nth(most.get())
                .is_some()
        })
    });
    let is_abridged = Memo::new(move |_| app.log(|log| log.is_abridged()));
    let save = move || {
        let game = &app.world().game;
        let name = about.get().and_then(|who| game.creature(who).ok()).map_or(game.called(), Creature::called);
        files::download(&format!("{name} log"), "txt", &app.log(|log| transcript(game, log, about.get())));
    };
    view! {
        <Screen
            title="Log"
            actions=move || {
                view! {
                    <Button icon=Glyph::DOWNLOAD on_press=save>
                        "Save as text"
                    </Button>
                }
            }
        >
            {(!app.is_guest()).then(|| view! { <CampaignTabs /> })}
            <Panel title="Latest first">
                <Select label="Show" options=creatures />
                <Show when=move || is_abridged.get()>
                    <Hint>
                        "The latest 1,000 lines are kept whole. Of older play there is a line for each fight, death, level, mishap and treasure, up to 300. The journal keeps every session's."
                    </Hint>
                </Show>
                <LogList most about />
                <Show when=move || has_more.get()>
                    <Button on_press=move || *most.write() += 2 * PAGE>"Show earlier"</Button>
                </Show>
            </Panel>
        </Screen>
    }
}

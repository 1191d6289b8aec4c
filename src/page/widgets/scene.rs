//! What the tracker and the players' display show of an adventure.

use d4::game::narration::{Beat, Bookmark, Narrate};
use leptos::prelude::*;

use crate::app::{Later, Part, Route, use_app};
use crate::kit::{Button, Glyph, Look, Show};

#[component]
pub fn SceneBesideFight() -> impl IntoView {
    let has_scene = use_app().watch(|game| game.fight_scene().is_some());
    view! {
        <TextOnDisplay />
        <Show when=move || has_scene.get()>
            <Later part=Part::FightScene />
        </Show>
    }
}

/// Read-aloud text covers the players' display, so it can be taken down from away from its scene too.
#[component]
pub fn TextOnDisplay() -> impl IntoView {
    let app = use_app();
    let is_up = app.watch(|game| !game.adventuring.read_aloud.is_empty());
    let take_down = move || {
        if let Some(progress) = app.world().game.adventuring.progress.last() {
            app.send_quietly(Narrate(progress.place.clone(), Beat::ReadAloud(Vec::new())));
        }
    };
    view! {
        <Show when=move || is_up.get()>
            <div class="banner">
                <p>"The players' display is showing text to read aloud."</p>
                <Button on_press=take_down>"Take it down"</Button>
            </div>
        </Show>
    }
}

/// Leads to the scene of the last fight.
#[component]
pub fn BackToScene() -> impl IntoView {
    let app = use_app();
    let go = move |place: Bookmark| {
        let (route, world) = (Route::RunAdventure(place.adventure), app.world());
        if world.game.adventuring.of(place.adventure).is_none_or(|progress| progress.place != place) {
            app.send_quietly(Narrate(place, Beat::Open { finished: None }));
        }
        app.go(route);
    };
    move || {
        let place = app.world().game.adventuring.last_fight.clone()?;
        let label = format!("Back to {}", place.title);
        Some(view! {
            <Button look=Look::Primary class="big" icon=Glyph::MAP on_press=move || go(place.clone())>
                {label}
            </Button>
        })
    }
}

/// The paragraphs that the AAID has put on the players' display.
#[component]
pub fn ReadAloud(paragraphs: Vec<String>) -> impl IntoView {
    let letters = paragraphs.iter().map(|paragraph| paragraph.chars().count() + 40).sum::<usize>();
    // The text covers about the same area, however long it is.
    let style = format!("--scale:{}", (1_000_000 / letters.max(1)).isqrt());
    (!paragraphs.is_empty()).then(|| {
        view! {
            <section class="read-aloud" aria-label="Read aloud" tabindex="0" style=style>
                {paragraphs.into_iter().map(|paragraph| view! { <p>{paragraph}</p> }).collect_view()}
            </section>
        }
    })
}

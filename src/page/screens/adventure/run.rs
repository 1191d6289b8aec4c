//! Running an adventure, a scene at a time. All that it remembers is in the game.

use std::sync::Arc;

use d4::Id;
use d4::adventure::{self, Scene};
use d4::game::narration::{Beat, Narrate};
use leptos::html;
use leptos::prelude::*;
use leptos::task::spawn_local_scoped_with_cancellation;

use super::passages::{ONWARD, Passages};
use super::playing::{Played, Playing, Running};
use super::shelf::AdventureTools;
use super::survey::AdventureForecast;
use crate::app::{Route, use_app};
use crate::browser::{focus, page, time};
use crate::kit::{Button, Empty, Fold, Glyph, Icon, Look, Screen, Show};
use crate::widgets::{BackLink, ParticipantsPicker, TextOnDisplay};

const TICK: Glyph = Glyph("M4 13l5 5L20 6");
/// With room for the list of scenes beside the scene.
const WIDE: &str = "(min-width: 1000px)";

#[component]
pub fn RunAdventure(id: Id) -> impl IntoView {
    let (app, frame) = (use_app(), NodeRef::<html::Div>::new());
    let running = Running::new(app, id);
    let scene = Memo::new(move |_| running.whole().current(running.progress.read().as_ref()).cloned());
    let title = Signal::derive(move || {
        adventure::manuscript(&app.collection(), id).map_or("Adventure".into(), |it| it.name.clone())
    });
    let place = Memo::new(move |_| scene.read().as_ref().map(|scene| scene.id));
    Effect::new(move |before: Option<()>| {
        let is_back_from_a_fight =
            untrack(|| app.world()).game.adventuring.last_fight.as_ref().map(|it| it.scene) == place.get();
        let target = if before.is_some() { ".scene" } else { ".scene-battle.fought" };
        spawn_local_scoped_with_cancellation(async move {
            // By then the scene is drawn, and the shell has put a new screen at its top.
            time::next_task().await;
            let part = frame.get_untracked().and_then(|frame| frame.query_selector(target).ok()?);
            if let Some(part) = part.filter(|_| before.is_some() || is_back_from_a_fight) {
                match before.is_some() && page::matches(WIDE) {
                    true => window().scroll_to_with_x_and_y(0.0, 0.0),
                    false => part.scroll_into_view(),
                }
                focus::give(&part);
            }
        });
    });
    // Once its passage has been edited, that has no button to take it down with.
    let is_left_up = move || {
        let shown = &app.world().game.adventuring.read_aloud;
        !scene
            .read()
            .iter()
            .flat_map(|scene| &scene.passages)
            .any(|passage| !shown.is_empty() && passage.for_players() == *shown)
    };
    let nothing = move || {
        let text = running
            .adventure
            .get()
            .map_or_else(|why| why.to_string(), |_| "Nothing happens in it yet. Write a scene or two.".into());
        view! {
            <Empty icon=Glyph::MAP text>
                <BackLink to=Route::Adventures name="Adventures" />
            </Empty>
        }
    };
    view! {
        <Screen title class="adventure" actions=move || view! { <AdventureTools id /> }>
            <Show when=is_left_up>
                <TextOnDisplay />
            </Show>
            <Show when=move || place.read().is_some() fallback=move || nothing>
                <div class="adventure-table" node_ref=frame>
                    <div class="adventure-contents">
                        <SceneList running place />
                        <ParticipantsPicker participants=running.participants />
                    </div>
                    <Played running scene draw=|playing| view! { <OpenScene playing /> }.into_any() />
                    <AdventureForecast running />
                </div>
            </Show>
        </Screen>
    }
}

#[component]
fn SceneList(running: Running, place: Memo<Option<Id>>) -> impl IntoView {
    let app = use_app();
    let done = Memo::new(move |_| {
        let (world, adventure) = (app.world(), running.whole());
        Vec::from_iter(adventure.parts().filter(|scene| scene.is_done(running.id, &world.game)).map(|scene| scene.id))
    });
    let entry = move |(number, scene): (usize, &Arc<Scene>)| {
        let (is_here, is_done) = (place.get() == Some(scene.id), done.read().contains(&scene.id));
        let (title, scene) = (scene.title.clone(), scene.clone());
        let open = move |_| {
            if !is_here {
                app.send_quietly(running.turn_to(&scene, None));
            }
        };
        view! {
            <li>
                <button type="button" aria-current=is_here.then_some("step") on:click=open>
                    <span class="scene-number">{(number > 0).then(|| number.to_string())}</span>
                    " "
                    <span class="grow">{title}</span>
                    {is_done
                        .then(|| {
                            view! {
                                <Icon glyph=TICK />
                                <span class="unseen">", done"</span>
                            }
                        })}
                </button>
            </li>
        }
    };
    let entries = move || {
        let adventure = running.whole();
        (usize::from(adventure.opening.is_none())..).zip(adventure.parts()).map(entry).collect_view()
    };
    let summary = move || {
        let adventure = running.whole();
        let done = adventure.scenes.iter().filter(|scene| done.read().contains(&scene.id)).count();
        format!("Scenes: {done} of {} done", adventure.scenes.len())
    };
    let start_over = move || {
        running.progress.get().into_iter().for_each(|progress| app.send(Narrate(progress.place, Beat::StartOver)))
    };
    view! {
        <Fold summary=move || summary open=page::matches(WIDE)>
            <ol class="scene-list" aria-label="Scenes">
                {entries}
            </ol>
            <Show when=move || running.progress.read().is_some()>
                <Button look=Look::Quiet on_press=start_over>
                    "Start over"
                </Button>
            </Show>
        </Fold>
    }
}

#[component]
fn OpenScene(playing: Playing) -> impl IntoView {
    let Playing { app, running, .. } = playing;
    let (scene, adventure) = (playing.scene(), running.whole());
    let id = scene.id;
    let number = adventure
        .scenes
        .iter()
        .position(|other| other.id == id)
        .map(|place| format!("Scene {} of {}", place + 1, adventure.scenes.len()));
    let billing = number
        .into_iter()
        .chain(scene.minutes.map(|minutes| format!("{minutes} minutes")))
        .collect::<Vec<_>>()
        .join(" · ");
    let way_on = move || {
        let next = running.whole().parts().skip_while(|other| other.id != id).nth(1).cloned();
        match next {
            Some(next) => {
                let words = format!("Next: {}", next.title);
                view! {
                    <Button class="big" on_press=move || app.send_quietly(running.turn_to(&next, Some(id)))>
                        {words}
                        <Icon glyph=ONWARD />
                    </Button>
                }
                .into_any()
            }
            None if running.count(id) > 0 => view! {
                <p class="scene-end" role="status">
                    "The End"
                </p>
            }
            .into_any(),
            None => view! {
                <Button class="big" icon=TICK on_press=move || playing.set_count(id, &playing.scene().title, 1)>
                    "Finish the adventure"
                </Button>
            }
            .into_any(),
        }
    };
    view! {
        <section class="panel scene" aria-label=scene.title.clone()>
            {(!billing.is_empty()).then(|| view! { <p class="billing">{billing}</p> })}
            <h2>{scene.title.clone()}</h2>
            <Passages playing />
            {way_on}
        </section>
    }
}

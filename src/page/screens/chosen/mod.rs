//! Making a character by choice, a step at a time, beside a preview.

mod preview;
mod steps;

use std::sync::Arc;

use d4::Id;
use d4::game::{Choose, CreationStep};
use d4::rules::creature::Creature;
use d4::words;
use leptos::html;
use leptos::prelude::*;
use strum::IntoEnumIterator;

use self::preview::Preview;
use self::steps::{PickRace, PickSkills, PlaceRolls, Shopping};
use crate::app::{App, Route, use_app};
use crate::browser::focus;
use crate::kit::{Button, Empty, Glyph, Look, Screen, Show, on_back};

type HalfMade = Memo<Arc<Creature>>;

#[component]
pub fn ChosenCreation() -> impl IntoView {
    let app = use_app();
    let pitch = move || {
        view! {
            <Empty
                icon=Glyph::D4
                text="Roll six stats and put them where you like. Then pick a race and two skills, and spend your gold on everything you own."
            >
                <Button look=Look::Primary class="big" on_press=move || app.send_quietly(Choose::Begin)>
                    "Roll six stats"
                </Button>
            </Empty>
        }
    };
    view! {
        <Screen title="Choose a character" class="chosen">
            <Show when=move || app.world().game.chosen.is_some() fallback=pitch>
                <Choosing />
            </Show>
        </Screen>
    }
}

/// A step that uncovers the roll for HP or for gold says so.
fn go_to(app: App, step: CreationStep) {
    app.send_then(Choose::Step(step), move |outcome| {
        if !outcome.entry.events.is_empty() {
            app.notices.toast(outcome.entry.summary());
        }
    });
}

#[component]
fn Choosing() -> impl IntoView {
    let app = use_app();
    let step = app.watch(|game| game.chosen.as_ref().map_or(CreationStep::Stats, |chosen| chosen.step));
    let who = app.watch(|game| Arc::new(game.chosen.as_ref().map_or(Creature::blank(Id(0), ""), |it| it.who.clone())));
    let can_go_back = Memo::new(move |_| step.get().previous().is_some());
    let go_back = move || step.get_untracked().previous().into_iter().for_each(|to| go_to(app, to));
    Effect::new(move || {
        if can_go_back.get() {
            on_back(go_back);
        }
    });
    let heading = NodeRef::<html::H2>::new();
    let start_at_the_top = move || {
        window().scroll_to_with_x_and_y(0.0, 0.0);
        heading.get_untracked().inspect(|heading| focus::give(heading));
    };
    Effect::watch(move || step.track(), move |(), _, _| start_at_the_top(), false);

    let go_on = move || match step.get().next() {
        Some(next) => go_to(app, next),
        None => {
            app.send_then(Choose::Finish, move |outcome| app.move_on(Route::Sheet(outcome.subject.unwrap_or_default())))
        }
    };
    let is_last = move || step.get().next().is_none();
    let title = move || match step.get() {
        CreationStep::Stats => "Place your rolls",
        CreationStep::Race => "Pick a race",
        CreationStep::Skills => "Pick two skills",
        CreationStep::Gear => "Go shopping",
    };
    let work = move || match step.get() {
        CreationStep::Stats => view! { <PlaceRolls who /> }.into_any(),
        CreationStep::Race => view! { <PickRace who /> }.into_any(),
        CreationStep::Skills => view! { <PickSkills who /> }.into_any(),
        CreationStep::Gear => view! { <Shopping who /> }.into_any(),
    };
    view! {
        <StepTabs />
        <div class="sheet-columns">
            <section class="panel" aria-label=title>
                <h2 node_ref=heading>{title}</h2>
                {work}
                <div class="onward">
                    <Show when=move || can_go_back.get()>
                        <Button on_press=go_back>"Back"</Button>
                    </Show>
                    <Show when=is_last>
                        <b>{move || format!("{} left", words::gp(who.read().gold))}</b>
                    </Show>
                    <Button look=Look::Primary on_press=go_on>
                        {move || if is_last() { "Finish" } else { "Next" }}
                    </Button>
                </div>
            </section>
            <Preview who />
        </div>
    }
}

#[component]
fn StepTabs() -> impl IntoView {
    let app = use_app();
    let tabs = move || {
        let world = app.world();
        let chosen = world.game.chosen.as_ref()?;
        let tab = |step: CreationStep| {
            let look = if chosen.may_go_to(step).is_ok() { Look::Plain } else { Look::Dear };
            view! {
                <button
                    type="button"
                    class=look.classes("")
                    aria-current=(step == chosen.step).then_some("step")
                    on:click=move |_| go_to(app, step)
                >
                    {step.to_string()}
                </button>
            }
        };
        Some(CreationStep::iter().map(tab).collect_view())
    };
    view! {
        <nav class="steps" aria-label="Steps">
            {tabs}
        </nav>
    }
}

//! The first screen: rolling characters, and the roster.

mod paper;
mod roster;
mod ways;
mod welcome;

use d4::game::Roster;
use d4::rules::creation::Calling;
use leptos::prelude::*;

pub use self::paper::FromPaper;
use self::roster::Party;
pub use self::ways::{OtherWays, RollParty};
use self::welcome::{Mascot, NextSteps};
use crate::app::{Dialog, Route, use_app};
use crate::kit::{Button, Glyph, Look, Show};
use crate::widgets::{Link, roll_and_open};

#[component]
pub fn Characters() -> impl IntoView {
    let app = use_app();
    let is_new = app.watch(|game| game.creatures.iter().all(|who| who.person().is_some()));
    let has_not_played = app.watch(|game| game.fight.is_none() && game.creatures.iter().all(|who| who.exp == 0));
    let half_made = app.watch(|game| game.chosen.as_ref().map(|chosen| chosen.who.called().to_owned()));

    let carry_on = |name: String| {
        view! {
            <div class="banner">
                <p>
                    <b>{name}</b>
                    " is half made."
                </p>
                <Link to=Route::NewCharacter look=Look::Plain>
                    "Carry on choosing"
                </Link>
            </div>
        }
    };

    view! {
        <div class="screen">
            <div class="welcome" class:first=is_new>
                <Show when=move || is_new.get()>
                    <Mascot />
                </Show>
                <h1>{move || if is_new.get() { "Roll low. Die\u{a0}laughing." } else { "Characters" }}</h1>
                <Show when=move || is_new.get()>
                    <p>
                        "Characters, dice, fights and spells for the d4 System, a very silly RPG. Free, no account, works offline."
                    </p>
                </Show>
                <div class="ways">
                    <Button
                        look=Look::Primary
                        class="big"
                        icon=Glyph::D4
                        on_press=move || roll_and_open(app, Roster::Roll(Calling::Anyone))
                    >
                        "Roll a character"
                    </Button>
                    <Button class="play-alone" icon=Glyph::TOMBSTONE on_press=move || app.go(Route::Solo("new".into()))>
                        "Play alone"
                    </Button>
                    <Button on_press=move || roll_and_open(app, Roster::Roll(Calling::Caster))>"Roll a caster"</Button>
                    <Button on_press=move || app.open(Dialog::RollParty)>"Roll a party"</Button>
                    <Button look=Look::Quiet on_press=move || app.open(Dialog::OtherWays)>
                        "Other ways"
                    </Button>
                </div>
            </div>
            {move || half_made.get().map(carry_on)}
            <Party />
            <Show when=move || has_not_played.get()>
                <NextSteps />
            </Show>
        </div>
    }
}

//! Who it is: the name and the six stats.

use std::sync::Arc;

use d4::dice::Dice;
use d4::game::log::Entry;
use d4::game::wording::Line;
use d4::game::{Edit, EditSheet};
use d4::rules::check::{Check, STANDARD_DIFFICULTY};
use d4::rules::fact::Happening;
use d4::rules::purpose::Purpose;
use d4::rules::stat::Stat;
use leptos::prelude::*;
use strum::IntoEnumIterator;

use super::Who;
use crate::app::{Dialog, Later, Part, use_app};
use crate::kit::{Hint, TextInput};
use crate::widgets::DrawnDice;

/// A name of up to this many letters is shown at full size.
const SHORT_NAME: usize = 14;

#[component]
pub fn Name(who: Who) -> impl IntoView {
    let (app, id) = (use_app(), who.read_untracked().id);
    let name = Signal::derive(move || who.read().name.clone());
    let size = move || format!("--letters:{}", name.read().chars().count().max(SHORT_NAME));
    let face = move || match who.read().likeness() {
        of if of.race.is_none() => view! { <Later part=Part::Face(of) unasked=true /> }.into_any(),
        of => {
            let re_roll = move |_| app.send_quietly(EditSheet(id, Edit::Portrait(app.fresh_dice().draw() as u16)));
            view! {
                <button class="sheet-face" aria-label="New portrait" on:click=re_roll>
                    <Later part=Part::Portrait(of) unasked=true />
                </button>
            }
            .into_any()
        }
    };
    view! {
        <div class="sheet-title" style=size>
            {face}
            <h1 class="unseen">{move || who.read().called().to_owned()}</h1>
            <TextInput
                label="Name"
                class="sheet-name"
                placeholder="Nameless"
                attr:spellcheck="false"
                value=name
                on_input=move |name| app.send(EditSheet(id, Edit::Name(name)))
            />
            <p class="billing">
                {move || {
                    who.with(|who| if who.outlasts_a_fight() { who.billing_with_player() } else { "Monster".into() })
                }}
            </p>
        </div>
    }
}

#[component]
pub fn Stats(who: Who, birth: Option<Arc<Entry>>) -> impl IntoView {
    let (app, id) = (use_app(), who.read_untracked().id);
    let stat = move |stat: Stat| {
        let is_its_roll = |happening: &Happening| matches!(happening, Happening::Rolled(rolled) if rolled.purpose == Purpose::Stat(stat));
        let roll =
            birth.iter().flat_map(|entry| &entry.events).find(|event| event.happening().is_some_and(is_its_roll));

        view! {
            <button
                class="stat"
                on:click=move |_| app.open(Dialog::Check(vec![id], Check::new(stat, STANDARD_DIFFICULTY)))
            >
                <span class="stat-name" aria-hidden="true">
                    {stat.short()}
                </span>
                <span class="unseen">{stat.name()}</span>
                " "
                <b>{move || who.read().stat(stat)}</b>
                <span class="unseen">": make a check"</span>
                <DrawnDice dice=roll.and_then(|roll| Line::from(roll).dice) />
            </button>
        }
    };
    view! {
        <div class="panel sheet-stats">
            <div class="stats" role="group" aria-label="Stats">
                {Stat::iter().map(stat).collect_view()}
            </div>
            <Hint>"Tap a stat to check it. Roll that number or less."</Hint>
        </div>
    }
}

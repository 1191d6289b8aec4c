//! The fields of a status: its name, its time and its effects.

use std::mem::discriminant;

use d4::Id;
use d4::dice::Formula;
use d4::rules::check::{CheckKind, Checks, STANDARD_DIFFICULTY};
use d4::rules::effect_figure::EffectFigure;
use d4::rules::limits::{MOST_POINTS, MOST_SECONDS};
use d4::rules::status::{Effect, Lasts, Status};
use leptos::prelude::*;
use strum::IntoEnumIterator;

use crate::kit::{Checkbox, EachId, Glyph, IconButton, Select, Show, Stepper, TextField, picks};

const COMBAT: Checks = Checks::of(&[CheckKind::Com]);
const EFFECTS: [(Effect, &str); 16] = [
    (Effect::Difficulty(COMBAT, 1), "More or fewer dice on checks"),
    (Effect::Modifier(COMBAT, 1), "A modifier on checks"),
    (Effect::Fail(COMBAT), "Fails checks"),
    (Effect::CombatDice(-1), "More or fewer Combat Dice"),
    (Effect::Defenceless, "No Combat Dice"),
    (Effect::Poison(STANDARD_DIFFICULTY, Formula::d4(2, 0)), "Poison"),
    (Effect::LoseTurn, "Loses turns"),
    (Effect::WakeCheck(STANDARD_DIFFICULTY), "Needs a check to end"),
    (Effect::Held, "Cannot move"),
    (Effect::HalfMovement, "Half speed"),
    (Effect::Blind, "Cannot see"),
    (Effect::Invisible, "Invisible"),
    (Effect::Hidden, "Hidden"),
    (Effect::SeesInvisible, "Sees the invisible"),
    (Effect::NoMagicHealing, "No magical healing"),
    (Effect::Web(8), "A web to cut"),
];
const DURATIONS: [(Lasts, &str); 3] =
    [(Lasts::Turns(3), "Some turns"), (Lasts::Seconds(300), "Some minutes"), (Lasts::UntilRemoved, "Until ended")];

/// The status on show, and the way to change it.
#[derive(Clone, Copy)]
struct EditedStatus {
    status: Signal<Status>,
    on_change: Callback<(Status,)>,
}

impl EditedStatus {
    fn change(self, change: impl FnOnce(&mut Status)) {
        let mut status = self.status.get_untracked();
        change(&mut status);
        self.on_change.run((status,));
    }
}

#[component]
pub fn StatusFields(
    #[prop(into)] status: Signal<Status>,
    /// Hears the whole status at every change.
    #[prop(into)]
    on_change: Callback<(Status,)>,
) -> impl IntoView {
    let edited = EditedStatus { status, on_change };
    // Effects have no ids, so each row stands for a place in the list.
    let places = Signal::derive(move || (0..status.read().effects.len() as u64).map(Id).collect());
    let effect = move |Id(place)| view! { <EffectFields edited place=place as usize /> }.into_any();
    let additions = move || {
        let effects = [(None, "Choose…")].into_iter().chain(EFFECTS.map(|(effect, name)| (Some(effect), name)));
        picks(effects, None, move |effect| edited.change(|status| status.effects.extend(effect)))
    };
    view! {
        <TextField
            label="Status name"
            value=Signal::derive(move || status.read().name.to_string())
            on_input=move |name: String| edited.change(|status| status.name = name.into())
        />
        <TimeFields edited />
        <ul class="items" aria-label="Effects">
            <EachId ids=places item=effect />
        </ul>
        <Select label="Add an effect" options=additions />
    }
}

#[component]
fn TimeFields(edited: EditedStatus) -> impl IntoView {
    let lasts = move || edited.status.read().lasts;
    let set = move |lasts| edited.change(|status| status.lasts = lasts);
    let kinds = move || {
        let chosen = DURATIONS.into_iter().find(|(kind, _)| discriminant(kind) == discriminant(&lasts()));
        picks(DURATIONS, chosen.map_or(Lasts::UntilRemoved, |chosen| chosen.0), set)
    };
    let amount = Signal::derive(move || match lasts() {
        Lasts::Turns(turns) => turns as i32,
        Lasts::Seconds(seconds) => seconds.div_ceil(60) as i32,
        Lasts::UntilRemoved => 0,
    });
    // Someone who is coming round has no turns left, and may stay that way.
    let turns = Signal::derive(move || amount.get().min(1)..=MOST_POINTS);
    let minutes = 1..=MOST_SECONDS as i32 / 60;
    view! {
        <div class="fields">
            <Select label="Lasts" options=kinds />
            <Show when=move || matches!(lasts(), Lasts::Turns(_))>
                <Stepper label="Turns" value=amount range=turns on_change=move |to: i32| set(Lasts::Turns(to as u32)) />
            </Show>
            <Show when=move || matches!(lasts(), Lasts::Seconds(_))>
                <Stepper
                    label="Minutes"
                    value=amount
                    range=minutes.clone()
                    on_change=move |to: i32| set(Lasts::Seconds(to as u32 * 60))
                />
            </Show>
        </div>
    }
}

/// The checks that an effect names, if it is of a kind that names any.
fn checks_in(effect: &mut Effect) -> Option<&mut Checks> {
    match effect {
        Effect::Difficulty(on, _) | Effect::Modifier(on, _) | Effect::Fail(on) => Some(on),
        _ => None,
    }
}

#[component]
fn EffectFields(edited: EditedStatus, place: usize) -> impl IntoView {
    let effect = move || edited.status.read().effects.get(place).copied();
    let change = move |change: &dyn Fn(&mut Effect)| {
        edited.change(|status| status.effects.get_mut(place).into_iter().for_each(change))
    };
    let number = move |figure: EffectFigure| {
        let value = move || figure.of(effect()?);
        view! {
            <Show when=move || value().is_some()>
                <Stepper
                    label=figure.name()
                    value=Signal::derive(move || value().unwrap_or_default())
                    range=figure.range()
                    on_change=move |to| change(&|effect| figure.set(effect, to))
                />
            </Show>
        }
    };
    let checks = move || checks_in(&mut effect()?).copied();
    let chip = move |kind: CheckKind| {
        let checked = Signal::derive(move || checks().is_some_and(|on| on.has(kind)));
        let toggle = move || change(&|effect| checks_in(effect).into_iter().for_each(|on| *on = on.toggled(kind)));
        view! { <Checkbox chip=true label=kind.to_string() checked on_toggle=toggle /> }
    };
    let remove = move || edited.change(|status| _ = status.effects.remove(place));
    view! {
        <li class="item effect">
            <p class="grow">{move || effect().map(|effect| effect.to_string()).unwrap_or_default()}</p>
            <IconButton icon=Glyph::DELETE label="Remove this effect" on_press=remove />
            <div class="fields">{EffectFigure::iter().map(number).collect_view()}</div>
            <Show when=move || checks().is_some()>
                <div class="row">{CheckKind::iter().map(chip).collect_view()}</div>
            </Show>
        </li>
    }
}

//! The controls under the thumb: what just happened, whose turn it is, and what they can do.

use std::sync::Arc;

use d4::Id;
use d4::game::fight::{LineUp, Side, Turn};
use d4::game::log::Entry;
use d4::rules::refusal::Refusal;
use d4::rules::skill::Skill;
use leptos::prelude::*;

use super::adding::QuickAdd;
use crate::app::{App, Dialog, Route, use_app};
use crate::browser::focus;
use crate::kit::{Button, Choice, Glyph, Hint, Look, Modals, Show, on_shortcut, picks};
use crate::widgets::{AttackPlan, FreshEntry, Link, OtherReports, Report, Targets, Weapons};

#[component]
pub fn Deck(on_add: Callback<()>) -> impl IntoView {
    let app = use_app();
    let has_started = app.watch(|game| game.round() > 0);
    let is_foes_turn = app.watch(|game| game.turn().is_some_and(|id| game.side_of(id) == Side::Foes));
    view! {
        <section class="panel fight-deck" class:foes=is_foes_turn aria-label="This turn">
            {move || match has_started.get() {
                true => {
                    view! {
                        <LastAction />
                        <ThisTurn />
                    }
                        .into_any()
                }
                false => view! { <Start on_add /> }.into_any(),
            }}
        </section>
    }
}

#[component]
fn Start(on_add: Callback<()>) -> impl IntoView {
    let app = use_app();
    let surprised = app.watch(|game| game.fight.as_ref()?.unwary);
    let sides = move || {
        picks(
            [(None, "Nobody"), (Some(Side::Party), "Party"), (Some(Side::Foes), "Foes")],
            surprised.get(),
            move |side| app.send_quietly(LineUp::Surprise(side)),
        )
    };
    let start = move || app.send_quietly(LineUp::Start { surprised: None });
    view! {
        <QuickAdd on_add />
        <Choice label="Taken by surprise" options=sides />
        <Button look=Look::Primary class="big" icon=Glyph::SWORD on_press=start>
            "Start the fight"
        </Button>
    }
}

/// It comes from the log, so it is still there after a reload and follows an undo.
#[component]
pub fn LastAction() -> impl IntoView {
    let app = use_app();
    let latest = Memo::new(move |_| app.log(|log| log.latest().cloned()));
    let draw =
        |entry: Arc<Entry>| view! { <Report story=entry.story() title=entry.title.to_string() most=2 /> }.into_any();
    view! {
        <section class="fight-last" aria-label="Last action" tabindex="0">
            <FreshEntry entry=latest draw />
        </section>
    }
}

#[component]
fn ThisTurn() -> impl IntoView {
    let app = use_app();
    let acting = app.watch(|game| game.turn());
    let plan = expect_context::<AttackPlan>();
    let about = move |holds: fn(&d4::game::Game, Id) -> bool| {
        app.watch(move |game| game.turn().is_some_and(|id| holds(game, id)))
    };
    let can_act = about(|game, id| game.must_be_able_to_act(id).is_ok());
    let can_cast = about(|game, _| why_not_cast(game).is_none());
    let is_secret = about(|game, id| game.is_secret(id));
    // Their button keeps its place on a character's turn, so that it keeps the focus too.
    let is_monsters_turn = app.watch(|game| Turn::PlayMonsters.check(game).is_ok());
    let verdict = app.watch(|game| game.is_decided().then(|| game.winner()));
    let name = app.watch(|game| Some(game.creature(game.turn()?).ok()?.called().to_owned()));
    let hindrance = app.watch(|game| game.must_be_able_to_act(game.turn()?).err());
    // A phone shows the other attacks only on request.
    let is_choosing = RwSignal::new(false);
    let open = move |dialog: fn(Id) -> Dialog| acting.get().into_iter().for_each(|id| app.open(dialog(id)));
    listen_for_keys(app, plan, open);
    // The last blow hands the focus to the way on, once any dialog that dealt it has closed.
    let modals = expect_context::<Modals>();
    Effect::new(move |is_owed: Option<bool>| {
        let is_kept_back = verdict.read().is_none() || is_owed == Some(true) && modals.is_any_open();
        if is_owed == Some(true) && !is_kept_back && !focus::is_in_field() {
            request_animation_frame(|| _ = document().query_selector(".fight-won").ok().flatten().inspect(focus::give));
        }
        is_kept_back
    });

    let ending = |winner| {
        view! {
            <p class="headline">
                {match winner {
                    Some(Side::Party) => "The party wins!",
                    Some(Side::Foes) => "The foes win.",
                    None => "Nobody is left.",
                }}
            </p>
            <Link to=Route::Spoils look=Look::Primary class="big fight-won">
                "EXP and loot"
            </Link>
        }
    };
    let reveal = move || acting.get().into_iter().for_each(|id| app.send_quietly(LineUp::SetSecret(id, false)));

    view! {
        {move || verdict.get().map(ending)}
        <div class="fight-actor">
            <h2>
                {move || name.get().unwrap_or("The round is over".into())}
                <small>{move || if name.read().is_some() { " to act" } else { "" }}</small>
            </h2>
            <Show when=move || can_act.get()>
                <AttackSwitch plan is_choosing />
            </Show>
        </div>
        {move || hindrance.get().map(|why| view! { <Hint>{why.to_string()}</Hint> })}
        <Show when=move || can_act.get()>
            <div class="fight-options" class:choosing=is_choosing>
                <Weapons plan on_pick=move || is_choosing.set(false) />
                <Targets plan />
            </div>
        </Show>
        <div class="fight-go">
            <Show when=move || can_act.get() && plan.is_reported() && verdict.read().is_none()>
                <OtherReports plan />
            </Show>
            <Show when=move || is_secret.get()>
                <Button on_press=reveal>"Reveal"</Button>
            </Show>
            <Button
                class="fight-cast"
                icon=Glyph::SPELL
                disabled=Signal::derive(move || !can_cast.get())
                on_press=move || open(|id| Dialog::Cast(id, None))
            >
                "Cast"
            </Button>
            <Button disabled=Signal::derive(move || !can_act.get()) on_press=move || open(Dialog::OtherActions)>
                "More actions"
            </Button>
            <Button
                look=Look::Primary
                class="fight-play"
                disabled=Signal::derive(move || !is_monsters_turn.get())
                on_press=move || app.send_quietly(Turn::PlayMonsters)
            >
                "Play the monsters"
            </Button>
            <Button on_press=move || app.send_quietly(Turn::Next)>"Next turn"</Button>
        </div>
        <p class="hint fight-keys">
            "Keys: 1–9 attack that target, A attack again, S switch attack, C cast, O more actions, W wait, N next turn, M play the monsters."
        </p>
    }
}

/// Names the attack in hand, and on a phone unfolds the others.
#[component]
pub fn AttackSwitch(plan: AttackPlan, is_choosing: RwSignal<bool>) -> impl IntoView {
    view! {
        <Button
            class="fight-switch"
            attr:aria-expanded=move || is_choosing.get().to_string()
            on_press=move || is_choosing.set(!is_choosing.get())
        >
            <span class="unseen">"Switch attack: "</span>
            <span>{move || plan.name().unwrap_or_default()}</span>
        </Button>
    }
}

/// Why whoever is acting cannot cast.
fn why_not_cast(game: &d4::game::Game) -> Option<Refusal> {
    let id = game.turn()?;
    game.must_be_able_to_act(id).and_then(|()| game.creature(id)?.must_have(Skill::MagicCasting)).err()
}

fn listen_for_keys(app: App, plan: AttackPlan, open: impl Fn(fn(Id) -> Dialog) + 'static) {
    on_shortcut(move |key| {
        let strike = |strike: Option<_>| strike.into_iter().for_each(|strike| plan.strike(strike));
        match key {
            '1'..='9' => strike(plan.strikes().get(key as usize - '1' as usize).copied()),
            'a' => strike(plan.usual_strike()),
            '0' => plan.report_miss(),
            's' => plan.switch_attack(),
            'c' => match why_not_cast(&app.world().game) {
                Some(refusal) => app.notices.problem(refusal),
                None => open(|id| Dialog::Cast(id, None)),
            },
            'o' => open(Dialog::OtherActions),
            'w' => app.send_quietly(Turn::Wait),
            'n' => app.send_quietly(Turn::Next),
            'm' => app.send_quietly(Turn::PlayMonsters),
            _ => return false,
        }
        true
    });
}

//! The fight as a player's phone shows it: the map, what just happened, their own turn, and the order.

use d4::game::fight::{Stage, Turn};
use d4::game::players_view::Seat;
use d4::rules::side::Side;
use d4::rules::skill::Skill;
use leptos::prelude::*;

use super::FightBoard;
use super::deck::{AttackSwitch, LastAction};
use crate::app::{Dialog, use_app};
use crate::kit::{Button, Empty, Glyph, Hint, Look, Screen, Show, Tag, each_place};
use crate::widgets::{AttackPlan, Bars, Face, LogList, StatusTags, Targets, Weapons};

const RECENT_ENTRIES: usize = 5;

#[component]
pub fn SeatedFight() -> impl IntoView {
    let has_fight = use_app().watch(|game| game.fight.is_some());
    let peace = || {
        view! {
            <Screen title="Fight">
                <Empty icon=Glyph::SWORD text="Nobody is hitting anybody. The AAID is surely working on it." />
                <LogList most=RECENT_ENTRIES about=None />
            </Screen>
        }
    };
    view! {
        <Show when=move || has_fight.get() fallback=peace>
            <UnderWay />
        </Show>
    }
}

#[component]
fn UnderWay() -> impl IntoView {
    let app = use_app();
    let (round, is_mapped) = (app.watch(|game| game.round()), app.watch(|game| game.board().is_some()));
    let acting = Memo::new(move |_| app.seat()?.player().filter(|player| player.is_acting).map(|player| player.who.id));
    provide_context(AttackPlan::new(app, acting.into(), Callback::new(move |strike| app.send_quietly(strike))));
    let is_foes_turn = app.watch(|game| game.turn().is_some_and(|id| game.side_of(id) == Side::Foes));
    let own = Memo::new(move |_| Some(app.seat()?.player()?.who.clone()));
    let seats = Memo::new(move |_| app.seat().map(|view| view.seen.seats.clone()).unwrap_or_default());
    view! {
        <div class="screen fight seated" class:mapped=is_mapped class:my-turn=move || acting.read().is_some()>
            <div class="screen-head">
                <h1>{move || if round.get() > 0 { format!("Round {}", round.get()) } else { "Line up".into() }}</h1>
                {move || own.get().map(|who| view! { <Bars who /> })}
            </div>
            {move || {
                own.get()
                    .filter(|who| !who.statuses.is_empty())
                    .map(|who| {
                        view! {
                            <div class="tags">
                                <StatusTags who />
                            </div>
                        }
                    })
            }}
            <div class="fight-table">
                <div class="fight-stage">
                    <Show when=move || is_mapped.get()>
                        <div class="fight-board">
                            <FightBoard />
                        </div>
                    </Show>
                    <section class="panel fight-deck" class:foes=is_foes_turn aria-label="This turn">
                        <LastAction />
                        {move || match acting.get() {
                            Some(id) => view! { <OwnTurn id /> }.into_any(),
                            None => view! { <Waiting /> }.into_any(),
                        }}
                    </section>
                </div>
                <ol class="seated-order" aria-label="Turn order">
                    {each_place(seats, |seat| (move || row(&seat.read())).into_any())}
                </ol>
            </div>
        </div>
    }
}

#[component]
fn OwnTurn(id: d4::Id) -> impl IntoView {
    let (app, plan, is_choosing) = (use_app(), expect_context::<AttackPlan>(), RwSignal::new(false));
    let hindrance = app.watch(move |game| game.must_be_able_to_act(id).err());
    let casts = app.watch(move |game| game.creature(id).is_ok_and(|who| who.has(Skill::MagicCasting)));
    let can_act = move || hindrance.read().is_none();
    view! {
        <div class="fight-actor">
            <h2 aria-live="assertive">"Your turn!"</h2>
            <Show when=can_act>
                <AttackSwitch plan is_choosing />
            </Show>
        </div>
        {move || hindrance.get().map(|why| view! { <Hint>{why.to_string()}</Hint> })}
        <Show when=can_act>
            <div class="fight-options" class:choosing=is_choosing>
                <Weapons plan on_pick=move || is_choosing.set(false) />
                <Targets plan />
            </div>
        </Show>
        <div class="row even">
            <Show when=move || can_act() && casts.get()>
                <Button icon=Glyph::SPELL on_press=move || app.open(Dialog::Cast(id, None))>
                    "Cast"
                </Button>
            </Show>
            <Show when=can_act>
                <Button on_press=move || app.open(Dialog::OtherActions(id))>"More actions"</Button>
            </Show>
            <Button on_press=move || app.send_quietly(Turn::Next)>"End turn"</Button>
        </div>
    }
}

#[component]
fn Waiting() -> impl IntoView {
    let app = use_app();
    let words = Memo::new(move |_| {
        let view = app.seat()?;
        let (seen, me) = (&view.seen, view.player().map(|player| player.who.id));
        let named = |is_it: fn(&Seat) -> bool| seen.seats.iter().find(|seat| is_it(seat));
        Some(match (named(|seat| seat.is_acting), named(|seat| seat.is_next)) {
            _ if seen.round == 0 => ("Trouble is brewing".into(), ""),
            _ if seen.seems_decided() => ("The dust settles".into(), ""),
            (Some(acting), _) if Some(acting.id) == me => ("You are next".into(), ""),
            (Some(acting), Some(next)) if Some(next.id) == me => (acting.name.clone(), " to act, then you"),
            (Some(acting), _) => (acting.name.clone(), " to act"),
            (None, _) => ("The AAID is thinking…".into(), ""),
        })
    });
    let held_back = Memo::new(move |_| {
        app.seat()?.player()?.combatant.as_ref().filter(|own| own.stage == Stage::Waiting).map(|own| own.id)
    });
    let step_in = move |id| {
        view! {
            <Button look=Look::Primary on_press=move || app.send_quietly(Turn::GiveTo(id))>
                "Step in now"
            </Button>
        }
    };
    view! {
        <div class="fight-actor">
            {move || words.get().map(|(name, rest): (String, &str)| view! { <h2>{name}<small>{rest}</small></h2> })}
        </div>
        {move || held_back.get().map(step_in)}
    }
}

fn row(seat: &Seat) -> AnyView {
    view! {
        <li
            class:foe=seat.side == Side::Foes
            class:out=!seat.health.is_standing()
            data-who=seat.id.to_string()
            aria-current=seat.is_acting.then_some("true")
        >
            <Face of=seat.likeness />
            <b>{seat.name.clone()}</b>
            " "
            {seat.statuses.iter().map(|status| view! { <Tag text=status.to_string() /> }).collect_view()}
            <small>{seat.health.to_string()}</small>
        </li>
    }
    .into_any()
}

//! A button for each target, with its exact chance, and on a map its distance.

use d4::dice::percent;
use d4::game::Game;
use d4::game::board::OnMap;
use d4::game::fight::{LineUp, Strike, Target};
use d4::rules::attack::{Aim, Situation};
use d4::rules::creature::Creature;
use d4::rules::status::Condition;
use d4::words;
use leptos::prelude::*;

use super::AttackPlan;
use crate::browser::page;
use crate::kit::{Button, Hint, Look, Modal, Show, Tag, each_place};

#[component]
pub fn Targets(plan: AttackPlan) -> impl IntoView {
    let strikes = Memo::new(move |_| plan.strikes());
    let offers = Memo::new(move |_| {
        let offers = |game: &Game, who: &Creature| {
            strikes.read().iter().filter_map(|&strike| TargetOffer::of(strike, game, who)).collect()
        };
        plan.with(offers).unwrap_or_default()
    });
    let buttons = each_place(offers, move |offer| view! { <TargetButton plan offer /> }.into_any());
    let reminders = move || {
        let Situation { difficulty, modifier, called_hit, .. } = plan.intent().situation;
        let reminders = [
            called_hit.then(|| "Called a hit".into()),
            (difficulty != 0).then(|| format!("{} Difficulty", words::signed(difficulty))),
            (modifier != 0).then(|| format!("{} to the roll", words::signed(modifier))),
        ];
        reminders.into_iter().flatten().map(|text: String| view! { <Tag text /> }).collect_view()
    };
    let has_no_target = Memo::new(move |_| strikes.read().iter().all(|strike| strike.attack.aim == Aim::Web));
    view! {
        <div class="fight-aim">
            <div class="row">{reminders}</div>
            {move || has_no_target.get().then(|| plan.with(|game, who| secrets(plan, game, who)))}
            <div class="fight-targets" role="group" aria-label="Targets">
                {buttons}
            </div>
        </div>
        <Show when=move || plan.disputed.read().is_some()>
            <Dispute plan />
        </Show>
    }
}

/// Why an attack does not reach, and the AAID's way to allow it.
#[component]
fn Dispute(plan: AttackPlan) -> impl IntoView {
    let let_it_go = move || plan.disputed.set(None);
    let overrule = move || {
        if let Some(strike) = plan.disputed.get() {
            plan.strike(Strike { situation: Situation { overruled: true, ..strike.situation }, ..strike });
        }
    };
    let why = move || {
        let (game, strike) = (&plan.app.world().game, plan.disputed.get()?);
        let (who, whom) = (game.creature(strike.by).ok()?, game.creature(strike.target_id()?).ok()?);
        let (attack, why) = (strike.attack.name(who), strike.approach(game).err()?);
        Some(format!("Even after moving, {} ({attack}) cannot reach {}: {why}.", who.called(), whom.called()))
    };
    let approach = move || {
        let (game, strike) = (&plan.app.world().game, plan.disputed.get()?);
        Some((strike.by, game.closest_to(strike.by, game.square_of(strike.target_id()?)?)?))
    };
    let advice = move || match approach() {
        Some(_) => "Close in moves as near as it can, and does not end the turn. Or pick another target or weapon.",
        None => "There is no getting nearer this turn. Pick another target or weapon, or end the turn.",
    };
    let close_in = move || {
        let (who, nearer) = approach()?;
        let walk = move || {
            let_it_go();
            plan.app.send_quietly(OnMap::Walk(who, nearer));
            // A phone may have scrolled past the map to reach the targets.
            request_animation_frame(|| {
                document().query_selector(".fight-board").ok().flatten().inspect(page::bring_into_sight);
            });
        };
        Some(view! {
            <Button look=Look::Primary class="fight-close-in" autofocus=true on_press=walk>
                "Close in"
            </Button>
        })
    };
    view! {
        <Modal title="Out of reach" on_close=let_it_go>
            <div class="stack">
                <p>{why}</p>
                <Hint>{advice} " The AAID can overrule this."</Hint>
                <div class="actions">
                    {(!plan.app.is_guest()).then(|| view! { <Button on_press=overrule>"Attack anyway"</Button> })}
                    <Button on_press=let_it_go>"Think again"</Button> {close_in}
                </div>
            </div>
        </Modal>
    }
}

/// What a target's button says and does.
#[derive(Clone, PartialEq)]
struct TargetOffer {
    strike: Strike,
    name: String,
    state: String,
    chance: String,
    distance: String,
    class: &'static str,
}

impl TargetOffer {
    fn of(strike: Strike, game: &Game, who: &Creature) -> Option<Self> {
        let swing = strike.swing(game).ok()?;
        let chance = match swing.reported {
            Some(_) => "They hit".into(),
            None => strike.known_chance(game, &swing).map(percent).unwrap_or_default(),
        };
        let (name, state) = match strike.target {
            Target::CombatDice(dice) => (dice.to_string(), " Combat Dice".into()),
            Target::Creature(id) => {
                let other = game.creature(id).ok()?;
                let hidden = if other.is(Condition::Hidden) { "Hidden, " } else { "" };
                match strike.attack.aim {
                    Aim::Web => (format!("Web on {}", other.called()), String::new()),
                    _ if other.is_unknown() => (other.called().into(), format!(" {hidden}{}", other.health_in_words())),
                    _ => (other.called().into(), format!(" {hidden}{} HP", other.hp)),
                }
            }
        };
        let is_last = who.last_target().is_some_and(|last| strike.target == Target::Creature(last));
        let feet = strike.target_id().and_then(|id| game.feet_between(who.id, id)).filter(|&feet| feet > 0);
        let (class, distance) = match strike.approach(game) {
            Err(why) => ("button far", format!(" {why}")),
            Ok(_) => (
                if is_last { "button again" } else { "button" },
                feet.map(|feet| format!(" {feet} ft")).unwrap_or_default(),
            ),
        };
        Some(Self { strike, name, state, chance, distance, class })
    }
}

/// Each word is bound by itself, since a step changes the distance to a whole crowd and little else.
#[component]
fn TargetButton(plan: AttackPlan, offer: Memo<TargetOffer>) -> impl IntoView {
    let words = move |of: fn(&TargetOffer) -> &str| move || of(&offer.read()).to_owned();
    view! {
        <button type="button" class=move || offer.read().class on:click=move |_| plan.strike(offer.get().strike)>
            <span class="unseen">"Attack "</span>
            <b>{words(|it| &it.name)}</b>
            <small>{words(|it| &it.state)}</small>
            " "
            <span class="chance">{words(|it| &it.chance)}</span>
            <small class="distance">{words(|it| &it.distance)}</small>
        </button>
    }
}

/// Why there is nobody to attack, when the AAID is keeping them all secret.
fn secrets(plan: AttackPlan, game: &Game, who: &Creature) -> Option<AnyView> {
    let reveal = |foe: &Creature| {
        let (id, label) = (foe.id, format!("Reveal {}", foe.called()));
        view! { <Button on_press=move || plan.app.send_quietly(LineUp::SetSecret(id, false))>{label}</Button> }
    };
    let buttons: Vec<_> = game.secret_foes(who.id).into_iter().map(reveal).collect();
    (!buttons.is_empty()).then(|| {
        view! {
            <div class="fight-secrets">
                <Hint>"Only secret foes are left. Reveal one to attack it."</Hint>
                <div class="row even">{buttons}</div>
            </div>
        }
        .into_any()
    })
}

//! A button for each target, with its exact chance.

use d4::dice::percent;
use d4::game::Game;
use d4::game::fight::{LineUp, Strike, Target};
use d4::rules::attack::{Aim, Situation};
use d4::rules::creature::Creature;
use d4::rules::status::Condition;
use d4::words;
use leptos::prelude::*;

use super::AttackPlan;
use crate::kit::{Button, Hint, Tag};

#[component]
pub fn Targets(plan: AttackPlan) -> impl IntoView {
    let strikes = Memo::new(move |_| plan.strikes());
    // With no keys, the keyboard's focus stays on the same spot from one turn to the next.
    let buttons = move || {
        plan.with(|game, who| {
            strikes.read().iter().filter_map(|&strike| target(plan, strike, game, who)).collect_view()
        })
    };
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
    }
}

fn target(plan: AttackPlan, strike: Strike, game: &Game, who: &Creature) -> Option<AnyView> {
    let chance = percent(strike.swing(game).ok()?.chance());
    let (name, state) = match strike.target {
        Target::CombatDice(dice) => (dice.to_string(), " Combat Dice".into()),
        Target::Creature(id) => {
            let other = game.creature(id).ok()?;
            let hidden = if other.is(Condition::Hidden) { "Hidden, " } else { "" };
            match strike.attack.aim {
                Aim::Web => (format!("Web on {}", other.called()), String::new()),
                _ => (other.called().into(), format!(" {hidden}{} HP", other.hp)),
            }
        }
    };
    let is_last = who.last_target().is_some_and(|last| strike.target == Target::Creature(last));
    Some(
        view! {
            <button
                type="button"
                class=if is_last { "button again" } else { "button" }
                on:click=move |_| plan.strike(strike)
            >
                <span class="unseen">"Attack "</span>
                <b>{name}</b>
                <small>{state}</small>
                " "
                <span class="chance">{chance}</span>
            </button>
        }
        .into_any(),
    )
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

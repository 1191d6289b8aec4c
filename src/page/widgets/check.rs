//! Making a check: pick the Difficulty, see the chance, roll, and read the dice.

use std::sync::Arc;

use d4::Id;
use d4::dice::percent;
use d4::game::RollCheck;
use d4::game::log::Entry;
use d4::rules::check::{Check, CheckFor, DIFFICULTIES};
use d4::rules::creature::Creature;
use d4::rules::limits::MOST_SHIFT;
use d4::rules::stat::Stat;
use leptos::prelude::*;
use strum::IntoEnumIterator;

use super::{FreshEntry, Lines, Report};
use crate::app::{CheckToAsk, Later, LiveEnd, Part, use_app};
use crate::kit::{Button, Fold, Form, Glyph, Hint, Look, Select, Stepper, picks};

/// One check, which each of them makes with their own modifiers.
#[component]
pub fn CheckForm(who: Vec<Id>, check: Check) -> impl IntoView {
    let app = use_app();
    let (check, result, is_alone) = (RwSignal::new(check), app.last_result(), who.len() == 1);
    let who =
        app.watch(move |game| game.creatures.iter().filter(|one| who.contains(&one.id)).cloned().collect::<Vec<_>>());
    Effect::watch(move || check.track(), move |(), _, _| result.forget(), false);
    let roll = move || result.send(RollCheck(who.read().iter().map(|who| who.id).collect(), check.get()));

    let heading = move || {
        let check = check.get();
        let called = DIFFICULTIES.get((check.difficulty as usize).wrapping_sub(1)).map(|name| format!(": {name}"));
        format!("{} at Difficulty {}{}", check.name(), check.difficulty, called.unwrap_or_default())
    };
    let difficulty = move |difficulty: i32| {
        let (other, is_chosen) = (Check { difficulty, ..check.get() }, difficulty == check.read().difficulty);
        let chance = who.read().first().filter(|_| is_alone).map(|who| {
            view! {
                " "
                <small>{percent(other.terms(who).chance())}</small>
            }
        });
        view! {
            <Button class="difficulty" pressed=is_chosen on_press=move || check.set(other)>
                <span class="unseen">"Difficulty "</span>
                <b>{difficulty}</b>
                {chance}
            </Button>
        }
    };
    let outcome = move |entry: Arc<Entry>| {
        let mut story = entry.story();
        let mut lines = std::mem::take(&mut story.lines);
        // The headline has them already.
        lines.iter_mut().filter(|_| is_alone).for_each(|line| line.dice = None);
        view! {
            <div class="result">
                <Report story />
                <Lines lines />
            </div>
        }
        .into_any()
    };
    let options = move || view! { <CheckOptions check who /> };
    let wanted = move || {
        let who = who.read().iter().filter(|who| !who.is_dead()).map(|who| who.id).collect();
        CheckToAsk { who, check: check.get(), cue: None }
    };

    view! {
        <Form on_submit=roll>
            <div class="field">
                <span>{heading}</span>
                <div class="difficulties">{move || (1..=DIFFICULTIES.len() as i32).map(difficulty).collect_view()}</div>
            </div>
            {if is_alone {
                view! { <Fold summary=|| "Stat, skill and modifier">{options()}</Fold> }.into_any()
            } else {
                options().into_any()
            }}
            <div class="verdict">
                {move || result.entry.read().is_none().then(|| chances(&who.read(), check.get()))}
                <FreshEntry entry=result.entry draw=outcome />
            </div>
            <div class="actions">
                <OfferToPhones wanted />
                <Button look=Look::Primary class="big" icon=Glyph::D4 autofocus=true>
                    "Roll"
                </Button>
            </div>
        </Form>
    }
}

/// At a live table, the AAID may leave the rolling to the players.
#[component]
pub fn OfferToPhones(#[prop(into)] wanted: Callback<(), CheckToAsk>) -> impl IntoView {
    let app = use_app();
    move || (app.live_end() == Some(LiveEnd::Host)).then(|| view! { <Later part=Part::AskThePhones(wanted) /> })
}

#[component]
pub fn CheckOptions(check: RwSignal<Check>, who: Memo<Vec<Arc<Creature>>>) -> impl IntoView {
    let stats = move || {
        picks(Stat::iter().map(|stat| (stat, stat.name())), check.read().stat, move |stat| check.write().stat = stat)
    };
    let skills = move || {
        let skills = RollCheck::skills_for(&who.read().iter().map(|who| &**who).collect::<Vec<_>>());
        let named = skills.into_iter().map(|skill| (CheckFor::Skill(skill), skill.name()));
        picks([(CheckFor::Plain, "None")].into_iter().chain(named), check.read().attempt, move |attempt| {
            let stat = if let CheckFor::Skill(skill) = attempt { skill.check().stat } else { check.read().stat };
            check.update(|check| (check.stat, check.attempt) = (stat, attempt));
        })
    };
    view! {
        <div class="fields">
            <Select label="Stat" options=stats />
            <Select label="Skill" options=skills />
            <Stepper
                label="Difficulty"
                value=Signal::derive(move || check.read().difficulty)
                range=0..=MOST_SHIFT
                on_change=move |to| check.write().difficulty = to
            />
            <Stepper
                label="Modifier"
                value=Signal::derive(move || check.read().modifier)
                range=-MOST_SHIFT..=MOST_SHIFT
                on_change=move |to| check.write().modifier = to
            />
        </div>
    }
}

fn chances(who: &[Arc<Creature>], check: Check) -> AnyView {
    if let [one] = who {
        let terms = check.terms(one);
        return view! {
            <div>
                <p class="headline">{percent(terms.chance())}<small>" to pass"</small></p>
                <Hint>{terms.to_string()}</Hint>
            </div>
        }
        .into_any();
    }
    let each = |who: &Arc<Creature>| {
        let terms = check.terms(who);
        view! {
            <li class="item">
                <div class="grow">
                    <b>{who.called().to_owned()}</b>
                    <p class="hint">{terms.to_string()}</p>
                </div>
                <b>{percent(terms.chance())}</b>
            </li>
        }
    };
    view! { <ul class="items">{who.iter().map(each).collect_view()}</ul> }.into_any()
}

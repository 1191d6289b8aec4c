//! A check that a scene calls for: what is at stake, each one's chance, and one tap to roll.

use std::sync::Arc;

use d4::Id;
use d4::adventure::Run;
use d4::dice::percent;
use d4::game::log::Entry;
use d4::game::narration::Beat;
use d4::game::title::Deed;
use d4::rules::check::Check;
use d4::rules::creature::Creature;
use d4::rules::fact::{Event, Fact};
use d4::rules::limits::MOST_SHIFT;
use leptos::prelude::*;

use super::passages::{draw_phrase, tally};
use super::playing::{Attempt, Nobody, Playing};
use crate::app::CheckToAsk;
use crate::kit::{Button, Checkbox, Glyph, Look, Show, Stepper, Tag};
use crate::widgets::{OfferToPhones, ResultOf};

#[component]
pub fn SceneCheck(
    playing: Playing,
    mark: Id,
    check: Check,
    /// How many passes win, if they are counted.
    wanted: Option<u32>,
) -> impl IntoView {
    let (app, scene) = (playing.app, playing.scene());
    let (check, result, takes_the_turn) = (RwSignal::new(check), app.last_result(), RwSignal::new(true));
    let is_fighting = app.watch(|game| game.round() > 0 && !game.is_over());
    let roll = move |who: Vec<Id>| {
        let (check, takes_the_turn) = (check.get(), is_fighting.get() && takes_the_turn.get() && who.len() == 1);
        app.send_then(playing.narrate(Beat::Check { mark, who, check, takes_the_turn }), move |outcome| {
            playing.verdicts.try_update_value(|all| all.extend(verdicts(&outcome.entry, mark, check)));
            result.keep(outcome);
        });
    };
    // A phone's roll comes by the log, and not as the outcome of a tap here.
    let has_heard = Trigger::new();
    let hear = move |entry: &Option<Arc<Entry>>| {
        let entry = entry.as_ref().filter(|entry| entry.title.deed == Deed::Check(check.get_untracked()))?;
        playing.verdicts.try_update_value(|all| all.extend(verdicts(entry, mark, check.get_untracked())));
        has_heard.notify();
        Some(())
    };
    let latest = Memo::new(move |_| app.log(|log| log.latest().cloned()));
    Effect::watch(move || latest.get(), move |entry, _, _| hear(entry), false);
    let place = scene.bookmark(playing.running.id);
    let to_ask = move || {
        let (world, check) = (app.world(), check.get());
        let who = world.game.party().into_iter().filter(|who| Beat::may_try(who, check).is_ok()).map(|who| who.id);
        CheckToAsk { who: who.collect(), check, cue: Some((place.clone(), mark)) }
    };
    let rollers = move || {
        has_heard.track();
        let (world, check) = (app.world(), check.get());
        result.entry.track();
        let verdicts = playing.verdicts_of(mark);
        let mut able = world.game.party();
        able.retain(|who| Beat::may_try(who, check).is_ok());
        let ids: Vec<Id> = able.iter().map(|who| who.id).collect();
        let one = |who: &&Creature| {
            let (id, is_acting) = (who.id, world.game.is_turn_of(who.id));
            let (name, chance) = (who.called().to_owned(), percent(check.terms(who).chance()));
            let verdict = verdicts.iter().find(|verdict| verdict.who == id).map(|&Attempt { passed, .. }| {
                let (text, class) = if passed { ("Passed", "good") } else { ("Failed", "bad") };
                view! {
                    <Tag text class />
                    " "
                }
            });
            view! {
                <Button
                    look=if is_acting && verdict.is_none() { Look::Primary } else { Look::Plain }
                    on_press=move || roll(vec![id])
                >
                    <span class="grow">{name}{is_acting.then(|| view! { <small>" to act"</small> })}</span>
                    " "
                    {verdict}
                    <b>{chance}</b>
                </Button>
            }
        };
        let unskilled = (ids.is_empty() && !world.game.party().is_empty())
            .then(|| view! { <p>{format!("Nobody has the {} skill, so nobody may try.", check.name())}</p> });
        let everyone = (ids.len() > 1).then(|| {
            view! {
                <Button
                    look=if is_fighting.get() { Look::Plain } else { Look::Primary }
                    icon=Glyph::D4
                    class="scene-everyone"
                    on_press=move || roll(ids.clone())
                >
                    "Everyone"
                </Button>
            }
        });
        (able.iter().map(one).collect_view(), everyone, unskilled)
    };
    let passes = wanted.map(|wanted| view! { <Passes playing mark wanted /> });
    let phrase = scene.phrase_of(mark).map_or(&[][..], |phrase| phrase);
    let stakes = phrase.iter().position(|run| matches!(run, Run::Stake(_))).map_or(phrase, |first| &phrase[first..]);
    let stakes = (stakes.len() > 1).then(|| draw_phrase(stakes, Some(playing)));
    view! {
        <div class="stack">
            <Stepper
                label=format!("{}: Difficulty", check.read_untracked().name())
                value=Signal::derive(move || check.read().difficulty)
                range=0..=MOST_SHIFT
                on_change=move |to| check.write().difficulty = to
            />
            <Nobody participants=playing.running.participants />
            <div class="scene-rollers" role="group" aria-label="Who tries?">
                {rollers}
            </div>
            <OfferToPhones wanted=to_ask />
            <Show when=move || is_fighting.get()>
                <Checkbox
                    label="Trying it alone takes their turn"
                    checked=takes_the_turn
                    on_toggle=move || takes_the_turn.set(!takes_the_turn.get())
                />
            </Show>
            <ResultOf result />
            {passes}
            <p class="scene-text">{stakes}</p>
        </div>
    }
}

/// Whether each of them passed. The end of a turn may bring other checks with it.
fn verdicts(entry: &Entry, mark: Id, check: Check) -> Vec<Attempt> {
    let verdict = |event: &Event| match &event.fact {
        Fact::Checked(purpose, terms, roll) if *purpose == check.purpose() => {
            let (who, passed) = (event.who.as_ref()?.id, terms.passes(roll.total));
            Some(Attempt { check: mark, who, passed, entry: entry.id, settled: Vec::new() })
        }
        _ => None,
    };
    entry.events.iter().filter_map(verdict).collect()
}

#[component]
fn Passes(playing: Playing, mark: Id, wanted: u32) -> impl IntoView {
    let passes = move || playing.running.count(mark);
    let pips = move || (0..wanted).map(|pip| view! { <i class=(pip < passes()).then_some("won")></i> }).collect_view();
    view! {
        <div class="row scene-passes">
            {pips}<b class="grow" role="status">
                "Passes: "
                {move || tally(passes(), wanted)}
            </b>
            <Button
                look=Look::Quiet
                disabled=Signal::derive(move || passes() == 0)
                on_press=move || playing.set_count(mark, "the passes", 0)
            >
                "Count again"
            </Button>
        </div>
    }
}

//! Picking who gets what a scene gives.

use std::sync::Arc;

use d4::Id;
use d4::adventure::Cue;
use d4::game::narration::{Beat, Gift};
use leptos::prelude::*;

use super::playing::{Attempt, Nobody, Playing};
use crate::kit::{Button, EachId, Hint, Look, Show};
use crate::widgets::NameChip;

#[component]
pub fn GiftForm(playing: Playing, cue: Arc<Cue>) -> impl IntoView {
    let (app, mark, gifts) = (playing.app, cue.mark, cue.meaning.gifts().to_vec());
    let is_a_reward = gifts.iter().any(Gift::is_a_reward);
    let party = playing.running.participants.ids;
    // A falling bookcase can hit a goblin.
    let candidates = if is_a_reward { party } else { app.ids(d4::game::Game::in_the_area) };
    let picked = RwSignal::new(untrack(|| likely(playing, &cue)));
    let is_given = move || is_a_reward && playing.running.count(mark) > 0;
    let chip = move |id| view! { <NameChip id picked /> }.into_any();
    let is_everyone = move || party.read().iter().all(|id| picked.read().contains(id));
    let most = Gift::most_takers(&gifts).unwrap_or(usize::MAX);
    if most == 1 {
        // Picking someone else lets go of the one before.
        picked.write().truncate(1);
        Effect::new(move || {
            if let [_, .., last] = picked.get()[..] {
                picked.set(vec![last]);
            }
        });
    }
    let takers =
        move || Vec::from_iter(candidates.get().into_iter().filter(|id| picked.read().contains(id)).take(most));
    let sharing = move || {
        let world = app.world();
        let name = |id| Some(world.game.creature(id).ok()?.called().to_owned());
        let names = d4::words::list(&Vec::from_iter(takers().into_iter().filter_map(name)));
        match (most, picked.read().len()) {
            (1, 0) => "There is only one. Pick who gets it.".into(),
            (1, _) => format!("It goes to {names}."),
            (_, picked) if picked > most => format!("There are only {most}, so they go to {names}."),
            _ => "Those you pick share it between them.".into(),
        }
    };
    let sharing = gifts.iter().any(Gift::is_treasure).then(|| view! { <Hint>{sharing}</Hint> });
    let everyone = (most > 1).then(|| {
        view! {
            <Button look=Look::Quiet on_press=move || picked.set(if is_everyone() { Vec::new() } else { party.get() })>
                {move || if is_everyone() { "Nobody" } else { "Everyone" }}
            </Button>
        }
    });
    let give = move || {
        let who = takers();
        let beat = Beat::Give {
            mark,
            name: cue.words.chars().take(100).collect(),
            who: who.clone(),
            gifts: gifts.clone(),
            again: is_given(),
        };
        app.send_then(playing.narrate(beat), move |outcome| {
            playing.verdicts.try_update_value(|verdicts| {
                let theirs = verdicts.iter_mut().filter(|verdict| who.contains(&verdict.who));
                theirs.for_each(|verdict| verdict.settled.push((mark, outcome.entry.id)));
            });
            playing.close(mark);
            app.notices.toast(outcome.entry.summary());
        });
    };
    let verb = move || match is_a_reward {
        true if is_given() => "Give it again",
        true => "Give it",
        false => "Make it so",
    };
    view! {
        <div class="stack">
            <Show when=is_given>
                <p class="banner">"This has been given already, or has gone into a fight's spoils."</p>
            </Show>
            <Nobody participants=playing.running.participants />
            <div class="row" role="group" aria-label="Who?">
                <EachId ids=candidates item=chip />
                {everyone}
            </div>
            {sharing}
            <div class="actions">
                <Button look=Look::Primary on_press=give>
                    {verb}
                </Button>
            </div>
        </div>
    }
}

/// Those whom a check has earned it and who have not had it yet, or else everyone, unless it is an item or does harm.
fn likely(playing: Playing, cue: &Cue) -> Vec<Id> {
    let is_owed =
        |verdict: &Attempt| !verdict.settled.iter().any(|&(mark, entry)| mark == cue.mark && playing.is_logged(entry));
    let is_for_all = |gift: &Gift| {
        !matches!(gift, Gift::Items { each: false, .. } | Gift::Damage(_) | Gift::Status(_) | Gift::Fee(_))
    };
    match playing.scene().stake_of(cue.mark) {
        Some((check, passes)) => {
            let earned = playing.verdicts_of(check).into_iter().filter(|verdict| verdict.passed == passes);
            earned.filter(is_owed).map(|verdict| verdict.who).collect()
        }
        None if cue.meaning.gifts().iter().all(is_for_all) => playing.running.participants.ids.get_untracked(),
        _ => Vec::new(),
    }
}

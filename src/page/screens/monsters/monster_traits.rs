//! A homemade monster's traits, immunities and starting statuses.

use d4::rules::bestiary;
use d4::rules::creature::{Creature, Monster};
use d4::rules::refusal::Refusal;
use d4::rules::status::{Condition, Status};
use leptos::prelude::*;
use strum::IntoEnumIterator;

use super::editor::EditedMonster;
use super::monster_part::{PartDialog, PartRow};
use crate::kit::{Button, Checkbox, Glyph, Panel, Show};
use crate::widgets::StatusFields;

#[component]
pub fn MonsterTraits(monster: EditedMonster) -> impl IntoView {
    let quirk = move |label: &'static str, has: fn(&Monster) -> bool, toggle: fn(&mut Monster)| {
        let checked = Signal::derive(move || monster.block(has));
        view! { <Checkbox chip=true label checked on_toggle=move || monster.change_block(toggle) /> }
    };
    let quirks = [
        quirk("Flies", |it| it.flies, |it| it.flies ^= true),
        quirk("Sees the invisible", |it| it.sees_invisible, |it| it.sees_invisible ^= true),
    ];
    let immunity = move |condition: Condition| {
        let checked = Signal::derive(move || monster.block(|it| it.immunities.contains(&condition)));
        let toggle = move |it: &mut Monster| match it.immunities.contains(&condition) {
            true => it.immunities.retain(|&other| other != condition),
            false => it.immunities.push(condition),
        };
        view! { <Checkbox chip=true label=condition.name() checked on_toggle=move || monster.change_block(toggle) /> }
    };
    view! {
        <Panel title="Traits">
            <div class="row">{quirks}</div>
            <fieldset class="field">
                <legend>"Can never be"</legend>
                <div class="row">{Condition::iter().map(immunity).collect_view()}</div>
            </fieldset>
            <StartingStatuses monster />
        </Panel>
    }
}

#[component]
fn StartingStatuses(monster: EditedMonster) -> impl IntoView {
    let (statuses, open) = (Memo::new(move |_| monster.who.read().statuses.clone()), RwSignal::new(None::<usize>));
    let row = move |(place, status): (usize, &Status)| {
        let (name, about) = (status.name.to_string(), status.about());
        let remove = move || _ = monster.change(|who| (place < who.statuses.len()).then(|| who.statuses.remove(place)));
        view! { <PartRow name about on_edit=move || open.set(Some(place)) on_remove=remove /> }
    };
    let add = move |who: &mut Creature| {
        who.statuses.push(bestiary::lasting_invisibility());
        who.statuses.len() - 1
    };
    let edited = move || statuses.read().get(open.get()?).cloned();
    // An undo may take the status away.
    Effect::new(move || {
        if open.read().is_some() && edited().is_none() {
            open.set(None);
        }
    });
    let status = Signal::derive(move || edited().unwrap_or_else(bestiary::lasting_invisibility));
    let rewrite = move |status: Status| {
        monster.try_change(|who| {
            *open.get().and_then(|place| who.statuses.get_mut(place)).ok_or(Refusal::Gone("status"))? = status;
            Ok(())
        });
    };
    view! {
        <ul class="items">{move || statuses.read().iter().enumerate().map(row).collect_view()}</ul>
        <Button icon=Glyph::PLUS on_press=move || open.set(monster.change(add))>
            "Add a starting status"
        </Button>
        <Show when=move || open.read().is_some()>
            <PartDialog title="Starting status" on_close=move || open.set(None)>
                <StatusFields status on_change=rewrite />
            </PartDialog>
        </Show>
    }
}

//! The page of an encounter: its monsters, and how the party would fare.

use std::sync::Arc;

use d4::game::collection::{Collect, Homemade};
use d4::game::encounter::{Encounter, MOST_MONSTERS};
use d4::rules::creature::Creature;
use d4::{Id, words};
use leptos::prelude::*;

use super::kept::{ShareAndDelete, homemade};
use super::navigation::BackToEncounters;
use super::suggestions::Suggestions;
use crate::app::{App, Dialog, Later, Part, Route, use_app};
use crate::kit::{Button, EachId, Glyph, Hint, IconButton, Panel, Screen, Show, Stepper, TextField};
use crate::widgets::{ForecastPanel, Participants, ParticipantsPicker, Rating, StartButtons};

fn encounter_of(app: App, id: Id) -> Encounter {
    match homemade(app, id) {
        Some(Homemade::Encounter(encounter)) => encounter,
        _ => Encounter::default(),
    }
}

pub fn use_encounter(id: Id) -> Memo<Encounter> {
    let app = use_app();
    Memo::new(move |_| encounter_of(app, id))
}

/// The command that makes an edit.
pub fn changed(app: App, id: Id, edit: impl FnOnce(&mut Encounter)) -> Collect {
    let mut encounter = encounter_of(app, id);
    edit(&mut encounter);
    Collect::Change(id, Homemade::Encounter(encounter))
}

#[component]
pub fn EncounterBuilder(id: Id) -> impl IntoView {
    let (app, encounter) = (use_app(), use_encounter(id));
    let participants = Participants::new(app);
    let matchup = Memo::new(move |_| participants.against(&encounter.read()));
    let title = Signal::derive(move || encounter.read().called().to_owned());
    view! {
        <Screen title actions=BackToEncounters class="monster-page">
            <div class="monster-columns">
                <div class="stack">
                    <LineUpPanel id encounter participants />
                    <Later part=Part::EncounterMap(id) />
                </div>
                <div class="stack">
                    <Show when=move || !encounter.read().groups.is_empty()>
                        <ForecastPanel matchup />
                    </Show>
                    <ParticipantsPicker participants />
                </div>
            </div>
            <TextField
                label="Notes"
                multiline=true
                value=Signal::derive(move || encounter.read().notes.clone())
                on_input=move |notes| app.send(changed(app, id, |it| it.notes = notes))
            />
            <div class="row">
                <ShareAndDelete id list=Route::Encounters />
            </div>
        </Screen>
    }
}

#[component]
fn LineUpPanel(id: Id, encounter: Memo<Encounter>, participants: Participants) -> impl IntoView {
    let app = use_app();
    let add = move |(who, count): (Creature, u32)| {
        let added = format!("Added {count} × {}.", who.called());
        app.send_then(changed(app, id, |it| it.add(&who, count)), move |_| app.notices.toast(&added));
    };
    let recast = move |found: Encounter| app.send_quietly(changed(app, id, |it| it.recast(&found)));
    let monsters = Signal::derive(move || encounter.read().groups.iter().map(|group| group.monster).collect());
    let total = move || match encounter.read().groups.is_empty() {
        true => "An empty room. Add monsters, or ask for a suggestion.".into(),
        false => format!("{} EXP in all.", words::grouped(encounter.read().worth())),
    };
    view! {
        <Panel title="Line-up">
            <TextField
                label="Encounter name"
                value=Signal::derive(move || encounter.read().name.clone())
                on_input=move |name| app.send(changed(app, id, |it| it.name = name))
            />
            <ul class="items" aria-label="Monsters">
                <EachId ids=monsters item=move |monster| view! { <GroupRow id encounter monster /> }.into_any() />
            </ul>
            <Hint>{total}</Hint>
            <div class="row even">
                <Button icon=Glyph::PLUS on_press=move || app.open(Dialog::PickMonsters(Arc::new(add)))>
                    "Add monsters"
                </Button>
                <StartButtons encounter participants with_surprise=true />
            </div>
            <Suggestions participants map=Signal::derive(move || encounter.read().map.clone()) on_found=recast />
        </Panel>
    }
}

#[component]
fn GroupRow(id: Id, encounter: Memo<Encounter>, monster: Id) -> impl IntoView {
    let app = use_app();
    let group = move || encounter.read().groups.iter().find(|group| group.monster == monster).cloned();
    let count = Signal::derive(move || group().map_or(1, |group| group.count as i32));
    let set = move |count: i32| app.send_quietly(changed(app, id, |it| it.set_count(monster, count as u32)));
    let row = move |who: Arc<Creature>| {
        let (name, worth) = (who.called().to_owned(), who.worth());
        let (label, remove) = (format!("Number of {name}"), format!("Remove {name}"));
        view! {
            <li class="item monster-group">
                <button class="monster-pick" on:click=move |_| app.open(Dialog::StatBlock(who.clone()))>
                    <span>
                        <b>{name}</b>
                        " "
                        <Rating worth />
                    </span>
                </button>
                <div class="row">
                    <Stepper label value=count range=1..=MOST_MONSTERS as i32 on_change=set />
                    <IconButton icon=Glyph::DELETE label=remove on_press=move || set(0) />
                </div>
            </li>
        }
    };
    // Only an undo or another tab changes the monster itself, and nobody is typing here then.
    let who = Memo::new(move |_| group()?.creature().map(Arc::new));
    move || who.get().map(row)
}

//! Everyone the party has met, the latest first.

use d4::game::campaign::People;

use d4::rules::creature::Creature;
use d4::{Id, words};
use leptos::prelude::*;

use super::person::PersonForm;
use crate::app::{Route, use_app};
use crate::kit::{Button, EachId, Empty, Form, Fresh, Glyph, IconButton, Look, Screen, Show, Tag, TextInput};
use crate::widgets::{Bars, CampaignTabs, Epitaph, Face, StatusTags};

const PAGE: usize = 12;

#[component]
pub fn PeopleScreen() -> impl IntoView {
    let (app, typed, editing) = (use_app(), RwSignal::new(String::new()), RwSignal::new(None));
    let found = app.watch(move |game| {
        let wanted = words::folded(&typed.read());
        let matches = |who: &&Creature| {
            wanted.is_empty() || [&who.name, &who.notes].iter().any(|text| words::folded(text).contains(&wanted))
        };
        game.people().into_iter().rev().filter(matches).map(|who| who.id).collect::<Vec<_>>()
    });
    let shown = RwSignal::new(PAGE);
    let has_more = move || found.read().len() > shown.get();
    let ids = Signal::derive(move || found.read().iter().copied().take(shown.get()).collect());
    let add = move || {
        app.send_then(People::Add(typed.get()), move |outcome| {
            typed.set(String::new());
            editing.set(outcome.subject);
        })
    };
    let improvise = move || app.send_then(People::Improvise, move |_| typed.set(String::new()));
    let actions = move || {
        view! {
            <Button look=Look::Primary icon=Glyph::D4 on_press=improvise>
                "Improvise someone"
            </Button>
        }
    };
    let nobody = move || {
        let text = match typed.read().trim() {
            "" => "The party knows nobody. This will not last: they are about to ask the barman his name.",
            _ => "Nobody like that so far.",
        };
        found.read().is_empty().then(|| view! { <Empty icon=Glyph::CHARACTER text /> })
    };
    let form = move |id| view! { <PersonForm id on_close=move || editing.set(None) /> };
    view! {
        <Screen title="People" actions>
            <CampaignTabs />
            <Form class="people-finder" on_submit=add>
                <TextInput
                    label="Find or add someone"
                    placeholder="Find or add someone"
                    value=typed
                    on_input=move |text| typed.set(text)
                />
                <Button icon=Glyph::PLUS>"Add"</Button>
            </Form>
            {nobody}
            <ul class="cards people" aria-label="People">
                <EachId ids item=move |id| view! { <PersonCard id editing /> }.into_any() />
            </ul>
            <Show when=has_more>
                <Button on_press=move || *shown.write() += 2 * PAGE>"Show more"</Button>
            </Show>
            <Fresh key=editing>{editing.get().map(form)}</Fresh>
        </Screen>
    }
}

#[component]
fn PersonCard(id: Id, editing: RwSignal<Option<Id>>) -> impl IntoView {
    let app = use_app();
    let who = app.creature(id);
    move || {
        let who = who.get();
        let (person, name, is_dead) = (who.person().unwrap_or_default(), who.called().to_owned(), who.is_dead());
        let join = move || app.send_then(People::Fight(id), move |_| app.go(Route::Fight));
        let verb = if person.is_ally { "Fight beside" } else { "Fight" };
        let fight = format!("{verb} {name}");
        let edit = format!("Edit {name}");
        let state = match is_dead {
            true => view! { <Epitaph id /> }.into_any(),
            false => (person.has_stats || who.hp < who.max_hp).then(|| view! { <Bars who=who.clone() /> }).into_any(),
        };
        view! {
            <li class=if is_dead { "panel person grave" } else { "panel person" }>
                <div class="card-head">
                    <Face of=who.likeness() />
                    <h2>{name}</h2>
                    {(!is_dead).then(|| view! { <IconButton icon=Glyph::SWORD label=fight on_press=join /> })}
                    <IconButton icon=Glyph::EDIT label=edit on_press=move || editing.set(Some(id)) />
                </div>
                <p class="written">{who.notes.clone()}</p>
                {state}
                <div class="tags">
                    {person.is_ally.then(|| view! { <Tag text="Ally" class="friend" /> })}
                    <StatusTags who=who.clone() />
                </div>
            </li>
        }
    }
}

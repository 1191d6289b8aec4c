//! Every monster, as a card.

use std::sync::Arc;

use d4::rules::creature::Creature;
use leptos::prelude::*;

use super::kept::BlankPage;
use super::navigation::MonsterTabs;
use super::uses::MonsterUses;
use crate::app::{Route, use_app};
use crate::kit::{Button, Glyph, Hint, Modal, Screen, Tag};
use crate::widgets::{Face, MonsterFinder, Rating, StatBlock};

#[component]
pub fn Bestiary() -> impl IntoView {
    let (app, opened) = (use_app(), RwSignal::new(None::<Arc<Creature>>));
    let new = move || {
        view! {
            <Button icon=Glyph::PLUS on_press=move || BlankPage::Monster.open(app)>
                "New monster"
            </Button>
        }
    };
    let card = move |who: Arc<Creature>, is_homemade: bool| {
        let (name, worth, likeness) = (who.called().to_owned(), who.worth(), who.likeness());
        let blurb = who.monster.as_ref().map(|monster| monster.blurb.to_string());
        let numbers = format!("{} HP · {} Armor · {} Combat Dice", who.max_hp, who.armor_hits().full, who.combat_dice);
        // A dialog keeps one's place in the list.
        let open = move |_| if is_homemade { app.go(Route::Monster(who.id)) } else { opened.set(Some(who.clone())) };
        view! {
            <li class="panel monster-card">
                <Face of=likeness />
                <button class="monster-name" on:click=open>
                    {name}
                </button>
                <div class="row">
                    <Rating worth />
                    {is_homemade.then(|| view! { <Tag text="Yours" /> })}
                </div>
                <p>{blurb}</p>
                <Hint>{numbers}</Hint>
            </li>
        }
        .into_any()
    };
    let dialog = move |who: Arc<Creature>| {
        let title = who.called().to_owned();
        view! {
            <Modal title on_close=move || opened.set(None)>
                <BestiaryEntry who />
            </Modal>
        }
    };
    view! {
        <Screen title="Monsters" actions=new>
            <MonsterTabs />
            <Hint>"The rulebook's monsters are lost, so these are ours. It is not their fault."</Hint>
            <MonsterFinder class="cards" item=card />
        </Screen>
        {move || opened.get().map(dialog)}
    }
}

/// One of our monsters.
#[component]
pub fn BestiaryEntry(who: Arc<Creature>) -> impl IntoView {
    let who = Memo::new(move |_| who.clone());
    view! {
        <div class="stack">
            <StatBlock who=who.get_untracked() />
            <div>
                <Tag text="Ours, not the rulebook's" class="ours" />
            </div>
            <div class="row even">
                <MonsterUses who />
            </div>
        </div>
    }
}

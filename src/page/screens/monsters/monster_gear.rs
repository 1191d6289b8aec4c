//! A homemade monster's attacks, armor and loot.

use std::sync::Arc;

use d4::rules::bestiary;
use d4::rules::item::{ArmorSlot, Item, ItemId};
use leptos::prelude::*;

use super::editor::EditedMonster;
use super::monster_part::{PartDialog, PartRow};
use crate::app::{Dialog, use_app};
use crate::kit::{Button, Glyph, Panel, Show};
use crate::widgets::ItemFields;

#[component]
pub fn MonsterGear(monster: EditedMonster) -> impl IntoView {
    let (app, who, open) = (use_app(), monster.who, RwSignal::new(None::<ItemId>));
    let give = move |item: Item| monster.change(|who| who.take(item));
    let pick = move || app.open(Dialog::PickItem(None, Arc::new(move |item| _ = give(item))));
    let row = move |item: &Item| {
        let (id, name, about) = (item.id, item.name.to_string(), item.about());
        let remove = move || _ = monster.try_change(|who| who.give_up(id));
        view! { <PartRow name about on_edit=move || open.set(Some(id)) on_remove=remove /> }
    };
    let gear = Memo::new(move |_| who.read().gear.clone());
    let edited = move || gear.read().iter().find(|item| Some(item.id) == open.get()).cloned();
    // An undo may take the item away.
    Effect::new(move || {
        if open.read().is_some() && edited().is_none() {
            open.set(None);
        }
    });
    let item = Signal::derive(move || edited().unwrap_or_else(bestiary::claws));
    let rewrite = move |item| _ = monster.try_change(|who| who.rewrite(item));

    view! {
        <Panel title="Attacks and armor">
            <ul class="items">{move || gear.read().iter().map(row).collect_view()}</ul>
            <div class="row even">
                <Button icon=Glyph::SWORD on_press=move || open.set(give(bestiary::claws()))>
                    "Add an attack"
                </Button>
                <Show when=move || who.read().worn(ArmorSlot::Natural).is_none()>
                    <Button icon=Glyph::SHIELD on_press=move || open.set(give(bestiary::hide()))>
                        "Add a hide"
                    </Button>
                </Show>
                <Button icon=Glyph::COIN on_press=pick>
                    "Add gear"
                </Button>
            </div>
        </Panel>
        <Show when=move || open.read().is_some()>
            <PartDialog title="Attack, armor or loot" on_close=move || open.set(None)>
                <ItemFields item on_change=rewrite />
            </PartDialog>
        </Show>
    }
}

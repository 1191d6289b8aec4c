//! An encounter's map.

use d4::Id;
use d4::dice::Dice;
use d4::map::{Map, StockMap};
use leptos::prelude::*;

use super::builder::{changed, use_encounter};
use crate::app::use_app;
use crate::kit::{Button, Glyph, Panel, Show};
use crate::widgets::{MapChooser, MapEditor, MapPicture};

#[component]
pub fn EncounterMap(id: Id) -> impl IntoView {
    let (app, encounter) = (use_app(), use_encounter(id));
    let (is_choosing, is_editing) = (RwSignal::new(false), RwSignal::new(false));
    let has_map = Memo::new(move |_| encounter.read().map.is_some());
    let map = Memo::new(move |last: Option<&Map>| {
        encounter.read().map.as_ref().or(last).cloned().unwrap_or_else(|| StockMap::Tavern.map())
    });
    let set = move |map: Option<Map>| app.send_quietly(changed(app, id, |it| it.map = map));
    let add = move || {
        // An undo may have taken the last map from under its editor.
        is_editing.set(false);
        is_choosing.set(false);
        set(Some(encounter.get().fitting_map(app.world().game.party().len(), app.fresh_dice().draw())));
    };
    let choose = move |map| {
        is_choosing.set(false);
        set(Some(map));
    };
    let none = move || {
        view! {
            <Button icon=Glyph::MAP on_press=add>
                "Add a map"
            </Button>
        }
    };
    view! {
        <Show when=move || has_map.get() fallback=none>
            <Panel title="Map">
                {move || view! { <MapPicture map=map.get() /> }} <div class="row even">
                    <Button icon=Glyph::MAP on_press=move || is_choosing.set(true)>
                        "Choose another"
                    </Button>
                    <Button icon=Glyph::EDIT on_press=move || is_editing.set(true)>
                        "Edit the map"
                    </Button>
                    <Button on_press=move || set(None)>"Remove the map"</Button>
                </div>
            </Panel>
            <Show when=move || is_choosing.get()>
                <MapChooser on_pick=choose on_close=move || is_choosing.set(false) />
            </Show>
            <Show when=move || is_editing.get()>
                <MapEditor map on_change=move |map| set(Some(map)) on_close=move || is_editing.set(false) />
            </Show>
        </Show>
    }
}

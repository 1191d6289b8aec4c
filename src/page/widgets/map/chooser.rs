//! Choosing a map: one of ours, a generated one, or a bare room.

use d4::dice::Dice;
use d4::map::{Landscape, Map, StockMap};
use leptos::prelude::*;
use strum::IntoEnumIterator;

use super::MapPicture;
use crate::app::use_app;
use crate::kit::{Button, Choice, Glyph, Modal, picks};

const SIZES: [((u8, u8), &str); 3] = [((17, 13), "Small"), ((29, 21), "Large"), ((61, 61), "Vast")];

#[component]
pub fn MapChooser(#[prop(into)] on_pick: Callback<(Map,)>, #[prop(into)] on_close: Callback<()>) -> impl IntoView {
    let app = use_app();
    let (size, seed) = (RwSignal::new(SIZES[0].0), RwSignal::new(app.fresh_dice().draw()));
    let card = move |name: String, map: Map| {
        let picked = map.clone();
        view! {
            <button type="button" class="map-card" on:click=move |_| on_pick.run((picked.clone(),))>
                <span aria-hidden="true">
                    <MapPicture map bare=true />
                </span>
                <b>{name}</b>
            </button>
        }
    };
    let generated = move || {
        let (width, height) = size.get();
        let room = Map::walled_room(width.into(), height.into()).ok().map(|room| card("Bare room".into(), room));
        let made = Landscape::iter().map(|kind| card(kind.to_string(), kind.generate(width, height, seed.get())));
        made.chain(room).collect_view()
    };
    let sizes = move || picks(SIZES, size.get(), move |to| size.set(to));
    view! {
        <Modal title="Choose a map" on_close>
            <div class="stack wide">
                <div class="map-cards">
                    {StockMap::iter().map(|stock| card(stock.to_string(), stock.map())).collect_view()}
                </div>
                <h3>"Or a new one"</h3>
                <div class="row map-options">
                    <Choice label="Size" options=sizes class="grow" />
                    <Button icon=Glyph::D4 repeats=true on_press=move || seed.set(app.fresh_dice().draw())>
                        "Roll again"
                    </Button>
                </div>
                <div class="map-cards">{generated}</div>
            </div>
        </Modal>
    }
}

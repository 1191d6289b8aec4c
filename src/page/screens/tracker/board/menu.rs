//! What the AAID can do to the fight's map as a whole.

use d4::game::board::{FARTHEST_APART, OnMap};
use d4::map::{FEET_PER_SQUARE, Map, Square};
use leptos::prelude::*;

use crate::app::{Route, use_app};
use crate::kit::{Button, Glyph, Hint, Look, Modal, Select, Show, picks};
use crate::widgets::{Link, MapChooser, MapEditor, Token};

#[component]
pub fn BoardMenu(
    is_open: RwSignal<bool>,
    map: Memo<Map>,
    tokens: Memo<Vec<Token>>,
    #[prop(into)] on_cover: Callback<()>,
) -> impl IntoView {
    let app = use_app();
    let (is_choosing, is_editing) = (RwSignal::new(false), RwSignal::new(false));
    let set_apart = move |feet| {
        app.send_then(OnMap::SetApart(feet), move |_| {
            is_open.set(false);
            let got = app.world().game.feet_apart().unwrap_or(feet);
            let short = if got == feet { "" } else { ", which is as near to that as this map allows" };
            app.notices.toast(format!("The sides are {got} ft apart{short}."));
        });
    };
    let distances = move || {
        let corner = map.with(|map| Square::new(map.width() - 1, map.height() - 1));
        let all =
            (FEET_PER_SQUARE..=Square::default().feet_to(corner).min(FARTHEST_APART)).step_by(FEET_PER_SQUARE as usize);
        picks(all.map(|feet| (feet, format!("{feet} ft"))), app.world().game.feet_apart().unwrap_or(0), set_apart)
    };
    let choose = move |map| app.send_then(OnMap::LayOut { map, feet_apart: None }, move |_| is_choosing.set(false));
    let item = move |icon, label: &'static str, then: Callback<()>| {
        let press = move || {
            is_open.set(false);
            then.run(());
        };
        view! {
            <Button icon on_press=press>
                {label}
            </Button>
        }
    };
    view! {
        <Show when=move || is_open.get()>
            <Modal title="Map options" on_close=move || is_open.set(false)>
                <div class="stack">
                    <Select label="Distance between the sides" options=distances />
                    <Hint>"A new distance or another map places everyone afresh."</Hint>
                    <div class="row even">
                        {item(Glyph::MAP, "Choose another map", Callback::new(move |()| is_choosing.set(true)))}
                        {item(Glyph::EDIT, "Edit the map", Callback::new(move |()| is_editing.set(true)))}
                        {item(super::COVER, "Cover rooms", on_cover)}
                        <Link to=Route::Print(Some("map".into())) look=Look::Plain>
                            "Print the map"
                        </Link>
                        {item(Glyph::CLOSE, "Put the map away", Callback::new(move |()| app.send(OnMap::PutAway)))}
                    </div>
                </div>
            </Modal>
        </Show>
        <Show when=move || is_choosing.get()>
            <MapChooser on_pick=choose on_close=move || is_choosing.set(false) />
        </Show>
        <Show when=move || is_editing.get()>
            <MapEditor
                map
                tokens
                on_change=move |map| app.send_quietly(OnMap::Repaint(map))
                on_close=move || is_editing.set(false)
            />
        </Show>
    }
}

//! Who plays a character, and whether they came.

use d4::Id;
use d4::game::{Attendance, Edit, EditSheet};
use leptos::prelude::*;

use crate::app::use_app;
use crate::kit::{Checkbox, TextField};

#[component]
pub fn PlayerFields(id: Id, #[prop(into)] label: String) -> impl IntoView {
    let app = use_app();
    let who = app.creature(id);
    let sits_out = Signal::derive(move || who.read().sits_out);
    let toggle =
        move || app.send_quietly(if sits_out.get() { Attendance::ComeBack } else { Attendance::SitOut }(vec![id]));
    view! {
        <div class="player-fields">
            <TextField
                label
                placeholder="Player's name"
                value=Signal::derive(move || who.read().player.clone())
                on_input=move |player| app.send(EditSheet(id, Edit::Player(player)))
            />
            <Checkbox label="Sitting out" checked=sits_out on_toggle=toggle />
        </div>
    }
}

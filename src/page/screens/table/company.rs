//! Who is at the AAID's table, and what the AAID can do about it.

use d4::Id;
use d4::live::{Company, DeviceRole, Host};
use leptos::prelude::*;

use super::tools::SecretRolls;
use crate::app::live::use_live;
use crate::app::{Dialog, Route, use_app};
use crate::kit::{Button, Checkbox, EachId, Glyph, Hint, IconButton, Look, Panel, Select, Show, Tag, picks};
use crate::widgets::Link;

#[component]
pub fn CompanyPanel() -> impl IntoView {
    let hosting = use_live().hosting;
    let company = Memo::new(move |_| hosting.company());
    let ids = Memo::new(move |_| company.read().iter().map(|device| Id(device.number.into())).collect::<Vec<_>>());
    let row = move |id: Id| view! { <Device number=id.0 as u32 company /> }.into_any();
    view! {
        <Panel title="At the table" class="stack">
            <ul class="items" aria-label="Devices">
                <EachId ids item=row />
            </ul>
            <Show when=move || ids.read().is_empty()>
                <Hint>"Nobody yet. The snacks are all yours."</Hint>
            </Show>
        </Panel>
    }
}

#[component]
fn Device(number: u32, company: Memo<Vec<Company>>) -> impl IntoView {
    let (app, hosting) = (use_app(), use_live().hosting);
    let device = Memo::new(move |_| company.read().iter().find(|device| device.number == number).copied());
    let characters = app.watch(|game| {
        let characters = game.creatures.iter().filter(|who| who.is_character());
        characters.map(|who| (who.id, who.called().to_owned(), who.is_dead())).collect::<Vec<_>>()
    });
    let places = move || {
        let place = device.get().map(|device| device.place).unwrap_or_default();
        let listed =
            characters.get().into_iter().filter(|&(id, _, is_dead)| !is_dead || place == DeviceRole::Playing(id));
        let others =
            [(DeviceRole::Choosing, "Still choosing".into()), (DeviceRole::Display, "The players' display".into())];
        let all = listed.map(|(id, name, _)| (DeviceRole::Playing(id), name)).chain(others);
        picks(all, place, move |place| _ = hosting.change(|host| host.seat(number, place)))
    };
    let remove = move || {
        hosting.change(|host| host.remove(number));
        app.notices.toast("Removed. The link has changed, so the old one lets nobody in.");
    };
    let state = move || match device.get().is_some_and(|device| device.is_connected) {
        true => view! { <Tag text="Connected" class="live-on" /> },
        false => view! { <Tag text="Cut off" class="live-off" /> },
    };
    view! {
        <li class="item live-device">
            <Select label=format!("Device {number}") options=places />
            {state}
            <IconButton icon=Glyph::DELETE label=format!("Remove device {number}") on_press=remove />
        </li>
    }
}

#[component]
pub fn TableTools() -> impl IntoView {
    let (app, hosting) = (use_app(), use_live().hosting);
    let is_locked = Memo::new(move |_| hosting.read(Host::is_locked) == Some(true));
    let close = move || {
        hosting.close();
        app.notices.toast("The table is closed. Each phone keeps its character.");
    };
    view! {
        <Panel title="Run it" class="stack">
            <div class="row even">
                <Link to=Route::Fight look=Look::Plain>
                    "Tracker"
                </Link>
                <Button on_press=move || app.open(Dialog::CallForCheck)>"Call for a check"</Button>
                <Button on_press=move || app.open(Dialog::ReadToTable)>"Read aloud"</Button>
            </div>
            <SecretRolls />
            <Checkbox
                label="Lock the table: no new devices"
                checked=is_locked
                on_toggle=move || _ = hosting.change(|host| host.lock(!host.is_locked()))
            />
            <Button look=Look::Quiet on_press=close>
                "Close the table"
            </Button>
        </Panel>
    }
}

//! Named rolls, which belong to the homemade collection.

use d4::Id;
use d4::dice::Notation;
use d4::game::collection::{Collect, Homemade};
use leptos::prelude::*;

use super::Tray;
use crate::app::{App, use_app};
use crate::kit::{Button, Form, Glyph, Hint, IconButton, Look, Modal, Show, TextInput};
use crate::widgets::RollButton;

struct Favourite {
    id: Id,
    name: String,
    /// With the name as its label.
    text: String,
}

fn favourites(app: App) -> Vec<Favourite> {
    let collection = app.collection();
    let rolls = collection.kept.iter().filter_map(|kept| match &kept.thing {
        Homemade::Roll(text) => Some(Favourite { id: kept.id, name: kept.thing.name().into(), text: text.clone() }),
        _ => None,
    });
    rolls.collect()
}

#[component]
pub fn Favourites(tray: Tray) -> impl IntoView {
    let (app, is_open) = (use_app(), RwSignal::new(false));
    let key = move |Favourite { name, text, .. }| {
        let title = text.clone();
        let roll = move || {
            tray.replace(text.clone());
            tray.roll();
        };
        view! {
            <RollButton attr:title=title on_press=roll>
                {name}
            </RollButton>
        }
    };
    let close = Callback::new(move |()| is_open.set(false));
    view! {
        <div class="row tray-favourites">
            {move || favourites(app).into_iter().map(key).collect_view()}
            <Button look=Look::Quiet icon=Glyph::HEART on_press=move || is_open.set(true)>
                "Favourites"
            </Button>
        </div>
        <Show when=move || is_open.get()>
            <Modal title="Favourites" on_close=close>
                <FavouritesEditor in_box=untrack(|| tray.notation()) on_saved=close />
            </Modal>
        </Show>
    }
}

#[component]
fn FavouritesEditor(in_box: Option<Notation>, on_saved: Callback<()>) -> impl IntoView {
    let app = use_app();
    let item = move |Favourite { id, name, text }| {
        let (label, dice) = (format!("Delete {name}"), text.split('#').next().unwrap_or_default().to_owned());
        view! {
            <li class="item">
                <div class="grow">
                    <b>{name}</b>
                    <Hint>{dice}</Hint>
                </div>
                <IconButton icon=Glyph::DELETE label on_press=move || app.send(Collect::Discard(id)) />
            </li>
        }
    };
    let adder = match in_box {
        Some(notation) => view! { <NewFavourite notation on_saved /> }.into_any(),
        None => view! { <Hint>"Put a roll in the tray's box, then come back here to name it."</Hint> }.into_any(),
    };
    view! {
        <div class="stack">
            {adder} <ul class="items">{move || favourites(app).into_iter().map(item).collect_view()}</ul>
        </div>
    }
}

#[component]
fn NewFavourite(notation: Notation, on_saved: Callback<()>) -> impl IntoView {
    let (app, name) = (use_app(), RwSignal::new(notation.label().to_owned()));
    let label = format!("Name for {}", notation.clone().with_label(""));
    let save = move || {
        let named = notation.clone().with_label(&name.read());
        app.send_then(Collect::Add(Homemade::Roll(named.to_string())), move |_| _ = on_saved.try_run(()));
    };
    view! {
        <Form on_submit=save>
            <label class="field">
                <span>{label.clone()}</span>
                <TextInput label value=name on_input=move |text| name.set(text) attr:autofocus=true />
            </label>
            <Button look=Look::Primary>"Save favourite"</Button>
        </Form>
    }
}

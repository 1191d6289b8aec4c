//! What a link holds, shown before anything changes. Characters who are new to the device are shown here, so that a
//! first visit needs a small download. Anything else is for [`SharedThings`].

mod things;

use std::sync::Arc;

use d4::game::Topic;
use d4::game::collection::Homemade;
use d4::game::parcel::{Parcel, ReceiveCharacters};
use d4::game::particulars::lists;
use d4::rules::creature::Creature;
use d4::rules::stat::Stat;
use d4::save::link::{self, BadLink};
use leptos::prelude::*;
use strum::IntoEnumIterator;
pub use things::SharedThings;

use crate::app::{App, Dialog, Later, Part, Route, use_app};
use crate::kit::{Button, Hint, Look, Numeral, Panel, Screen};
use crate::widgets::{Bars, Link, Portrait};

#[component]
pub fn Shared(code: String) -> impl IntoView {
    let app = use_app();
    let body = match link::decode_characters(&code) {
        Ok(parcel) => {
            let parcel = parcel.map(Arc::new);
            let newcomers =
                Memo::new(move |_| parcel.clone().filter(|parcel| app.session(|it| it.home_of(parcel).is_none())));
            let preview = move || match newcomers.get() {
                Some(parcel) => view! { <Newcomers parcel /> }.into_any(),
                None => view! { <Later part=Part::SharedThings(code.clone()) /> }.into_any(),
            };
            preview.into_any()
        }
        Err(bad) => view! { <Unreadable bad /> }.into_any(),
    };
    view! {
        <Screen title="Shared with you" class="share-preview">
            {body}
        </Screen>
    }
}

#[component]
fn Unreadable(bad: BadLink) -> impl IntoView {
    let app = use_app();
    view! {
        <div class="banner" role="alert">
            <p>{format!("{bad} Nothing has changed.")}</p>
        </div>
        <div class="row">
            <Button on_press=move || app.open(Dialog::OpenLink)>"Paste a link"</Button>
            <NotNow />
        </div>
    }
}

#[component]
fn NotNow() -> impl IntoView {
    view! {
        <Link to=Route::Characters look=Look::Quiet>
            "Not now"
        </Link>
    }
}

fn send(app: App, home: Route, command: impl Topic + 'static) {
    app.send_then(command, move |outcome| {
        // A copy that was kept beside one's own has a new id.
        app.move_on(outcome.subject.filter(|_| matches!(home, Route::Sheet(_))).map_or(home.clone(), Route::Sheet));
        app.notices.toast(outcome.entry.summary());
    });
}

/// Where what a parcel holds is to be found, once it is here.
fn route_to(parcel: &Parcel) -> Route {
    match (&parcel.characters[..], parcel.homemade.first()) {
        ([one], _) => Route::Sheet(one.id),
        ([], Some(kept)) if matches!(kept.thing, Homemade::Table(_)) => Route::Tables,
        ([], Some(kept)) if matches!(kept.thing, Homemade::Adventure(_)) => Route::Adventures,
        ([], Some(kept)) if matches!(kept.thing, Homemade::Monster(_) | Homemade::Encounter(_)) => {
            Route::Monster(kept.id)
        }
        _ => Route::Characters,
    }
}

fn add_label(parcel: &Parcel) -> &'static str {
    match parcel.characters.len() {
        0 => "Add to my collection",
        1 => "Add character",
        _ => "Add characters",
    }
}

fn about_notes(parcel: &Parcel) -> impl IntoView + use<> {
    let hint = || view! { <Hint>"The notes were too long for the QR code. Any you already have will stay."</Hint> };
    parcel.without_notes.then(hint)
}

#[component]
fn Newcomers(parcel: Arc<Parcel>) -> impl IntoView {
    let card = |who: &Creature| {
        let (title, who) = (who.called().to_owned(), Arc::new(who.clone()));
        view! {
            <Panel title>
                <Summary who />
            </Panel>
        }
    };
    let (app, cards) = (use_app(), parcel.characters.iter().map(card).collect_view());
    let (hint, label) = (about_notes(&parcel), add_label(&parcel));
    let add = move || send(app, route_to(&parcel), ReceiveCharacters(parcel.clone(), Vec::new()));
    view! {
        {hint}
        {cards}
        <div class="actions">
            <Button look=Look::Primary class="big" on_press=add>
                {label}
            </Button>
            <NotNow />
        </div>
    }
}

#[component]
fn Summary(who: Arc<Creature>) -> impl IntoView {
    let stats = Stat::iter()
        .map(|stat| view! { <Numeral caption=stat.short() value=who.stat(stat).to_string() /> })
        .collect_view();
    let facts = lists(&who).into_iter().chain([("Notes", who.notes.clone())]).filter(|(_, text)| !text.is_empty());
    view! {
        <div class="row">
            <Portrait of=who.likeness() />
            <p class="billing">{who.billing_with_player()}</p>
        </div>
        <div class="figures">{stats}</div>
        <Bars who=who.clone() />
        <div class="share-facts">
            {facts
                .map(|(what, text)| {
                    view! {
                        <p>
                            <b>{what}</b>
                            " "
                            {text}
                        </p>
                    }
                })
                .collect_view()}
        </div>
    }
}

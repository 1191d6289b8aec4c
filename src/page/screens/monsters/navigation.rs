//! The ways between the two lists and their pages.

use leptos::prelude::*;

use crate::app::Route;
use crate::widgets::{BackLink, Tabs};

#[component]
pub fn MonsterTabs() -> impl IntoView {
    let tabs = vec![(Route::Bestiary, "Bestiary"), (Route::Encounters, "Encounters")];
    view! { <Tabs label="Monsters" tabs /> }
}

#[component]
pub fn BackToBestiary() -> impl IntoView {
    view! { <BackLink to=Route::Bestiary name="Bestiary" /> }
}

#[component]
pub fn BackToEncounters() -> impl IntoView {
    view! { <BackLink to=Route::Encounters name="Encounters" /> }
}

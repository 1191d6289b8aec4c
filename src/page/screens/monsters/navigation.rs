//! The ways between the two lists and their pages.

use leptos::prelude::*;

use crate::app::{Route, use_app};
use crate::widgets::{BackLink, Link};

#[component]
pub fn MonsterTabs() -> impl IntoView {
    let here = use_app().route();
    let tab = |to: Route, name: &'static str| {
        let current = (to == here).then_some("page");
        view! {
            <Link to attr:aria-current=current>
                {name}
            </Link>
        }
    };
    let tabs = [tab(Route::Bestiary, "Bestiary"), tab(Route::Encounters, "Encounters")];
    view! {
        <nav class="monster-tabs" aria-label="Monsters">
            {tabs}
        </nav>
    }
}

#[component]
pub fn BackToBestiary() -> impl IntoView {
    view! { <BackLink to=Route::Bestiary name="Bestiary" /> }
}

#[component]
pub fn BackToEncounters() -> impl IntoView {
    view! { <BackLink to=Route::Encounters name="Encounters" /> }
}

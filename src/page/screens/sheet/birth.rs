//! The dice that made a character.

use std::sync::Arc;

use d4::game::log::Entry;
use leptos::prelude::*;

use crate::widgets::Lines;

#[component]
pub fn Birth(entry: Arc<Entry>) -> impl IntoView {
    view! { <Lines lines=entry.events.iter().map(|event| event.unnamed()).collect() /> }
}

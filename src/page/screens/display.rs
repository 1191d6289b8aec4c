//! The players' display in a second window, for a TV or a turned laptop.

use d4::game::PlayersView;
use leptos::prelude::*;

use crate::app::use_app;
use crate::widgets::PlayersDisplay;

#[component]
pub fn Display() -> impl IntoView {
    let app = use_app();
    // At someone else's table, the AAID's device has made the view already.
    let own = move || app.log(|log| PlayersView::of(&app.world().game, log));
    let view = Memo::new(move |_| app.seat().map_or_else(own, |seat| seat.seen.clone()));
    view! { <PlayersDisplay view /> }
}

//! The players' display in a second window, for a TV or a turned laptop.

use d4::game::PlayersView;
use leptos::prelude::*;

use crate::app::use_app;
use crate::widgets::PlayersDisplay;

#[component]
pub fn Display() -> impl IntoView {
    let app = use_app();
    let view = Memo::new(move |_| app.log(|log| PlayersView::of(&app.world().game, log)));
    view! { <PlayersDisplay view /> }
}

//! Making, sharing and deleting monsters and encounters. A new one is kept only once something on its page is changed.

use d4::Id;
use d4::game::collection::{Collect, Homemade};
use d4::game::encounter::Encounter;
use d4::game::parcel::Parcel;
use d4::rules::bestiary;
use leptos::prelude::*;

use crate::app::{App, Route, use_app};
use crate::kit::{Button, Glyph, Show};
use crate::widgets::offer_to_share;

#[derive(Clone, Copy)]
pub enum BlankPage {
    Monster,
    Encounter,
}

impl BlankPage {
    /// Where the notebook has the id of the latest, so that its address outlives a reload.
    fn key(self) -> &'static str {
        match self {
            Self::Monster => "blank-monster",
            Self::Encounter => "blank-encounter",
        }
    }

    pub fn open(self, app: App) {
        let id = Id::fresh(&mut app.fresh_dice());
        app.notebook().set(self.key(), &id.to_string());
        app.go(Route::Monster(id));
    }
}

/// What is kept under this id, or the blank page that is waiting to be.
pub fn homemade(app: App, id: Id) -> Option<Homemade> {
    let is = |page: BlankPage| app.notebook().get(page.key()).parse() == Ok(id);
    match app.collection().get(id) {
        None if is(BlankPage::Monster) => Some(Homemade::Monster(Box::new(bestiary::blank()))),
        None if is(BlankPage::Encounter) => Some(Homemade::Encounter(Encounter::default())),
        kept => kept.cloned(),
    }
}

pub fn keep_and_open(app: App, thing: Homemade) {
    app.send_then(Collect::Add(thing), move |outcome| app.go(Route::Monster(outcome.subject.unwrap_or_default())));
}

#[component]
pub fn ShareAndDelete(
    id: Id,
    /// Where to go once it is deleted.
    list: Route,
) -> impl IntoView {
    let (app, list) = (use_app(), StoredValue::new(list));
    let share = move || offer_to_share(app, Parcel::of_kept(&app.collection(), id));
    let delete = move || {
        app.move_on(list.get_value());
        app.send(Collect::Discard(id));
    };
    view! {
        <Show when=move || app.collection().get(id).is_some()>
            <Button icon=Glyph::SHARE on_press=share>
                "Share"
            </Button>
            <Button icon=Glyph::DELETE on_press=delete>
                "Delete"
            </Button>
        </Show>
    }
}

//! Choosing the face of a homemade monster, or of one of the people.

use std::sync::Arc;

use d4::Id;
use d4::dice::Dice;
use d4::game::Edit;
use d4::picture::Likeness;
use d4::rules::bestiary;
use d4::rules::creature::Creature;
use leptos::prelude::*;

use super::Face;
use crate::app::use_app;
use crate::kit::{Button, EachId, Fold, Glyph, gradually};

#[component]
pub fn FacePicker(who: Memo<Arc<Creature>>, #[prop(into)] on_edit: Callback<(Edit,)>) -> impl IntoView {
    let app = use_app();
    let roll = move || app.fresh_dice().draw() as u16;
    let portrait = who.read_untracked().outlasts_a_fight().then(|| {
        view! {
            <Button icon=Glyph::D4 on_press=move || on_edit.run((Edit::Portrait(roll()),))>
                "New portrait"
            </Button>
        }
    });
    view! {
        <div class="face-picker">
            <div class="row">
                {move || view! { <Face of=who.read().likeness() /> }} {portrait}
                <Button icon=Glyph::MONSTER on_press=move || on_edit.run((Edit::Picture(Id(roll().into())),))>
                    "Make up a monster"
                </Button>
            </div>
            <Fold summary=|| "Borrow a face from the bestiary">
                <Gallery who on_edit />
            </Fold>
        </div>
    }
}

#[component]
fn Gallery(who: Memo<Arc<Creature>>, on_edit: Callback<(Edit,)>) -> impl IntoView {
    let ids = gradually(Signal::stored(bestiary::all().iter().map(|monster| monster.id).collect()));
    let choice = move |id: Id| {
        let name = bestiary::get(id).map(|monster| monster.name);
        view! {
            <button
                type="button"
                title=name.clone()
                aria-label=name
                aria-pressed=move || (who.read().likeness().seed == id).to_string()
                on:click=move |_| on_edit.run((Edit::Picture(id),))
            >
                <Face of=Likeness::monster(id) />
            </button>
        }
        .into_any()
    };
    view! {
        <div class="face-gallery" role="group" aria-label="Faces">
            <EachId ids item=choice />
        </div>
    }
}

//! Whom to patch up.

use d4::Id;
use d4::dice::percent;
use d4::game::board::Extent;
use d4::game::fight::Act;
use d4::rules::skill::Skill;
use leptos::prelude::*;

use super::Terms;
use crate::app::use_app;
use crate::kit::{Button, Hint};

#[component]
pub fn FirstAid(id: Id) -> impl IntoView {
    let app = use_app();
    let who = app.creature(id);
    let treat = move |patient: Option<Id>, label: String| {
        let game = &app.world().game;
        let far = game.approach(id, patient.and_then(|patient| game.square_of(patient)), Extent::TOUCH).err();
        let (label, aid) =
            (far.map_or(label.clone(), |why| format!("{label}, {why}")), Act::FirstAid { by: id, patient });
        view! {
            <Button disabled=far.is_some() on_press=move || app.send_and_close(aid)>
                {label}
            </Button>
        }
    };
    let patients = move || {
        let world = app.world();
        let patients = world.game.patients_of(id).into_iter();
        patients.map(|other| treat(Some(other.id), other.name_and_health())).collect_view()
    };
    let about = move || {
        let chance = percent(Skill::FirstAid.check().terms(&who.read()).chance());
        format!("{chance} to patch someone up for 1d4−1 HP. It takes the turn.")
    };
    view! {
        <div class="stack">
            <Hint>{move || view! { <Terms text=about() /> }}</Hint>
            {patients}
            {treat(None, "Someone on another sheet".into())}
        </div>
    }
}

//! The spellbook, and beside it the caster for old-school games.

mod cards;
mod luck;
mod old_attempt;
mod old_school;

use leptos::prelude::*;

use self::cards::SpellCards;
use self::luck::LuckRules;
use self::old_school::OldSchoolCasters;
use crate::app::{Route, use_app};
use crate::kit::{Hint, Screen, Show};
use crate::widgets::Tabs;

#[component]
pub fn Spellbook() -> impl IntoView {
    let app = use_app();
    let tabs = vec![(Route::Spells, "Spellbook"), (Route::OldSchool, "Old-school caster")];
    let is_old_school = app.route() == Route::OldSchool;
    let switched_off = || view! { <Hint>"Unmemorized casting is switched off in this game's house rules."</Hint> };
    view! {
        <Screen title="Spells">
            <Tabs label="Kinds of magic" tabs />
            {match is_old_school {
                true => view! { <OldSchoolCasters /> }.into_any(),
                false => view! { <SpellCards /> }.into_any(),
            }}
            <Show when=move || is_old_school || !app.house().no_unmemorized_casting fallback=switched_off>
                <LuckRules />
            </Show>
        </Screen>
    }
}

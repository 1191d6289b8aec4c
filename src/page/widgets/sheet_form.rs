//! The form that changes any number, skill or spell. Monsters and paper characters use it too.

use std::sync::Arc;

use d4::Id;
use d4::game::{Edit, EditSheet};
use d4::rules::creature::Creature;
use d4::rules::figure::Figure;
use d4::rules::race::RACES;
use d4::rules::skill::{SKILLS, Skill};
use d4::rules::spell::SPELLS;
use d4::rules::stat::Stat;
use leptos::prelude::*;
use strum::IntoEnumIterator;

use super::{DoneFooter, PlayerFields};
use crate::app::use_app;
use crate::kit::{Checkbox, Hint, Select, Show, Stepper, picks};

#[component]
pub fn EditSheetForm(id: Id) -> impl IntoView {
    const FIGURES: &[Figure] =
        &[Figure::Hp, Figure::MaxHp, Figure::CombatDice, Figure::Level, Figure::Exp, Figure::Gold];
    let app = use_app();
    let who = app.creature(id);
    view! {
        <div class="stack wide">
            <SheetFields who figures=FIGURES on_edit=move |edit| app.send_quietly(EditSheet(id, edit)) />
            {who.read_untracked().is_character().then(|| view! { <PlayerFields id label="Player" /> })}
            <DoneFooter />
        </div>
    }
}

/// The stats, these other figures, the skills and the spells.
#[component]
pub fn SheetFields(
    who: Memo<Arc<Creature>>,
    figures: &'static [Figure],
    #[prop(into)] on_edit: Callback<(Edit,)>,
) -> impl IntoView {
    let number = move |figure: Figure| {
        let range = Signal::derive(move || {
            let (least, most) = figure.range(&who.read());
            least..=most
        });
        view! {
            <Stepper
                label=figure.name()
                value=Signal::derive(move || figure.of(&who.read()))
                range
                on_change=move |to| on_edit.run((Edit::Figure(figure, to),))
            />
        }
    };
    let chip = move |label: &'static str, edit: Edit| {
        let toggled = edit.clone();
        let checked = Signal::derive(move || match edit {
            Edit::Skill(skill) => who.read().has(skill),
            Edit::Spell(spell) => who.read().spells.contains(&spell),
            _ => false,
        });
        view! { <Checkbox chip=true label checked on_toggle=move || on_edit.run((toggled.clone(),)) /> }
    };
    let races = move || {
        let races = RACES.results().map(|race| (Some(race), race.name())).chain([(None, "Something else")]);
        picks(races, who.read().race, move |race| on_edit.run((Edit::Race(race),)))
    };
    let is_trained = Memo::new(move |_| who.read().has(Skill::CombatTraining));
    let casts = Memo::new(move |_| who.read().has_magic());
    let magic = move || {
        view! {
            <fieldset class="field">
                <legend>"Spells"</legend>
                <div class="row">
                    {SPELLS.results().map(|spell| chip(spell.name(), Edit::Spell(spell))).collect_view()}
                </div>
            </fieldset>
            <div class="fields">{[Figure::SpellLimit, Figure::CastsToday, Figure::UnmemorizedToday].map(number)}</div>
        }
    };

    view! {
        <div class="fields">{Stat::iter().map(Figure::Stat).map(number).collect_view()}</div>
        <Show when=move || is_trained.get()>
            <Hint>"Combat is shown as rolled. Combat Training adds 1 in play."</Hint>
        </Show>
        <div class="fields">
            {figures.iter().copied().map(number).collect_view()}
            {who.read_untracked().is_character().then(|| view! { <Select label="Race" options=races /> })}
        </div>
        <fieldset class="field">
            <legend>"Skills"</legend>
            <div class="row">{SKILLS.results().map(|skill| chip(skill.name(), Edit::Skill(skill))).collect_view()}</div>
        </fieldset>
        <Show when=move || casts.get()>{magic()}</Show>
    }
}

//! The four steps.

use d4::dice::percent;
use d4::game::Choose;
use d4::rules::item::Item;
use d4::rules::race::{RACES, Race};
use d4::rules::skill::{SKILLS, Skill};
use d4::rules::spell::{SPELLS, Spell};
use d4::rules::stat::Stat;
use leptos::prelude::*;
use strum::IntoEnumIterator;

use super::HalfMade;
use crate::app::use_app;
use crate::kit::{Button, Empty, Glyph, Show};
use crate::widgets::{Aisle, Aisles, GearTotals, ListRow, Wares};

/// A row that is picked by tapping anywhere on it.
#[component]
fn PickRow(
    name: &'static str,
    #[prop(into)] about: String,
    is_picked: bool,
    /// The number that has been placed on it.
    #[prop(optional)]
    roll: Option<i32>,
    #[prop(into)] on_pick: Callback<()>,
) -> impl IntoView {
    view! {
        <button type="button" class="pick" aria-pressed=is_picked.to_string() on:click=move |_| on_pick.run(())>
            <span>
                <b>{name}</b>
                " "
                <small>{about}</small>
            </span>
            {roll.map(|roll| view! { <b class="roll">{format!(" {roll}")}</b> })}
        </button>
    }
}

#[component]
pub fn PlaceRolls(who: HalfMade) -> impl IntoView {
    let app = use_app();
    // The stat that is waiting for another to swap with.
    let lifted = RwSignal::new(None);
    let row = move |stat: Stat| {
        let tap = move || {
            let other = lifted.get();
            lifted.set(other.is_none().then_some(stat));
            if let Some(other) = other.filter(|&other| other != stat) {
                app.send_quietly(Choose::Swap(other, stat));
            }
        };
        let (roll, is_picked) = (who.read().stats[stat], lifted.get() == Some(stat));
        view! { <PickRow name=stat.name() about=stat.about() is_picked roll on_pick=tap /> }
    };
    let advice = move || match lifted.get() {
        Some(stat) => format!("Now tap the stat that should get the {}.", who.read().stats[stat]),
        None => "Tap two stats to swap them. High is good.".into(),
    };
    view! {
        <p class="hint" aria-live="polite">
            {advice}
        </p>
        <div class="picks">{move || Stat::iter().map(row).collect_view()}</div>
    }
}

#[component]
pub fn PickRace(who: HalfMade) -> impl IntoView {
    let app = use_app();
    let row = move |race: Race| {
        let (skill, before) = (race.skill(), who.get());
        let displaced = before.race.filter(|&old| old != race && before.has(skill)).map(Race::skill);
        let pick = move || {
            app.send_then(Choose::Race(race), move |_| {
                if let Some(kept) = displaced {
                    let (skill, kept) = (skill.name(), kept.name());
                    app.notices.toast(format!("{skill} now comes with the race, so {kept} is your pick in its place."));
                }
            })
        };
        let (about, is_picked) = (format!("{}: {}", skill.name(), skill.about()), before.race == Some(race));
        view! { <PickRow name=race.name() about is_picked on_pick=pick /> }
    };
    view! { <div class="picks">{move || RACES.results().map(row).collect_view()}</div> }
}

#[component]
pub fn PickSkills(who: HalfMade) -> impl IntoView {
    let app = use_app();
    let skill = move |skill: Skill| {
        let pick = move || app.send_quietly(Choose::Skill(skill));
        view! { <PickRow name=skill.name() about=skill.about() is_picked=who.read().has(skill) on_pick=pick /> }
    };
    let skills = move || {
        let racial = who.read().race.map(Race::skill);
        SKILLS.results().filter(|&skill| Some(skill) != racial).map(skill).collect_view()
    };
    let spell = move |spell: Spell| {
        let (who, pick) = (who.get(), move || app.send_quietly(Choose::Spell(spell)));
        let about = format!("{} to cast. {}", percent(spell.check().terms(&who).chance()), spell.card().effect);
        view! { <PickRow name=spell.name() about is_picked=who.spells.contains(&spell) on_pick=pick /> }
    };
    view! {
        <div class="picks">{skills}</div>
        <Show when=move || who.read().has(Skill::MagicCasting)>
            <h3>"And two spells"</h3>
            <div class="picks">{move || SPELLS.results().map(spell).collect_view()}</div>
        </Show>
    }
}

#[component]
pub fn Shopping(who: HalfMade) -> impl IntoView {
    let (app, aisle) = (use_app(), RwSignal::new(Aisle::Weapons));
    let bought = move |item: &Item| {
        let (id, label) = (item.id, format!("Put back {}", item.title()));
        view! {
            <ListRow name=item.called() about=item.about()>
                <Button label on_press=move || app.send_quietly(Choose::PutBack(id))>
                    "Put back"
                </Button>
            </ListRow>
        }
        .into_any()
    };
    let own_gear = move || {
        view! {
            <ul class="items" aria-label="Bought">
                {move || who.get().gear.iter().map(bought).collect_view()}
            </ul>
            <Show when=move || who.read().gear.is_empty()>
                <Empty icon=Glyph::COIN text="You own nothing yet, not even trousers." />
            </Show>
        }
    };
    view! {
        <GearTotals who />
        <Aisles aisle own_gear="Yours" />
        <Show when=move || aisle.get() != Aisle::OwnGear fallback=own_gear>
            <Wares aisle who is_free=false on_pick=move |item| app.send(Choose::Buy(item)) />
        </Show>
    }
}

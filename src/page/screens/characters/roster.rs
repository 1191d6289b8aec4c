//! The party at a glance, and the graveyard.

use std::sync::Arc;

use d4::Id;
use d4::game::parcel::Parcel;
use d4::game::{Game, Roster};
use d4::rules::check::{Check, STANDARD_DIFFICULTY};

use d4::rules::skill::Skill;
use d4::rules::stat::Stat;
use leptos::prelude::*;

use crate::app::{Dialog, Later, Part, Route, use_app};
use crate::kit::{Button, EachId, Glyph, IconButton, Look, Show, Tag, gradually};
use crate::widgets::{Bars, Link, ReplaceButton, StatusTags};

#[component]
pub fn Party() -> impl IntoView {
    let app = use_app();
    let (living, party, dead) = (app.ids(Game::living_characters), app.ids(Game::party), app.ids(Game::graveyard));
    let is_a_party = Memo::new(move |_| party.read().len() > 1);
    let has_graves = Memo::new(move |_| !dead.read().is_empty());
    let share = move || app.open(Dialog::Share(Arc::new(Parcel::of(&app.world().game.party()))));
    let together = move || {
        view! {
            <div class="party-actions" role="group" aria-label="The whole party">
                <Button
                    icon=Glyph::D4
                    on_press=move || app.open(Dialog::Check(party.get(), Check::new(Stat::Str, STANDARD_DIFFICULTY)))
                >
                    "Group check"
                </Button>
                <Button icon=Glyph::MUG on_press=move || app.open(Dialog::Tavern(None))>
                    "Buy a round"
                </Button>
                <Button icon=Glyph::PLUS on_press=move || app.open(Dialog::AwardExp(party.get()))>
                    "Award EXP"
                </Button>
                <Button icon=Glyph::COIN on_press=move || app.open(Dialog::AwardGold(party.get()))>
                    "Award gold"
                </Button>
            </div>
        }
    };
    view! {
        <div class="stack">
            <Show when=move || is_a_party.get()>{together()}</Show>
            <Cards label="Characters" ids=living />
            <Show when=move || is_a_party.get()>
                <div class="row">
                    <Button look=Look::Quiet icon=Glyph::SHARE on_press=share>
                        "Share the party"
                    </Button>
                    <Link to=Route::Codes look=Look::Quiet>
                        "Everyone's codes"
                    </Link>
                </div>
            </Show>
            <Show when=move || has_graves.get()>
                <h2>"Graveyard"</h2>
                <Cards label="Graveyard" ids=dead />
            </Show>
        </div>
    }
}

#[component]
fn Cards(label: &'static str, ids: Memo<Vec<Id>>) -> impl IntoView {
    let ids = gradually(ids.into());
    view! {
        <ul class="roster" aria-label=label>
            <EachId ids item=|id| view! { <Card id /> }.into_any() />
        </ul>
    }
}

#[component]
fn Card(id: Id) -> impl IntoView {
    let app = use_app();
    let who = app.creature(id);
    move || {
        let who = who.get();
        let (name, class) = (who.called().to_owned(), if who.is_dead() { "panel card grave" } else { "panel card" });
        let (billing, likeness) = (who.billing_with_player(), who.likeness());
        let (duplicate, delete) = (format!("Duplicate {name}"), format!("Delete {name}"));
        let state = match who.is_dead() {
            true => view! {
                <Later part=Part::Epitaph(id) unasked=true />
                {who.leaves_a_vacancy().then(|| view! { <ReplaceButton dead=id /> })}
            }
            .into_any(),
            false => view! {
                <Bars who=who.clone() />
                <div class="tags">
                    {who.sits_out.then(|| view! { <Tag text="Sitting out" /> })}
                    {who.has(Skill::MagicCasting).then(|| view! { <Tag text="Caster" /> })}
                    {(who.levels_owed() > 0).then(|| view! { <Tag text="Level up!" class="good" /> })}
                    <StatusTags who />
                </div>
            }
            .into_any(),
        };
        view! {
            <li class=class>
                <div class="card-head">
                    <Later part=Part::Portrait(likeness) unasked=true />
                    <Link to=Route::Sheet(id) class="card-name">
                        <b>{name}</b>
                        " "
                        <small>{billing}</small>
                    </Link>
                    <IconButton icon=Glyph::COPY label=duplicate on_press=move || app.send(Roster::Duplicate(id)) />
                    <IconButton icon=Glyph::DELETE label=delete on_press=move || app.send(Roster::Delete(id)) />
                </div>
                {state}
            </li>
        }
    }
}

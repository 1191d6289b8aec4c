//! The one-shot, with its checks and fights a tap away.

mod ask_who;
mod battle;
mod scene_check;

use d4::Id;
use d4::game::adventure::{self, BILLING, Chapter, GivePerk, HOOK, Perk, SCENES, TITLE};
use leptos::prelude::*;

use self::ask_who::AskWho;
use self::battle::SceneBattle;
use self::scene_check::SceneCheckRow;
use crate::app::{Dialog, use_app};
use crate::kit::{Button, Glyph, Hint, Look, Panel, Screen, Tag};
use crate::widgets::{Participants, ParticipantsPicker, Terms};

#[component]
pub fn Adventure() -> impl IntoView {
    let app = use_app();
    let (participants, bookmark) = (Participants::new(app), app.log(adventure::bookmark));
    let print = move || {
        view! {
            <Button icon=Glyph::PRINT on_press=move || app.print()>
                "Print"
            </Button>
        }
    };
    let scene = move |(place, scene)| {
        let is_bookmarked = bookmark == Some(place);
        view! { <Scene scene participants is_bookmarked /> }
    };
    view! {
        <Screen title=TITLE actions=print class="one-shot">
            <p class="billing">{BILLING}</p>
            <p class="one-shot-hook">{HOOK}</p>
            <Hint>"Read the parts in italics aloud. The rest is for the AAID alone."</Hint>
            <ParticipantsPicker participants />
            {SCENES.iter().enumerate().map(scene).collect_view()}
        </Screen>
    }
}

#[component]
fn Scene(scene: &'static Chapter, participants: Participants, is_bookmarked: bool) -> impl IntoView {
    let app = use_app();
    let checks = scene.checks.iter().map(|check| view! { <SceneCheckRow check participants /> }).collect_view();
    let battle = scene.battle.as_ref().map(|battle| view! { <SceneBattle battle participants is_bookmarked /> });
    let visit = move |icon, title: &'static str, dialog: fn(Id) -> Dialog| {
        let on_pick = move |who: Vec<Id>| app.open(dialog(who[0]));
        view! {
            <AskWho title icon participants on_pick>
                {title}
            </AskWho>
        }
    };
    let visits = scene.tavern.then(|| {
        let places =
            [visit(Glyph::MUG, "Tavern", |id| Dialog::Tavern(Some(id))), visit(Glyph::COIN, "Shop", Dialog::Shop)];
        view! { <div class="row even">{places}</div> }
    });
    let perk = scene.perk.map(|perk| view! { <PerkButton perk participants /> });
    view! {
        <Panel title=scene.title>
            <blockquote>{scene.read_aloud}</blockquote>
            <p>
                <Terms text=scene.notes />
            </p>
            <ul class="items">{checks}</ul>
            {battle}
            {visits}
            {perk}
        </Panel>
    }
}

#[component]
fn PerkButton(perk: Perk, participants: Participants) -> impl IntoView {
    let app = use_app();
    let is_given = Memo::new(move |_| app.log(|log| perk.is_given(log)));
    let give = move || app.send(GivePerk(perk, participants.ids.get()));
    move || {
        let (look, again) = if is_given.get() { (Look::Quiet, " again") } else { (Look::Plain, "") };
        view! {
            <div class="row">
                <Button look class="grow" on_press=give>
                    {[perk.name(), again].concat()}
                </Button>
                {is_given.get().then(|| view! { <Tag text="Done" class="good" /> })}
            </div>
        }
    }
}

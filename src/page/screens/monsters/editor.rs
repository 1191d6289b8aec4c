//! The page of a homemade monster. Every keystroke is saved, and each edit is one undo step.

use std::sync::Arc;

use d4::Id;
use d4::game::Edit;
use d4::game::collection::{Collect, Homemade};
use d4::game::forecast::Appraisal;
use d4::rules::creature::{Creature, Monster};
use d4::rules::figure::Figure;
use d4::rules::limits::MOST_WEALTH;
use d4::rules::refusal::Refusal;
use d4::words;
use leptos::prelude::*;
use leptos::task::spawn_local_scoped_with_cancellation;

use super::kept::{ShareAndDelete, homemade};
use super::monster_gear::MonsterGear;
use super::monster_traits::MonsterTraits;
use super::navigation::BackToBestiary;
use super::uses::MonsterUses;
use crate::app::{App, Route, use_app};
use crate::browser::time;
use crate::kit::{Button, Hint, Panel, Screen, Stepper, TextField};
use crate::widgets::{FacePicker, SheetFields, StatBlock};

/// The monster on the page, and the ways to change it.
#[derive(Clone, Copy)]
pub struct EditedMonster {
    app: App,
    /// If it is deleted, this keeps it as it last was.
    pub who: Memo<Arc<Creature>>,
}

impl EditedMonster {
    fn new(app: App, id: Id) -> Self {
        let who = Memo::new(move |last: Option<&Arc<Creature>>| match homemade(app, id) {
            Some(Homemade::Monster(who)) => Arc::new(Creature { id, ..*who }),
            _ => last.cloned().unwrap_or_else(|| Arc::new(Creature::blank(id, ""))),
        });
        Self { app, who }
    }

    pub fn block<R: Default>(self, read: impl FnOnce(&Monster) -> R) -> R {
        self.who.read().monster.as_deref().map(read).unwrap_or_default()
    }

    /// Gives what `edit` gave, unless that was a refusal.
    pub fn try_change<R>(self, edit: impl FnOnce(&mut Creature) -> Result<R, Refusal>) -> Option<R> {
        let mut who = Box::new(Creature::clone(&*self.who.try_get_untracked()?));
        let made = edit(&mut who).inspect_err(|refusal| self.app.notices.problem(refusal)).ok()?;
        self.app.send_quietly(Collect::Change(who.id, Homemade::Monster(who)));
        Some(made)
    }

    pub fn change<R>(self, edit: impl FnOnce(&mut Creature) -> R) -> Option<R> {
        self.try_change(|who| Ok(edit(who)))
    }

    pub fn change_block(self, edit: impl FnOnce(&mut Monster)) {
        self.change(|who| edit(who.monster.get_or_insert_default()));
    }
}

#[component]
pub fn MonsterEditor(id: Id) -> impl IntoView {
    const FIGURES: &[Figure] = &[Figure::MaxHp, Figure::CombatDice, Figure::Gold];
    let monster = EditedMonster::new(use_app(), id);
    let who = monster.who;
    let title = Signal::derive(move || who.read().called().to_owned());
    let on_edit = move |edit: Edit| _ = monster.try_change(|who| edit.apply(who));
    view! {
        <Screen title actions=BackToBestiary class="monster-page">
            <div class="monster-columns">
                <div class="stack">
                    <Description monster />
                    <Panel title="Numbers">
                        <SheetFields who figures=FIGURES on_edit />
                    </Panel>
                    <MonsterGear monster />
                    <MonsterTraits monster />
                    <Worth monster />
                </div>
                <Panel title="Stat block" class="monster-preview">
                    {move || view! { <StatBlock who=who.get() /> }}
                    <div class="row even">
                        <MonsterUses who />
                        <ShareAndDelete id list=Route::Bestiary />
                    </div>
                </Panel>
            </div>
        </Screen>
    }
}

#[component]
fn Description(monster: EditedMonster) -> impl IntoView {
    let who = monster.who;
    view! {
        <Panel title="Who it is">
            <TextField
                label="Monster name"
                value=Signal::derive(move || who.read().name.clone())
                on_input=move |name| _ = monster.change(|who| who.name = name)
            />
            <FacePicker who on_edit=move |edit: Edit| _ = monster.try_change(|who| edit.apply(who)) />
            <TextField
                label="Description"
                multiline=true
                value=Signal::derive(move || monster.block(|it| it.blurb.to_string()))
                on_input=move |text: String| monster.change_block(|it| it.blurb = text.into())
            />
            <TextField
                label="Threat it shouts"
                value=Signal::derive(move || monster.block(|it| it.threat.to_string()))
                on_input=move |text: String| monster.change_block(|it| it.threat = text.into())
            />
            <TextField
                label="Body parts to loot, one a line"
                multiline=true
                value=Signal::derive(move || monster.block(|it| it.parts.join("\n")))
                on_input=move |text: String| monster.change_block(|it| it.list_parts(&text))
            />
            <TextField
                label="Notes"
                multiline=true
                value=Signal::derive(move || who.read().notes.clone())
                on_input=move |notes| _ = monster.change(|who| who.notes = notes)
            />
        </Panel>
    }
}

#[component]
fn Worth(monster: EditedMonster) -> impl IntoView {
    let (app, is_appraising) = (use_app(), RwSignal::new(false));
    let set = move |worth: u32| monster.change_block(|it| it.worth = worth);
    // An edit meanwhile starts it again.
    Effect::new(move || {
        if is_appraising.get() {
            let mut appraisal = Appraisal::new(Creature::clone(&monster.who.get()));
            spawn_local_scoped_with_cancellation(async move {
                let worth = time::in_slices(|| appraisal.work()).await;
                is_appraising.set(false);
                set(worth);
                app.notices.toast(format!("Worth {} EXP, say the survivors.", words::grouped(worth)));
            });
        }
    });
    view! {
        <Panel title="What it is worth">
            <div class="fields">
                <Stepper
                    label="EXP"
                    value=Signal::derive(move || monster.who.read().worth() as i32)
                    range=0..=MOST_WEALTH
                    on_change=move |worth: i32| set(worth as u32)
                />
                <Button disabled=is_appraising on_press=move || is_appraising.set(true)>
                    {move || if is_appraising.get() { "Fighting it…" } else { "Work it out" }}
                </Button>
            </div>
            <Hint>"Working it out feeds it a few thousand new characters, as was done for the bestiary."</Hint>
        </Panel>
    }
}

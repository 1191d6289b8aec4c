//! The old-school caster: clerics, magic-users and thieves whose sheets are on paper.

use d4::Id;
use d4::game::old_school::{Class, EditOldSchool, OldCast, Reader, TOP_SPELL_LEVEL};
use d4::rules::limits::MOST_STAT;
use d4::rules::mishap::risk;
use leptos::prelude::*;
use strum::IntoEnumIterator;

use super::old_attempt::OldAttempt;
use crate::app::use_app;
use crate::kit::{
    Button, Choice, EachId, Empty, Fold, Glyph, Hint, IconButton, Panel, Select, Show, Stepper, TextField, picks,
};
use crate::widgets::LuckFaces;

#[component]
pub fn OldSchoolCasters() -> impl IntoView {
    let app = use_app();
    let casters = app.watch(|game| game.old_school.casters.iter().map(|who| who.id).collect::<Vec<_>>());
    let bystanders = Signal::derive(move || app.world().game.old_school.bystanders.clone());

    // It outlives the dialog, so that whoever tries again starts on the same spell.
    let first_try = |reader| OldCast { reader, level: 1, spell: String::new() };
    let (picked, is_trying) = (RwSignal::new(first_try(Reader::Thief(Class::MagicUser))), RwSignal::new(false));
    let begin = move |reader| {
        if picked.read().reader != reader {
            picked.set(first_try(reader));
        }
        is_trying.set(true);
    };
    let card = move |id| view! { <CasterCard id on_try=move || begin(Reader::Caster(id)) /> }.into_any();
    let add = move |class, label: &'static str| {
        view! {
            <Button icon=Glyph::PLUS on_press=move || app.send_quietly(EditOldSchool::Add(class))>
                {label}
            </Button>
        }
    };
    let has_casters = move || !casters.read().is_empty();
    let nobody = || {
        view! { <Empty icon=Glyph::SPELL text="Add a cleric or a magic-user, and let them try one spell too many." /> }
    };
    view! {
        <p>
            "For the old-school game that unmemorized casting was written for. No d4 character is needed, and the d6 alone decides."
        </p>
        <div class="row even">
            {add(Class::Cleric, "Add a cleric")} {add(Class::MagicUser, "Add a magic-user")}
            <Button on_press=move || begin(Reader::Thief(Class::MagicUser))>"Thief's failed scroll"</Button>
            <Show when=has_casters>
                <Button on_press=move || app.send(EditOldSchool::NewDay)>"New day"</Button>
            </Show>
        </div>
        <Show when=has_casters fallback=nobody>
            <ul class="cards" aria-label="Casters">
                <EachId ids=casters item=card />
            </ul>
        </Show>
        <Panel title="In the area">
            <TextField
                label="Other PCs and NPCs"
                multiline=true
                value=bystanders
                on_input=move |names| app.send(EditOldSchool::Bystanders(names))
            />
            <Hint>"One a line, or with commas. A stray spell rolls for each of them, and for every caster above."</Hint>
        </Panel>
        <Panel title="Spell lists">
            <Fold summary=|| "Edit the lists">
                <SpellLists />
            </Fold>
        </Panel>
        <Show when=move || is_trying.get()>
            <OldAttempt picked on_close=move || is_trying.set(false) />
        </Show>
    }
}

#[component]
fn CasterCard(id: Id, #[prop(into)] on_try: Callback<()>) -> impl IntoView {
    let app = use_app();
    let first = app.world().game.old_school.caster(id).ok()?.clone();
    let class = first.class;
    let who = Signal::derive(move || app.world().game.old_school.caster(id).unwrap_or(&first).clone());
    let called = move || who.read().called().to_owned();
    let attempts = app.watch(move |game| who.read().attempts_today(game) as i32);
    let levels = move || {
        let name = |level: u32| if level == 0 { "None yet".into() } else { level.to_string() };
        let levels = (class.least_memorized()..=TOP_SPELL_LEVEL).map(|level| (level, name(level)));
        picks(levels, who.read().memorizes, move |level| app.send_quietly(EditOldSchool::Memorizes(id, level)))
    };
    let remove = move || {
        view! {
            <IconButton
                icon=Glyph::DELETE
                label=format!("Remove {}", called())
                on_press=move || app.send(EditOldSchool::Remove(id))
            />
        }
    };
    Some(view! {
        <li class="panel old-caster">
            <div class="spell-head">
                <TextField
                    label=class.name()
                    value=Signal::derive(move || who.get().name)
                    on_input=move |name| app.send(EditOldSchool::Name(id, name))
                />
                {remove}
            </div>
            <div class="fields">
                <Select label="Highest spell level" options=levels />
                <Stepper
                    label="Attempts today"
                    value=attempts
                    range=0..=MOST_STAT
                    on_change=move |made: i32| app.send_quietly(EditOldSchool::Attempts(id, made as u32))
                />
            </div>
            <div class="spell-offer">
                {move || view! { <LuckFaces risk=risk(attempts.get() as u32) /> }}
                <Button
                    class="reckless"
                    on_press=on_try
                    attr:aria-label=move || format!("Push your luck, {}", called())
                >
                    "Push your luck"
                </Button>
            </div>
        </li>
    })
}

#[component]
fn SpellLists() -> impl IntoView {
    let (app, class) = (use_app(), RwSignal::new(Class::Cleric));
    let classes = move || picks(Class::iter().map(|class| (class, class.name())), class.get(), move |to| class.set(to));
    let list = move |level| {
        view! {
            <TextField
                label=format!("Level {level}")
                multiline=true
                value=Signal::derive(move || app.world().game.old_school.list(class.get(), level).to_owned())
                on_input=move |names| app.send(EditOldSchool::List(class.get(), level, names))
            />
        }
    };
    view! {
        <div class="stack spell-lists">
            <Hint>"Names from the Basic/Expert rules. Put * after a spell that can be reversed."</Hint>
            <Choice label="Class" options=classes />
            {(1..=TOP_SPELL_LEVEL).map(list).collect_view()}
            <Button on_press=move || app.send(EditOldSchool::RestoreLists)>"Restore both classes' lists"</Button>
        </div>
    }
}

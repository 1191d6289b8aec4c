//! One session at a time: the AAID's notes, beside what the log says happened.

use d4::game::campaign::{Recap, WriteJournal, journal_as_markdown};
use d4::game::wording::RecapTopic;
use leptos::html;
use leptos::prelude::*;

use crate::app::use_app;
use crate::browser::{calendar, files};
use crate::kit::{Button, Fold, Glyph, Hint, Icon, Panel, Screen, Select, Show, TextInput, picks};
use crate::widgets::CampaignTabs;

const RISING: Glyph = Glyph("M5 12l7-7 7 7M5 19l7-7 7 7");

#[component]
pub fn JournalScreen() -> impl IntoView {
    let (app, today) = (use_app(), calendar::session_day());
    let date = RwSignal::new(today);
    let pages = Memo::new(move |_| app.log(|log| app.world().game.journal_pages(log, &[today, date.get()])));
    let sessions = move || {
        let pages = pages.read();
        let named = pages.iter().rev().map(|page| (page.date, format!("{page} · {}", calendar::short(page.date))));
        picks(named, date.get(), move |to| date.set(to))
    };
    let heading = move || {
        let number = pages.read().iter().find(|page| page.date == date.get()).map_or(1, |page| page.number);
        view! {
            <h2>{format!("Session {number}")}</h2>
            <p class="billing">{calendar::long(date.get())}{(date.get() == today).then_some(" (today)")}</p>
        }
    };
    let export = move || {
        let game = &app.world().game;
        let text = app.log(|log| journal_as_markdown(game, log, &calendar::long));
        files::download(&format!("{} journal", game.called()), "md", &text);
    };
    let actions = move || {
        view! {
            <Button icon=Glyph::DOWNLOAD on_press=export>
                "Save as Markdown"
            </Button>
        }
    };
    let (title, notes) =
        (move || app.world().game.notes_of(date.get()).title, move || app.world().game.notes_of(date.get()).text);

    view! {
        <Screen title="Journal" actions>
            <CampaignTabs />
            <div class="journal-picker">
                <Select label="Session" options=sessions />
                <DateField date />
            </div>
            <div class="campaign-columns">
                <section class="panel journal-notes" aria-label="Notes">
                    <div>{heading}</div>
                    <TextInput
                        label="Session title"
                        class="journal-title"
                        placeholder="Give it a title"
                        value=Signal::derive(title)
                        on_input=move |title| app.send(WriteJournal::Title(date.get(), title))
                    />
                    <TextInput
                        label="Session notes"
                        multiline=true
                        class="ruled"
                        placeholder="Who they insulted, what they set on fire, what you promised to remember…"
                        value=Signal::derive(notes)
                        on_input=move |notes| app.send(WriteJournal::Notes(date.get(), notes))
                    />
                </section>
                <div class="stack">
                    <Panel title="Recap">
                        <RecapLists date=date.into() />
                    </Panel>
                    <Previously date=Signal::derive(move || {
                        pages.read().iter().map(|page| page.date).rfind(|&other| other < date.get())
                    }) />
                </div>
            </div>
        </Screen>
    }
}

/// For writing up a day on which the app was not used, or planning one that is to come.
#[component]
fn DateField(date: RwSignal<u32>) -> impl IntoView {
    let field = NodeRef::<html::Input>::new();
    // Setting it to what it already holds would interrupt the typing of a number.
    Effect::new(move || {
        if let Some(field) = field.get().filter(|field| calendar::day_of(&field.value()) != Some(date.get())) {
            field.set_value(&calendar::iso(date.get()));
        }
    });
    let pick = move |event| calendar::day_of(&event_target_value(&event)).into_iter().for_each(|day| date.set(day));
    view! {
        <label class="field">
            <span>"Date"</span>
            <input node_ref=field type="date" min="1970-01-01" max="9999-12-31" on:change=pick />
        </label>
    }
}

/// The session before, to read out as this one begins.
#[component]
fn Previously(date: Signal<Option<u32>>) -> impl IntoView {
    let (app, has_one) = (use_app(), move || date.read().is_some());
    let date = Signal::derive(move || date.get().unwrap_or_default());
    view! {
        <Show when=has_one>
            <Fold summary=|| "Previously…">
                <div class="stack">
                    <p class="written">{move || app.world().game.notes_of(date.get()).text}</p>
                    <RecapLists date />
                </div>
            </Fold>
        </Show>
    }
}

#[component]
fn RecapLists(date: Signal<u32>) -> impl IntoView {
    let app = use_app();
    let recap = Memo::new(move |_| app.log(|log| log.recap_of(date.get())));
    let list = |(topic, lines): (RecapTopic, Vec<[String; 2]>)| {
        let line = |[name, rest]: [String; 2]| {
            view! {
                <li>
                    <b>{name}</b>
                    {rest}
                </li>
            }
        };
        let (glyph, class) = match topic {
            RecapTopic::Fights => (Glyph::SWORD, "recap"),
            RecapTopic::Deaths => (Glyph::TOMBSTONE, "recap deaths"),
            RecapTopic::Levels => (RISING, "recap levels"),
            RecapTopic::Mishaps => (Glyph::SPELL, "recap mishaps"),
            RecapTopic::Treasure => (Glyph::COIN, "recap treasure"),
        };
        view! {
            <div class=class>
                <Icon glyph />
                <h3>{topic.to_string()}</h3>
                <ul class="recap-lines">{lines.into_iter().map(line).collect_view()}</ul>
            </div>
        }
    };
    move || {
        match recap.with(Recap::told) {
        topics if topics.is_empty() => {
            view! { <Hint>"Nothing to report. Fights, deaths, levels, mishaps and treasure write themselves in here."</Hint> }.into_any()
        }
        topics => topics.into_iter().map(list).collect_view().into_any(),
    }
    }
}

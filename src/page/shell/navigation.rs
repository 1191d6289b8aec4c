//! The way to each screen: a bottom bar on a phone, and a side rail on anything wider.

use leptos::prelude::*;
use strum::{EnumIter, IntoEnumIterator, IntoStaticStr};

use crate::app::{Route, use_app};
use crate::kit::{Glyph, Icon, Modal, Show};
use crate::widgets::Link;

const PHONES: Glyph = Glyph("M2 7h8v14H2zM14 3h8v14h-8zM6 18v.1M18 14v.1");

#[derive(Clone, Copy, PartialEq, Eq, EnumIter, IntoStaticStr)]
enum Section {
    Characters,
    Dice,
    Fight,
    Spells,
    #[strum(to_string = "Play alone")]
    Solo,
    #[strum(to_string = "Live table")]
    Table,
    Rules,
    Settings,
    Adventures,
    Campaign,
    Monsters,
    Tables,
    Print,
}

/// The sections are listed under whom they are for.
#[derive(Clone, Copy, PartialEq, Eq, EnumIter, IntoStaticStr)]
enum Audience {
    #[strum(to_string = "For everyone")]
    Everyone,
    #[strum(to_string = "For the AAID")]
    Aaid,
}

impl Section {
    fn of(route: &Route) -> Option<Self> {
        Some(match route {
            Route::Characters | Route::NewCharacter | Route::Codes | Route::Sheet(_) => Self::Characters,
            Route::Dice => Self::Dice,
            Route::Solo(_) => Self::Solo,
            Route::Fight | Route::Spoils => Self::Fight,
            Route::Spells | Route::OldSchool => Self::Spells,
            Route::Bestiary | Route::Encounters | Route::Monster(_) => Self::Monsters,
            Route::Adventures | Route::Adventure | Route::RunAdventure(_) | Route::WriteAdventure(_) => {
                Self::Adventures
            }
            Route::Tables
            | Route::NewTable
            | Route::OwnTable(_)
            | Route::EditTable(_)
            | Route::PrintedTable(_)
            | Route::CopyTable(_) => Self::Tables,
            Route::Table(_) => Self::Table,
            Route::Rules(_) => Self::Rules,
            Route::Journal | Route::People | Route::Party | Route::Log => Self::Campaign,
            Route::Print(_) => Self::Print,
            Route::Settings => Self::Settings,
            Route::Display | Route::Shared(_) => return None,
        })
    }

    fn entrance(self) -> (Route, Glyph) {
        match self {
            Self::Characters => (Route::Characters, Glyph::CHARACTER),
            Self::Dice => (Route::Dice, Glyph::D4),
            Self::Solo => (Route::Solo(String::new()), Glyph::TOMBSTONE),
            Self::Fight => (Route::Fight, Glyph::SWORD),
            Self::Spells => (Route::Spells, Glyph::SPELL),
            Self::Monsters => (Route::Bestiary, Glyph::MONSTER),
            Self::Adventures => (Route::Adventures, Glyph::MAP),
            Self::Tables => (Route::Tables, Glyph::TABLE),
            Self::Table => (Route::Table(None), PHONES),
            Self::Rules => (Route::Rules(None), Glyph::BOOK),
            Self::Campaign => (Route::Journal, Glyph::LOG),
            Self::Print => (Route::Print(None), Glyph::PRINT),
            Self::Settings => (Route::Settings, Glyph::SETTINGS),
        }
    }

    fn audience(self) -> Audience {
        match self {
            Self::Characters
            | Self::Dice
            | Self::Fight
            | Self::Spells
            | Self::Solo
            | Self::Table
            | Self::Rules
            | Self::Settings => Audience::Everyone,
            _ => Audience::Aaid,
        }
    }

    /// A phone's bar has room for only the others.
    fn is_under_more(self) -> bool {
        !matches!(self, Self::Characters | Self::Dice | Self::Fight | Self::Spells)
    }
}

/// For the browser's tab.
pub fn name_of(route: &Route) -> &'static str {
    match Section::of(route) {
        Some(section) => section.into(),
        None if *route == Route::Display => "Players' display",
        None => "Shared with you",
    }
}

#[component]
pub fn Navigation() -> impl IntoView {
    let app = use_app();
    let here = Memo::new(move |_| Section::of(&app.route()));
    let (shows_more, show_more) = signal(false);
    let destination = move |section: Section| {
        let (to, glyph) = section.entrance();
        let class = if section.is_under_more() { "destination rare" } else { "destination" };
        view! {
            <Link to class attr:aria-current=move || (here.get() == Some(section)).then_some("page")>
                <Icon glyph />
                {<&str>::from(section)}
            </Link>
        }
    };
    let groups = move |is_listed: fn(Section) -> bool| {
        let group = move |audience: Audience| {
            let sections = Section::iter().filter(|&section| section.audience() == audience && is_listed(section));
            view! {
                <p class="audience">{<&str>::from(audience)}</p>
                {sections.map(destination).collect_view()}
            }
        };
        Audience::iter().map(group).collect_view()
    };
    let more = move || {
        view! {
            <Modal title="More" on_close=move || show_more.set(false)>
                <div class="more-list" on:click=move |_| show_more.set(false)>
                    {groups(Section::is_under_more)}
                </div>
            </Modal>
        }
    };
    view! {
        <nav class="nav" aria-label="Screens">
            {groups(|_| true)}
            <button
                class="destination more"
                class:here=move || here.get().is_some_and(Section::is_under_more)
                on:click=move |_| show_more.set(true)
            >
                <Icon glyph=Glyph::MORE />
                "More"
            </button>
        </nav>
        <Show when=move || shows_more.get()>{more()}</Show>
    }
}

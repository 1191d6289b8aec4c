//! The Print screen: what to print, its options, and a preview.

use d4::Id;
use d4::adventure::{self, Adventure, Battle, ONE_SHOT};
use d4::game::World;
use d4::game::collection::Homemade;
use d4::rules::spell::SPELLS;
use leptos::prelude::*;
use strum::{EnumIter, EnumString, IntoEnumIterator, IntoStaticStr};

use super::map_options::map_options;
use super::pages::{Layout, Page, is_private_address};
use super::paper::PrintInstead;
use super::picks::{TickList, Tickable, Ticks, creature_ticks};
use super::pregens::{PregenForm, Pregens};
use super::preview::PrintPreview;
use crate::app::{App, Route, use_app};
use crate::kit::{Button, Choice, Empty, Glyph, Hint, Look, Panel, Screen, Select, Show, picks};
use crate::widgets::Link;

/// The preference that is set while sheets go four to a page.
const QUARTERS: &str = "four to a page";

/// As a string, it is what follows `#/print/`.
#[derive(Clone, Copy, Default, PartialEq, Eq, EnumIter, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
enum Printout {
    #[default]
    Pregens,
    Characters,
    Blank,
    Party,
    Spells,
    Monsters,
    Encounter,
    Map,
    Screen,
    Adventure,
    Sign,
}

impl Printout {
    /// Its name, and what it is.
    fn billing(self) -> (&'static str, &'static str) {
        match self {
            Self::Pregens => ("Pregens", "Fresh characters to hand out, each with a QR code."),
            Self::Characters => ("Sheets", "The characters of this game, as they stand."),
            Self::Blank => ("Blank sheet", "For people who brought their own dice."),
            Self::Party => ("Party summary", "Everyone's numbers on one page."),
            Self::Spells => ("Spell cards", "Nine to a page, with the chance of casting each."),
            Self::Monsters => ("Monster cards", "Six to a page. A long-winded monster gets a page to itself."),
            Self::Encounter => ("Encounter sheet", "The party and its foes in turn order, with boxes to tick."),
            Self::Map => ("Map", "One inch a square, in sheets to trim and tape together, with tokens to cut out."),
            Self::Screen => ("AAID screen", "The rules and tables on two pages, to hide behind."),
            Self::Adventure => {
                ("Adventure", "A booklet, with its maps and its cast. It runs to as many pages as it needs.")
            }
            Self::Sign => ("Table sign", "Gets the app on to players' phones while they still have signal."),
        }
    }

    /// What to do when it has no pages.
    fn advice(self) -> &'static str {
        match self {
            Self::Pregens => "Roll some pregens, and their sheets appear here.",
            Self::Characters | Self::Party => {
                "Nobody to print. Tick someone, or roll a character on the Characters screen."
            }
            Self::Sign => "This copy has no web address to put on a sign. Print it from the website.",
            _ => "Tick at least one.",
        }
    }

    fn has_codes(self) -> bool {
        matches!(self, Self::Pregens | Self::Characters | Self::Blank | Self::Sign)
    }

    /// Its controls, and the pages that they come to.
    fn set_up(self, app: App) -> (AnyView, Memo<Vec<Page>>) {
        let fixed = |pages: Vec<Page>| (().into_any(), Memo::new(move |_| pages.clone()));
        let characters = move || {
            let creatures = app.world().game.creatures.clone();
            creatures.into_iter().filter(|who| who.is_character()).collect()
        };
        match self {
            Self::Pregens => {
                let (pregens, layout) = (Pregens::new(), use_layout(app));
                let controls = view! {
                    <PregenForm pregens />
                    <LayoutChoice layout />
                };
                (controls.into_any(), Memo::new(move |_| Page::sheets(pregens.as_they_stand(), layout.get())))
            }
            Self::Characters => {
                let ((ticks, ticked), layout) = (creature_ticks(Signal::derive(characters)), use_layout(app));
                let controls = view! {
                    <TickList noun="characters" ticks />
                    <LayoutChoice layout />
                };
                (controls.into_any(), Memo::new(move |_| Page::sheets(ticked.get(), layout.get())))
            }
            Self::Party => {
                let (ticks, ticked) = creature_ticks(Signal::derive(characters));
                (
                    view! { <TickList noun="characters" ticks /> }.into_any(),
                    Memo::new(move |_| Page::party(ticked.get())),
                )
            }
            Self::Monsters => {
                let monsters = move || app.collection().monsters().into_iter().map(Into::into).collect();
                let (ticks, ticked) = creature_ticks(Signal::derive(monsters));
                (
                    view! { <TickList noun="monsters" ticks /> }.into_any(),
                    Memo::new(move |_| Page::monsters(ticked.get())),
                )
            }
            Self::Spells => spell_options(),
            Self::Encounter => encounter_options(app),
            Self::Map => map_options(app),
            Self::Blank => fixed(vec![Page::BlankSheet]),
            Self::Screen => fixed(Page::AAID_SCREEN.into()),
            Self::Adventure => booklet_options(app),
            Self::Sign => fixed(Page::sign()),
        }
    }
}

#[component]
pub fn PrintScreen(slug: Option<String>) -> impl IntoView {
    let (app, printout) = (use_app(), slug.and_then(|slug| slug.parse::<Printout>().ok()).unwrap_or_default());
    let ((title, about), (controls, pages)) = (printout.billing(), printout.set_up(app));
    let has_pages = move || !pages.read().is_empty();
    let tab = move |other: Printout| {
        let to = Route::Print(Some(<&str>::from(other).into()));
        view! {
            <Link to attr:aria-current=(other == printout).then_some("page")>
                {other.billing().0}
            </Link>
        }
    };
    let warning = (printout.has_codes() && is_private_address()).then(|| {
        view! {
            <Hint>
                "QR codes lead to this computer, which phones cannot reach. Print from the website to hand them out."
            </Hint>
        }
    });
    view! {
        <Screen title="Print">
            <nav class="print-tabs" aria-label="Printouts">
                {Printout::iter().map(tab).collect_view()}
            </nav>
            <div class="print-desk">
                <Panel title>
                    <Hint>{about}</Hint>
                    {controls}
                    <Show when=has_pages>
                        <Button look=Look::Primary icon=Glyph::PRINT on_press=move || app.print()>
                            "Print"
                        </Button>
                    </Show>
                    {warning}
                </Panel>
                <Show when=has_pages fallback=move || view! { <Empty icon=Glyph::PRINT text=printout.advice() /> }>
                    <PrintPreview pages />
                </Show>
            </div>
        </Screen>
        <PrintInstead pages=move || pages.get() />
    }
}

fn use_layout(app: App) -> Memo<Layout> {
    Memo::new(move |_| match app.session(|session| session.notebook().get(QUARTERS).is_empty()) {
        true => Layout::Whole,
        false => Layout::Quarters,
    })
}

#[component]
fn LayoutChoice(layout: Memo<Layout>) -> impl IntoView {
    let app = use_app();
    let choose = move |layout| {
        app.change_session(|session| session.notebook().set(QUARTERS, if layout == Layout::Whole { "" } else { "yes" }))
    };
    let options =
        move || picks([(Layout::Whole, "One to a page"), (Layout::Quarters, "Four to a page")], layout.get(), choose);
    view! {
        <Choice label="Layout" options />
        <Show when=move || layout.get() == Layout::Quarters>
            <Hint>"Anyone with too much for a quarter page gets a whole one."</Hint>
        </Show>
    }
}

fn spell_options() -> (AnyView, Memo<Vec<Page>>) {
    let spells = || {
        SPELLS
            .results()
            .map(|spell| (spell, Tickable { id: Id(spell as u64), name: spell.name().into(), at_first: true }))
    };
    let ticks = Ticks::new(Memo::new(move |_| spells().map(|(_, tickable)| tickable).collect()));
    let ticked = move || Vec::from_iter(spells().filter(|(_, one)| ticks.has(one)).map(|(spell, _)| spell));
    (view! { <TickList noun="spells" ticks /> }.into_any(), Memo::new(move |_| Page::spells(&ticked())))
}

fn booklet_options(app: App) -> (AnyView, Memo<Vec<Page>>) {
    let wanted = RwSignal::new(adventure::at_hand(&untrack(|| app.world())).unwrap_or(ONE_SHOT));
    let options = move || {
        let collection = app.collection();
        let ids = adventure::ours().iter().map(|ours| ours.0).chain(collection.kept.iter().map(|kept| kept.id));
        let named = ids.filter_map(|id| Some((id, &adventure::manuscript(&collection, id)?.name)));
        picks(named, wanted.get(), move |id| wanted.set(id))
    };
    (
        view! { <Select label="Which adventure" options /> }.into_any(),
        Memo::new(move |_| Page::booklet(&app.collection(), wanted.get())),
    )
}

/// What an encounter sheet can be of.
#[derive(Clone, Copy, PartialEq)]
enum Bout {
    InTracker,
    Homemade(Id),
    /// By its mark.
    OneShot(Id),
}

/// The fight in the tracker, then the AAID's encounters, then the one-shot's. Each has its name and its page.
fn bouts(World { game, collection }: &World) -> Vec<(Bout, String, Page)> {
    let fight = (!game.order().is_empty()).then(|| (Bout::InTracker, "The fight in the tracker".into(), Page::Fight));
    let homemade = collection.kept.iter().filter_map(|kept| match &kept.thing {
        Homemade::Encounter(encounter) => Some((Bout::Homemade(kept.id), encounter.clone())),
        _ => None,
    });
    let scenes = Adventure::open(collection, ONE_SHOT).unwrap_or_default().scenes;
    let bout = |battle: Battle| (Bout::OneShot(battle.mark), battle.encounter(game.party().len()));
    let one_shot = scenes.iter().flat_map(|scene| scene.battles()).map(bout);
    let planned = homemade.chain(one_shot).map(|(bout, plan)| (bout, plan.called().into(), Page::Encounter(plan)));
    fight.into_iter().chain(planned).collect()
}

fn encounter_options(app: App) -> (AnyView, Memo<Vec<Page>>) {
    let wanted = RwSignal::new(Bout::InTracker);
    let chosen = move || {
        let mut all = bouts(&app.world());
        all.swap_remove(all.iter().position(|(bout, ..)| *bout == wanted.get()).unwrap_or(0))
    };
    let options = move || {
        let named = bouts(&app.world()).into_iter().map(|(bout, name, _)| (bout, name));
        picks(named, chosen().0, move |bout| wanted.set(bout))
    };
    (view! { <Select label="Encounter" options /> }.into_any(), Memo::new(move |_| vec![chosen().2]))
}

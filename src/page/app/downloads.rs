//! The parts of the page that arrive after the first download, and what stands in for them until they do.

use std::pin::Pin;
use std::sync::Arc;
use std::time::Duration;

use d4::Id;

use d4::game::log::Entry;
use leptos::prelude::*;
use leptos::task::spawn_local;
use strum::{EnumCount, EnumIter, IntoEnumIterator};

use super::{Dialog, Route};
use crate::browser::{page, time};
use crate::kit::{Button, Hint};

/// How long to wait before each new try. The last goes on for good.
const RETRY_SECONDS: [u64; 5] = [1, 2, 4, 8, 30];

/// In the order that they are fetched, unless a screen is waiting for one.
#[derive(Clone, Copy, PartialEq, Eq, EnumIter, EnumCount)]
pub enum Download {
    /// Reading saved games, undo and portraits, which a first visit can begin without.
    Saves,
    /// Reading a link to characters.
    Links,
    /// What happens at the table: fights, maps, spells, dice, the shop and the rules that they link to.
    Play,
    /// Playing alone, and its scenes.
    Solo,
    /// What is done at a desk: monsters, adventures, the campaign, tables, printing and settings.
    Desk,
    /// The live table: its protocol, its carriers and its screen.
    Live,
}

/// Something that a component can ask to have drawn without naming its code.
#[derive(Clone)]
pub enum Part {
    /// The whole page, around the game that this device has saved.
    SavedGame,
    Portrait(d4::picture::Likeness),
    /// Draws nothing. It lets the page read what is stored, and keep the screen awake.
    Reading,
    /// Draws nothing. It makes what is slow to make, ahead of the first tap that needs it.
    WarmUp,
    /// What should be known before going on.
    Warnings,
    /// Draws nothing, and lets each step be felt.
    Feel,
    /// The picture on a monster's sheet.
    Face(d4::picture::Likeness),
    Epitaph(Id),
    Screen(Route),
    Dialog(Dialog),
    /// What a sheet can do in a fight.
    Attacks(Id),
    Spells(Id),
    Skills(Id),
    Gear(Id),
    Level(Id),
    /// The dice that made a character.
    Birth(Arc<Entry>),
    /// The preview of a link, given by its code, that holds more than characters.
    SharedThings(String),
    /// The fight's map, in the tracker.
    Board,
    EncounterMap(Id),
    /// The scene of an adventure that the fight belongs to.
    FightScene,
    /// How the live table stands, above every screen.
    TableBar,
    /// The AAID's switch for it, in the tray.
    SecretRolls,
    /// The AAID's button for it, in a check's dialog.
    AskThePhones(Callback<(), CheckToAsk>),
    /// The tray and the log, beside a wide screen.
    Dock,
    /// What the browser prints in place of the screen.
    Paper,
}

/// A check, as its dialog has it now.
pub struct CheckToAsk {
    pub who: Vec<Id>,
    pub check: d4::rules::check::Check,
    /// The scene that counts its passes, and the mark that they go under.
    pub cue: Option<(d4::game::narration::Bookmark, Id)>,
}

/// Draws the parts that one download holds.
pub type DrawPart = fn(Part) -> AnyView;
type Fetching = Pin<Box<dyn Future<Output = Option<DrawPart>>>>;

#[derive(Clone, Copy, Default)]
enum Progress {
    #[default]
    Wanted,
    Coming,
    /// So many times.
    Failed(usize),
    Here(DrawPart),
}

#[derive(Clone, Copy)]
pub struct Downloads {
    progress: [RwSignal<Progress>; Download::COUNT],
    fetch: fn(Download) -> Fetching,
    /// `None` for the first download.
    home: fn(&Part) -> Option<Download>,
    first: DrawPart,
}

impl Downloads {
    pub fn provide(first: DrawPart, home: fn(&Part) -> Option<Download>, fetch: fn(Download) -> Fetching) {
        let downloads = Self { progress: std::array::from_fn(|_| RwSignal::default()), fetch, home, first };
        page::listen("online", move |_| Download::iter().for_each(|download| downloads.hurry(download)));
        provide_context(downloads);
        spawn_local(downloads.fetch_all());
    }

    /// Fetches each in turn, so that they do not share a slow connection, and then lets the offline copy be saved.
    async fn fetch_all(self) {
        time::painted().await;
        for download in Download::iter() {
            // Whichever a screen has asked for comes first.
            while self.progress.iter().any(|progress| matches!(progress.get_untracked(), Progress::Coming)) {
                time::sleep(Duration::from_millis(50)).await;
            }
            self.try_once(download).await;
        }
        page::signal("d4-started");
    }

    /// Says whether it came.
    pub(super) async fn arrival_of(self, part: &Part) -> bool {
        let Some(download) = (self.home)(part) else { return true };
        (self.fetch)(download).await.inspect(|&draw| self.note_arrival(download, draw)).is_some()
    }

    fn note_arrival(self, download: Download, draw: DrawPart) {
        self.progress[download as usize]
            .maybe_update(|progress| !matches!(std::mem::replace(progress, Progress::Here(draw)), Progress::Here(_)));
    }

    fn hurry(self, download: Download) {
        spawn_local(self.try_once(download));
    }

    async fn try_once(self, download: Download) {
        let progress = self.progress[download as usize];
        let failures = match progress.get_untracked() {
            Progress::Coming | Progress::Here(_) => return,
            Progress::Wanted => {
                progress.set(Progress::Coming);
                0
            }
            // The message stays up meanwhile.
            Progress::Failed(failures) => failures,
        };
        match (self.fetch)(download).await {
            Some(draw) => self.note_arrival(download, draw),
            // Of two tries at once, only one plans the next.
            None if matches!(progress.get_untracked(), Progress::Failed(counted) if counted > failures) => {}
            None => {
                progress.set(Progress::Failed(failures + 1));
                let wait = RETRY_SECONDS[failures.min(RETRY_SECONDS.len() - 1)];
                set_timeout(move || self.hurry(download), Duration::from_secs(wait));
            }
        }
    }
}

/// Draws a part as soon as its download is here.
#[component]
pub fn Later(
    part: Part,
    /// Nobody is waiting for it, so it is not hurried, and nothing is said meanwhile.
    #[prop(optional)]
    unasked: bool,
) -> impl IntoView {
    let downloads = expect_context::<Downloads>();
    let Some(download) = (downloads.home)(&part) else { return (downloads.first)(part) };
    let progress = downloads.progress[download as usize];
    if let Progress::Here(draw) = progress.get_untracked() {
        return draw(part);
    }
    if !unasked {
        Effect::new(move || downloads.hurry(download));
    }
    let draw = move || match progress.get() {
        Progress::Here(draw) => untrack(|| draw(part.clone())),
        _ if matches!(part, Part::Portrait(_)) => view! { <span class="likeness awaited"></span> }.into_any(),
        _ if unasked => ().into_any(),
        Progress::Failed(_) => view! { <Trouble on_retry=move || downloads.hurry(download) /> }.into_any(),
        _ => view! { <Hint attr:aria-busy="true">"Unpacking the rest of the box…"</Hint> }.into_any(),
    };
    draw.into_any()
}

#[component]
fn Trouble(#[prop(into)] on_retry: Callback<()>) -> impl IntoView {
    // The start-up script notes when the server no longer has this release's files.
    let is_outdated = page::fact("data-release") == "changed";
    let text = match is_outdated {
        true => "d4 Table has been updated since this page was opened. Reload to get the rest. Your game is saved.",
        false => "Part of d4 Table did not download. It will keep trying: check your connection. Your game is saved.",
    };
    view! {
        <div class="banner" role="alert">
            <p>{text}</p>
            {(!is_outdated).then(|| view! { <Button on_press=on_retry>"Try again"</Button> })}
            {is_outdated.then(|| view! { <Button on_press=|| _ = window().location().reload()>"Reload"</Button> })}
        </div>
    }
}

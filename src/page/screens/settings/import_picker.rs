//! What a file holds, shown before anything changes, to pick from.

use std::sync::Arc;

use d4::game::copies::{Merge, Picks};
use d4::game::parcel::{Clash, Standing};
use d4::save::{BadFile, Document, Session};
use d4::{Id, words};
use leptos::prelude::*;

use super::game_list::about_game;
use crate::app::{App, Route, use_app};
use crate::kit::{Button, Checkbox, Choice, EachId, Look, Modal, Show, Tag, gradually, picks};
use crate::widgets::{BackupDates, Destination, MergePreview};

/// More than this many wait behind a button.
const PAGE: usize = 48;
const MISREAD: &str = "Some letters were unreadable and show as �. Save the file as UTF-8 to keep them.";
const CLASHES: [(Option<Clash>, &str); 3] =
    [(Some(Clash::Update), "Replace mine"), (Some(Clash::KeepBoth), "Keep both"), (Some(Clash::KeepMine), "Keep mine")];

/// A game, a character or a homemade thing in the file.
#[derive(Clone)]
struct Arrival {
    id: Id,
    name: String,
    about: String,
    standing: Standing,
    /// For a character who differs from the copy here.
    merge: Option<Arc<Merge>>,
    /// Keeping mine leaves it out.
    choice: Clash,
}

impl Arrival {
    fn is_taken(&self) -> bool {
        self.standing != Standing::Same && self.choice != Clash::KeepMine
    }
}

type Arrivals = RwSignal<Vec<Arrival>>;

/// Those that need a decision come first.
fn arrivals_in(file: &Document, destination: &Destination, session: &Session) -> Vec<Arrival> {
    let (world, parcel, mut all) = (session.table().world(), file.parcel(), Vec::new());
    let mut add = |id, name: &str, about, standing| {
        let merge = destination.merge(id).filter(Merge::differs).map(Arc::new);
        let choice = match &merge {
            Some(merge) if merge.brings_news() => Clash::Merge(Picks::default()),
            Some(_) => Clash::KeepMine,
            None => Clash::KeepBoth,
        };
        all.push(Arrival { id, name: name.into(), about, standing, merge, choice });
    };
    for saved in &file.games {
        add(saved.game.id, saved.game.called(), about_game(&saved.game), session.standing(saved));
    }
    for who in &parcel.characters {
        add(who.id, who.called(), who.billing(), destination.standing(who));
    }
    for (kept, standing) in parcel.homemade.iter().zip(world.collection.standings(&parcel.homemade)) {
        add(kept.id, kept.thing.name(), kept.thing.kind().into(), standing);
    }
    let those = |standing| all.iter().filter(move |one| one.standing == standing).cloned();
    [Standing::Differs, Standing::New, Standing::Same].into_iter().flat_map(those).collect()
}

/// "2 games and 14 homemade things."
fn contents(file: &Document) -> String {
    let counts = [
        (file.games.len(), "game"),
        (file.characters.len(), "character"),
        (file.collection.kept.len(), "homemade thing"),
        (file.endings.lines().count(), "solo quest"),
    ];
    let counts = counts.into_iter().filter(|count| count.0 > 0).map(|(count, noun)| words::count(count as u32, noun));
    words::list(&counts.collect::<Vec<_>>()) + "."
}

fn choose(arrivals: Arrivals, those: &dyn Fn(&Arrival) -> bool, choice: Clash) {
    arrivals.write().iter_mut().filter(|one| those(one)).for_each(|one| one.choice = choice.clone());
}

pub fn refuse(app: App, cause: &str) {
    app.notices.problem(format!("That file was not imported. {cause} Nothing has changed."));
}

/// Unpicks the games for which room ran out, unless no game would be left.
fn make_room(app: App, arrivals: Arrivals, file: &Document, left_over: Vec<Id>) {
    let is_game = |id| file.games.iter().any(|saved| saved.game.id == id);
    let picked = arrivals.read().iter().filter(|one| one.is_taken() && is_game(one.id)).count();
    if left_over.is_empty() || left_over.len() >= picked {
        return refuse(app, &BadFile::NoRoom(left_over).to_string());
    }
    choose(arrivals, &|one| left_over.contains(&one.id), Clash::KeepMine);
    app.notices.problem(format!(
        "This browser's storage has no room for all of it, so nothing has changed. The list now leaves out {}. \
         Import the rest, or pick differently.",
        words::count(left_over.len() as u32, "game"),
    ));
}

#[component]
pub fn ImportPicker(
    file: Arc<Document>,
    lost_letters: bool,
    #[prop(into)] on_close: Callback<()>,
    #[prop(into)] on_imported: Callback<()>,
) -> impl IntoView {
    let (app, contents) = (use_app(), contents(&file));
    let destination = app.session(|session| Destination::of(Arc::new(file.parcel()), session));
    let arrivals = RwSignal::new(app.session(|session| arrivals_in(&file, &destination, session)));
    let elsewhere = destination.notice().map(|notice| view! { <p class="banner">{notice}</p> });
    let how_many = |standing| arrivals.read().iter().filter(|one| one.standing == standing).count();
    let (has_several_new, has_several_clashes) = (how_many(Standing::New) > 1, how_many(Standing::Differs) > 1);
    let is_all_here = how_many(Standing::Same) == arrivals.read().len();
    let endings = app.notebook().endings();
    let has_every_ending = file.endings.lines().all(|ending| endings.contains(ending));
    let news = if is_all_here && has_every_ending { "You had all of it already." } else { "Imported." };

    let import = move || {
        if !is_all_here && !arrivals.read().iter().any(Arrival::is_taken) {
            return app.notices.problem("Pick something to import first.");
        }
        let choices: Vec<(Id, Clash)> = arrivals.read().iter().map(|one| (one.id, one.choice.clone())).collect();
        if file.games.is_empty() {
            let Some(command) = destination.command(app, choices) else { return };
            return app.send_then(command, move |outcome| {
                on_imported.try_run(());
                outcome.subject.inspect(|_| app.go(Route::Characters));
                app.notices.toast(news);
            });
        }
        match app.change_session(|session| session.import(&file, &choices)) {
            Ok(()) => {
                // What has just come from a file needs no reminder to go into one. Other games may, so it is no backup.
                BackupDates(app).put_off();
                on_imported.run(());
                app.notices.clear_problem();
                app.notices.toast(format!("{news} Now playing {}.", app.world().game.called()));
                window().scroll_to_with_x_and_y(0.0, 0.0);
            }
            Err(BadFile::NoRoom(left_over)) => make_room(app, arrivals, &file, left_over),
            Err(bad) => refuse(app, &bad.to_string()),
        }
    };
    let pick_new = move |label: &'static str, choice: Clash| {
        let press = move || choose(arrivals, &|one| one.standing == Standing::New, choice.clone());
        view! {
            <Button look=Look::Quiet on_press=press>
                {label}
            </Button>
        }
    };
    let all_or_none =
        has_several_new.then(|| [pick_new("Pick all", Clash::KeepBoth), pick_new("Pick none", Clash::KeepMine)]);
    let misread = lost_letters.then(|| view! { <p class="banner">{MISREAD}</p> });
    let all_at_once =
        has_several_clashes.then(|| view! { <WhichWins label="Everything that differs from yours" arrivals /> });

    view! {
        <Modal title="What is in the file" on_close>
            <div class="stack">
                <div class="row">
                    <p class="import-contents">{contents}</p>
                    {all_or_none}
                </div>
                {misread}
                {elsewhere}
                {all_at_once}
                <ArrivalList arrivals />
                <div class="actions">
                    <Button look=Look::Primary on_press=import>
                        "Import"
                    </Button>
                    <Button on_press=on_close>"Cancel"</Button>
                </div>
            </div>
        </Modal>
    }
}

#[component]
fn ArrivalList(arrivals: Arrivals) -> impl IntoView {
    let (total, most) = (arrivals.read().len(), RwSignal::new(PAGE));
    // The list never changes, so its rows go by their places.
    let places = gradually(Signal::derive(move || (0..most.get().min(total) as u64).map(Id).collect()));
    let item = move |Id(place)| view! { <ArrivalRow arrivals place=place as usize /> }.into_any();
    let has_more = move || most.get() < total;
    view! {
        <ul class="games" aria-label="In the file">
            <EachId ids=places item />
        </ul>
        <Show when=has_more>
            <Button on_press=move || *most.write() += PAGE>"Show more"</Button>
        </Show>
    }
}

#[component]
fn ArrivalRow(arrivals: Arrivals, place: usize) -> impl IntoView {
    let Arrival { id, name, about, standing, merge, .. } = arrivals.read()[place].clone();
    let is_taken = Signal::derive(move || arrivals.read()[place].is_taken());
    let toggle = move || {
        choose(arrivals, &|one| one.id == id, if is_taken.get() { Clash::KeepMine } else { Clash::KeepBoth });
    };
    let which = (standing == Standing::Differs)
        .then(|| view! { <WhichWins label=format!("Which copy of {name} wins?") arrivals only=id /> });
    let (text, class) = match standing {
        Standing::New => ("new", "good"),
        Standing::Same => ("already here", ""),
        Standing::Differs if merge.as_ref().is_some_and(|merge| !merge.brings_news()) => ("older than yours", ""),
        Standing::Differs => ("differs from yours", "bad"),
    };
    let changes = merge.map(|merge| {
        let picks = Signal::derive(move || arrivals.read()[place].choice.picks());
        let on_pick = move |picks| choose(arrivals, &|one| one.id == id, Clash::Merge(picks));
        view! { <MergePreview merge picks on_pick /> }
    });
    let heading = match standing {
        Standing::New => view! { <Checkbox label=name checked=is_taken on_toggle=toggle /> }.into_any(),
        _ => view! { <b>{name}</b> }.into_any(),
    };
    view! {
        <li class="game">
            <div class="game-words">{heading}" "<small>{about}</small></div>
            <Tag text class />
            {which}
            {changes}
        </li>
    }
}

/// The choice for one thing that differs, or for them all.
#[component]
fn WhichWins(#[prop(into)] label: String, arrivals: Arrivals, #[prop(optional)] only: Option<Id>) -> impl IntoView {
    let is_meant = move |one: &Arrival| one.standing == Standing::Differs && only.is_none_or(|id| id == one.id);
    let options = move || {
        let all = arrivals.read();
        let mut choices = all.iter().filter(|one| is_meant(one)).map(|one| one.choice.clone());
        let common = choices.next().filter(|first| choices.all(|other| other == *first));
        let one = all.iter().find(|one| Some(one.id) == only);
        let merge = one.filter(|one| one.merge.as_ref().is_some_and(|merge| merge.brings_news()));
        let merge = merge.map(|one| (Some(Clash::Merge(one.choice.picks().unwrap_or_default())), "Merge"));
        picks(merge.into_iter().chain(CLASHES), common, move |choice| {
            choice.into_iter().for_each(|choice| choose(arrivals, &is_meant, choice))
        })
    };
    view! { <Choice label options /> }
}

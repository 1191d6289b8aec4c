//! A scene that is being played: its ticks, and what a tap on each of its cues does.

use std::sync::Arc;

use d4::Id;
use d4::adventure::{Adventure, Cue, Meaning, Scene, SceneForecast, Venue};
use d4::game::narration::{Beat, Narrate, Progress};
use d4::rules::refusal::Refusal;
use leptos::prelude::*;

use super::check::SceneCheck;
use super::gifts::GiftForm;
use crate::app::{App, Dialog, Route, use_app};
use crate::kit::{Button, EachId, Fresh, Hint, Modal, Show, serial};
use crate::widgets::{Participants, ParticipantsPicker, RollableTable, roll_loose};

/// An adventure, and this game's progress in it.
#[derive(Clone, Copy)]
pub struct Running {
    pub id: Id,
    pub adventure: Memo<Result<Arc<Adventure>, Refusal>>,
    pub progress: Memo<Option<Progress>>,
    pub participants: Participants,
    /// Empty until the adventure's forecast has come.
    pub forecast: RwSignal<Vec<SceneForecast>>,
}

impl Running {
    pub fn new(app: App, id: Id) -> Self {
        Self {
            id,
            adventure: Memo::new(move |_| Adventure::open(&app.collection(), id).map(Arc::new)),
            progress: app.watch(move |game| game.adventuring.of(id).cloned()),
            participants: Participants::new(app),
            forecast: RwSignal::default(),
        }
    }

    /// One that cannot be read has no scenes.
    pub fn whole(self) -> Arc<Adventure> {
        self.adventure.get().unwrap_or_default()
    }

    pub fn count(self, mark: Id) -> u32 {
        self.progress.read().as_ref().map_or(0, |progress| progress.count(mark))
    }

    pub fn turn_to(self, scene: &Scene, finished: Option<Id>) -> Narrate {
        Narrate(scene.bookmark(self.id), Beat::Open { finished })
    }
}

#[derive(Clone, Copy)]
pub struct Playing {
    pub app: App,
    pub running: Running,
    scene: StoredValue<Arc<Scene>>,
    /// The marks of the cues whose dialogs are open.
    open: RwSignal<Vec<Id>>,
    /// Of the scene's checks, the latest last.
    pub verdicts: StoredValue<Vec<Attempt>>,
}

/// How one character did at a check.
#[derive(Clone)]
pub struct Attempt {
    pub check: Id,
    pub who: Id,
    pub passed: bool,
    /// Of the log. The verdict stands until that is undone.
    pub entry: Id,
    /// The marks of what has been given for it, each with its entry.
    pub settled: Vec<(Id, Id)>,
}

impl Playing {
    pub fn scene(self) -> Arc<Scene> {
        self.scene.get_value()
    }

    pub fn narrate(self, beat: Beat) -> Narrate {
        Narrate(self.scene().bookmark(self.running.id), beat)
    }

    pub fn set_count(self, mark: Id, name: &str, count: u32) {
        self.app.send_quietly(self.narrate(Beat::Count { mark, name: name.chars().take(60).collect(), count }));
    }

    pub fn is_logged(self, entry: Id) -> bool {
        self.app.log(|log| log.entries.iter().rev().any(|logged| logged.id == entry))
    }

    /// The latest of each who has tried the check.
    pub fn verdicts_of(self, check: Id) -> Vec<Attempt> {
        let mut latest: Vec<Attempt> = Vec::new();
        for verdict in self.verdicts.get_value().into_iter().rev().filter(|verdict| verdict.check == check) {
            if latest.iter().all(|later| later.who != verdict.who) && self.is_logged(verdict.entry) {
                latest.push(verdict);
            }
        }
        latest
    }

    pub fn tap(self, cue: &Cue) {
        let app = self.app;
        match &cue.meaning {
            Meaning::Scene(id) => {
                let Some(scene) = self.running.whole().scene(*id).cloned() else { return };
                let (route, finished) = (Route::RunAdventure(self.running.id), Some(self.scene().id));
                app.send_then(self.running.turn_to(&scene, finished), move |_| {
                    if app.route() == Route::Fight {
                        app.go(route.clone());
                    }
                });
            }
            Meaning::Dice(dice) => roll_loose(app, dice.clone(), move |roll| app.notices.toast(roll.told())),
            Meaning::Rule(name) => app.open(Dialog::Rule(name)),
            Meaning::Needs(needs) => {
                let world = app.world();
                let able = world.game.party().into_iter().filter(|who| needs.iter().any(|need| need.is_met_by(who)));
                app.notices.toast(match &able.map(|who| who.called().to_owned()).collect::<Vec<_>>()[..] {
                    [] => "Nobody has what it takes.".into(),
                    names => format!("That is one for {}.", d4::words::list(names)),
                });
            }
            _ if self.open.read().contains(&cue.mark) => {}
            _ => {
                // In a fight each try is a turn of its own.
                if app.world().game.has_open_fight() {
                    self.verdicts.write_value().retain(|verdict| verdict.check != cue.mark);
                }
                app.notices.clear();
                self.open.write().push(cue.mark);
            }
        }
    }

    pub fn close(self, mark: Id) {
        self.open.try_update(|open| open.retain(|&other| other != mark));
    }
}

/// Draws a scene afresh whenever it is another, or has been rewritten.
#[component]
pub fn Played(running: Running, scene: Memo<Option<Arc<Scene>>>, draw: fn(Playing) -> AnyView) -> impl IntoView {
    let app = use_app();
    let key = Memo::new(move |_| scene.read().as_ref().map(|_| Id(serial())));
    let play = move || {
        let scene = StoredValue::new(scene.get_untracked()?);
        let playing = Playing { app, running, scene, open: RwSignal::default(), verdicts: StoredValue::default() };
        let item = move |mark| view! { <CueDialog playing mark /> }.into_any();
        Some((draw(playing), view! { <EachId ids=playing.open item /> }))
    };
    view! { <Fresh key>{play()}</Fresh> }
}

#[component]
fn CueDialog(playing: Playing, mark: Id) -> impl IntoView {
    let scene = playing.scene();
    let cue = Arc::clone(scene.cues().into_iter().find(|cue| cue.mark == mark)?);
    let title = if cue.meaning.is_a_check() { scene.name_of(&cue) } else { &cue.words }.to_owned();
    let body = move || match cue.meaning.clone() {
        Meaning::Check(check, wanted) => view! { <SceneCheck playing mark check wanted /> }.into_any(),
        Meaning::Table(table) => view! { <RollableTable table=Signal::stored(table) /> }.into_any(),
        Meaning::Venue(venue) => view! { <Customers playing mark venue /> }.into_any(),
        _ => view! { <GiftForm playing cue /> }.into_any(),
    };
    Some(view! {
        <Modal title on_close=move || playing.close(mark)>
            {body()}
        </Modal>
    })
}

/// Offers to roll a party, or to bring back those who sit out, while nobody is playing.
#[component]
pub fn Nobody(participants: Participants) -> impl IntoView {
    view! {
        <Show when=move || participants.ids.read().is_empty()>
            <ParticipantsPicker participants />
        </Show>
    }
}

#[component]
fn Customers(playing: Playing, mark: Id, venue: Venue) -> impl IntoView {
    let app = playing.app;
    let customer = move |name: String, dialog: Dialog| {
        let visit = move || {
            playing.close(mark);
            app.open(dialog.clone());
        };
        view! { <Button on_press=visit>{name}</Button> }
    };
    let each = move || {
        let dialog = |id| if venue == Venue::Shop { Dialog::Shop(id) } else { Dialog::Tavern(Some(id)) };
        let world = app.world();
        let party = world.game.party();
        let round = (venue == Venue::Tavern && party.len() > 1)
            .then(|| customer("A round for everyone".into(), Dialog::Tavern(None)));
        round.into_iter().chain(party.iter().map(|who| customer(who.called().into(), dialog(who.id)))).collect_view()
    };
    view! {
        <div class="stack">
            <Hint>"Who?"</Hint>
            <Nobody participants=playing.running.participants />
            {each}
        </div>
    }
}

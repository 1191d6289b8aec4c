//! One tab's hold on the saved games: the open one at its tabletop, and every change written at once.

use std::mem;
use std::rc::Rc;

use super::games::WayBack;
use super::slot::{Again, Change, Slot};
use super::{Document, SavedGame, Scrap, Store, Unsaved, again};
use crate::Id;
use crate::dice::{Fair, Tape};
use crate::game::collection::Collection;
use crate::game::log::Entry;
use crate::game::{Attempt, Command, Game, Outcome, Tabletop, Typing, World};

pub(super) const GAME: &str = "game:";
/// Tabs that open on an empty device must agree on where their game goes.
const FIRST_GAME: &str = "game:first";
const HOMEMADE: &str = "homemade";
/// The key of the game that was last played.
const OPEN: &str = "open";

/// The places of the collection and the open game among the slots. Other games follow.
pub(super) const COLLECTION: usize = 0;
pub(super) const PLAYING: usize = 1;

pub struct Session {
    pub(super) store: Rc<dyn Store>,
    pub(super) dice: Fair,
    pub(super) tab: Id,
    pub(super) slots: Vec<Slot>,
    pub(super) table: Tabletop,
    pub(super) way_back: Option<WayBack>,
    /// Keys whose whole text cannot be read.
    pub(super) damaged: Vec<(String, Scrap)>,
    pub(super) unsaved: Option<Unsaved>,
    lost: Vec<String>,
    overtaken: bool,
}

impl Session {
    /// Opens the game under the key `wanted`, or else the one last played. Opening writes nothing.
    pub fn open(store: Rc<dyn Store>, mut dice: Fair, wanted: Option<&str>) -> Self {
        let tab = Id::fresh(&mut dice);
        let table = Tabletop::new(Game::new(tab, ""));
        let (slots, damaged, lost) = Default::default();
        let mut session =
            Self { store, dice, tab, slots, table, way_back: None, damaged, unsaved: None, lost, overtaken: false };

        let mut shelves = session.store.keys();
        shelves.retain(|key| key.starts_with(HOMEMADE));
        if !shelves.iter().any(|key| session.load(key, Document::default())) {
            session.slots.push(Slot::new(HOMEMADE.into(), Document::default()));
        }
        let last_played = session.last_played();
        let found = [wanted, last_played.as_deref()].into_iter().flatten().any(|key| session.load_game(key));
        if !found {
            session.survey();
        }
        session.lay_table();
        session.catch_up();
        session
    }

    pub fn table(&self) -> &Tabletop {
        &self.table
    }

    /// The key of the open game.
    pub fn key(&self) -> &str {
        &self.slots[PLAYING].key
    }

    pub fn last_played(&self) -> Option<String> {
        self.store.get(OPEN)
    }

    /// Why the latest changes are in memory only, if they are.
    pub fn unsaved(&self) -> Option<Unsaved> {
        self.unsaved
    }

    /// The titles of changes that clashed with another tab's and were dropped, since the last call.
    pub fn take_lost(&mut self) -> Vec<String> {
        mem::take(&mut self.lost)
    }

    /// Whether another tab's change is what ended the undo steps.
    pub fn is_overtaken(&self) -> bool {
        self.overtaken
    }

    /// Reads a key that no slot has yet, and says whether it could.
    fn load(&mut self, key: &str, blank: Document) -> bool {
        let mut slot = Slot::new(key.into(), blank);
        let loaded = slot.catch_up(&*self.store, self.tab, &mut self.lost);
        self.damaged.retain(|damaged| damaged.0 != key);
        match loaded {
            Ok(true) => self.slots.push(slot),
            Ok(false) => {}
            Err(ref fault) => self.report(key, &fault.to_string()),
        }
        loaded == Ok(true)
    }

    fn report(&mut self, key: &str, reason: &str) {
        let what = if key.starts_with(GAME) { "A saved game" } else { "The homemade collection" };
        let scrap = Scrap { problem: format!("{what}: {reason}"), text: self.store.get(key).unwrap_or_default() };
        self.damaged.retain(|damaged| damaged.0 != key);
        self.damaged.push((key.into(), scrap));
    }

    pub(super) fn load_game(&mut self, key: &str) -> bool {
        let blank = self.blank_game("");
        key.starts_with(GAME) && (self.place_of(key).is_some() || self.load(key, blank))
    }

    pub(super) fn blank_game(&mut self, name: &str) -> Document {
        Document::of_game(SavedGame::new(Game::new(Id::fresh(&mut self.dice), name)))
    }

    pub(super) fn place_of(&self, key: &str) -> Option<usize> {
        self.slots.iter().position(|slot| slot.key == key)
    }

    /// Reads the other games too. Opening skips them, so that it costs the same however many there are.
    pub fn survey(&mut self) {
        for key in self.store.keys() {
            self.load_game(&key);
        }
    }

    /// Starts afresh from the slots, with nothing to undo. A deleted game gives way to another.
    pub(super) fn lay_table(&mut self) {
        let playable = |slot: &Slot| slot.document.games.first().is_some_and(|saved| !saved.deleted);
        if !self.slots.get(PLAYING).is_some_and(playable) {
            self.survey();
            let place = self.slots.iter().position(playable).unwrap_or_else(|| {
                let mut key = String::from(FIRST_GAME);
                while self.place_of(&key).is_some() || self.store.get(&key).is_some() {
                    key.push('+');
                }
                let blank = self.blank_game("My game");
                self.slots.push(Slot::new(key, blank));
                self.slots.len() - 1
            });
            self.slots.swap(PLAYING, place);
        }
        let saved = &self.slots[PLAYING].document.games[0];
        let collection = Rc::new(Collection { kept: self.slots[COLLECTION].document.homemade.clone() });
        self.table = Tabletop::resume(World { game: saved.game.clone(), collection }, saved.log.clone());
        self.way_back = None;
        self.overtaken = false;
    }

    /// Takes in what other tabs have written, and writes whatever is waiting. Call it before acting.
    pub fn catch_up(&mut self) {
        self.read_slots(PLAYING + 1);
        self.save();
    }

    /// As [`Self::catch_up`], for every game on the device.
    pub fn catch_up_on_all(&mut self) {
        self.read_slots(usize::MAX);
        let open = self.key().to_owned();
        self.slots.retain(|slot| !slot.is_untouched() || slot.key == open || !slot.key.starts_with(GAME));
        self.damaged.retain(|damaged| self.store.holds(&damaged.0, Some(&damaged.1.text)));
        self.survey();
        self.save();
    }

    /// Reads the first `most` slots, and any that are about to be written.
    fn read_slots(&mut self, most: usize) {
        let mut overtaken = false;
        for place in 0..self.slots.len() {
            while place < most || self.slots[place].is_unsaved() {
                match self.slots[place].catch_up(&*self.store, self.tab, &mut self.lost) {
                    Ok(news) => {
                        overtaken |= news && place <= PLAYING;
                        break;
                    }
                    Err(fault) => {
                        self.report(&self.slots[place].key.clone(), &fault.to_string());
                        self.slots[place].step_aside(&fault);
                    }
                }
            }
        }
        // A snapshot from before would take the other tab's work away with it.
        if overtaken {
            let had_steps = self.overtaken || self.next_undo().is_some() || self.table.next_redo().is_some();
            self.lay_table();
            self.overtaken = had_steps;
        }
    }

    pub(super) fn save(&mut self) {
        self.unsaved = None;
        for (place, slot) in self.slots.iter_mut().enumerate() {
            let played = place == PLAYING && slot.is_unsaved();
            match slot.save(&*self.store, self.tab) {
                Err(why) => self.unsaved = Some(why),
                Ok(()) if played => remember(&*self.store, &slot.key),
                Ok(()) => {}
            }
        }
    }

    pub fn remember_open_game(&self) {
        remember(&*self.store, self.key());
    }

    /// Commits an attempt of `command` that was made against `tape`, and saves.
    pub fn commit(&mut self, attempt: Attempt, command: Rc<dyn Command>, tape: Tape) -> Outcome {
        let (before, typing) = (self.table.world().clone(), command.typing());
        let outcome = self.table.commit(attempt);
        let again = again::command(command, tape, before.collection.clone());
        self.note(&before, outcome.entry.title.clone(), typing, again);
        self.save();
        outcome
    }

    /// Copies the tabletop into the slots.
    fn note(&mut self, before: &World, title: String, typing: Option<Typing>, again: Again) {
        let world = self.table.world();
        if !Rc::ptr_eq(&before.collection, &world.collection) {
            let again = again::homemade(before.collection.clone(), world.collection.clone());
            self.slots[COLLECTION].document.homemade = world.collection.kept.clone();
            self.slots[COLLECTION].note(Change { title: title.clone(), typing: None, again });
        }
        let saved = &mut self.slots[PLAYING].document.games[0];
        (saved.game, saved.log) = (world.game.clone(), self.table.log().clone());
        self.slots[PLAYING].note(Change { title, typing, again });
    }

    pub fn stop_typing(&mut self) {
        self.table.stop_typing();
    }

    /// The title of what [`Self::undo`] would take back.
    pub fn next_undo(&self) -> Option<&str> {
        self.table.next_undo().map(|entry| &*entry.title).or(self.way_back())
    }

    /// Takes back this tab's last step and gives its title.
    pub fn undo(&mut self) -> Option<String> {
        self.travel(Tabletop::undo, true).or_else(|| self.take_back())
    }

    pub fn redo(&mut self) -> Option<String> {
        self.travel(Tabletop::redo, false)
    }

    fn travel(&mut self, step: fn(&mut Tabletop) -> Option<Rc<Entry>>, back: bool) -> Option<String> {
        self.catch_up();
        let before = self.table.world().clone();
        let entry = step(&mut self.table)?;
        let again = again::travel(before.clone(), self.table.world().clone(), entry.id, back);
        self.note(&before, format!("{}: {}", if back { "Undo" } else { "Redo" }, entry.title), None, again);
        self.save();
        Some(entry.title.clone())
    }
}

fn remember(store: &dyn Store, key: &str) {
    // Without it, a new tab merely opens another game.
    if !store.holds(OPEN, Some(key)) {
        _ = store.set(OPEN, key);
    }
}

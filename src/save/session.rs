//! One tab's hold on the saved games: the open one at its tabletop, and every change written at once.

use std::mem;
use std::rc::Rc;
use std::sync::Arc;

use super::games::GamesChange;
use super::replay::{self, Replay};
use super::stored::Stored;
use super::{Document, Notebook, Readers, SavedGame, Scrap, Store, Unsaved};
use crate::Id;
use crate::dice::{Fair, Tape};
use crate::game::patch::Patch;
use crate::game::title::Deed;
use crate::game::{Game, History, Outcome, Step, Tabletop, Topic, Trial, World};
use crate::rules::creature::Creature;
use crate::rules::refusal::Refusal;

pub(super) const GAME: &str = "game:";
/// Tabs that open on an empty device must agree on where their game goes.
const FIRST_GAME: &str = "game:first";
const HOMEMADE: &str = "homemade";
/// The key of the game that was last played.
const OPEN: &str = "open";
/// The keys that could not be read, one a line. Opening reads only the game that it needs, and would not notice them.
const DAMAGED: &str = "damaged";

/// The places of the collection and the open game among the documents. Other games follow.
pub(super) const COLLECTION: usize = 0;
pub(super) const PLAYING: usize = 1;

pub struct Session {
    pub(super) store: Rc<dyn Store>,
    pub(super) dice: Fair,
    pub(super) tab: Id,
    pub(super) documents: Vec<Stored>,
    pub(super) table: Tabletop,
    pub(super) games_change: Option<GamesChange>,
    /// Keys whose whole text cannot be read.
    pub(super) damaged: Vec<(String, Scrap)>,
    pub(super) unsaved: Option<Unsaved>,
    pub(super) notebook: Rc<Notebook>,
    lost: Vec<String>,
}

impl Session {
    /// Opens the game under the key `wanted`, or else the one last played. Opening changes no game.
    pub fn open(store: Rc<dyn Store>, mut dice: Fair, wanted: Option<&str>) -> Self {
        let (tab, notebook) = (Id::fresh(&mut dice), Rc::new(Notebook::new(store.clone())));
        let table = Tabletop::new(Game::new(tab, ""));
        let (documents, damaged, lost) = Default::default();
        let mut session =
            Self { store, dice, tab, documents, table, games_change: None, damaged, unsaved: None, notebook, lost };

        let mut shelves = session.store.keys();
        shelves.retain(|key| key.starts_with(HOMEMADE));
        shelves.sort();
        if !shelves.iter().any(|key| session.load(key, Document::default())) {
            session.documents.push(Stored::new(HOMEMADE.into(), Document::default()));
        }
        let last_played = session.last_played();
        if ![wanted, last_played.as_deref()].into_iter().flatten().any(|key| session.load_game(key)) {
            session.survey();
        }
        session.reset_table();
        for key in session.notebook.get(DAMAGED).lines() {
            session.load_game(key);
        }
        session.catch_up();
        session
    }

    /// Whether opening would have nothing to read.
    pub fn is_first(store: &dyn Store) -> bool {
        !store.keys().iter().any(|key| key.starts_with(GAME) || key.starts_with(HOMEMADE))
    }

    pub fn table(&self) -> &Tabletop {
        &self.table
    }

    pub fn notebook(&self) -> &Rc<Notebook> {
        &self.notebook
    }

    /// Dice that no other roll shares.
    pub fn fresh_dice(&mut self) -> Fair {
        self.dice.split()
    }

    /// Sets the real date that new log entries get, in days since the start of 1970.
    pub fn set_date(&mut self, date: u32) {
        self.table.date = Some(date);
    }

    /// The key of the open game.
    pub fn key(&self) -> &str {
        &self.documents[PLAYING].key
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

    /// Reads a key that is not yet among the documents, and says whether it could.
    fn load(&mut self, key: &str, blank: Document) -> bool {
        let mut stored = Stored::new(key.into(), blank);
        let loaded = stored.catch_up(&*self.store, self.tab, &mut self.lost);
        self.damaged.retain(|damaged| damaged.0 != key);
        match loaded {
            Ok(true) => self.documents.push(stored),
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
        let known = self.notebook.get(DAMAGED);
        if !known.lines().any(|line| line == key) {
            self.notebook.set(DAMAGED, &format!("{known}{key}\n"));
        }
    }

    pub(super) fn forget_damage(&mut self) {
        for (key, scrap) in mem::take(&mut self.damaged) {
            if self.store.holds(&key, Some(&scrap.text)) {
                self.store.remove(&key);
            }
        }
        self.notebook.set(DAMAGED, "");
    }

    fn load_game(&mut self, key: &str) -> bool {
        let blank = self.blank_game("");
        key.starts_with(GAME) && (self.place_of(key).is_some() || self.load(key, blank))
    }

    fn blank_game(&mut self, name: &str) -> Document {
        Document::of_game(SavedGame::new(Game::new(Id::fresh(&mut self.dice), name)))
    }

    pub(super) fn place_of(&self, key: &str) -> Option<usize> {
        self.documents.iter().position(|stored| stored.key == key)
    }

    /// Reads the other games too. Opening skips them, so that it costs the same however many there are.
    fn survey(&mut self) {
        for key in self.store.keys() {
            self.load_game(&key);
        }
    }

    fn is_playable(&self, place: usize) -> bool {
        self.documents.get(place).and_then(|stored| stored.document.games.first()).is_some_and(|saved| !saved.deleted)
    }

    /// Brings the tabletop into line with the documents.
    fn refresh_table(&mut self) {
        let saved = &self.documents[PLAYING].document.games[0];
        let collection = &self.documents[COLLECTION].document.collection;
        // The page tells by its address whether the collection has changed.
        let known = Some(self.table.world().collection.clone()).filter(|known| **known == *collection);
        let collection = known.unwrap_or_else(|| Arc::new(collection.clone()));
        // An import gets a new key, and the first game on each device a new id.
        self.table.copy = Id::named(&self.documents[PLAYING].key);
        self.table.take_in(World { game: saved.game.clone(), collection }, saved.log.clone());
    }

    /// Starts afresh from the documents, with nothing to undo. A deleted game gives way to another.
    pub(super) fn reset_table(&mut self) {
        if !self.is_playable(PLAYING) {
            self.survey();
            let place = (0..self.documents.len()).find(|&place| self.is_playable(place)).unwrap_or_else(|| {
                let mut key = String::from(FIRST_GAME);
                while self.place_of(&key).is_some() || self.store.get(&key).is_some() {
                    key.push('+');
                }
                let blank = self.blank_game("My game");
                self.documents.push(Stored::new(key, blank));
                self.documents.len() - 1
            });
            self.documents.swap(PLAYING, place);
        }
        self.refresh_table();
        (self.table.history, self.games_change) = (History::default(), None);
    }

    /// Takes in what other tabs have written, and writes whatever is waiting.
    pub fn catch_up(&mut self) {
        self.read_documents(PLAYING + 1);
        self.save();
    }

    /// As [`Self::catch_up`], for every game on the device.
    pub fn catch_up_on_all(&mut self) {
        self.read_documents(usize::MAX);
        let open = self.key().to_owned();
        self.documents.retain(|stored| !stored.is_untouched() || stored.key == open || !stored.key.starts_with(GAME));
        self.damaged.retain(|damaged| self.store.holds(&damaged.0, Some(&damaged.1.text)));
        self.survey();
        self.save();
    }

    /// Reads the first `most` documents, and any that are about to be written.
    fn read_documents(&mut self, most: usize) {
        let mut is_overtaken = false;
        for place in 0..self.documents.len() {
            while place < most || self.documents[place].is_unsaved() {
                match self.documents[place].catch_up(&*self.store, self.tab, &mut self.lost) {
                    Ok(news) => {
                        is_overtaken |= news && place <= PLAYING;
                        break;
                    }
                    Err(fault) => {
                        self.report(&self.documents[place].key.clone(), &fault.to_string());
                        self.documents[place].step_aside(&fault);
                    }
                }
            }
        }
        match is_overtaken {
            true if self.is_playable(PLAYING) => self.refresh_table(),
            true => self.reset_table(),
            false => {}
        }
    }

    pub(super) fn save(&mut self) {
        // Clearing the site's data is respected until play goes on. Then all that this tab holds comes back together.
        if self.documents.iter().any(|stored| stored.has_vanished && stored.is_unsaved()) {
            for stored in &mut self.documents {
                let is_gone = stored.seen.is_some() && self.store.get(&stored.key).is_none();
                if stored.has_vanished || is_gone && !stored.is_in_the_bin() {
                    stored.touch();
                }
            }
        }
        self.unsaved = None;
        for (place, stored) in self.documents.iter_mut().enumerate() {
            let played = place == PLAYING && stored.is_unsaved();
            match stored.save(&*self.store, self.tab) {
                Err(why) => self.unsaved = Some(why),
                Ok(()) if played => remember(&*self.store, &stored.key),
                Ok(()) => {}
            }
        }
        self.notebook.save_waiting();
    }

    pub fn remember_open_game(&self) {
        remember(&*self.store, self.key());
    }

    /// Commits a trial of `command` that was made against `tape`, and saves.
    pub(super) fn commit(&mut self, trial: Trial, command: Rc<dyn Topic>, tape: Tape, typed_in: Option<Id>) -> Outcome {
        let before = self.table.world().clone();
        let outcome = self.table.commit(trial);
        let Tabletop { date, copy, .. } = self.table;
        let replay = replay::command(outcome.entry.id, command, tape, before.collection.clone(), date, copy);
        self.store_table(&before, &outcome.entry.title.to_string(), typed_in, replay);
        outcome
    }

    /// Keeps a character as a live table has them. It is no step of this game, so it is neither logged nor undone.
    pub fn keep_copy(&mut self, who: Arc<Creature>) -> Result<(), Refusal> {
        self.catch_up();
        let before = self.table.world().clone();
        let mut world = World::clone(&before);
        match world.game.place_of(who.id) {
            Ok(place) => world.game.creatures[place] = who.clone(),
            Err(_) => world.game.creatures.push(who.clone()),
        }
        who.validate().and_then(|()| world.game.validate())?;
        let step = Step { entry: who.id, title: Deed::Receive.by(&who), patch: Patch::between(&before, &world) };
        self.table.take_in(world, self.table.log().clone());
        self.store_table(&before, &step.title.to_string(), None, replay::step(step, false));
        Ok(())
    }

    /// Copies the tabletop into the documents, and saves.
    pub(super) fn store_table(&mut self, before: &World, title: &str, typed_in: Option<Id>, replay: Replay) {
        let world = self.table.world();
        if !Arc::ptr_eq(&before.collection, &world.collection) {
            self.documents[COLLECTION].document.collection = (*world.collection).clone();
            self.documents[COLLECTION].note(title, None, replay::homemade(Patch::between(before, world)));
        }
        let saved = &mut self.documents[PLAYING].document.games[0];
        (saved.game, saved.log) = (world.game.clone(), self.table.log().clone());
        self.documents[PLAYING].note(title, typed_in, replay);
        self.save();
    }

    pub(super) fn readers(&self) -> Result<&'static Readers, Refusal> {
        self.store.readers().ok_or(Refusal::because("d4 Table is still downloading. Try again."))
    }
}

fn remember(store: &dyn Store, key: &str) {
    // Without it, a new tab merely opens another game.
    if !store.holds(OPEN, Some(key)) {
        _ = store.set(OPEN, key);
    }
}

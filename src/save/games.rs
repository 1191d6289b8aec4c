//! Several games on one device.

use std::rc::Rc;

use super::session::{COLLECTION, GAME, PLAYING};
use super::slot::{Again, Slot};
use super::{Document, SavedGame, Scrap, Session};
use crate::game::{Command, Game, Play, Typing};
use crate::rules::limits;
use crate::rules::refusal::Refusal;
use crate::{Id, order};

/// How to take back a step that reached beyond the open game.
#[derive(Clone)]
pub(super) struct WayBack {
    pub title: String,
    /// The key of the game that was open.
    pub open: String,
    pub added: Vec<String>,
    pub deleted: Vec<String>,
    pub homemade: Option<Again>,
}

/// Renames the open game.
pub struct Rename(pub String);

impl Command for Rename {
    fn run(&self, play: &mut Play<'_>) -> Result<(), Refusal> {
        play.title("Rename the game");
        play.game.name.clone_from(&self.0);
        Ok(())
    }

    fn typing(&self) -> Option<Typing> {
        Some(Typing { owner: Id::default(), field: "game name" })
    }
}

impl Game {
    /// The name, or something to show while it is blank.
    pub fn called(&self) -> &str {
        if self.name.trim().is_empty() { "Nameless game" } else { &self.name }
    }
}

impl Session {
    /// The games that have been read, by name, each with its key. [`Self::catch_up_on_all`] reads them all.
    pub fn games(&self) -> Vec<(&str, &SavedGame)> {
        let mut games: Vec<_> =
            self.slots[PLAYING..].iter().map(|slot| (&*slot.key, &slot.document.games[0])).collect();
        order::sort_by_key(&mut games, |(key, saved)| (&*saved.game.name, *key));
        games
    }

    /// Opens another game. It writes nothing, so the players' display can use it.
    pub fn switch_to(&mut self, key: &str) {
        self.catch_up_on_all();
        if let Some(place) = self.place_of(key).filter(|&place| place > PLAYING) {
            self.slots.swap(PLAYING, place);
            self.lay_table();
        }
        self.catch_up_on_all();
    }

    /// Starts an empty game and opens it.
    pub fn create_game(&mut self) {
        self.catch_up_on_all();
        // The game on screen stays in the list, even if nothing has happened in it.
        if self.slots[PLAYING].is_untouched() {
            self.slots[PLAYING].change("Keep the game", Rc::new(|_| true));
        }
        let name = self.free_name("Another game");
        let saved = SavedGame::new(Game::new(Id::fresh(&mut self.dice), &name));
        let key = self.add_game(saved);
        self.switch_to(&key);
        self.remember_open_game();
    }

    pub fn duplicate_game(&mut self, key: &str) {
        self.catch_up_on_all();
        if let Some(place) = self.place_of(key) {
            let copy = self.copy_of(self.slots[place].document.games[0].clone());
            self.add_game(copy);
            self.save();
        }
    }

    pub(super) fn copy_of(&mut self, mut saved: SavedGame) -> SavedGame {
        saved.game.id = Id::fresh(&mut self.dice);
        saved.game.name = self.free_name(saved.game.called());
        saved
    }

    /// "Tuesday", or if that is taken, "Tuesday (2)".
    fn free_name(&self, wanted: &str) -> String {
        let stem: String = wanted.chars().take(limits::LONGEST_NAME - 10).collect();
        let (mut name, mut number) = (stem.clone(), 1);
        while self.slots.iter().flat_map(|slot| &slot.document.games).any(|saved| saved.game.name == name) {
            number += 1;
            name = format!("{stem} ({number})");
        }
        name
    }

    pub(super) fn add_game(&mut self, saved: SavedGame) -> String {
        let key = format!("{GAME}{}", Id::fresh(&mut self.dice));
        let mut slot = Slot::new(key.clone(), Document::of_game(saved));
        slot.change("Add a game", Rc::new(|_| true));
        self.slots.push(slot);
        key
    }

    pub(super) fn mark_deleted(&mut self, key: &str, deleted: bool) {
        let Some(place) = self.place_of(key) else { return };
        let mark = move |document: &mut Document| {
            document.games[0].deleted = deleted;
            true
        };
        self.slots[place].change("Delete or restore a game", Rc::new(mark));
    }

    /// Puts a game in the bin.
    pub fn delete_game(&mut self, key: &str) {
        self.catch_up_on_all();
        let Some(place) = self.place_of(key) else { return };
        let title = format!("Delete {}", self.slots[place].document.games[0].game.called());
        let open = self.key().to_owned();
        self.mark_deleted(key, true);
        self.lay_table();
        self.way_back = Some(WayBack { title, open, added: Vec::new(), deleted: vec![key.into()], homemade: None });
        self.save();
    }

    pub fn restore_game(&mut self, key: &str) {
        self.catch_up_on_all();
        self.mark_deleted(key, false);
        self.way_back = None;
        self.save();
    }

    /// Frees the space of a game in the bin. There is no way back.
    pub fn destroy_game(&mut self, key: &str) {
        self.catch_up_on_all();
        if let Some(place) = self.place_of(key).filter(|&place| self.slots[place].document.games[0].deleted) {
            self.slots.remove(place);
            self.store.remove(key);
            self.way_back = None;
            self.save();
        }
    }

    /// Takes back the last deletion or import of games. Imported games go to the bin.
    pub fn take_back(&mut self) -> Option<String> {
        self.catch_up_on_all();
        let way = self.way_back.take()?;
        for (keys, deleted) in [(&way.added, true), (&way.deleted, false)] {
            keys.iter().for_each(|key| self.mark_deleted(key, deleted));
        }
        if let Some(homemade) = way.homemade {
            self.slots[COLLECTION].change(&way.title, homemade);
        }
        if let Some(place) = self.place_of(&way.open) {
            self.slots.swap(PLAYING, place);
        }
        self.lay_table();
        self.catch_up_on_all();
        self.remember_open_game();
        Some(way.title)
    }

    /// Everything that could not be read.
    pub fn scraps(&self) -> Vec<&Scrap> {
        let records = self.slots.iter().flat_map(|slot| &slot.document.unreadable);
        self.damaged.iter().map(|damaged| &damaged.1).chain(records).collect()
    }

    /// Throws away what could not be read. There is no way back.
    pub fn discard_scraps(&mut self) {
        for (key, scrap) in std::mem::take(&mut self.damaged) {
            if self.store.holds(&key, Some(&scrap.text)) {
                self.store.remove(&key);
            }
        }
        for slot in self.slots.iter_mut().filter(|slot| !slot.document.unreadable.is_empty()) {
            let discard = |document: &mut Document| {
                document.unreadable.clear();
                true
            };
            slot.change("Discard what could not be read", Rc::new(discard));
        }
        self.catch_up();
    }
}

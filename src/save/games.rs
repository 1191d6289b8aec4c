//! Several games on one device.

use std::rc::Rc;

use super::session::{COLLECTION, GAME, PLAYING};
use super::stored::Stored;
use super::{Document, SavedGame, Scrap, Session, replay};
use crate::Id;
use crate::game::Game;
use crate::game::parcel::Parcel;
use crate::game::patch::Patch;
use crate::rules::limits;

/// A deletion or an import: a step that reached beyond the open game.
#[derive(Clone)]
pub(super) struct GamesChange {
    pub title: String,
    /// The key of the game that was open.
    pub open: String,
    /// Each game's key, and the game as it came.
    pub added: Vec<(String, Game)>,
    pub deleted: Vec<String>,
    /// What would put the homemade things back as they were.
    pub homemade: Option<Patch>,
}

impl Session {
    /// The games that have been read, by name, each with its key. [`Self::catch_up_on_all`] reads them all.
    pub fn games(&self) -> Vec<(&str, &SavedGame)> {
        let mut games: Vec<_> =
            self.documents[PLAYING..].iter().map(|stored| (&*stored.key, &stored.document.games[0])).collect();
        games.sort_by_key(|&(key, saved)| (&saved.game.name, key));
        games
    }

    /// The game where a parcel's characters live, with its key: the open one if any of them is there, and otherwise
    /// whichever has the most of them.
    pub fn home_of(&self, parcel: &Parcel) -> Option<(&str, &Game)> {
        let known = |game: &Game| parcel.characters.iter().filter(|who| game.creature(who.id).is_ok()).count();
        if known(self.table.game()) > 0 {
            return Some((self.key(), self.table.game()));
        }
        let games = self.games().into_iter().filter(|(_, saved)| !saved.deleted && known(&saved.game) > 0);
        games.map(|(key, saved)| (key, &saved.game)).rev().max_by_key(|(_, game)| known(game))
    }

    /// Opens another game. It writes nothing, so the players' display can use it.
    pub fn switch_to(&mut self, key: &str) {
        self.catch_up_on_all();
        if let Some(place) = self.place_of(key).filter(|&place| place > PLAYING) {
            self.documents.swap(PLAYING, place);
            self.reset_table();
        }
        self.catch_up_on_all();
    }

    /// Opens another game, which new tabs will then open too.
    pub fn play_game(&mut self, key: &str) {
        self.switch_to(key);
        self.remember_open_game();
    }

    /// Starts an empty game and opens it.
    pub fn create_game(&mut self) {
        self.catch_up_on_all();
        // The game on screen stays in the list, even if nothing has happened in it.
        if self.documents[PLAYING].is_untouched() {
            self.documents[PLAYING].touch();
        }
        let name = self.free_name("Another game");
        let saved = SavedGame::new(Game::new(Id::fresh(&mut self.dice), &name));
        let key = self.add_game(saved);
        self.play_game(&key);
    }

    pub fn duplicate_game(&mut self, key: &str) {
        self.catch_up_on_all();
        if let Some(place) = self.place_of(key) {
            let copy = self.copy_of(self.documents[place].document.games[0].clone());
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
        while self.documents.iter().flat_map(|stored| &stored.document.games).any(|saved| saved.game.name == name) {
            number += 1;
            name = format!("{stem} ({number})");
        }
        name
    }

    pub(super) fn add_game(&mut self, saved: SavedGame) -> String {
        let key = format!("{GAME}{}", Id::fresh(&mut self.dice));
        let mut stored = Stored::new(key.clone(), Document::of_game(saved));
        stored.touch();
        self.documents.push(stored);
        key
    }

    pub(super) fn mark_deleted(&mut self, key: &str, deleted: bool) {
        let Some(place) = self.place_of(key) else { return };
        let mark = move |document: &mut Document| {
            document.games[0].deleted = deleted;
            true
        };
        self.documents[place].change("Delete or restore a game", Rc::new(mark));
    }

    /// Puts a game in the bin.
    pub fn delete_game(&mut self, key: &str) {
        self.catch_up_on_all();
        let Some(place) = self.place_of(key) else { return };
        let title = format!("Delete {}", self.documents[place].document.games[0].game.called());
        let open = self.key().to_owned();
        self.mark_deleted(key, true);
        self.reset_table();
        self.games_change =
            Some(GamesChange { title, open, added: Vec::new(), deleted: vec![key.into()], homemade: None });
        self.save();
    }

    /// Takes a game out of the bin, and opens it if nothing has happened in the open one.
    pub fn restore_game(&mut self, key: &str) {
        self.catch_up_on_all();
        let Some(place) = self.place_of(key).filter(|&place| self.documents[place].is_in_the_bin()) else { return };
        // The game that replaced it has its id, by which imports tell games apart.
        let saved = &self.documents[place].document.games[0];
        if self.namesake(&saved.game).is_some() {
            let Game { id, name, .. } = self.copy_of(saved.clone()).game;
            let set_apart = move |document: &mut Document| {
                (document.games[0].game.id, document.games[0].game.name) = (id, name.clone());
                true
            };
            self.documents[place].change("Restore a game", Rc::new(set_apart));
        }
        self.mark_deleted(key, false);
        self.games_change = None;
        self.save();
        if self.table.game().creatures.is_empty() && self.table.log().entries.is_empty() {
            self.play_game(key);
        }
    }

    /// Frees the space of a game in the bin. There is no way back.
    pub fn destroy_game(&mut self, key: &str) {
        self.catch_up_on_all();
        if let Some(place) = self.place_of(key).filter(|&place| self.documents[place].document.games[0].deleted) {
            self.documents.remove(place);
            self.store.remove(key);
            self.notebook.set(&format!("unfinished:{key}"), "");
            self.games_change = None;
            self.save();
        }
    }

    /// The title of the deletion or import that [`Self::take_back`] would reverse. Once anything has been played or
    /// made since, there is none, because that would go with it.
    pub fn last_games_change(&self) -> Option<&str> {
        let change = self.games_change.as_ref().filter(|_| self.table.next_undo().is_none())?;
        let is_as_it_came = |(key, game): &(String, Game)| {
            self.place_of(key).is_some_and(|place| self.documents[place].document.games[0].game == *game)
        };
        let fits = |patch: &Patch| patch.applied_to_collection(&self.table.world().collection).is_some();
        (change.added.iter().all(is_as_it_came) && change.homemade.iter().all(fits)).then_some(&change.title)
    }

    /// Takes back the last deletion or import of games. Imported games go to the bin.
    pub fn take_back(&mut self) -> Option<String> {
        self.catch_up_on_all();
        self.last_games_change()?;
        let change = self.games_change.take()?;
        change.added.iter().for_each(|(key, _)| self.mark_deleted(key, true));
        change.deleted.iter().for_each(|key| self.mark_deleted(key, false));
        if let Some(patch) = change.homemade {
            self.documents[COLLECTION].change(&change.title, replay::homemade(patch));
        }
        if let Some(place) = self.place_of(&change.open) {
            self.documents.swap(PLAYING, place);
        }
        self.reset_table();
        self.catch_up_on_all();
        self.remember_open_game();
        Some(change.title)
    }

    /// Everything that could not be read.
    pub fn scraps(&self) -> Vec<&Scrap> {
        let records = self.documents.iter().flat_map(|stored| &stored.document.unreadable);
        self.damaged.iter().map(|damaged| &damaged.1).chain(records).collect()
    }

    /// Throws away what could not be read. There is no way back.
    pub fn discard_scraps(&mut self) {
        self.forget_damage();
        for stored in self.documents.iter_mut().filter(|stored| !stored.document.unreadable.is_empty()) {
            let discard = |document: &mut Document| {
                document.unreadable.clear();
                true
            };
            stored.change("Discard what could not be read", Rc::new(discard));
        }
        self.catch_up();
    }
}

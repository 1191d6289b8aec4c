//! Backups going out and coming in.

use std::rc::Rc;

use super::games::WayBack;
use super::session::{COLLECTION, PLAYING};
use super::slot::Slot;
use super::{Document, Fault, SavedGame, Session, Unsaved, again};
use crate::Id;
use crate::game::Game;
use crate::game::collection::Collection;
use crate::game::parcel::{Clash, Parcel, Standing, id_here};
use crate::rules::house::MishapTable;

impl Document {
    pub fn of_parcel(parcel: &Parcel) -> Self {
        Self {
            characters: parcel.characters.iter().cloned().map(Rc::new).collect(),
            homemade: parcel.homemade.iter().cloned().map(Rc::new).collect(),
            ..Self::default()
        }
    }

    /// Everything but the games. A file with no games is received like a link.
    pub fn parcel(&self) -> Parcel {
        Parcel {
            characters: self.characters.iter().map(|who| (**who).clone()).collect(),
            homemade: self.homemade.iter().map(|kept| (**kept).clone()).collect(),
            without_notes: false,
        }
    }
}

impl Session {
    /// Every game outside the bin, the open one first, and everything homemade. Unsaved changes are included.
    pub fn backup(&mut self) -> Document {
        self.catch_up_on_all();
        let mut backup = Document { homemade: self.slots[COLLECTION].document.homemade.clone(), ..Document::default() };
        for slot in &self.slots[PLAYING..] {
            backup.games.extend(slot.document.games.first().filter(|saved| !saved.deleted).cloned());
        }
        backup
    }

    /// One game, with the homemade mishap table that its rules name and the tables that it calls.
    pub fn export(&self, saved: &SavedGame) -> Document {
        let mut file = Document::of_game(SavedGame { deleted: false, ..saved.clone() });
        if let MishapTable::Own(table) = saved.game.house.mishap_table {
            file.homemade = self.table.world().collection.with_its_calls(table);
        }
        file
    }

    /// The slot that has another copy of this game.
    fn namesake(&self, game: &Game) -> Option<&Slot> {
        let is_it = |saved: &SavedGame| saved.game.id == game.id && !saved.deleted;
        self.slots.iter().find(|slot| slot.document.games.iter().any(is_it))
    }

    pub fn standing(&self, game: &Game) -> Standing {
        match self.namesake(game) {
            None => Standing::New,
            Some(slot) if slot.document.games[0].game == *game => Standing::Same,
            Some(_) => Standing::Differs,
        }
    }

    /// Takes in a file's games and homemade things, wholly or not at all, and opens its first game.
    /// A game that is replaced goes to the bin.
    pub fn import(&mut self, file: &Document, clashes: &[(Id, Clash)]) -> Result<(), Fault> {
        self.catch_up_on_all();
        let collection = self.table.world().collection.clone();
        let mut enlarged = Collection::clone(&collection);
        let copies = enlarged.receive(&file.parcel().homemade, clashes, &mut self.dice)?;
        let enlarged = Rc::new(enlarged);

        let before = self.slots.clone();
        let (title, open) = ("Import a file".into(), self.key().into());
        let mut way = WayBack { title, open, added: Vec::new(), deleted: Vec::new(), homemade: None };
        if collection != enlarged {
            self.slots[COLLECTION].change(&way.title, again::homemade(collection.clone(), enlarged.clone()));
            way.homemade = Some(again::homemade(enlarged, collection));
        }
        let mut first = None;
        for saved in &file.games {
            let key = self.admit(saved, clashes, &copies, &mut way);
            first.get_or_insert(key);
        }
        self.save();
        // Where storage is blocked, everything lives in memory, and an import may too.
        if self.unsaved == Some(Unsaved::Full) {
            self.roll_back(before);
            return Err(Fault::NoRoom);
        }
        self.lay_table();
        self.switch_to(&first.unwrap_or_default());
        self.remember_open_game();
        self.way_back = Some(way);
        Ok(())
    }

    /// Gives the key under which the game is now to be found.
    fn admit(&mut self, saved: &SavedGame, clashes: &[(Id, Clash)], copies: &[(Id, Id)], way: &mut WayBack) -> String {
        let mut saved = saved.clone();
        if let Some(mine) = self.namesake(&saved.game).map(|slot| slot.key.clone()) {
            match self.standing(&saved.game).settled(clashes, saved.game.id) {
                Clash::KeepMine => return mine,
                Clash::KeepBoth => saved = self.copy_of(saved),
                Clash::Update => {
                    self.mark_deleted(&mine, true);
                    way.deleted.push(mine);
                }
            }
        }
        if let MishapTable::Own(table) = &mut saved.game.house.mishap_table {
            *table = id_here(copies, *table);
        }
        let key = self.add_game(saved);
        way.added.push(key.clone());
        key
    }

    fn roll_back(&mut self, before: Vec<Slot>) {
        // What was added goes first, so that there is room for what was there.
        for (place, slot) in self.slots.iter().enumerate().rev() {
            match before.get(place).and_then(|old| old.seen.as_deref()) {
                Some(old) if slot.seen.as_deref() != Some(old) => _ = self.store.set(&slot.key, old),
                Some(_) => {}
                None => self.store.remove(&slot.key),
            }
        }
        self.slots = before;
        self.save();
    }

    /// The title of the deletion or import that [`Self::take_back`] would reverse.
    pub fn way_back(&self) -> Option<&str> {
        self.way_back.as_ref().map(|way| &*way.title)
    }
}

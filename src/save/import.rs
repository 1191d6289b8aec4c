//! Backups going out and coming in.

use std::sync::Arc;

use super::games::GamesChange;
use super::session::{COLLECTION, PLAYING};
use super::stored::Stored;
use super::{BadFile, Document, SavedGame, Session, Unsaved, replay};
use crate::game::collection::Collection;
use crate::game::parcel::{Clash, Parcel, Standing, id_here};
use crate::game::patch::Patch;
use crate::game::{Game, World};
use crate::rules::house::MishapTable;
use crate::{Id, adventure};

impl Document {
    pub fn of_parcel(parcel: &Parcel) -> Self {
        let kept = parcel.homemade.iter().cloned().map(Arc::new).collect();
        Self {
            characters: parcel.characters.iter().cloned().map(Arc::new).collect(),
            collection: Collection { kept, bin: Vec::new() },
            ..Self::default()
        }
    }

    /// Everything but the games. A file with no games is received like a link.
    pub fn parcel(&self) -> Parcel {
        Parcel {
            characters: self.characters.iter().map(|who| (**who).clone()).collect(),
            homemade: self.collection.kept.iter().map(|kept| (**kept).clone()).collect(),
            without_notes: false,
        }
    }
}

impl Session {
    /// Every game outside the bin, the open one first, everything homemade, every draft, and the hall of the fallen.
    /// Unsaved changes are included.
    pub fn backup(&mut self) -> Document {
        self.catch_up_on_all();
        let games = self.documents[PLAYING..].iter().flat_map(|stored| &stored.document.games);
        Document {
            games: games.filter(|saved| !saved.deleted).cloned().collect(),
            collection: Collection { kept: self.table.world().collection.kept.clone(), bin: Vec::new() },
            drafts: self.notebook.drafts(),
            endings: self.notebook.endings(),
            ..Document::default()
        }
    }

    /// One game, with the homemade mishap table that its rules name, the adventures that it has begun, and what those use.
    pub fn export(&self, saved: &SavedGame) -> Document {
        let mut file = Document::of_game(SavedGame { deleted: false, ..saved.clone() });
        if let MishapTable::Own(table) = saved.game.house.mishap_table {
            file.collection.kept = self.table.world().collection.with_its_calls(table);
        }
        let begun = saved.game.adventuring.progress.iter().map(|progress| progress.place.adventure);
        for kept in
            begun.filter_map(|id| adventure::parcel(&self.table.world().collection, id).ok()).flat_map(|it| it.homemade)
        {
            if file.collection.get(kept.id).is_none() {
                file.collection.kept.push(kept.into());
            }
        }
        file
    }

    /// The document that has another copy of this game.
    pub(super) fn namesake(&self, game: &Game) -> Option<&Stored> {
        let is_it = |saved: &SavedGame| saved.game.id == game.id && !saved.deleted;
        self.documents.iter().find(|stored| stored.document.games.iter().any(is_it))
    }

    /// A game is already here only if its log is too.
    pub fn standing(&self, arriving: &SavedGame) -> Standing {
        let Some(mine) = self.namesake(&arriving.game).map(|stored| &stored.document.games[0]) else {
            return Standing::New;
        };
        let is_logged =
            arriving.log.entries.last().is_none_or(|last| mine.log.entries.iter().any(|entry| entry.id == last.id));
        if mine.game == arriving.game && is_logged { Standing::Same } else { Standing::Differs }
    }

    /// Takes in what is chosen of a file, wholly or not at all, and opens its first game.
    /// Whatever is replaced goes to the bin, and no draft here is written over.
    pub fn import(&mut self, file: &Document, choices: &[(Id, Clash)]) -> Result<(), BadFile> {
        self.catch_up_on_all();
        let world = self.table.world().clone();
        let mut collection = Collection::clone(&world.collection);
        let copies = collection.receive(&file.parcel().homemade, choices, &mut self.dice)?;
        let homemade = Patch::between(&world, &World { game: world.game.clone(), collection: Arc::new(collection) });

        let before = self.documents.clone();
        let (title, open) = ("Import a file".into(), self.key().into());
        let mut change = GamesChange { title, open, added: Vec::new(), deleted: Vec::new(), homemade: None };
        if homemade.touches_collection() {
            change.homemade = Some(homemade.reversed());
            self.documents[COLLECTION].change(&change.title, replay::homemade(homemade));
        }
        let keys: Vec<(Id, String)> = file
            .games
            .iter()
            .filter_map(|saved| Some((saved.game.id, self.admit(saved, choices, &copies, &mut change)?)))
            .collect();
        self.save();
        // Where storage is blocked, everything lives in memory, and an import may too.
        if self.unsaved == Some(Unsaved::Full) {
            let is_unsaved = |key: &str| self.place_of(key).is_some_and(|place| self.documents[place].is_unsaved());
            let left_over = keys.iter().filter(|(_, key)| is_unsaved(key)).map(|(id, _)| *id).collect();
            self.roll_back(before);
            return Err(BadFile::NoRoom(left_over));
        }
        for (name, text) in file.drafts.iter().filter(|(name, _)| self.notebook.draft(name).is_empty()) {
            self.notebook.set_draft(name, text);
        }
        self.notebook.set_endings(&self.notebook.endings(), &file.endings);
        self.reset_table();
        if let Some((_, first)) = keys.first() {
            self.switch_to(first);
        }
        self.remember_open_game();
        self.games_change = Some(change);
        Ok(())
    }

    /// Gives the key under which the game is now to be found, unless it was left out.
    fn admit(
        &mut self,
        saved: &SavedGame,
        choices: &[(Id, Clash)],
        copies: &[(Id, Id)],
        change: &mut GamesChange,
    ) -> Option<String> {
        let mine = self.namesake(&saved.game).map(|stored| stored.key.clone());
        let mut saved = match self.standing(saved).settled(choices, saved.game.id) {
            Clash::KeepMine | Clash::Merge(_) => return mine,
            Clash::KeepBoth => self.copy_of(saved.clone()),
            Clash::Update => {
                mine.iter().for_each(|mine| self.mark_deleted(mine, true));
                change.deleted.extend(mine);
                saved.clone()
            }
        };
        if let MishapTable::Own(table) = &mut saved.game.house.mishap_table {
            *table = id_here(copies, *table);
        }
        saved.game.follow_adventures(&|id| id_here(copies, id));
        let game = saved.game.clone();
        let key = self.add_game(saved);
        change.added.push((key.clone(), game));
        Some(key)
    }

    fn roll_back(&mut self, before: Vec<Stored>) {
        // What was added goes first, so that there is room for what was there.
        for (place, stored) in self.documents.iter().enumerate().rev() {
            match before.get(place).and_then(|old| old.seen.as_deref()) {
                Some(old) if stored.seen.as_deref() != Some(old) => _ = self.store.set(&stored.key, old),
                Some(_) => {}
                None => self.store.remove(&stored.key),
            }
        }
        self.documents = before;
        self.save();
    }
}

//! The one format of stored games, the stored collection and files. `docs/formats.md` describes it.

use std::rc::Rc;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::json;
use super::records::Cache;
use super::stored::Write;
use crate::game::Game;
use crate::game::collection::Collection;
use crate::game::log::Log;
use crate::rules::creature::Creature;

pub const VERSION: u32 = 2;
pub const LARGEST_FILE: usize = 20_000_000;
pub const MOST_GAMES: usize = 500;
pub(super) const FORMAT: &str = "d4-table";

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Document {
    pub games: Vec<SavedGame>,
    /// Characters who travel without a game.
    pub characters: Vec<Arc<Creature>>,
    pub collection: Collection,
    /// In a backup, the name and the text of whatever was still being written.
    pub drafts: Vec<(String, String)>,
    /// In a backup, the hall of the fallen as it is stored.
    pub endings: String,
    /// In a file, what could not be read of the storage that it was rescued from. An import leaves it out.
    pub unreadable: Vec<Scrap>,
    /// The last write of each recent tab, oldest first.
    pub(super) writes: Vec<Write>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedGame {
    pub game: Game,
    pub log: Log,
    /// It waits in the bin.
    pub deleted: bool,
}

/// Something that could not be read, kept as it was.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Scrap {
    pub problem: String,
    pub text: String,
}

type Texts = Vec<Rc<RawValue>>;

#[derive(Serialize)]
struct WrittenDocument<'a> {
    format: &'static str,
    version: u32,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    writes: &'a [Write],
    games: Vec<WrittenGame>,
    characters: Texts,
    homemade: Texts,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    bin: Texts,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    drafts: &'a [(String, String)],
    #[serde(skip_serializing_if = "str::is_empty")]
    endings: &'a str,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    unreadable: &'a [Scrap],
}

#[derive(Serialize)]
struct WrittenGame {
    game: Game,
    /// "true" is the shorter word, so a game can be deleted even when storage is full.
    deleted: bool,
    creatures: Texts,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    journal: Texts,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    recaps: Texts,
    log: Texts,
    logged: u32,
}

impl SavedGame {
    pub fn new(game: Game) -> Self {
        Self { game, log: Log::default(), deleted: false }
    }
}

impl Document {
    pub fn of_game(saved: SavedGame) -> Self {
        Self { games: vec![saved], ..Self::default() }
    }

    pub fn to_file(&self) -> String {
        json::indented(&self.write(&mut Cache::default()))
    }

    pub(super) fn write(&self, cache: &mut Cache) -> Box<RawValue> {
        cache.turn_over();
        let game = |saved: &SavedGame| WrittenGame {
            game: saved.game.without_records(),
            deleted: saved.deleted,
            creatures: cache.write(&saved.game.creatures),
            journal: cache.write(&saved.game.journal),
            recaps: cache.write(&saved.log.recaps),
            log: cache.write(&saved.log.entries),
            logged: saved.log.written,
        };
        json::write(&WrittenDocument {
            format: FORMAT,
            version: VERSION,
            writes: &self.writes,
            games: self.games.iter().map(game).collect(),
            characters: cache.write(&self.characters),
            homemade: cache.write(&self.collection.kept),
            bin: cache.write(&self.collection.bin),
            drafts: &self.drafts,
            endings: &self.endings,
            unreadable: &self.unreadable,
        })
    }
}

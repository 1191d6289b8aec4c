//! The one format of stored games, the stored collection and files. `docs/formats.md` describes it.

use std::rc::Rc;

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::records::{Cache, Record};
use super::{Fault, json};
use crate::Id;
use crate::dice::Fair;
use crate::game::collection::Kept;
use crate::game::log::Log;
use crate::game::{Command, Game, Play, Tabletop};
use crate::rules::creature::Creature;
use crate::rules::limits;
use crate::rules::refusal::Refusal;

pub const VERSION: u32 = 1;
pub const LARGEST_FILE: usize = 20_000_000;
pub const MOST_GAMES: usize = 500;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Document {
    pub games: Vec<SavedGame>,
    /// Characters who travel without a game.
    pub characters: Vec<Rc<Creature>>,
    pub homemade: Vec<Rc<Kept>>,
    pub unreadable: Vec<Scrap>,
    /// The last revision that each recent tab wrote, oldest first.
    pub(super) writes: Vec<(Id, u32)>,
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

type Part<'a> = Option<&'a RawValue>;

/// The fields of a document and of a game in it, still as text, so that each can fail alone and a newer version may
/// put anything in them.
#[derive(Deserialize)]
struct Parts<'a> {
    #[serde(borrow)]
    format: Part<'a>,
    version: Part<'a>,
    writes: Part<'a>,
    games: Part<'a>,
    characters: Part<'a>,
    homemade: Part<'a>,
    unreadable: Part<'a>,
    game: Part<'a>,
    deleted: Part<'a>,
    creatures: Part<'a>,
    log: Part<'a>,
}

fn text_of(part: Part<'_>) -> &str {
    part.map_or("null", RawValue::get)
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

    /// Reads a file, wholly or not at all.
    pub fn from_file(text: &str) -> Result<Self, Fault> {
        let (mut document, damage) = Self::read(text, &mut Cache::default(), true)?;
        if let Some(scrap) = damage.into_iter().next() {
            return Err(Fault::Impossible(scrap.problem));
        }
        document.games.retain(|saved| !saved.deleted);
        match (document.games.len(), document.characters.len() + document.homemade.len()) {
            (0, 0) => return Err(Fault::Impossible("It holds no game, character or homemade thing.".into())),
            (0, _) => document.parcel().validate()?,
            _ if document.characters.is_empty() => {}
            _ => return Err(Fault::Impossible("It holds games and also characters outside any game.".into())),
        }
        document.writes.clear();
        document.unreadable.clear();
        Ok(document)
    }

    pub fn to_file(&self) -> String {
        json::indented(&self.write(&mut Cache::default()))
    }

    /// Reads what it can, and keeps the rest as scraps.
    pub(super) fn from_storage(text: &str, cache: &mut Cache) -> Result<Self, Fault> {
        let (mut document, damage) = Self::read(text, cache, false)?;
        document.unreadable.extend(damage);
        Ok(document)
    }

    fn read(text: &str, cache: &mut Cache, strict: bool) -> Result<(Self, Vec<Scrap>), Fault> {
        let parts = open(text, strict)?;
        cache.turn_over();
        let mut reader = Reader { cache, strict, damage: Vec::new(), within: String::new() };
        let mut games = Vec::new();
        for saved in list(parts.games, "games", MOST_GAMES)? {
            games.push(reader.game(saved.get())?);
        }
        reader.within.clear();
        let document = Self {
            games,
            characters: reader.records(parts.characters)?,
            homemade: reader.records(parts.homemade)?,
            unreadable: parts
                .unreadable
                .map_or(Ok(Vec::new()), |part| json::read(part.get()))
                .map_err(Fault::Impossible)?,
            writes: json::read(text_of(parts.writes)).unwrap_or_default(),
        };
        Ok((document, reader.damage))
    }

    pub(super) fn write(&self, cache: &mut Cache) -> String {
        cache.turn_over();
        let mut out = format!("{{\"format\":\"d4-table\",\"version\":{VERSION}");
        if !self.writes.is_empty() {
            out.extend([",\"writes\":", &json::write(&self.writes)]);
        }
        out.push_str(",\"games\":[");
        for (place, saved) in self.games.iter().enumerate() {
            let bare = Game { creatures: Vec::new(), ..saved.game.clone() };
            out.extend([if place > 0 { "," } else { "" }, "{\"game\":", &json::write(&bare)]);
            // "true" is the shorter word, so a game can be deleted even when storage is full.
            out.extend([",\"deleted\":", if saved.deleted { "true" } else { "false" }]);
            cache.write("creatures", &saved.game.creatures, &mut out);
            cache.write("log", &saved.log.entries, &mut out);
            out.push('}');
        }
        out.push(']');
        cache.write("characters", &self.characters, &mut out);
        cache.write("homemade", &self.homemade, &mut out);
        if !self.unreadable.is_empty() {
            out.extend([",\"unreadable\":", &json::write(&self.unreadable)]);
        }
        out + "}"
    }
}

/// Makes sure that this is one of ours, in a version that we know.
fn open(text: &str, from_outside: bool) -> Result<Parts<'_>, Fault> {
    if text.len() > LARGEST_FILE {
        return Err(Fault::TooLarge);
    }
    // Old editors end a file with Ctrl-Z.
    let text = text.trim_start_matches('\u{feff}').trim_end_matches('\u{1a}');
    match text.trim_start().bytes().next() {
        None => return Err(Fault::Empty),
        Some(b'{') => {}
        Some(_) => return Err(Fault::Foreign),
    }
    if from_outside && json::extent(text).is_err_and(|depth| depth > json::DEEPEST) {
        return Err(Fault::TooDeep);
    }
    let parts: Parts<'_> = serde_json::from_str(text).map_err(|error| match error.is_eof() {
        true => Fault::Cut,
        false => Fault::Broken { line: error.line(), column: error.column() },
    })?;
    if text_of(parts.format) != "\"d4-table\"" {
        return Err(Fault::Foreign);
    }
    match json::read(text_of(parts.version)) {
        Ok(VERSION) => Ok(parts),
        Ok(version) if version > VERSION => Err(Fault::Newer(version)),
        _ => Err(Fault::Impossible("Its version number is missing or wrong.".into())),
    }
}

fn list<'a>(part: Part<'a>, plural: &'static str, most: usize) -> Result<Vec<&'a RawValue>, Fault> {
    let Some(part) = part else { return Ok(Vec::new()) };
    let items: Vec<_> =
        serde_json::from_str(part.get()).map_err(|_| Fault::Impossible(format!("The {plural} are not a list.")))?;
    limits::at_most(plural, items.len(), most)?;
    Ok(items)
}

struct Reader<'a> {
    cache: &'a mut Cache,
    /// The first damage is enough.
    strict: bool,
    damage: Vec<Scrap>,
    /// Which game is being read, for messages.
    within: String,
}

/// Like any command, this leaves the fight pointing only at those who are there.
struct Settle;

impl Command for Settle {
    fn run(&self, _: &mut Play<'_>) -> Result<(), Refusal> {
        Ok(())
    }
}

fn quoted(name: &str) -> String {
    format!("“{}”", name.chars().take(40).collect::<String>())
}

impl Reader<'_> {
    fn set_aside(&mut self, what: &str, reason: &str, text: &str) {
        self.damage.push(Scrap { problem: format!("{what}{}: {reason}", self.within), text: text.into() });
    }

    fn records<T: Record>(&mut self, part: Part<'_>) -> Result<Vec<Rc<T>>, Fault> {
        let (mut records, mut ids) = (Vec::new(), Vec::new());
        for (place, raw) in list(part, T::PLURAL, T::MOST)?.into_iter().enumerate() {
            if self.strict && !self.damage.is_empty() {
                break;
            }
            let (name, reason) = match self.cache.read::<T>(raw.get()) {
                Ok(record) if !ids.contains(&record.id().0) => {
                    ids.push(record.id().0);
                    records.push(record);
                    continue;
                }
                Ok(twin) => (twin.name().into(), "Its id is used twice.".into()),
                Err(failure) => failure,
            };
            self.set_record_aside(T::NOUN, place, &name, &reason, raw.get());
        }
        Ok(records)
    }

    fn set_record_aside(&mut self, noun: &str, place: usize, name: &str, reason: &str, text: &str) {
        let which = if name.is_empty() { (place + 1).to_string() } else { quoted(name) };
        self.set_aside(&format!("{noun} {which}"), reason, text);
    }

    fn game(&mut self, text: &str) -> Result<SavedGame, Fault> {
        let parts: Parts<'_> =
            serde_json::from_str(text).map_err(|_| Fault::Impossible("One of its games is not an object.".into()))?;
        let own = text_of(parts.game);
        let blank = || Game::new(Id::default(), "Recovered game");
        self.within.clear();
        let mut game = json::read(own).unwrap_or_else(|reason| {
            self.set_aside("A game's name, clock, rules and fight", &reason, own);
            blank()
        });
        if !game.creatures.is_empty() {
            return Err(Fault::Impossible("A game's creatures belong beside it, not inside it.".into()));
        }
        self.within = format!(" in {}", quoted(&game.name));
        let sound = self.damage.len();
        game.creatures = self.records(parts.creatures)?;
        if let Err(refusal) = game.validate() {
            let lost_someone = self.damage.len() > sound;
            game = match without_the_missing(&game).filter(|_| lost_someone) {
                Some(game) => game,
                None => {
                    self.set_aside("The name, clock, rules or fight", &refusal.to_string(), own);
                    let calm = Game { fight: None, ..game };
                    if calm.validate().is_ok() {
                        calm
                    } else {
                        Game { id: calm.id, creatures: calm.creatures, ..blank() }
                    }
                }
            };
        }
        let log = Log { entries: self.records(parts.log)? };
        Ok(SavedGame { game, log, deleted: text_of(parts.deleted) == "true" })
    }
}

fn without_the_missing(game: &Game) -> Option<Game> {
    let mut table = Tabletop::new(game.clone());
    table.run(&Settle, &mut Fair::seeded(0)).ok()?;
    Some(table.game().clone())
}

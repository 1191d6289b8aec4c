//! Reading a [`Document`] of any version: a file wholly or not at all, and storage as far as it can be read.

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::sync::Arc;

use serde::Deserialize;
use serde_json::Value;
use serde_json::value::RawValue;

use super::document::FORMAT;
use super::records::{Cache, Record};
use super::{BadFile, Document, LARGEST_FILE, MOST_GAMES, SavedGame, Scrap, VERSION, json, version_1};
use crate::Id;
use crate::dice::Fair;
use crate::game::collection::Collection;
use crate::game::log::Log;
use crate::game::{Game, Play};
use crate::rules::{Referee, limits};
use crate::words::quoted;

type Unread<'a> = Option<&'a RawValue>;

/// The fields of a document and of a game in it, still as text, so that each can fail alone and a newer version may
/// put anything in them.
#[derive(Deserialize)]
struct Parts<'a> {
    #[serde(borrow)]
    format: Unread<'a>,
    version: Unread<'a>,
    writes: Unread<'a>,
    games: Unread<'a>,
    characters: Unread<'a>,
    homemade: Unread<'a>,
    bin: Unread<'a>,
    drafts: Unread<'a>,
    endings: Unread<'a>,
    unreadable: Unread<'a>,
    rescued: Unread<'a>,
    game: Unread<'a>,
    deleted: Unread<'a>,
    creatures: Unread<'a>,
    journal: Unread<'a>,
    recaps: Unread<'a>,
    log: Unread<'a>,
    logged: Unread<'a>,
}

fn text_of(part: Unread<'_>) -> &str {
    part.unwrap_or(RawValue::NULL).get()
}

impl Document {
    /// Reads a file, wholly or not at all.
    pub fn from_file(text: &str) -> Result<Self, BadFile> {
        let tidy: fn(&mut Value) = |value| json::drop_unknown_variants(value, "");
        let (mut document, damage) = Self::read(text, &mut Cache::default(), Some(tidy))?;
        if let Some(scrap) = damage.into_iter().next() {
            return Err(BadFile::Impossible(scrap.problem));
        }
        document.games.retain(|saved| !saved.deleted);
        match (document.games.len(), document.characters.len() + document.collection.kept.len()) {
            (0, 0) => return Err(BadFile::Impossible("It holds no game, character or homemade thing.".into())),
            (0, _) => document.parcel().validate()?,
            _ if document.characters.is_empty() => {}
            _ => return Err(BadFile::Impossible("It holds games and also characters outside any game.".into())),
        }
        document.writes.clear();
        Ok(document)
    }

    /// Reads what it can, and keeps the rest as scraps.
    pub(super) fn from_storage(text: &str, cache: &mut Cache) -> Result<Self, BadFile> {
        let (mut document, damage) = Self::read(text, cache, None)?;
        document.unreadable.extend(damage);
        Ok(document)
    }

    fn read(text: &str, cache: &mut Cache, tidy: Option<fn(&mut Value)>) -> Result<(Self, Vec<Scrap>), BadFile> {
        let (parts, version) = open(text)?;
        cache.turn_over();
        let mut reader = RecordReader { cache, version, tidy, damage: Vec::new(), within: String::new() };
        let games = list(parts.games, "games", MOST_GAMES)?
            .into_iter()
            .map(|saved| reader.game(saved))
            .collect::<Result<_, _>>()?;
        reader.within.clear();
        let mut document = Self {
            games,
            characters: reader.records(parts.characters)?,
            collection: Collection { kept: reader.records(parts.homemade)?, bin: reader.records(parts.bin)? },
            drafts: json::read::<Option<_>>(text_of(parts.drafts)).map_err(BadFile::Impossible)?.unwrap_or_default(),
            endings: json::read::<Option<_>>(text_of(parts.endings)).map_err(BadFile::Impossible)?.unwrap_or_default(),
            unreadable: json::read::<Option<_>>(text_of(parts.unreadable))
                .map_err(BadFile::Impossible)?
                .unwrap_or_default(),
            writes: json::read(text_of(parts.writes)).unwrap_or_default(),
        };
        if tidy.is_some() {
            for stored in list(parts.rescued, "rescued documents", 2 * MOST_GAMES)? {
                document.take_in_rescued(stored.get());
            }
        }
        Ok((document, reader.damage))
    }

    /// The crash page hands over each stored document as it found it: of any version, and perhaps damaged.
    fn take_in_rescued(&mut self, text: &str) {
        match Self::from_storage(text, &mut Cache::default()) {
            Ok(mut stored) => {
                stored.collection.kept.retain(|kept| self.collection.get(kept.id).is_none());
                self.games.append(&mut stored.games);
                self.collection.kept.append(&mut stored.collection.kept);
                self.unreadable.append(&mut stored.unreadable);
            }
            Err(bad) => self.unreadable.push(Scrap { problem: bad.to_string(), text: text.into() }),
        }
    }
}

/// Makes sure that this is one of ours, and gives its version.
fn open(text: &str) -> Result<(Parts<'_>, u32), BadFile> {
    if text.len() > LARGEST_FILE {
        return Err(BadFile::TooLarge);
    }
    // Old editors end a file with Ctrl-Z.
    let text = text.trim_start_matches('\u{feff}').trim_end_matches('\u{1a}');
    match text.trim_start().bytes().next() {
        None => return Err(BadFile::Empty),
        Some(b'{') => {}
        Some(_) => return Err(BadFile::Foreign),
    }
    let parts: Parts<'_> = serde_json::from_str(text).map_err(|error| match error.is_eof() {
        true => BadFile::Cut,
        false => BadFile::Broken { line: error.line(), column: error.column() },
    })?;
    if json::read::<String>(text_of(parts.format)).as_deref() != Ok(FORMAT) {
        return Err(BadFile::Foreign);
    }
    match json::read(text_of(parts.version)) {
        Ok(version @ 1..=VERSION) => Ok((parts, version)),
        Ok(version) if version > VERSION => Err(BadFile::Newer(version)),
        _ => Err(BadFile::Impossible("Its version number is missing or wrong.".into())),
    }
}

fn list<'a>(part: Unread<'a>, plural: &'static str, most: usize) -> Result<Vec<&'a RawValue>, BadFile> {
    let Some(part) = part else { return Ok(Vec::new()) };
    let items: Vec<_> =
        serde_json::from_str(part.get()).map_err(|_| BadFile::Impossible(format!("The {plural} are not a list.")))?;
    limits::at_most(plural, items.len(), most)?;
    Ok(items)
}

struct RecordReader<'a> {
    cache: &'a mut Cache,
    version: u32,
    /// For a file, which people may have edited. There the first damage is enough.
    tidy: Option<fn(&mut Value)>,
    damage: Vec<Scrap>,
    /// Which game is being read, for messages.
    within: String,
}

/// The name that a record goes by, however broken the rest of it is.
fn name_in(record: &RawValue) -> Option<String> {
    let record: Value = json::read(record.get()).ok()?;
    let thing =
        record.get("thing").and_then(|thing| thing.as_object()?.values().find(|thing| thing.get("name").is_some()));
    Some(quoted(thing.unwrap_or(&record).get("name")?.as_str().filter(|name| !name.is_empty())?))
}

impl RecordReader<'_> {
    fn set_aside(&mut self, what: &str, reason: &str, text: &RawValue) {
        self.damage.push(Scrap { problem: format!("{what}{}: {reason}", self.within), text: text.get().into() });
    }

    /// A record as this version writes it.
    fn up_to_date<'a>(&self, text: &'a RawValue) -> Result<Cow<'a, RawValue>, String> {
        if self.version == VERSION && self.tidy.is_none() {
            return Ok(Cow::Borrowed(text));
        }
        let mut value = json::read(text.get())?;
        if self.version == 1 {
            version_1::upgrade(&mut value);
            version_1::number_monster(&mut value);
        }
        self.tidy.inspect(|tidy| tidy(&mut value));
        Ok(Cow::Owned(json::write(&value)))
    }

    fn records<T: Record>(&mut self, part: Unread<'_>) -> Result<Vec<Arc<T>>, BadFile> {
        let (mut records, mut ids) = (Vec::new(), BTreeSet::new());
        for (text, number) in list(part, T::PLURAL, T::MOST)?.into_iter().zip(1_u32..) {
            if self.tidy.is_some() && !self.damage.is_empty() {
                break;
            }
            match self.up_to_date(text).and_then(|text| self.cache.read::<T>(&text)) {
                Ok(record) if ids.insert(record.id()) => records.push(record),
                unusable => {
                    let which = format!("{} {}", T::NOUN, name_in(text).unwrap_or(number.to_string()));
                    self.set_aside(&which, &unusable.err().unwrap_or("Its id is used twice.".into()), text);
                }
            }
        }
        Ok(records)
    }

    fn game(&mut self, text: &RawValue) -> Result<SavedGame, BadFile> {
        let parts: Parts<'_> = serde_json::from_str(text.get())
            .map_err(|_| BadFile::Impossible("One of its games is not an object.".into()))?;
        let own = parts.game.unwrap_or(RawValue::NULL);
        let blank = || Game::new(Id::default(), "Recovered game");
        self.within.clear();
        let mut game = self.up_to_date(own).and_then(|own| json::read(own.get())).unwrap_or_else(|reason| {
            self.set_aside("A game's name, clock, rules and fight", &reason, own);
            blank()
        });
        if !game.creatures.is_empty() || !game.journal.is_empty() {
            return Err(BadFile::Impossible("A game's creatures and journal belong beside it, not inside it.".into()));
        }

        self.within = format!(" in {}", quoted(&game.name));
        let sound = self.damage.len();
        game.creatures = self.records(parts.creatures)?;
        if self.damage.len() > sound {
            go_on_without_the_missing(&mut game);
        }
        if let Err(refusal) = game.validate() {
            self.set_aside("The name, clock, rules or fight", &refusal.to_string(), own);
            game.fight = None;
            if game.validate().is_err() {
                game = Game { id: game.id, creatures: game.creatures, ..blank() };
            }
        }
        game.journal = self.records(parts.journal)?;
        let (recaps, entries) = (self.records(parts.recaps)?, self.records(parts.log)?);
        let written = json::read(text_of(parts.logged)).unwrap_or(entries.len() as u32);
        Ok(SavedGame {
            game,
            log: Log { entries, recaps, written },
            deleted: json::read(text_of(parts.deleted)) == Ok(true),
        })
    }
}

fn go_on_without_the_missing(game: &mut Game) {
    let (mut dice, house) = (Fair::seeded(0), game.house);
    Play::new(game, &mut Arc::default(), Referee::silent(&mut dice, house)).settle();
}

//! A file or a folder for each screen. No screen uses another: what two share is a widget.

mod adventure;
mod campaign;
mod characters;
mod chosen;
mod codes;
mod dice;
mod display;
mod log;
mod monsters;
mod print;
mod rules;
mod settings;
mod shared;
mod sheet;
mod spellbook;
mod spoils;
mod tables;
mod tracker;

pub use adventure::{Adventures, RunAdventure, SceneInTracker, WriteAdventure};
pub use campaign::{JournalScreen, PartyScreen, PeopleScreen};
pub use characters::{Characters, FromPaper, OtherWays, RollParty};
pub use chosen::ChosenCreation;
pub use codes::Codes;
pub use dice::DiceScreen;
pub use display::Display;
pub use log::LogScreen;
pub use monsters::{Bestiary, EncounterMap, Encounters, MonsterPage};
pub use print::{Paper, PrintScreen};
pub use rules::RulesScreen;
pub use settings::{BackupDialog, Settings};
pub use shared::{Shared, SharedThings};
pub use sheet::{Birth, Level, Sheet, Skills};
pub use spellbook::Spellbook;
pub use spoils::SpoilsScreen;
pub use tables::TablesReference;
pub use tracker::{FightBoard, InitiativeTracker};

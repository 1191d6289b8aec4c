//! The code that reads what is stored. A first visit has nothing to read, so a page may fetch it later.

use serde_json::value::RawValue;

use super::records::Cache;
use super::{BadFile, Document, Unfinished, json};
use crate::game::Command;

pub struct Readers {
    pub(super) document: fn(&str, &mut Cache) -> Result<Document, BadFile>,
    pub(super) unfinished: fn(&str) -> Result<Vec<Unfinished>, String>,
    /// These two write what only a reader could take up again.
    pub(super) unfinished_as_text: fn(&[Unfinished]) -> Box<RawValue>,
    pub(super) command_as_text: fn(&Command) -> Box<RawValue>,
}

pub static READERS: Readers = Readers {
    document: Document::from_storage,
    unfinished: json::read,
    unfinished_as_text: json::write,
    command_as_text: json::write,
};

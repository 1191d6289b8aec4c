//! The code that reads what is stored. A first visit has nothing to read, so a page may fetch it later.

use super::records::Cache;
use super::{BadFile, Document, Unfinished, json};

pub struct Readers {
    pub(super) document: fn(&str, &mut Cache) -> Result<Document, BadFile>,
    pub(super) unfinished: fn(&str) -> Result<Vec<Unfinished>, String>,
}

pub static READERS: Readers = Readers { document: Document::from_storage, unfinished: json::read };

//! The code that reads what is stored, and that undoes. A first visit has nothing to read or undo, so a page may fetch
//! it later.

use serde_json::value::RawValue;

use super::records::Cache;
use super::{BadFile, Document, Session, Unfinished, json};
use crate::game::Command;
use crate::rules::refusal::Refusal;

type Travel = fn(&mut Session) -> Option<Result<String, Refusal>>;

pub struct Readers {
    pub(super) document: fn(&str, &mut Cache) -> Result<Document, BadFile>,
    pub(super) unfinished: fn(&str) -> Result<Vec<Unfinished>, String>,
    /// These three write what only a reader could take up again.
    pub(super) unfinished_as_text: fn(&[Unfinished]) -> Box<RawValue>,
    pub(super) command_as_text: fn(&Command) -> Box<RawValue>,
    pub(super) steps_as_text: fn(&Session, u32) -> String,
    pub(super) undo: Travel,
    pub(super) redo: Travel,
}

pub static READERS: Readers = Readers {
    document: Document::from_storage,
    unfinished: json::read,
    unfinished_as_text: json::write,
    command_as_text: json::write,
    steps_as_text: Session::write_steps,
    undo: Session::step_back,
    redo: Session::step_forward,
};

//! How games are stored and shared. A [`Session`] keeps [`Document`]s in a [`Store`]; a file is a document too.

mod bad_file;
mod document;
mod games;
mod import;
pub(crate) mod json;
pub mod link;
mod notebook;
pub(crate) mod packing;
pub mod qr;
mod readers;
mod reading;
mod records;
pub mod reminder;
mod replay;
mod sending;
mod session;
mod store;
mod stored;
mod table_draft;
mod transcript;
mod undo;
mod version_1;

pub use bad_file::BadFile;
pub use document::{Document, LARGEST_FILE, MOST_GAMES, SavedGame, Scrap, VERSION};
pub use notebook::Notebook;
pub use readers::{READERS, Readers};
pub use sending::{Asking, Sent, Unfinished};
pub use session::Session;
pub use store::{PREFIX, ROOM, Store, Unsaved};
pub use table_draft::TableDraft;
pub use transcript::transcript;

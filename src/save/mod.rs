//! How games are stored and shared. A [`Session`] keeps [`Document`]s in a [`Store`]; a file is a document too.

mod again;
mod document;
mod fault;
mod games;
mod import;
pub mod json;
pub mod link;
pub mod qr;
mod records;
pub mod reminder;
mod session;
mod slot;
mod store;
mod story;

pub use document::{Document, LARGEST_FILE, MOST_GAMES, SavedGame, Scrap, VERSION};
pub use fault::Fault;
pub use games::Rename;
pub use session::Session;
pub use store::{PREFIX, ROOM, Store, Unsaved};
pub use story::story;

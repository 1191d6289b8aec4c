//! Storage, files and links.

#[path = "../support/bots/mod.rs"]
mod bots;
mod copies;
mod device;
mod files;
mod hall;
mod homemade_travels;
mod import;
mod links;
mod log;
mod storage;
mod table_drafts;
mod tabs;
mod undo;
mod unfinished;
mod version_1;
mod version_2;

//! One small adapter for each facility of the browser.

pub mod calendar;
pub mod camera;
pub mod files;
pub mod focus;
pub mod handover;
pub mod history;
pub mod page;
pub mod peer;
pub mod pipe;
pub mod rich_text;
pub mod sound;
pub mod storage;
pub mod tab;
pub mod time;
pub mod translation;
pub mod wake;

//! One small adapter for each facility of the browser.

pub mod calendar;
pub mod camera;
pub mod files;
pub mod handover;
pub mod location;
pub mod page;
pub mod storage;
pub mod wake;

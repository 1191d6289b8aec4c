//! One small adapter for each facility of the browser.

pub mod camera;
pub mod handover;
pub mod location;
pub mod page;

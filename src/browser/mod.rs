//! One small adapter for each facility of the browser.

pub mod location;
pub mod page;

//! How games are stored and shared.

pub mod link;
pub mod qr;

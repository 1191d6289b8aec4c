//! The live table, with its mail carried by hand.

mod codes;
#[allow(dead_code, reason = "it is the saving tests' own")]
#[path = "../saving/device.rs"]
mod device;
#[path = "../support/forger.rs"]
mod forger;
mod notices;
mod play;
mod seats;
mod secrets;
mod seeds;
mod simulation;
mod table;
mod trust;

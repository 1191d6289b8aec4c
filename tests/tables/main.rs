//! The printed tables, and the AAID's own.

mod dice;
mod layouts;
mod pastes;
mod pasting;
mod printed;
mod rolling;

//! Fights: attacks, turns, statuses, the forecast and what the players see.

mod actions;
mod arena;
mod attacks;
#[path = "../support/bots/mod.rs"]
mod bots;
mod campaigns;
mod faces;
mod feel;
mod forecast;
mod mapped_encounters;
mod mentions;
mod order;
mod players_view;
mod reported;
mod spoils;
mod statuses;
mod turns;

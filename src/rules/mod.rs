//! The rulebook, one noun a file. Rules change creatures in place and report to a [`Referee`].

pub mod attack;
pub mod bestiary;
pub mod catalogue;
pub mod check;
pub mod creation;
pub mod creature;
pub mod drink;
pub mod effect_figure;
pub mod fact;
pub mod figure;
pub mod gear;
mod health;
pub mod house;
pub mod improvising;
pub mod item;
pub mod item_figure;
pub mod level;
pub mod limits;
pub mod lineage;
pub mod listing;
pub mod mishap;
mod names;
pub mod own_table;
pub mod pregens;
pub mod purpose;
pub mod race;
mod referee;
pub mod refusal;
pub mod side;
pub mod skill;
pub mod spell;
pub mod stat;
pub mod status;
pub mod swing;
pub mod table;
mod timers;
pub mod trade;

pub use health::{Harm, Remedy};
pub use referee::Referee;

/// Text that is free to copy when it comes from the rulebook.
pub type Text = std::borrow::Cow<'static, str>;

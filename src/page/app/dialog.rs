//! The dialogs that can be opened from more than one place. Naming one here does not pull its code into a download.
//! A dialog that belongs to one screen is simply a `Modal` in that screen.

use std::sync::Arc;

use d4::Id;
use d4::game::campaign::Treasure;
use d4::game::parcel::Parcel;
use d4::rules::check::Check;
use d4::rules::creature::Creature;
use d4::rules::item::{Item, ItemId};
use d4::rules::spell::Spell;
use d4::rules::status::Status;

/// Hears what was picked. Unlike a `Callback`, it outlives the button that made it.
pub type OnPick<T> = Arc<dyn Fn(T) + Send + Sync>;

#[derive(Clone)]
pub enum Dialog {
    /// A command that waits for real dice or a choice.
    Unfinished(Id),

    Check(Vec<Id>, Check),
    Damage(Vec<Id>),
    Healing(Vec<Id>),
    EditSheet(Id),
    Statuses(Id),
    PickStatus(OnPick<Status>),
    OtherActions(Id),
    FirstAid(Id),
    /// With the spell to start on.
    Cast(Id, Option<Spell>),

    Gear(Id),
    Item(Id, ItemId),
    /// With whoever the item is for, to show what it would change.
    PickItem(Option<Id>, OnPick<Item>),
    Purse(Id),
    Shop(Id),
    /// For one customer, or else a round.
    Tavern(Option<Id>),
    LevelUp(Id),
    AwardExp(Vec<Id>),
    AwardGold(Vec<Id>),
    Give(Treasure),
    Clock,
    RollParty,
    /// To get a character.
    OtherWays,
    FromPaper,

    Tray,
    Search,
    /// At a live table, for the AAID.
    CallForCheck,
    ReadToTable,
    /// An article of the rules, by its name.
    Rule(&'static str),
    /// A printed table, by its name.
    Table(&'static str),
    StatBlock(Arc<Creature>),
    /// Each pick is a monster and how many.
    PickMonsters(OnPick<(Creature, u32)>),
    Share(Arc<Parcel>),
    OpenLink,
    /// Downloads a backup, and asks whether it arrived.
    Backup,
}

impl Dialog {
    /// The creature without which it has nothing to show.
    pub fn subject(&self) -> Option<Id> {
        match *self {
            Self::EditSheet(id)
            | Self::Statuses(id)
            | Self::OtherActions(id)
            | Self::FirstAid(id)
            | Self::Cast(id, _)
            | Self::Gear(id)
            | Self::Item(id, _)
            | Self::Purse(id)
            | Self::Shop(id)
            | Self::LevelUp(id) => Some(id),
            Self::PickItem(id, _) | Self::Tavern(id) => id,
            _ => None,
        }
    }
}

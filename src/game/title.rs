//! What a command was, for the heading in the log and the Undo button.

use serde::{Deserialize, Serialize};

use super::CreationStep;
use super::edit::SheetPart;
use crate::map::Square;
use crate::rules::Text;
use crate::rules::check::Check;
use crate::rules::creature::Creature;
use crate::rules::drink::Drink;
use crate::rules::fact::Handover;
use crate::rules::side::Exit;
use crate::rules::spell::Spell;
use crate::rules::stat::Stat;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Title {
    pub deed: Deed,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub who: Option<Names>,
}

/// Who did it, or whom it was for.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Names {
    One(String),
    Creatures(usize),
    Characters(usize),
}

/// A string here is the name of a thing, as it was at the time.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Deed {
    Roll,
    RollParty(u32),
    KeepShield,
    Add,
    Receive,
    Merge,
    Duplicate,
    Delete,
    Save,
    Restore,
    EmptyBin,
    Edit(SheetPart),
    EditItem(Text),
    AwardExp,
    AwardGold,
    SitOut,
    ComeBack,
    /// With nobody named, to the party.
    GiveTreasure,
    AddToSpoils,
    SharePurse,
    EditPurse,
    GiveStats,
    WriteJournal,
    NameFight,
    ReachLevel(u32),

    RollStatsToPlace,
    GoTo(CreationStep),
    Name,
    Swap(Stat, Stat),
    Pick(Text),
    Unpick(Text),
    PutBack(String),
    Create,
    GiveUp,

    Check(Check),
    Handle(Handover),
    Drink(Text),
    Order(Drink),
    Round(Drink),
    PassTime(u32),
    Damage(i32),
    Heal,
    GiveStatus(Text),
    ChangeStatus(Text),
    EndStatus(Text),

    Join,
    AddMonsters(u32),
    AddInSecret,
    /// Each kind of monster, and how many.
    BringOn(Vec<(String, u32)>),
    SampleFight,
    Surprise,
    StartFight,
    TakeOut,
    Reorder,
    Sort,
    ChangeSides,
    KeepSecret,
    Reveal,
    /// `None` is coming back.
    Leave(Option<Exit>),
    NextTurn,
    Wait,
    StepIn,
    EndTurn,
    PlayTurn,
    PlayMonsters,
    /// Its target, unless that is a web.
    Attack(Option<String>),
    Cast(Spell),
    FirstAid,
    Hide,
    Seek(String),
    Dodge,
    PickUp,
    DivideSpoils,
    EndFight,

    LayOut,
    SetApart(u32),
    PutMapAway,
    Walk(Square),
    Put(Square),
    /// Whether it was opened.
    Door(Square, bool),
    /// `false` is uncovering.
    Cover(bool),
    Paint,

    RenameGame,
    HouseRules,
    RollTable(String),
    RollDice(String),
    /// A scene.
    TurnTo(String),
    /// Whether it is ticked, and not unticked.
    Tick(String, bool),
    /// In the adventure's own words.
    Give(String),
    /// Whether it goes on the players' display, and not off it.
    ReadAloud(bool),
    StartOver,
    TrySpell(String),
    AddOldCaster,
    RemoveOldCaster,
    EditOldCaster,
    NewDay,
    EditBystanders,
    EditSpellList,
    RestoreSpellLists,
    /// Stands, on a phone, for a title that might give something away.
    AtTheTable,
    /// These two stand for such a title where what the players saw says more.
    FightBegins,
    ChangeHands,
    /// As version 1 worded it.
    Written(String),
}

impl Deed {
    pub fn by(self, who: &Creature) -> Title {
        self.named(who.called())
    }

    pub fn named(self, name: &str) -> Title {
        self.of(Names::One(name.into()))
    }

    pub fn of(self, who: Names) -> Title {
        Title { deed: self, who: Some(who) }
    }
}

impl From<Deed> for Title {
    fn from(deed: Deed) -> Self {
        Self { deed, who: None }
    }
}

//! What happened, as facts with ids and numbers. The log stores them, and `game::wording` alone puts them into words.

use serde::{Deserialize, Serialize};

use super::Text;
use super::attack::Aim;
use super::check::Terms;
use super::creature::Creature;
use super::drink::Drink;
use super::figure::Figure;
use super::house::HouseRule;
use super::level::Gain;
use super::mishap::Mishap;
use super::purpose::{Purpose, Upshot};
use super::race::Race;
use super::side::{Exit, Side};
use super::spell::{Form, Spell};
use super::status::{Condition, Lasts, Status};
use crate::Id;
use crate::dice::{Roll, Throw};

/// A fact, and the creatures that it is about.
/// A fact itself names only someone who has given themselves away, as a killer or a caster has.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Event {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub who: Option<Who>,
    /// Whoever it was done to.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub whom: Option<Who>,
    pub fact: Fact,
    /// One of the two was secret at the time, so the players never learn of it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub secret: bool,
}

/// A creature as it was at the time. It may since have been renamed, or have left the game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Who {
    pub id: Id,
    pub name: String,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_monster: bool,
}

/// Players may know the first kind of anyone. The rest hold a creature's numbers or belongings, or are the AAID's alone.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Fact {
    Public(Happening),
    Checked(Purpose, Terms, Roll),
    Damaged(Damage),
    Healed {
        amount: i32,
        hp: i32,
    },
    /// A number on the sheet was written over.
    Changed {
        figure: Figure,
        from: i32,
        to: i32,
    },
    Earned {
        exp: u32,
        total: u32,
        new_level: bool,
    },
    Levelled(u32, Gain),
    Handled(Handover),
    /// So many things for so many spaces.
    Overloaded(u32, u32),
    /// Chosen creation shows a roll that was made at its start.
    Revealed(Purpose, i32),
    TurnedUp {
        level: u32,
        race: Option<Race>,
        hp: i32,
    },
    /// A roll that is the AAID's own business: on a table, or among those present, which would show how many are.
    RolledAside(Rolled),
    /// The table, the places of the rows that came up, and the result with its dice rolled and its calls filled in.
    /// Last come its [parts](super::own_table::Draw::parts), unless that result is the only one.
    TableGave(String, Vec<usize>, String, #[serde(default, skip_serializing_if = "Vec::is_empty")] Vec<String>),
    /// A roll in the tray, with a throw for each repeat. Their totals count `undrawn` more dice than they hold.
    Threw {
        notation: String,
        throws: Vec<Throw>,
        undrawn: u32,
    },
    /// The place among its options of the one now in force.
    HouseRule(HouseRule, usize),
    FightEnded(Box<FightSummary>),
    /// So many events of a long entry are not kept.
    Omitted(usize),
    /// A line of a version 1 log, which had only words.
    Written(WrittenLine),
}

/// What anyone in the room would see or hear.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Happening {
    Rolled(Rolled),
    /// A monster's check, its wound and its cure, as players see them.
    Tried(Purpose, Roll, bool),
    Wounded(i32),
    Mended(i32),

    /// With this weapon, or with fists.
    Attacks(Aim, Option<Text>),
    Missed,
    /// For this much damage.
    Hit(Aim, i32),
    /// With this many HP left.
    WebHolds(i32),
    Died(Cause),
    PastHealing,
    /// The status that keeps magic from healing.
    MagicFails(Text),
    ArmorRestored,

    StatusGained(StatusLabel),
    StatusChanged(StatusLabel),
    StatusEnded(Text),
    Immune(Condition),
    /// It has that status already, and for longer.
    StatusOutlasts(Text),
    Drank(Text),
    CannotDrink,

    RoundBegan(u32),
    Midnight(u32),
    TimeIs(u32),
    NewSpells,
    OutOfTurn,
    Waited,
    SteppedIn,
    /// To this status, or else to surprise.
    LostTurn(Option<Text>),
    Glowered,
    Left(Exit),
    Returned,
    FilledVacancy,
    Buried,
    /// So many feet.
    Walked(u32),
    OpenedDoor,
    /// A monster of the fight became one of the people, perhaps under a new name.
    Stayed(Option<String>),

    Casts(Spell),
    /// The threat that Your Face! answers.
    Retorted(Text),
    OutOfRange,
    Fizzled,
    Mishap(Mishap),
    /// A row of the AAID's own table, with the first effect that it names.
    OwnMishap {
        table: String,
        text: String,
        effect: Option<Mishap>,
    },
    OwnRowCannotApply,
    OwnTableGivesWay,
    CameOut(Form),
    Centered(Form),
    AlsoCaught,
    StrayedOff,
    /// What a spell or First Aid does to someone whom the game does not track.
    Untracked(Aftereffect),
    SensedMagic(bool),
    /// The same, where the map has measured the distances.
    SensedNearby(bool),
    /// Of a web that was meant for someone behind.
    InTheWay,
    CaughtNobody,
    /// A cast of so many seconds ago.
    Sensed(u32, Traced),
    OldSchool(OldSchoolFate),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rolled {
    pub purpose: Purpose,
    pub roll: Roll,
    pub plus: i32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub upshot: Option<Upshot>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Damage {
    pub amount: i32,
    pub soaked: Vec<Soak>,
    pub hp_lost: i32,
    /// What is left.
    pub hp: i32,
}

/// What one piece of armor took of a blow.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Soak {
    pub armor: Text,
    pub hits: u32,
    pub left: u32,
}

/// What goes on the gravestone.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, strum::VariantNames)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Cause {
    /// Whose, and with which weapon if not fists.
    Blow(String, Option<Text>),
    /// Whose, if not their own.
    Spell(Option<String>, Form),
    Mishap(Option<String>),
    Poison,
    Drink(Drink),
    /// Damage dealt by hand.
    Damage(i32),
    /// HP written below 0.
    Pencil,
    /// As version 1 worded it.
    Written(String),
}

/// As much of a status as shows from outside.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StatusLabel {
    pub name: Text,
    pub lasts: Lasts,
    /// The HP left in a web.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub web: Option<i32>,
}

/// Something done with gear or gold. Each item is given by its title. With no `who`, the party did it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Handover {
    Wielded(String),
    Wore(String),
    Stowed(String),
    PickedUp(String),
    Dropped(String),
    Gave(String),
    Got(String),
    /// So many, as treasure.
    Looted(String, u32),
    Stashed(String),
    Unstashed(String),
    /// With how many are left.
    Used(String, u32),
    /// The rest of these have their price.
    Bought(String, u32),
    Sold(String, u32),
    Repaired(String, u32),
    Refilled(String, u32),
    GaveGold(u32),
    Paid(u32),
    Pocketed(u32),
    Deposited(u32),
    Withdrew(u32),
    /// So many things, for so much.
    SoldLot(u32, u32),
}

impl Handover {
    /// Its title, unless this is about gold or a whole lot.
    pub fn item(&self) -> Option<&str> {
        use Handover::*;
        match self {
            Wielded(item) | Wore(item) | Stowed(item) | PickedUp(item) | Dropped(item) | Gave(item) | Got(item) => {
                Some(item)
            }
            Stashed(item) | Unstashed(item) | Looted(item, _) | Used(item, _) => Some(item),
            Bought(item, _) | Sold(item, _) | Repaired(item, _) | Refilled(item, _) => Some(item),
            GaveGold(_) | Paid(_) | Pocketed(_) | Deposited(_) | Withdrew(_) | SoldLot(..) => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Aftereffect {
    Damage(i32),
    Healing(i32),
    Status(StatusLabel),
}

/// A cast that Detect Magic can find.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, strum::VariantNames)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Traced {
    Worked(String, Spell),
    Fizzled(String, Spell),
    WentWrong(String, Spell),
    /// As version 1 worded it.
    Written(String),
}

/// What befalls a caster whose sheet is on paper. Spells go by the names on the group's own lists.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum OldSchoolFate {
    TakesEffect(String),
    /// A mishap's effect for a spell of this level, where the level settles it.
    Suffers(Mishap, u32),
    Takes(i32),
    Reverses(String),
    /// The spell, and whether it is reversed.
    AffectedBy(String, bool),
    AtCenterOf(String, bool),
    /// Whether the spell was meant for enemies.
    ChangesSides(String, bool),
}

/// A whole fight, in the little that the log keeps for good.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FightSummary {
    /// The encounter's, or empty.
    pub name: String,
    /// Each kind of foe, and how many.
    pub foes: Vec<(String, u32)>,
    pub rounds: u32,
    pub winner: Option<Side>,
    pub exp: u32,
    pub gold: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WrittenLine {
    pub text: String,
    pub tone: Tone,
    /// Sides and faces.
    pub dice: Option<(u32, Vec<u32>)>,
}

/// How a line should feel. It chooses a colour, and nothing else.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "lowercase")]
pub enum Tone {
    #[default]
    Plain,
    Good,
    Bad,
    Mishap,
    Death,
}

impl Event {
    pub fn new(who: Option<&Creature>, whom: Option<&Creature>, fact: impl Into<Fact>) -> Self {
        Self { who: who.map(Who::from), whom: whom.map(Who::from), fact: fact.into(), secret: false }
    }

    pub fn happening(&self) -> Option<&Happening> {
        if let Fact::Public(happening) = &self.fact { Some(happening) } else { None }
    }

    pub fn is_a_roll(&self) -> bool {
        matches!(
            self.fact,
            Fact::Checked(..)
                | Fact::RolledAside(_)
                | Fact::Threw { .. }
                | Fact::Public(Happening::Rolled(_) | Happening::Tried(..))
        )
    }

    pub fn is_about(&self, id: Id) -> bool {
        self.who.iter().chain(&self.whom).any(|who| who.id == id)
    }
}

impl From<&Creature> for Who {
    fn from(who: &Creature) -> Self {
        Self { id: who.id, name: who.called().into(), is_monster: !who.is_character() }
    }
}

impl From<Happening> for Fact {
    fn from(happening: Happening) -> Self {
        Self::Public(happening)
    }
}

impl From<&Status> for StatusLabel {
    fn from(status: &Status) -> Self {
        Self { name: status.name.clone(), lasts: status.lasts, web: status.web() }
    }
}

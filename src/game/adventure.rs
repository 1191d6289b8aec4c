//! Our one-shot, as data for the screen and for paper. `scripts/calibrate` reports how its fights balance.

use std::ops::RangeInclusive;

use super::Play;
use super::encounter::Encounter;
use super::log::{Entry, Log};
use super::title::Deed;
use crate::Id;
use crate::rules::check::Check;
use crate::rules::creature::Creature;
use crate::rules::fact::{Fact, FightSummary, Handover, Happening};
use crate::rules::refusal::Refusal;
use crate::rules::skill::Skill;
use crate::rules::stat::Stat;
use crate::rules::{Remedy, bestiary, limits};

pub const TITLE: &str = "The Cheese Comes of Age";
pub const BILLING: &str = "Our own adventure for four to six new characters and two hours.";
pub const HOOK: &str = "The village of Lower Dampening has spent eighteen years, and its entire roads budget, aging one \
    enormous cheese. The Duchess comes to taste it tomorrow. But at midnight the cheese turned eighteen, announced that \
    its name is Colby and that it never asked to be curdled, and left home. The mayor offers 20 GP each for its return, \
    “alive or grated”.";

pub const PARTY_SIZES: RangeInclusive<usize> = 4..=6;

pub struct Chapter {
    pub title: &'static str,
    pub read_aloud: &'static str,
    /// For the AAID alone.
    pub notes: &'static str,
    pub checks: &'static [SceneCheck],
    pub battle: Option<Battle>,
    /// The characters can drink and shop here.
    pub tavern: bool,
    pub perk: Option<Perk>,
}

/// Something that the story does for the whole party.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Perk {
    Mending,
    Fondue,
    Payday,
}

const FEE: u32 = 20;
/// Enough for level 2, so that every survivor goes home with one.
const STORY_EXP: u32 = 1_000;

impl Perk {
    pub const fn name(self) -> &'static str {
        match self {
            Self::Mending => "Mend everyone's armor",
            Self::Fondue => "Everyone into the fondue",
            Self::Payday => "Hand out the GP and EXP",
        }
    }

    /// The log remembers, through a reload and back through an undo.
    pub fn is_given(self, log: &Log) -> bool {
        latest_first(log).any(|entry| entry.title.deed == Deed::Perk(self))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct GivePerk(pub Perk, pub Vec<Id>);

impl GivePerk {
    pub(crate) fn run(&self, play: &mut Play<'_>) -> Result<(), Refusal> {
        let Self(perk, ref party) = *self;
        play.title_for(Deed::Perk(perk), party)?;
        for &id in party {
            let (who, referee) = play.with_referee(id)?;
            if perk == Perk::Payday {
                who.gold = limits::add_wealth(who.gold, FEE);
                referee.tell(who, || Fact::Handled(Handover::Pocketed(FEE)));
                who.earn(referee, STORY_EXP);
            } else if who.restore_armor() {
                referee.tell(who, || Happening::ArmorRestored);
            }
            if perk == Perk::Fondue && who.hp < who.max_hp {
                who.heal(referee, who.max_hp, Remedy::Ordinary);
            }
        }
        Ok(())
    }
}

/// A check that a scene calls for.
pub struct SceneCheck {
    pub what: &'static str,
    pub check: Check,
    pub pass: &'static str,
    pub fail: &'static str,
}

pub struct Battle {
    pub name: &'static str,
    /// Monsters of the bestiary, and how many face four, five and six characters.
    foes: &'static [(&'static str, [u8; 3])],
}

impl Battle {
    /// A party outside [`PARTY_SIZES`] gets the nearest line-up.
    pub fn encounter(&self, party_size: usize) -> Encounter {
        let column = party_size.clamp(*PARTY_SIZES.start(), *PARTY_SIZES.end()) - PARTY_SIZES.start();
        let mut encounter = Encounter { name: self.name.into(), ..Encounter::default() };
        for (name, counts) in self.foes.iter().filter(|(_, counts)| counts[column] > 0) {
            encounter.add(&bestiary::named(name).expect("the cast is in the bestiary"), counts[column].into());
        }
        encounter
    }

    /// Somebody's own encounter may have the same name, so the foes must agree too.
    fn is_told_of_by(&self, fight: &FightSummary) -> bool {
        fight.name == self.name && fight.foes.iter().any(|(kind, _)| self.foes.iter().any(|foe| foe.0 == kind))
    }

    /// "For 4/5/6 characters: 3/4/5 × Goblin, 1 × Goose".
    pub fn line_up(&self) -> String {
        let foe = |&(name, [four, five, six]): &(&str, [u8; 3])| match four == six {
            true => format!("{four} × {name}"),
            false => format!("{four}/{five}/{six} × {name}"),
        };
        format!("For 4/5/6 characters: {}", self.foes.iter().map(foe).collect::<Vec<_>>().join(", "))
    }
}

fn latest_first(log: &Log) -> impl Iterator<Item = &Entry> {
    log.entries.iter().rev().map(|entry| &**entry).filter(|entry| !entry.undone)
}

/// The place among [`SCENES`] of the last fight, if that was one of ours and the party has not been paid since.
pub fn bookmark(log: &Log) -> Option<usize> {
    let unpaid = latest_first(log).take_while(|entry| entry.title.deed != Deed::Perk(Perk::Payday));
    let fight = unpaid.flat_map(Entry::facts).find_map(|fact| match fact {
        Fact::FightEnded(fight) => Some(fight),
        _ => None,
    })?;
    SCENES.iter().position(|scene| scene.battle.as_ref().is_some_and(|battle| battle.is_told_of_by(fight)))
}

/// Every monster in the adventure, in order of appearance.
pub fn cast() -> Vec<Creature> {
    let battles = SCENES.iter().filter_map(|scene| scene.battle.as_ref());
    battles.flat_map(|battle| battle.foes).filter_map(|(name, _)| bestiary::named(name)).collect()
}

const fn trial(what: &'static str, check: Check, pass: &'static str, fail: &'static str) -> SceneCheck {
    SceneCheck { what, check, pass, fail }
}

#[rustfmt::skip]
pub static SCENES: &[Chapter] = &[
    Chapter {
        title: "The Referee of the Rind (10 minutes)",
        read_aloud: "The cheese cave is empty. Somebody has painted one wall black. A groove four feet wide leads out of \
            the door, through the mayor's greenhouse, and back through the greenhouse to make a point.",
        notes: "Old Nan Rennet, who turned him every day of his life, hands over a knitted scarf in case he is cold. \
            Remember the scarf. Failed checks never lose the trail: it can be smelled from the next county.",
        checks: &[
            trial("Search his shelf", Skill::Spot.check(),
                "a diary. He wants to be a bard, and fears crackers.", "a poem. You must read it aloud."),
            trial("Breathe in there", Check::new(Stat::Sta, 2),
                "notes of hazelnut.", "your eyebrows curl for good."),
        ],
        battle: None, tavern: false, perk: None,
    },
    Chapter {
        title: "The Movers (25 minutes)",
        read_aloud: "At the ford, goblins in matching jackets are carrying a sofa into the river. Their cart says WE GOBLIN, \
            YOU GO. One has a clipboard. “Client said no parents,” he says. “Team, let's action these people.”",
        notes: "The goblins resign on the spot once the manager falls. His invoice gives a forwarding address: the Old Fondue \
            Works, behind the tavern.",
        checks: &[
            trial("Cross by the sofa", Skill::Balance.check(),
                "high ground: −1 Difficulty on your first attack.", "you sink between the cushions. Lose a turn, find 1d4 GP."),
        ],
        battle: Some(Battle { name: "The Movers", foes: &[("Goblin Middle Manager", [1, 1, 1]), ("Goblin", [2, 3, 4]), ("Goblin Intern", [1, 1, 1])] }),
        tavern: false, perk: None,
    },
    Chapter {
        title: "The Startled Ferret (20 minutes)",
        read_aloud: "The tavern has one round hole in the front wall and another in the back. “Open mic night,” says the \
            landlady. “He did forty minutes. It was all about being left on a shelf.”",
        notes: "Big Maud talks only to customers, one rumor a drink: (1) he has hired staff, (2) his band is all rats, and \
            they are only after one thing, (3) nobody has ever said they were proud of him, (4) the goose is not hers, \
            is not anybody's, do not look at it. She sells gear, and her husband mends armor free to get out of the house.",
        checks: &[
            trial("Arm-wrestle Maud", Check::new(Stat::Str, 3),
                "a Healing Potion and a proposal.", "you are bar staff until the next round of drinks."),
            trial("Take the open mic", Check::new(Stat::Int, 2),
                "2d4 GP, thrown kindly.", "1d4 GP, thrown hard. Take 1 damage."),
        ],
        battle: None, tavern: true, perk: Some(Perk::Mending),
    },
    Chapter {
        title: "Not on the List (25 minutes)",
        read_aloud: "A velvet rope hangs across the door of the Fondue Works. The doormen have been dead for a century and \
            still think they are better dressed than you. Head of security is a goose.",
        notes: "Nobody is on the list; the list is a napkin. Afterward, the green room's hot tub of fondue restores all HP and \
            sets hard enough to restore all armor. Anyone dead is replaced by a new character who was waiting in line.",
        checks: &[
            trial("Claim to be the drummer", Check::new(Stat::Int, 3),
                "one Skeleton leaves to fetch your drums.", "the goose is the drummer."),
            trial("Try the window", Skill::Climb.check(),
                "if half the party passes, the staff are surprised.", "you enter through the trash. The goose saw."),
        ],
        battle: Some(Battle { name: "Not on the List", foes: &[("Goose", [1, 1, 1]), ("Skeleton", [4, 5, 6])] }),
        tavern: false, perk: Some(Perk::Fondue),
    },
    Chapter {
        title: "It's Not a Phase (35 minutes)",
        read_aloud: "On a stage above the great pot stands half a ton of cheese in eyeliner. Behind him, rats are tuning up and \
            tucking in napkins. “This one,” says Colby, “is called Nobody Gets Me, Except by the Pound.”",
        notes: "He fights until his rind is gone; then anyone may spend an action to reason with him. The diary and the scarf \
            each take a die off. Three passes and he breaks down and sweats a little. \
            Waving a cracker costs him one turn, once. Any Mime is on backing vocals.",
        checks: &[
            trial("Reason with him", Check::new(Stat::Int, 4),
                "“...Did Nan really say that?”", "“You sound just like the mayor.” He attacks you next."),
        ],
        battle: Some(Battle { name: "It's Not a Phase", foes: &[("Extremely Mature Cheese", [1, 1, 1]), ("Regular-Sized Rat", [3, 3, 3]), ("Mime", [0, 1, 2])] }),
        tavern: false, perk: None,
    },
    Chapter {
        title: "The Tasting (5 minutes)",
        read_aloud: "Trumpets. The Duchess steps down from her carriage, looks at all that you have bled for, and says, \
            “Oh, did nobody write? I can't have dairy.”",
        notes: "If Colby lives, she loves the music and makes him court bard. If not, the village eats well and avoids Nan. \
            Either way the mayor pays, and each survivor gains 1,000 EXP. If everyone died, the goose is mayor now.",
        checks: &[], battle: None, tavern: false, perk: Some(Perk::Payday),
    },
];

//! Pushing your luck, after the post "Casting Unmemorized Spells": the d6, the tables, and the rolls that they call for.
//! The d4 game and the old-school caster both roll through here.

use serde::{Deserialize, Serialize};

use super::Referee;
use super::creature::Creature;
use super::fact::{Fact, Happening, Rolled};
use super::house::MishapTable;
use super::purpose::{Purpose, Upshot};
use super::table::Row::{self, Gives, RollAgain};
use crate::Id;
use crate::dice::{Formula, Request};
use strum::VariantArray;

/// In the order of the deadly table's rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, VariantArray)]
#[serde(rename_all = "snake_case")]
pub enum Mishap {
    Backlash,
    Blackout,
    Stray,
    WrongSpell,
    Reversal,
    Slowness,
    NoHealing,
    PartyDamage,
    PartySlowness,
    PartyNoHealing,
    Turncoat,
    Death,
}

use Mishap::*;

/// A name, a word of flavor, and the rule.
static CARDS: [[&str; 3]; 12] = [
    ["Backlash", "The spell leaves by the way it came in.", "The caster takes 1d4 damage per spell level."],
    [
        "Lights Out",
        "The floor turns out to be very comfortable.",
        "The caster is out cold for 10 minutes per spell level.",
    ],
    [
        "Stray Spell",
        "It has ideas of its own.",
        "A creature spell lands on everyone present who rolls 1 on a d6. An area spell centers on the caster, or on someone else if that was the plan.",
    ],
    [
        "Wrong Spell",
        "That was not the page you thought it was.",
        "A random spell of the same level goes off instead, reversed half the time if it can be, and strays.",
    ],
    [
        "Backwards",
        "All the right words, in quite the wrong order.",
        "The reversed form hits the intended target. Roll again if there is no such form.",
    ],
    [
        "Treacle Feet",
        "The air thickens around the knees.",
        "The caster moves at half speed for an hour per spell level.",
    ],
    [
        "Shunned",
        "Magic is no longer speaking to you.",
        "For a day per spell level, magic cannot heal the caster and rest heals half as much.",
    ],
    ["Shared Pain", "Everybody gets some.", "Each member of the party takes 1 damage per spell level."],
    [
        "Treacle for All",
        "Nobody is going anywhere quickly.",
        "The whole party moves at half speed for an hour per spell level.",
    ],
    [
        "All Shunned",
        "Magic has seen the company you keep.",
        "For a day per spell level, magic cannot heal the party and rest heals half as much.",
    ],
    [
        "Turncoat",
        "The spell has had a better offer.",
        "Meant for an enemy, it hits the caster, or the party if it fills an area. Meant for a friend, it goes to a random enemy. Roll again with no enemy, or an object as target.",
    ],
    ["Smoking Boots", "They were good boots, too.", "The caster dies on the spot."],
];

impl Mishap {
    /// Our name for the row. The post only numbers them.
    pub fn name(self) -> &'static str {
        CARDS[self as usize][0]
    }

    pub fn flavor(self) -> &'static str {
        CARDS[self as usize][1]
    }

    /// What it does, in a sentence or two.
    pub fn about(self) -> &'static str {
        CARDS[self as usize][2]
    }

    /// How long it lingers after a spell of this level.
    pub fn seconds(self, level: u32) -> u32 {
        level
            * match self {
                Blackout => 10 * 60,
                Slowness | PartySlowness => 3600,
                NoHealing | PartyNoHealing => 86_400,
                _ => 0,
            }
    }
}

const fn twelve_rows(last: Row<Mishap>) -> [Row<Mishap>; 12] {
    let (mut rows, mut place) = ([last; 12], 0);
    while place < 11 {
        rows[place] = Gives(Mishap::VARIANTS[place]);
        place += 1;
    }
    rows
}

static EXTENDED: [Row<Mishap>; 12] = twelve_rows(RollAgain);
static DEADLY: [Row<Mishap>; 12] = twelve_rows(Gives(Death));

impl MishapTable {
    pub const fn name(self) -> &'static str {
        match self {
            Self::Posted => "Mishaps",
            Self::Extended => "Extended Mishaps",
            Self::Deadly => "Deadly Mishaps",
            Self::Own(_) => "Homemade Mishaps",
        }
    }

    /// A row for each face of one die. The posted rows stand in for a table of the AAID's that has been deleted.
    pub fn rows(self) -> &'static [Row<Mishap>] {
        match self {
            Self::Posted | Self::Own(_) => &EXTENDED[..8],
            Self::Extended => &EXTENDED,
            Self::Deadly => &DEADLY,
        }
    }

    /// Rolls until a row comes up that `can_happen`. Backlash always can, so this ends.
    pub(crate) fn roll(self, referee: &mut Referee<'_>, who: &Creature, can_happen: &dyn Fn(Mishap) -> bool) -> Mishap {
        let rows = self.rows();
        loop {
            let place = draw(referee, who, rows.len(), &Purpose::MishapTable, &|place| match rows[place] {
                Gives(mishap) if can_happen(mishap) => Upshot::Mishap(mishap),
                Gives(mishap) => Upshot::CannotApply(mishap),
                RollAgain => Upshot::RollAgain,
            });
            if let Gives(mishap) = rows[place]
                && can_happen(mishap)
            {
                return mishap;
            }
        }
    }
}

const D6: Formula = Formula::new(1, 6, 0);

/// The d6 brings a mishap on this or less, after so many `earlier` attempts today.
pub const fn risk(earlier: u32) -> u32 {
    match earlier {
        0 => 1,
        1 | 2 => 2,
        _ => 3,
    }
}

/// Rolls a d6, and says whether it was `highest` or less.
pub(crate) fn d6_under(referee: &mut Referee<'_>, who: &Creature, highest: u32, purpose: &Purpose) -> bool {
    let is_low = |face: i32| face <= highest as i32;
    is_low(referee.roll_for(who, D6, purpose, &|face| Some(Upshot::Happens(is_low(face)))))
}

/// Rolls the d6 of an unmemorized spell, and says whether it brings a mishap.
pub(crate) fn tempt_fate(referee: &mut Referee<'_>, who: &Creature, earlier: u32) -> bool {
    d6_under(referee, who, risk(earlier), &Purpose::Luck(risk(earlier)))
}

/// Whether a wrong spell that can be reversed is.
pub(crate) fn comes_out_reversed(referee: &mut Referee<'_>, who: &Creature) -> bool {
    d6_under(referee, who, 3, &Purpose::Reversal)
}

/// Those whom a stray creature spell lands on.
pub(crate) fn strays(referee: &mut Referee<'_>, present: &[&Creature]) -> Vec<Id> {
    let mut struck = Vec::new();
    for who in present {
        if d6_under(referee, who, 1, &Purpose::StraySpell) {
            struck.push(who.id);
        }
    }
    if struck.is_empty() {
        referee.announce(|| Happening::StrayedOff);
    }
    struck
}

/// Where a stray area spell is centered: on the caster, unless that was `the_plan` and someone else is there.
pub(crate) fn stray_center<'a>(
    referee: &mut Referee<'_>,
    caster: &'a Creature,
    present: &[&'a Creature],
    the_plan: bool,
) -> &'a Creature {
    let mut others = present.to_vec();
    others.retain(|who| the_plan && who.id != caster.id);
    if others.is_empty() { caster } else { draw_someone(referee, caster, &others) }
}

/// One of `among`, which is not empty. The AAID rolls, since the size of the die tells how many are there.
pub(crate) fn draw_someone<'a>(referee: &mut Referee<'_>, who: &Creature, among: &[&'a Creature]) -> &'a Creature {
    let [_, _, ..] = among else { return among[0] };
    let purpose = Purpose::WhereItLands;
    let roll = referee.dice.roll(&Request::new(1, among.len() as u32, &purpose));
    let drawn = among[roll.total as usize - 1];
    referee.tell_of(who, drawn, || Fact::RolledAside(Rolled { purpose, roll, plus: 0, upshot: Some(Upshot::Someone) }));
    drawn
}

/// An even draw of a place below `count`. One thing to draw from needs no die.
pub(crate) fn draw(
    referee: &mut Referee<'_>,
    who: &Creature,
    count: usize,
    purpose: &Purpose,
    upshot: &dyn Fn(usize) -> Upshot,
) -> usize {
    if count < 2 {
        return 0;
    }
    referee.roll_for(who, Formula::new(1, count as u32, 0), purpose, &|face| Some(upshot(face as usize - 1))) as usize
        - 1
}

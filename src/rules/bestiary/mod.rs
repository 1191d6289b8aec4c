//! Our monsters. The rulebook's own table of them is lost.
//!
//! To add one, write its block in `blocks.rs` and run `scripts/calibrate`, which works out its EXP.

mod blocks;
mod card;
mod worth;

pub use card::{Danger, EVEN_MATCH};

use super::catalogue;
use super::creature::{Creature, Monster};
use super::item::{ArmorSlot, Grip, Item, ItemKind, Weapon};
use super::limits::LONGEST_NAME;
use super::skill::Skill;
use super::spell::Spell;
use super::stat::Stats;
use super::status::{Condition, Lasts, Status};
use crate::Id;
use blocks::BLOCKS;

/// A stat block, in a form that is short to write.
#[derive(Clone, Copy)]
struct StatBlock {
    name: &'static str,
    blurb: &'static str,
    threat: &'static str,
    /// Str, Dex, Int, Vit, Sta, Com.
    stats: [u8; 6],
    hp: u8,
    combat_dice: u8,
    /// Natural armor and its Hits.
    hide: (&'static str, u8),
    weapons: &'static [NaturalWeapon],
    /// Printed items, by name.
    gear: &'static [&'static str],
    skills: &'static [Skill],
    spells: &'static [Spell],
    traits: &'static [Trait],
    parts: &'static [&'static str],
    gold: u16,
}

/// A natural weapon.
#[derive(Clone, Copy)]
struct NaturalWeapon {
    name: &'static str,
    damage: u8,
    range: u8,
    /// With the turns that it lasts.
    inflicts: Option<(Condition, u8)>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Trait {
    Flies,
    SeesInvisible,
    Invisible,
    Immune(Condition),
}

impl NaturalWeapon {
    fn item(self) -> Item {
        let mut weapon = Weapon::melee(self.damage.into(), Grip::Natural);
        weapon.range = self.range.into();
        weapon.inflicts =
            self.inflicts.map(|(condition, turns)| Box::new(condition.status().lasting(Lasts::Turns(turns.into()))));
        Item::new(self.name, 0, ItemKind::Weapon(weapon))
    }
}

fn build(place: usize) -> Creature {
    let block = &BLOCKS[place];
    // Its id is made from its name, so that saved encounters survive a change in the bestiary's order.
    let mut who = Creature::blank(Id::named(block.name), block.name);
    let mut monster = Monster {
        picture: Some(who.id),
        blurb: block.blurb.into(),
        threat: block.threat.into(),
        worth: worth::WORTH.get(place).copied().unwrap_or_default(),
        parts: block.parts.iter().map(|&part| part.into()).collect(),
        ..Monster::default()
    };
    who.stats = Stats::new(block.stats.map(i32::from));
    (who.hp, who.max_hp) = (block.hp.into(), block.hp.into());
    who.combat_dice = block.combat_dice.into();
    who.gold = block.gold.into();
    who.skills = block.skills.to_vec();
    who.spells = block.spells.to_vec();
    if !block.spells.is_empty() {
        who.skills.push(Skill::MagicCasting);
    }
    for strike in block.weapons {
        who.take(strike.item());
    }
    for name in block.gear {
        who.take(catalogue::named(name).expect("the bestiary names only printed items"));
    }
    if let (name, hits @ 1..) = block.hide {
        who.take(catalogue::armor(name, ArmorSlot::Natural, hits.into(), 0));
    }
    for &quirk in block.traits {
        match quirk {
            Trait::Flies => monster.flies = true,
            Trait::SeesInvisible => monster.sees_invisible = true,
            Trait::Invisible => who.statuses.push(lasting_invisibility()),
            Trait::Immune(condition) => monster.immunities.push(condition),
        }
    }
    who.monster = Some(Box::new(monster));
    who
}

/// Each has an id that never changes. A copy that joins a game needs a fresh one.
pub fn all() -> Vec<Creature> {
    (0..BLOCKS.len()).map(build).collect()
}

pub fn get(id: Id) -> Option<Creature> {
    BLOCKS.iter().position(|block| Id::named(block.name) == id).map(build)
}

pub fn named(name: &str) -> Option<Creature> {
    get(Id::named(name))
}

/// Where a homemade monster starts.
pub fn blank() -> Creature {
    let mut who = Creature::blank(Id::default(), "");
    who.take(claws());
    who.monster = Some(Box::new(Monster { worth: EVEN_MATCH / 2, ..Monster::default() }));
    who
}

pub fn claws() -> Item {
    blocks::hit("Claws", 2).item()
}

pub fn hide() -> Item {
    catalogue::armor("Thick Hide", ArmorSlot::Natural, 5, 0)
}

pub fn lasting_invisibility() -> Status {
    Condition::Invisible.status().lasting(Lasts::UntilRemoved)
}

impl Creature {
    /// Without the marks of a fight.
    #[must_use]
    pub fn good_as_new(mut self) -> Self {
        self.shed_passing_statuses();
        self.pick_up_thrown();
        self.monster.iter_mut().for_each(|monster| monster.person = None);
        if let Some(monster) = self.monster.as_mut().filter(|monster| !monster.kind.is_empty()) {
            (self.name, monster.number) = (std::mem::take(&mut monster.kind).into(), 0);
        }
        for stock in self.gear.iter_mut().filter_map(Item::stock_mut) {
            stock.left = stock.full;
        }
        Self { hp: self.max_hp, casts_today: 0, unmemorized_today: 0, cause_of_death: None, last_attack: None, ..self }
    }

    /// A copy to tweak.
    #[must_use]
    pub fn variant(self) -> Self {
        Self { name: format!("Other {}", self.called()).chars().take(LONGEST_NAME).collect(), ..self }
    }
}

impl Monster {
    /// One body part a line.
    pub fn list_parts(&mut self, lines: &str) {
        self.parts =
            lines.split('\n').filter(|part| !part.trim().is_empty()).map(|part| part.to_owned().into()).collect();
    }
}

//! The one type that characters and monsters share. Effective values are worked out, never stored.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::fact::Cause;
use super::house::HouseRules;
use super::item::Item;
use super::lineage::Lineage;
use super::race::Race;
use super::refusal::Refusal;
use super::skill::Skill;
use super::spell::{SPELL_LIMIT, Spell};
use super::stat::{Stat, Stats};
use super::status::{Condition, Effect, Status};
use super::{Text, attack::Attack};
use crate::Id;

pub const STARTING_COMBAT_DICE: i32 = 2;
const FEET_PER_STAMINA: i32 = 5;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Creature {
    pub id: Id,
    pub name: String,
    pub race: Option<Race>,
    /// The roll that their portrait is drawn from, once it has been re-rolled. Until then their id serves.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub portrait: Option<u16>,
    pub level: u32,
    pub exp: u32,
    pub stats: Stats,
    /// Below 0 is dead.
    pub hp: i32,
    pub max_hp: i32,
    pub combat_dice: i32,
    #[serde(default)]
    pub skills: Vec<Skill>,
    #[serde(default)]
    pub spells: Vec<Spell>,
    pub spell_limit: u32,
    pub casts_today: u32,
    pub unmemorized_today: u32,
    #[serde(default)]
    pub gear: Vec<Item>,
    pub gold: u32,
    #[serde(default)]
    pub statuses: Vec<Status>,
    pub notes: String,
    /// Who plays this character.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub player: String,
    /// Their player is away, so they are no part of the party until they are back.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub sits_out: bool,
    pub cause_of_death: Option<Cause>,
    /// Someone has been rolled to take this dead character's place.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub replaced: bool,
    /// With its target, if the game tracks them.
    pub last_attack: Option<(Option<Id>, Attack)>,
    /// The shield that creation re-rolled for a two-handed weapon, while the player may still prefer it.
    pub passed_shield: Option<Box<Item>>,
    /// `None` for a player's character.
    pub monster: Option<Box<Monster>>,
    /// What lets two copies of a character merge. A new field that should merge needs a detail there.
    #[serde(default, skip_serializing_if = "Lineage::is_blank")]
    pub lineage: Arc<Lineage>,
}

/// The part of a stat block that a character does not have.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Monster {
    /// In a fight, the name of the stat block that it is a copy of.
    #[serde(skip_serializing_if = "str::is_empty")]
    pub kind: Text,
    /// Its place among those of its kind, from 1. Secret ones are counted apart.
    pub number: u32,
    /// The id of one of the bestiary's, or any other for a generated picture. With none, it goes by its name.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub picture: Option<Id>,
    pub blurb: Text,
    /// What it shouts, which Your Face! needs.
    pub threat: Text,
    /// The EXP for defeating it.
    pub worth: u32,
    /// Body parts worth the trouble.
    pub parts: Vec<Text>,
    pub flies: bool,
    pub sees_invisible: bool,
    pub immunities: Vec<Condition>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub person: Option<Person>,
    /// It stands in, on a player's phone, for a monster whose numbers they do not know.
    #[serde(skip)]
    pub is_unknown: bool,
}

/// Marks someone whom the party has met, who stays in the game outside a fight.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Person {
    /// Until then they are a name and a note, and their numbers are kept out of sight.
    pub has_stats: bool,
    pub is_ally: bool,
}

impl Creature {
    /// A level 1 character with middling stats and nothing else.
    pub fn blank(id: Id, name: &str) -> Self {
        Self {
            id,
            name: name.into(),
            race: None,
            portrait: None,
            level: 1,
            exp: 0,
            stats: Stats::new([5; 6]),
            hp: 12,
            max_hp: 12,
            combat_dice: STARTING_COMBAT_DICE,
            skills: Vec::new(),
            spells: Vec::new(),
            spell_limit: SPELL_LIMIT,
            casts_today: 0,
            unmemorized_today: 0,
            gear: Vec::new(),
            gold: 0,
            statuses: Vec::new(),
            notes: String::new(),
            player: String::new(),
            sits_out: false,
            cause_of_death: None,
            replaced: false,
            last_attack: None,
            passed_shield: None,
            monster: None,
            lineage: Arc::default(),
        }
    }

    /// Whether its numbers are made up, and not to be shown or given odds against.
    pub fn is_unknown(&self) -> bool {
        self.monster.as_ref().is_some_and(|monster| monster.is_unknown)
    }

    /// The name, or something to show while it is blank.
    pub fn called(&self) -> &str {
        if self.name.trim().is_empty() { "Nameless" } else { &self.name }
    }

    /// Its name without the number that tells it from others like it.
    pub fn kind(&self) -> &str {
        self.monster.as_ref().map(|monster| &*monster.kind).filter(|kind| !kind.is_empty()).unwrap_or(self.called())
    }

    /// "Level 2 Dwarf".
    pub fn billing(&self) -> String {
        if self.person().is_some() {
            return "One of the campaign's people".into();
        }
        format!("Level {} {}", self.level, self.race.map_or("adventurer", Race::name))
    }

    /// "Level 2 Dwarf, played by Sam".
    pub fn billing_with_player(&self) -> String {
        match self.player.trim() {
            "" => self.billing(),
            player => format!("{}, played by {player}", self.billing()),
        }
    }

    #[inline(always)]
    pub fn is_character(&self) -> bool {
        self.monster.is_none()
    }

    pub fn person(&self) -> Option<Person> {
        self.monster.as_ref()?.person
    }

    /// Whether it is still in the game once a fight is over.
    pub fn outlasts_a_fight(&self) -> bool {
        self.is_character() || self.person().is_some()
    }

    /// A creature at exactly 0 HP is alive, and acts.
    #[inline(always)]
    pub fn is_dead(&self) -> bool {
        self.hp < 0
    }

    #[inline]
    pub fn has(&self, skill: Skill) -> bool {
        self.skills.contains(&skill)
    }

    /// The rating that checks use.
    #[inline]
    pub fn stat(&self, stat: Stat) -> i32 {
        self.stats[stat] + i32::from(stat == Stat::Com && self.has(Skill::CombatTraining))
    }

    /// A dead character whose player has no new one yet.
    pub fn leaves_a_vacancy(&self) -> bool {
        self.is_character() && self.is_dead() && !self.replaced
    }

    pub fn last_target(&self) -> Option<Id> {
        self.last_attack?.0
    }

    pub fn casts_left(&self) -> u32 {
        self.spell_limit.saturating_sub(self.casts_today)
    }

    /// Whether its sheet has a part for spells, which an edit can give it without the skill.
    pub fn has_magic(&self) -> bool {
        self.has(Skill::MagicCasting) || !self.spells.is_empty()
    }

    /// Every status but the lesser drinks: each keeps its timer, and only the worst applies.
    pub fn statuses_in_force(&self) -> impl Iterator<Item = &Status> {
        let drink = |status: &Status| status.condition.filter(|condition| condition.is_from_drink());
        let worst = self.statuses.iter().filter_map(drink).max();
        self.statuses.iter().filter(move |status| drink(status).is_none() || drink(status) == worst)
    }

    /// The status that has this effect on the creature, if one does.
    #[inline(always)]
    pub fn under(&self, effect: Effect) -> Option<&Status> {
        if self.statuses.is_empty() { None } else { self.status_with(effect) }
    }

    fn status_with(&self, effect: Effect) -> Option<&Status> {
        self.statuses_in_force().find(|status| status.effects.contains(&effect))
    }

    #[inline(always)]
    pub fn is_under(&self, effect: Effect) -> bool {
        self.under(effect).is_some()
    }

    pub fn is(&self, condition: Condition) -> bool {
        self.statuses.iter().any(|status| status.is(condition))
    }

    pub fn sees_invisible(&self) -> bool {
        !self.is_under(Effect::Blind)
            && (self.monster.as_ref().is_some_and(|monster| monster.sees_invisible)
                || self.is_under(Effect::SeesInvisible))
    }

    /// With no `observer`, whether it is Invisible to ordinary eyes.
    #[inline]
    pub fn is_invisible_to(&self, observer: Option<&Self>) -> bool {
        self.is_under(Effect::Invisible) && !observer.is_some_and(Self::sees_invisible)
    }

    /// The Difficulty of hitting it.
    pub fn defence(&self, attacker: Option<&Self>, house: &HouseRules) -> i32 {
        if self.statuses.is_empty() {
            return self.combat_dice;
        }
        if self.is_under(Effect::Defenceless) || house.held_are_defenceless && self.is_under(Effect::Held) {
            return 0;
        }
        let mut dice = self.combat_dice + i32::from(self.is_invisible_to(attacker));
        for effect in self.statuses_in_force().flat_map(|status| &status.effects) {
            if let Effect::CombatDice(by) = effect {
                dice += by;
            }
        }
        dice.max(0)
    }

    /// Feet a turn.
    pub fn movement(&self) -> i32 {
        if self.is_dead() || self.is_under(Effect::Held) || self.is_under(Effect::LoseTurn) {
            return 0;
        }
        let halvings = self.statuses_in_force().filter(|status| status.effects.contains(&Effect::HalfMovement));
        halvings.fold(self.stats.sta * FEET_PER_STAMINA, |feet, _| feet / 2)
    }

    pub fn must_be_alive(&self) -> Result<(), Refusal> {
        if self.is_dead() { Err(Refusal::Dead(self.called().into())) } else { Ok(()) }
    }

    pub fn must_be_able_to_act(&self) -> Result<(), Refusal> {
        self.must_be_alive()?;
        match self.under(Effect::LoseTurn) {
            Some(status) => Err(Refusal::CannotAct { who: self.called().into(), status: status.name.clone() }),
            None => Ok(()),
        }
    }

    pub fn must_be_free_to_move(&self) -> Result<(), Refusal> {
        self.must_be_able_to_act()?;
        match self.under(Effect::Held) {
            Some(status) => Err(Refusal::because(format!("{} is {} and cannot move.", self.called(), status.name))),
            None => Ok(()),
        }
    }

    pub fn must_have(&self, skill: Skill) -> Result<(), Refusal> {
        if self.has(skill) {
            Ok(())
        } else {
            Err(Refusal::LacksSkill { who: self.called().into(), skill: skill.name() })
        }
    }
}

//! The rulebook's non-random creation. The half-made character is part of the game, so it is saved and undone
//! like anything else. All its dice are rolled at the start and shown in their turn, so that neither going back
//! nor undoing a step rolls them again.

use serde::{Deserialize, Serialize};

use strum::{EnumIter, IntoEnumIterator};

use super::Play;
use super::bin::Discard;
use super::edit::toggle;
use super::title::Deed;
use crate::dice::{Formula, Read};
use crate::rules::Referee;
use crate::rules::creation::{HP_DICE, STARTING_SKILLS, STARTING_SPELLS, STAT_DICE, suggest_name};
use crate::rules::creature::Creature;
use crate::rules::fact::{Fact, Handover};
use crate::rules::item::{Item, ItemId};
use crate::rules::limits;
use crate::rules::purpose::Purpose;
use crate::rules::race::Race;
use crate::rules::refusal::Refusal;
use crate::rules::skill::Skill;
use crate::rules::spell::Spell;
use crate::rules::stat::Stat;
use crate::{Id, words};

const PURSE_DICE: Formula = Formula::d4(5, 0);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Chosen {
    pub who: Creature,
    pub step: CreationStep,
    /// The furthest step visited.
    pub reached: CreationStep,
    /// The 3d4 that Vitality is added to.
    pub hp_roll: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, strum::Display, EnumIter)]
#[serde(rename_all = "snake_case")]
pub enum CreationStep {
    Stats,
    Race,
    Skills,
    Gear,
}

impl CreationStep {
    pub fn next(self) -> Option<Self> {
        Self::iter().find(|&step| step > self)
    }

    pub fn previous(self) -> Option<Self> {
        Self::iter().rfind(|&step| step < self)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Choose {
    /// Rolls the stats, HP and gold.
    Begin,
    Step(CreationStep),
    Name(String),
    Swap(Stat, Stat),
    Race(Race),
    /// Picks it, or unpicks it.
    Skill(Skill),
    Spell(Spell),
    Buy(Item),
    /// For a full refund.
    PutBack(ItemId),
    /// The outcome's subject is the new character.
    Finish,
    Abandon,
}

impl Chosen {
    /// Refuses if a step before this one still needs a choice.
    pub fn may_go_to(&self, step: CreationStep) -> Result<(), Refusal> {
        let who = &self.who;
        let short = |has: usize, needs: usize, what| match needs.saturating_sub(has) {
            0 => Ok(()),
            more => Err(Refusal::because(format!("Pick {} first.", words::count(more as u32, what)))),
        };
        if step > CreationStep::Race && who.race.is_none() {
            return Err(Refusal::because("Pick a race first."));
        }
        if step > CreationStep::Skills {
            short(who.skills.len(), STARTING_SKILLS, "more skill")?;
            short(who.spells.len(), if who.has(Skill::MagicCasting) { STARTING_SPELLS } else { 0 }, "more spell")?;
        }
        Ok(())
    }

    pub(super) fn validate(&self) -> Result<(), Refusal> {
        limits::within("The roll for HP", self.hp_roll, HP_DICE.min(), HP_DICE.max())?;
        self.who.validate()
    }

    fn go_to(&mut self, referee: &mut Referee<'_>, step: CreationStep) -> Result<(), Refusal> {
        self.may_go_to(step)?;
        if self.reached == CreationStep::Stats && step > self.reached {
            referee.tell(&self.who, || Fact::Revealed(Purpose::HitPointsBeforeVitality, self.hp_roll));
        }
        if self.reached < step && step == CreationStep::Gear {
            referee.tell(&self.who, || Fact::Revealed(Purpose::Gold, self.who.gold as i32));
        }
        (self.step, self.reached) = (step, self.reached.max(step));
        self.validate()
    }

    /// A picked skill that the new race brings changes places with the old race's, so that nothing picked is lost.
    fn pick_race(&mut self, race: Race) {
        let skills = &mut self.who.skills;
        match (self.who.race.replace(race), skills.iter().position(|&skill| skill == race.skill())) {
            (Some(_), Some(picked)) => skills.swap(0, picked),
            (Some(_), None) if !skills.is_empty() => skills[0] = race.skill(),
            _ => skills.insert(0, race.skill()),
        }
    }

    fn pick_skill(&mut self, skill: Skill) -> Result<(), Refusal> {
        self.may_go_to(CreationStep::Skills)?;
        let who = &mut self.who;
        if who.race.map(Race::skill) == Some(skill) {
            return Err(Refusal::because(format!("{} comes with the race.", skill.name())));
        }
        toggle(&mut who.skills, skill);
        if !who.has(Skill::MagicCasting) {
            who.spells.clear();
        }
        no_more_than(who.skills.len(), STARTING_SKILLS)
    }
}

fn no_more_than(picked: usize, most: usize) -> Result<(), Refusal> {
    if picked > most { Err(Refusal::because("You have your two. Unpick one to make room.")) } else { Ok(()) }
}

fn begin(play: &mut Play<'_>) -> Result<(), Refusal> {
    if play.game.chosen.is_some() {
        return Err(Refusal::because("A character is already half made. Finish that one, or start over."));
    }
    let referee = &mut play.referee;
    let mut who = Creature::blank(Id::fresh(referee.dice), &suggest_name(referee.dice));
    for stat in Stat::iter() {
        who.stats[stat] = referee.roll(&who, STAT_DICE, &Purpose::StatToPlace);
    }
    let hp_roll =
        referee.throw(&who, HP_DICE.count, HP_DICE.sides, Read::Total, &Purpose::HitPointsBeforeVitality).total;
    who.gold = referee.throw(&who, PURSE_DICE.count, PURSE_DICE.sides, Read::Total, &Purpose::Gold).total as u32;
    play.title(Deed::RollStatsToPlace);
    (who.hp, who.max_hp) = (hp_roll + who.stats.vit, hp_roll + who.stats.vit);
    play.game.chosen = Some(Box::new(Chosen { who, step: CreationStep::Stats, reached: CreationStep::Stats, hp_roll }));
    Ok(())
}

impl Choose {
    pub(crate) fn run(&self, play: &mut Play<'_>) -> Result<(), Refusal> {
        if let Self::Begin = self {
            return begin(play);
        }
        let mut draft = play.game.chosen.take().ok_or(Refusal::Gone("half-made character"))?;
        let who = &mut draft.who;
        let pick = |was_picked, name: &'static str| {
            if was_picked { Deed::Unpick(name.into()) } else { Deed::Pick(name.into()) }
        };
        let deed = match *self {
            Self::Begin | Self::Abandon => {
                play.title(Deed::GiveUp.by(who));
                play.bin(Discard::HalfMade(draft));
                return Ok(());
            }
            Self::Finish => {
                draft.may_go_to(CreationStep::Gear)?;
                play.title(Deed::Create.by(&draft.who));
                play.admit(draft.who);
                return Ok(());
            }
            Self::Step(step) => {
                draft.go_to(&mut play.referee, step)?;
                Deed::GoTo(step)
            }
            Self::Name(ref name) => {
                who.name.clone_from(name);
                Deed::Name
            }
            Self::Swap(one, other) => {
                (who.stats[one], who.stats[other]) = (who.stats[other], who.stats[one]);
                Deed::Swap(one, other)
            }
            Self::Race(race) => {
                draft.pick_race(race);
                pick(false, race.name())
            }
            Self::Skill(skill) => {
                let deed = pick(who.has(skill), skill.name());
                draft.pick_skill(skill)?;
                deed
            }
            Self::Spell(spell) => {
                let deed = pick(who.spells.contains(&spell), spell.name());
                who.must_have(Skill::MagicCasting)?;
                toggle(&mut who.spells, spell);
                no_more_than(who.spells.len(), STARTING_SPELLS)?;
                deed
            }
            Self::Buy(ref item) => {
                who.buy(item)?;
                Deed::Handle(Handover::Bought(item.title(), item.price))
            }
            Self::PutBack(item) => {
                let item = who.give_up(item)?;
                who.gold += item.price;
                // Whatever it pushed into the pack comes out again.
                for item in std::mem::take(&mut who.gear) {
                    who.acquire(item);
                }
                Deed::PutBack(item.title())
            }
        };
        draft.who.max_hp = draft.hp_roll + draft.who.stats.vit;
        draft.who.hp = draft.who.max_hp;
        play.title(deed.by(&draft.who));
        play.game.chosen = Some(draft);
        Ok(())
    }
}

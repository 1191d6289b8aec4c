//! The rulebook's non-random creation. The half-made character is part of the game, so it is saved and undone
//! like anything else, and each of its rolls is made once however often the player goes back.

use serde::{Deserialize, Serialize};

use super::{Command, Play, Typing};
use crate::dice::Formula;
use crate::rules::creation::{HP_DICE, STARTING_SKILLS, STARTING_SPELLS, STAT_DICE, suggest_name};
use crate::rules::creature::Creature;
use crate::rules::item::{Item, ItemId};
use crate::rules::limits;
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
    /// A place in [`Chosen::STEPS`].
    pub step: u32,
    /// The 3d4 that Vitality is added to, once rolled.
    pub hp_roll: Option<u32>,
    /// The 5d4 GP, once rolled.
    pub purse: Option<u32>,
}

#[derive(Clone, Debug)]
pub enum Choose {
    /// Rolls the six stats.
    Begin,
    Step(u32),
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
    pub const STEPS: [&str; 4] = ["Stats", "Race", "Skills", "Gear"];
    pub const LAST_STEP: u32 = 3;

    /// Refuses if a step before this one still needs a choice.
    pub fn may_go_to(&self, step: u32) -> Result<(), Refusal> {
        let who = &self.who;
        let short = |has: usize, needs: usize, what| match needs.saturating_sub(has) {
            0 => Ok(()),
            more => Err(Refusal::because(format!("Pick {} first.", words::count(more as u32, what)))),
        };
        if step > 1 && who.race.is_none() {
            return Err(Refusal::because("Pick a race first."));
        }
        if step > 2 {
            short(who.skills.len(), STARTING_SKILLS, "more skill")?;
            short(who.spells.len(), if who.has(Skill::MagicCasting) { STARTING_SPELLS } else { 0 }, "more spell")?;
        }
        Ok(())
    }

    pub(super) fn validate(&self) -> Result<(), Refusal> {
        limits::within("The step of creation", self.step, 0, Self::LAST_STEP as i32)?;
        limits::within("The roll for HP", self.hp_roll.unwrap_or(0), 0, HP_DICE.max())?;
        self.who.validate()
    }

    fn pick_race(&mut self, race: Race) {
        let old = self.who.race.replace(race).map(Race::skill);
        self.who.skills.retain(|&skill| Some(skill) != old && skill != race.skill());
        self.who.skills.insert(0, race.skill());
    }

    fn pick_skill(&mut self, skill: Skill) -> Result<(), Refusal> {
        self.may_go_to(2)?;
        let who = &mut self.who;
        if who.race.map(Race::skill) == Some(skill) {
            return Err(Refusal::because(format!("{} comes with the race.", skill.name())));
        }
        super::edit::toggle(&mut who.skills, skill);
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
    let scene = &mut play.scene;
    let mut who = Creature::blank(Id::fresh(scene.dice), &suggest_name(scene.dice));
    for stat in Stat::ALL {
        who.stats[stat] = scene.roll(&who, STAT_DICE, "A stat to place");
    }
    play.title("Roll six stats to place");
    play.game.chosen = Some(Box::new(Chosen { who, step: 0, hp_roll: None, purse: None }));
    Ok(())
}

impl Command for Choose {
    fn run(&self, play: &mut Play<'_>) -> Result<(), Refusal> {
        if let Self::Begin = self {
            return begin(play);
        }
        let mut draft = play.game.chosen.take().ok_or(Refusal::Gone("half-made character"))?;
        let who = &mut draft.who;
        let what = match *self {
            Self::Begin | Self::Abandon => {
                play.title(format!("Give up on {}", who.called()));
                return Ok(());
            }
            Self::Finish => {
                draft.may_go_to(Chosen::LAST_STEP)?;
                draft.purse.ok_or(Refusal::because("Visit the shop first."))?;
                play.title(format!("Create {}", draft.who.called()));
                play.admit(draft.who);
                return Ok(());
            }
            Self::Step(step) => {
                if step > 0 && draft.hp_roll.is_none() {
                    draft.hp_roll = Some(play.scene.roll(who, HP_DICE, "Hit Points, before Vitality") as u32);
                }
                if step == Chosen::LAST_STEP && draft.purse.is_none() {
                    who.gold = play.scene.roll(who, PURSE_DICE, "Gold") as u32;
                    draft.purse = Some(who.gold);
                }
                draft.may_go_to(step)?;
                draft.step = step;
                "next step"
            }
            Self::Name(ref name) => {
                who.name.clone_from(name);
                "name"
            }
            Self::Swap(one, other) => {
                (who.stats[one], who.stats[other]) = (who.stats[other], who.stats[one]);
                "stats"
            }
            Self::Race(race) => {
                draft.pick_race(race);
                "race"
            }
            Self::Skill(skill) => draft.pick_skill(skill).map(|()| "skills")?,
            Self::Spell(spell) => {
                who.must_have(Skill::MagicCasting)?;
                super::edit::toggle(&mut who.spells, spell);
                no_more_than(who.spells.len(), STARTING_SPELLS).map(|()| "spells")?
            }
            Self::Buy(ref item) => who.buy(item).map(|()| "gear")?,
            Self::PutBack(item) => {
                who.gold += who.give_up(item)?.price;
                // Whatever it pushed into the pack comes out again.
                for item in std::mem::take(&mut who.gear) {
                    who.acquire(item);
                }
                "gear"
            }
        };
        if let Some(roll) = draft.hp_roll {
            draft.who.max_hp = roll as i32 + draft.who.stats.vit;
            draft.who.hp = draft.who.max_hp;
        }
        play.title(format!("Choose {}'s {what}", draft.who.called()));
        play.game.chosen = Some(draft);
        Ok(())
    }

    fn typing(&self) -> Option<Typing> {
        matches!(self, Self::Name(_)).then_some(Typing { owner: Id(0), field: "chosen name" })
    }
}

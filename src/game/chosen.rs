//! The rulebook's non-random creation. The half-made character is part of the game, so it is saved and undone
//! like anything else. All its dice are rolled at the start and shown in their turn, so that neither going back
//! nor undoing a step rolls them again.

use serde::{Deserialize, Serialize};

use super::edit::toggle;
use super::{Command, Play, Typing};
use crate::dice::{Formula, Read};
use crate::rules::Scene;
use crate::rules::creation::{HP_DICE, STARTING_SKILLS, STARTING_SPELLS, STAT_DICE, suggest_name};
use crate::rules::creature::Creature;
use crate::rules::event::Tone;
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
    /// The furthest step visited.
    pub reached: u32,
    /// The 3d4 that Vitality is added to.
    pub hp_roll: i32,
}

#[derive(Clone, Debug)]
pub enum Choose {
    /// Rolls the stats, HP and gold.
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
        limits::within("The step of creation", self.step.max(self.reached), 0, Self::LAST_STEP as i32)?;
        limits::within("The roll for HP", self.hp_roll, HP_DICE.min(), HP_DICE.max())?;
        self.who.validate()
    }

    fn go_to(&mut self, scene: &mut Scene<'_>, step: u32) -> Result<(), Refusal> {
        self.may_go_to(step)?;
        if self.reached == 0 && step > 0 {
            scene.say(&self.who, Tone::Plain, || format!("rolls {} on {HP_DICE} for HP, plus Vitality.", self.hp_roll));
        }
        if self.reached < step && step == Self::LAST_STEP {
            scene.say(&self.who, Tone::Plain, || format!("rolls {} on {PURSE_DICE} for gold.", self.who.gold));
        }
        (self.step, self.reached) = (step, self.reached.max(step));
        self.validate()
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
    let scene = &mut play.scene;
    let mut who = Creature::blank(Id::fresh(scene.dice), &suggest_name(scene.dice));
    for stat in Stat::ALL {
        who.stats[stat] = scene.roll(&who, STAT_DICE, "A stat to place");
    }
    let hp_roll = scene.throw(&who, HP_DICE.count, HP_DICE.sides, Read::Total, "Hit Points, before Vitality").total;
    who.gold = scene.throw(&who, PURSE_DICE.count, PURSE_DICE.sides, Read::Total, "Gold").total as u32;
    play.title("Roll six stats to place");
    play.game.chosen = Some(Box::new(Chosen { who, step: 0, reached: 0, hp_roll }));
    Ok(())
}

impl Command for Choose {
    fn run(&self, play: &mut Play<'_>) -> Result<(), Refusal> {
        if let Self::Begin = self {
            return begin(play);
        }
        let mut draft = play.game.chosen.take().ok_or(Refusal::Gone("half-made character"))?;
        let who = &mut draft.who;
        let pick = |was_picked| if was_picked { "Unpick" } else { "Pick" };
        let (verb, what) = match *self {
            Self::Begin | Self::Abandon => {
                play.title(format!("Give up on {}", who.called()));
                return Ok(());
            }
            Self::Finish => {
                draft.may_go_to(Chosen::LAST_STEP)?;
                play.title(format!("Create {}", draft.who.called()));
                play.admit(draft.who);
                return Ok(());
            }
            Self::Step(step) => {
                draft.go_to(&mut play.scene, step)?;
                ("Go to", Chosen::STEPS[step as usize].into())
            }
            Self::Name(ref name) => {
                who.name.clone_from(name);
                ("Name", who.called().into())
            }
            Self::Swap(one, other) => {
                (who.stats[one], who.stats[other]) = (who.stats[other], who.stats[one]);
                ("Swap", [one.short(), " and ", other.short()].concat())
            }
            Self::Race(race) => {
                draft.pick_race(race);
                ("Pick", race.name().into())
            }
            Self::Skill(skill) => {
                let verb = pick(who.has(skill));
                draft.pick_skill(skill)?;
                (verb, skill.name().into())
            }
            Self::Spell(spell) => {
                let verb = pick(who.spells.contains(&spell));
                who.must_have(Skill::MagicCasting)?;
                toggle(&mut who.spells, spell);
                no_more_than(who.spells.len(), STARTING_SPELLS)?;
                (verb, spell.name().into())
            }
            Self::Buy(ref item) => {
                who.buy(item)?;
                ("Buy", item.title())
            }
            Self::PutBack(item) => {
                let item = who.give_up(item)?;
                who.gold += item.price;
                // Whatever it pushed into the pack comes out again.
                for item in std::mem::take(&mut who.gear) {
                    who.acquire(item);
                }
                ("Put back", item.title())
            }
        };
        draft.who.max_hp = draft.hp_roll + draft.who.stats.vit;
        draft.who.hp = draft.who.max_hp;
        play.title(format!("{verb} {what}"));
        play.game.chosen = Some(draft);
        Ok(())
    }

    fn typing(&self) -> Option<Typing> {
        matches!(self, Self::Name(_)).then_some(Typing { owner: Id(0), field: "chosen name" })
    }
}

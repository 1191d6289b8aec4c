//! Writing on a sheet: the AAID may set any number.

use serde::{Deserialize, Serialize};

use super::Play;
use super::title::Deed;
use crate::Id;
use crate::rules::creature::Creature;
use crate::rules::fact::{Cause, Fact};
use crate::rules::figure::Figure;
use crate::rules::race::Race;
use crate::rules::refusal::Refusal;
use crate::rules::skill::Skill;
use crate::rules::spell::Spell;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Edit {
    Name(String),
    Notes(String),
    Player(String),
    Race(Option<Race>),
    /// A new portrait, drawn from this roll.
    Portrait(u16),
    /// A monster's picture, for a monster or one of the people.
    Picture(Id),
    Figure(Figure, i32),
    /// Learns it, or forgets it.
    Skill(Skill),
    Spell(Spell),
}

/// Where on the sheet an [`Edit`] writes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SheetPart {
    Name,
    Notes,
    Player,
    Race,
    Face,
    Figure(Figure),
    Skills,
    Spells,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct EditSheet(pub Id, pub Edit);

pub(super) fn toggle<T: PartialEq>(list: &mut Vec<T>, item: T) {
    match list.iter().position(|held| *held == item) {
        Some(place) => drop(list.remove(place)),
        None => list.push(item),
    }
}

impl Edit {
    /// Works on any creature: one in the game, a homemade monster or a draft.
    pub fn apply(&self, who: &mut Creature) -> Result<(), Refusal> {
        match *self {
            Self::Name(ref name) => who.name.clone_from(name),
            Self::Notes(ref notes) => who.notes.clone_from(notes),
            Self::Player(ref player) => who.player.clone_from(player),
            Self::Race(race) => who.race = race,
            Self::Portrait(roll) => {
                who.portrait = Some(roll);
                who.monster.iter_mut().for_each(|monster| monster.picture = None);
            }
            Self::Picture(seed) => match &mut who.monster {
                Some(monster) => monster.picture = Some(seed),
                None => return Err(Refusal::because("A character keeps a face of their own.")),
            },
            Self::Figure(figure, value) => figure.set(who, value)?,
            Self::Skill(skill) => toggle(&mut who.skills, skill),
            Self::Spell(spell) => toggle(&mut who.spells, spell),
        }
        Ok(())
    }

    fn part(&self) -> SheetPart {
        match *self {
            Self::Name(_) => SheetPart::Name,
            Self::Notes(_) => SheetPart::Notes,
            Self::Player(_) => SheetPart::Player,
            Self::Race(_) => SheetPart::Race,
            Self::Portrait(_) | Self::Picture(_) => SheetPart::Face,
            Self::Figure(figure, _) => SheetPart::Figure(figure),
            Self::Skill(_) => SheetPart::Skills,
            Self::Spell(_) => SheetPart::Spells,
        }
    }
}

impl EditSheet {
    pub(crate) fn run(&self, play: &mut Play<'_>) -> Result<(), Refusal> {
        let Self(id, ref edit) = *self;
        play.title_for(Deed::Edit(edit.part()), &[id])?;
        let (who, referee) = play.with_referee(id)?;
        match (edit, &mut who.monster) {
            (&Edit::Figure(figure, to), _) => referee.tell(who, || Fact::Changed { figure, from: figure.of(who), to }),
            // With a name of its own, it is no longer numbered among its kind.
            (Edit::Name(name), Some(monster)) if monster.person.is_none() => {
                (monster.kind, monster.number) = (name.clone().into(), 0)
            }
            _ => {}
        }
        let was_dead = who.is_dead();
        edit.apply(who)?;
        if who.is_dead() && !was_dead {
            who.die(referee, &|| Cause::Pencil);
        }
        Ok(())
    }
}

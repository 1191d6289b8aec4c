//! An old-school attempt: the d6 alone decides, and each mishap is worked out for the spell's level.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::lists::names_in;
use super::{Class, ListedSpell, OldSchool, TOP_SPELL_LEVEL, today};
use crate::Id;
use crate::dice::{Formula, Question};
use crate::game::Play;
use crate::game::title::Deed;
use crate::rules::creature::Creature;
use crate::rules::fact::{Happening, OldSchoolFate};
use crate::rules::mishap::{Mishap, comes_out_reversed, d6_under, draw, stray_center, strays, tempt_fate};
use crate::rules::purpose::{Purpose, Upshot};
use crate::rules::refusal::Refusal;
use crate::rules::{Referee, limits};

/// A table of the AAID's may hold nothing but a row that cannot apply.
const MOST_ROLLS: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reader {
    Caster(Id),
    /// A thief who has failed to read a scroll of this class, and goes straight to the table.
    Thief(Class),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct OldCast {
    pub reader: Reader,
    pub level: u32,
    /// Its name on the list for that class and level.
    pub spell: String,
}

impl OldSchool {
    /// The reader's name, the class of their spells, and the highest level that they may try.
    pub fn describe(&self, reader: Reader) -> Result<(&str, Class, u32), Refusal> {
        Ok(match reader {
            Reader::Thief(class) => ("The thief", class, TOP_SPELL_LEVEL),
            Reader::Caster(id) => {
                let caster = self.caster(id)?;
                (caster.called(), caster.class, caster.may_try_up_to())
            }
        })
    }
}

impl OldCast {
    pub(crate) fn run(&self, play: &mut Play<'_>) -> Result<(), Refusal> {
        let school = play.game.old_school.clone();
        let (name, class, highest) = school.describe(self.reader)?;
        limits::within("The spell's level", self.level, 1, highest as i32)?;
        let listed = school.spells(class, self.level).into_iter().find(|spell| spell.name == self.spell);
        let spell = listed.ok_or(Refusal::because("That spell is not on the list for its class and level."))?;
        play.title(Deed::TrySpell(spell.name.into()).named(name));

        // The rolls want a creature to belong to, and a name is all that they read.
        let who = Creature::blank(if let Reader::Caster(id) = self.reader { id } else { Id(0) }, name);
        if let Reader::Caster(id) = self.reader {
            let (day, earlier) = (today(play.game), school.caster(id)?.attempts_today(play.game));
            let caster = Arc::make_mut(&mut play.game.old_school).caster_mut(id)?;
            (caster.attempts, caster.day) = (earlier + 1, day);
            if !tempt_fate(&mut play.referee, &who, earlier) {
                play.referee.announce(|| Happening::OldSchool(OldSchoolFate::TakesEffect(spell.name.into())));
                return Ok(());
            }
        }
        let fumble = Fumble { school: &school, who: &who, level: self.level, spell };
        for _ in 0..MOST_ROLLS {
            let mishaps = play.roll_mishaps(&who, &|_, mishap| mishap != Mishap::Reversal || spell.reversible)?;
            if mishaps.into_iter().all(|mishap| fumble.work_out(&mut play.referee, mishap)) {
                break;
            }
            play.referee.announce(|| Happening::OwnRowCannotApply);
        }
        Ok(())
    }
}

struct Fumble<'a> {
    school: &'a OldSchool,
    who: &'a Creature,
    level: u32,
    spell: ListedSpell<'a>,
}

/// The effects are in the group's own rulebook, so only they know. Gives the place of the answer.
fn ask(referee: &mut Referee<'_>, prompt: String, options: [&str; 3]) -> usize {
    let question = Question { prompt, options: options.map(String::from).into(), suggested: vec![0], many: false };
    referee.dice.choose(question).first().copied().unwrap_or_default()
}

impl Fumble<'_> {
    /// Says whether the mishap could apply.
    fn work_out(&self, referee: &mut Referee<'_>, mishap: Mishap) -> bool {
        let Self { who, level, spell, .. } = *self;
        let fate = match mishap {
            Mishap::Stray => {
                self.stray(referee, spell.name, false);
                return true;
            }
            Mishap::WrongSpell => {
                let spell = self.draw_spell(referee);
                let reversed = spell.reversible && comes_out_reversed(referee, who);
                self.stray(referee, spell.name, reversed);
                return true;
            }
            Mishap::Turncoat => {
                let options = ["Enemies", "The caster or an ally", "An object, or there are no enemies here"];
                match ask(referee, format!("Whom was {} meant for?", spell.name), options) {
                    2 => return false,
                    answer => OldSchoolFate::ChangesSides(spell.name.into(), answer == 0),
                }
            }
            Mishap::Backlash => OldSchoolFate::Takes(referee.roll(who, Formula::d4(level, 0), &Purpose::Backlash)),
            Mishap::Reversal => OldSchoolFate::Reverses(spell.name.into()),
            _ => OldSchoolFate::Suffers(mishap, level),
        };
        referee.tell(who, || Happening::OldSchool(fate));
        true
    }

    /// Either class is as likely, unless one has no spells at this level. The spell that was tried is on one list.
    fn draw_spell(&self, referee: &mut Referee<'_>) -> ListedSpell<'_> {
        let [cleric, magic_user] = [Class::Cleric, Class::MagicUser].map(|class| self.school.spells(class, self.level));
        let is_cleric =
            magic_user.is_empty() || !cleric.is_empty() && d6_under(referee, self.who, 3, &Purpose::WhichClass);
        let spells = if is_cleric { cleric } else { magic_user };
        let name = |place: usize| Upshot::Row(spells[place].name.to_owned().into());
        spells[draw(referee, self.who, spells.len(), &Purpose::WhichSpell, &name)]
    }

    fn stray(&self, referee: &mut Referee<'_>, spell: &str, reversed: bool) {
        let mut others = Vec::new();
        for caster in self.school.casters.iter().filter(|caster| caster.id != self.who.id) {
            others.push(Creature::blank(caster.id, caster.called()));
        }
        for (name, number) in names_in(&self.school.bystanders).into_iter().zip(1..) {
            others.push(Creature::blank(Id(number), name));
        }
        let present: Vec<&Creature> = [self.who].into_iter().chain(&others).collect();

        let prompt = format!("What does {}{spell} affect?", if reversed { "reversed " } else { "" });
        match ask(referee, prompt, ["Creatures", "An area", "An area, and the caster meant to be at its center"]) {
            0 => {
                let struck = strays(referee, &present);
                for who in present.iter().filter(|who| struck.contains(&who.id)) {
                    referee.tell(who, || Happening::OldSchool(OldSchoolFate::AffectedBy(spell.into(), reversed)));
                }
            }
            answer => {
                let center = stray_center(referee, self.who, &present, answer == 2);
                referee.tell(center, || Happening::OldSchool(OldSchoolFate::AtCenterOf(spell.into(), reversed)));
            }
        }
    }
}

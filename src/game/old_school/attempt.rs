//! An old-school attempt: the d6 alone decides, and each mishap is worked out for the spell's level.

use std::rc::Rc;

use super::lists::names_in;
use super::{Class, ListedSpell, OldSchool, TOP_SPELL_LEVEL, today};
use crate::dice::{Formula, Question};
use crate::game::{Command, Play};
use crate::rules::creature::Creature;
use crate::rules::event::Tone;
use crate::rules::house::MishapTable;
use crate::rules::mishap::{Mishap, comes_out_reversed, d6_under, draw, stray_center, strays, tempt_fate};
use crate::rules::refusal::Refusal;
use crate::rules::{Scene, limits};
use crate::{Id, words};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reader {
    Caster(Id),
    /// A thief who has failed to read a scroll of this class, and goes straight to the table.
    Thief(Class),
}

#[derive(Clone, Debug, PartialEq, Eq)]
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

impl Command for OldCast {
    fn run(&self, play: &mut Play<'_>) -> Result<(), Refusal> {
        let school = play.game.old_school.clone();
        let (name, class, highest) = school.describe(self.reader)?;
        limits::within("The spell's level", self.level, 1, highest as i32)?;
        let listed = school.spells(class, self.level).into_iter().find(|spell| spell.name == self.spell);
        let spell = listed.ok_or(Refusal::because("That spell is not on the list for its class and level."))?;
        play.title(format!("{name} tries {}", spell.name));

        // The rolls want a creature to belong to, and a name is all that they read.
        let who = Creature::blank(if let Reader::Caster(id) = self.reader { id } else { Id(0) }, name);
        if let Reader::Caster(id) = self.reader {
            let (day, earlier) = (today(play.game), school.caster(id)?.attempts_today(play.game));
            let caster = Rc::make_mut(&mut play.game.old_school).caster_mut(id)?;
            (caster.attempts, caster.day) = (earlier + 1, day);
            if !tempt_fate(&mut play.scene, &who, earlier) {
                play.scene.announce(Tone::Good, || format!("{} takes effect.", spell.name));
                return Ok(());
            }
        }
        Fumble { school: &school, who: &who, level: self.level }.work_out(&mut play.scene, spell);
        Ok(())
    }
}

struct Fumble<'a> {
    school: &'a OldSchool,
    who: &'a Creature,
    level: u32,
}

impl Fumble<'_> {
    fn work_out(&self, scene: &mut Scene<'_>, spell: ListedSpell<'_>) {
        let Self { who, level, .. } = *self;
        let mishap = MishapTable::Posted.roll(scene, who, &|mishap| mishap != Mishap::Reversal || spell.reversible);
        mishap.proclaim(scene);
        let fate = match mishap {
            Mishap::Stray => return self.stray(scene, spell.name),
            Mishap::WrongSpell => {
                let spell = self.draw_spell(scene);
                let reversed = spell.reversible && comes_out_reversed(scene, who);
                return self.stray(scene, &[if reversed { "reversed " } else { "" }, spell.name].concat());
            }
            Mishap::Backlash => format!("takes {} damage.", scene.roll(who, Formula::d4(level, 0), mishap.name())),
            Mishap::Blackout => format!("is unconscious for {} minutes.", mishap.seconds(level) / 60),
            Mishap::Reversal => format!("casts the reverse of {}.", spell.name),
            Mishap::Slowness => format!("moves at half speed for {}.", words::count(level, "hour")),
            Mishap::NoHealing => format!(
                "gets nothing from magical healing for {}, and rests back only 1 HP per 2 days.",
                words::count(level, "day")
            ),
            // The posted table has no rows beyond the eighth.
            _ => format!("and everyone else in the party take {level} damage each."),
        };
        scene.say(who, Tone::Bad, || fate);
    }

    /// Either class is as likely, unless one has no spells at this level. The spell that was tried is on one list.
    fn draw_spell(&self, scene: &mut Scene<'_>) -> ListedSpell<'_> {
        let [cleric, magic_user] = Class::ALL.map(|class| self.school.spells(class, self.level));
        let is_cleric = magic_user.is_empty()
            || !cleric.is_empty() && d6_under(scene, self.who, 3, "Class (cleric on 1–3)", Class::ALL.map(Class::name));
        let spells = if is_cleric { cleric } else { magic_user };
        spells[draw(scene, self.who, spells.len(), "Which spell", &|place| spells[place].name.into())]
    }

    fn stray(&self, scene: &mut Scene<'_>, spell: &str) {
        let mut others = Vec::new();
        for caster in self.school.casters.iter().filter(|caster| caster.id != self.who.id) {
            others.push(Creature::blank(caster.id, caster.called()));
        }
        for (name, number) in names_in(&self.school.bystanders).into_iter().zip(1..) {
            others.push(Creature::blank(Id(number), name));
        }
        let present: Vec<&Creature> = [self.who].into_iter().chain(&others).collect();

        // The effects are in the group's own rulebook, so only they know.
        let options = ["Creatures", "An area", "An area, and the caster meant to be at its center"];
        let answer = scene.dice.choose(Question {
            prompt: format!("What does {spell} affect?"),
            options: options.map(String::from).into(),
            suggested: vec![0],
            many: false,
        });
        if answer == [0] {
            let struck = strays(scene, &present);
            for who in present.iter().filter(|who| struck.contains(&who.id)) {
                scene.say(who, Tone::Bad, || format!("is affected by {spell}."));
            }
        } else {
            let center = stray_center(scene, self.who, &present, answer == [2]);
            scene.say(center, Tone::Bad, || format!("is at the very center of {spell}."));
        }
    }
}

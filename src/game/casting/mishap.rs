//! Mishaps in the d4 System. Each replaces the spell, and what it casts needs no check and risks nothing more.

use super::Cast;
use crate::dice::{Formula, Question};
use crate::game::{Game, Play};
use crate::rules::creature::Creature;
use crate::rules::event::Tone;
use crate::rules::house::MishapTable;
use crate::rules::mishap::{Mishap, comes_out_reversed, draw, draw_someone, stray_center, strays};
use crate::rules::refusal::Refusal;
use crate::rules::spell::{Form, Reach, SPELLS, Spell};
use crate::rules::status::{Condition, Effect, Lasts, Status};
use crate::rules::{Harm, Scene};
use crate::{Id, words};

const CAUSE: &str = "mishap";
/// A table of the AAID's may have no row that can apply, so re-rolling stops after this many.
const MOST_OWN_ROLLS: u32 = 20;

fn ids(creatures: &[&Creature]) -> Vec<Id> {
    creatures.iter().map(|who| who.id).collect()
}

impl Game {
    /// Everyone a spell could reach. A caster who is sitting the fight out still counts.
    fn around(&self, caster: Id) -> Vec<&Creature> {
        let mut present = self.in_the_area();
        if !present.iter().any(|who| who.id == caster) {
            present.extend(self.creature(caster).ok());
        }
        present
    }

    /// Those around who are on the caster's side, or those who are not.
    pub fn siding_with(&self, caster: Id, friends: bool) -> Vec<&Creature> {
        let (mut present, side) = (self.around(caster), self.side_of(caster));
        present.retain(|who| (self.side_of(who.id) == side) == friends);
        present
    }
}

impl Cast {
    pub(super) fn go_wrong(&self, play: &mut Play<'_>) -> Result<(), Refusal> {
        for mishap in self.roll_mishaps(play)? {
            // A row of the AAID's may name several, and one may leave nothing for the next to work on.
            if self.can_suffer(play.game, mishap) {
                self.suffer(play, mishap)?;
            }
        }
        Ok(())
    }

    fn suffer(&self, play: &mut Play<'_>, mishap: Mishap) -> Result<(), Refusal> {
        let (game, level) = (&*play.game, self.spell.level());
        let caster = game.creature(self.who)?;
        let victims = match mishap {
            Mishap::PartyDamage | Mishap::PartySlowness | Mishap::PartyNoHealing => {
                ids(&game.siding_with(self.who, true))
            }
            _ => vec![self.who],
        };
        let lasts = Lasts::Seconds(mishap.seconds(level));
        let status = match mishap {
            Mishap::Backlash => {
                let amount = play.scene.roll(caster, Formula::d4(level, 0), mishap.name());
                return play.hurt_all(self.who, CAUSE, &victims, amount, Harm::ArmorFirst);
            }
            Mishap::PartyDamage => return play.hurt_all(self.who, CAUSE, &victims, level as i32, Harm::ArmorFirst),
            // One more than all their HP, so that the fight hears of it as of any death.
            Mishap::Death => return play.hurt_all(self.who, CAUSE, &victims, caster.hp + 1, Harm::StraightToHp),
            Mishap::Stray => return self.stray(play, self.spell, &self.form()),
            Mishap::WrongSpell => {
                let peers: Vec<Spell> = SPELLS.results().filter(|spell| spell.level() == level).collect();
                let name = |place: usize| peers[place].name().into();
                let spell = peers[draw(&mut play.scene, caster, peers.len(), "Which spell", &name)];
                let reversed = spell.reversed().filter(|_| comes_out_reversed(&mut play.scene, caster));
                let form = reversed.unwrap_or(spell.form());
                introduce(play, &form);
                return self.stray(play, spell, &form);
            }
            Mishap::Reversal => {
                let form = self.spell.reversed().unwrap_or(self.form());
                introduce(play, &form);
                return play.work(self.who, &form, self.intended());
            }
            Mishap::Turncoat => return self.change_sides(play),
            // With no check to come round: the sleeper wakes unaided.
            Mishap::Blackout => Status {
                effects: vec![Effect::LoseTurn, Effect::Defenceless],
                ..Condition::KnockedOut.status().lasting(lasts)
            },
            Mishap::Slowness | Mishap::PartySlowness => Status::new("Slowed", lasts, &[Effect::HalfMovement]),
            Mishap::NoHealing | Mishap::PartyNoHealing => {
                Status::new("Shunned by Magic", lasts, &[Effect::NoMagicHealing])
            }
        };
        play.afflict_all(&victims, &status)
    }

    /// One from a built-in table. A row of the AAID's own may be only words, and give none.
    fn roll_mishaps(&self, play: &mut Play<'_>) -> Result<Vec<Mishap>, Refusal> {
        let table = play.game.house.mishap_table;
        if let MishapTable::Own(id) = table {
            if let Ok(name) = play.collection.table(id).map(|own| own.name.clone()) {
                for _ in 0..MOST_OWN_ROLLS {
                    let drawn = play.draw_from(id, Some(self.who))?;
                    let mishaps = drawn.mishaps();
                    if mishaps.iter().all(|&mishap| self.can_suffer(play.game, mishap)) {
                        proclaim_own(&mut play.scene, &name, drawn.text, &mishaps);
                        return Ok(mishaps);
                    }
                    play.scene.announce(Tone::Plain, || "That cannot apply, so roll again.".into());
                }
            }
            play.scene.announce(Tone::Plain, || {
                "Your own table is gone or has no row that applies, so the posted one stands in.".into()
            });
        }
        let mishap =
            table.roll(&mut play.scene, play.game.creature(self.who)?, &|mishap| self.can_suffer(play.game, mishap));
        mishap.proclaim(&mut play.scene);
        Ok(vec![mishap])
    }

    fn can_suffer(&self, game: &Game, mishap: Mishap) -> bool {
        match mishap {
            Mishap::Reversal => self.spell.reversed().is_some(),
            Mishap::Turncoat => !self.is_aimed_at_an_object() && !game.siding_with(self.who, false).is_empty(),
            _ => true,
        }
    }

    fn is_aimed_at_an_object(&self) -> bool {
        self.spell == Spell::KineticBurst
            || self.is_conducted()
            || self.reach() == Reach::CreatureOrObject && self.targets.is_empty()
    }

    fn is_centered_on_caster(&self) -> bool {
        self.spell.radius().is_some()
            && if self.reach() == Reach::Crowd { self.centered_on_caster } else { self.intended() == [self.who] }
    }

    fn stray(&self, play: &mut Play<'_>, spell: Spell, form: &Form) -> Result<(), Refusal> {
        let (caster, mut present) = (play.game.creature(self.who)?, play.game.around(self.who));
        let Some(radius) = spell.radius() else {
            let struck = strays(&mut play.scene, &present);
            return if struck.is_empty() { Ok(()) } else { play.work(self.who, form, &struck) };
        };
        let center = stray_center(&mut play.scene, caster, &present, self.is_centered_on_caster());
        play.scene.say(center, Tone::Bad, || format!("is at the very center of the {}.", form.name));
        present.retain(|who| who.id != center.id);
        let mut caught = vec![center.id];
        if !present.is_empty() {
            let options: Vec<String> = present.iter().map(|who| who.called().into()).collect();
            let prompt = format!("Who else is within {radius} ft of {}?", center.called());
            // A burst's 5 ft seldom reaches anyone else. The wider areas seldom miss.
            let suggested = if spell == Spell::KineticBurst { Vec::new() } else { (0..options.len()).collect() };
            let ticked = play.scene.dice.choose(Question { prompt, options, suggested, many: true });
            let others: Vec<&Creature> =
                (0..present.len()).filter(|at| ticked.contains(at)).map(|at| present[at]).collect();
            if !others.is_empty() {
                let names: Vec<String> = others.iter().map(|who| who.called().into()).collect();
                play.scene.announce(Tone::Plain, || format!("It also takes in {}.", words::list(&names)));
            }
            // Light and Detect Magic work from their center, whoever stands in them.
            if spell.reach() == Reach::Crowd {
                caught.extend(ids(&others));
            }
        }
        play.work(self.who, form, &caught)
    }

    fn change_sides(&self, play: &mut Play<'_>) -> Result<(), Refusal> {
        let (game, side) = (&*play.game, play.game.side_of(self.who));
        let is_a_favor = self.spell.is_helpful()
            || self.spell == Spell::Light && self.targets.iter().all(|&target| game.side_of(target) == side);
        let targets = if is_a_favor {
            vec![draw_someone(&mut play.scene, game.creature(self.who)?, &game.siding_with(self.who, false)).id]
        } else if self.reach() == Reach::Crowd {
            ids(&game.siding_with(self.who, true))
        } else {
            vec![self.who]
        };
        play.work(self.who, &self.form(), &targets)
    }
}

/// The AAID's words take the place of our flavor, under the name of the effect or else of the table.
fn proclaim_own(scene: &mut Scene<'_>, table: &str, mut text: String, mishaps: &[Mishap]) {
    for mishap in mishaps {
        text = text.replace(&["[", mishap.name(), "]"].concat(), "");
    }
    match (mishaps.first(), text.trim()) {
        (Some(mishap), "") => mishap.proclaim(scene),
        (first, text) => scene.announce(Tone::Mishap, || [first.map_or(table, |first| first.name()), text].join("! ")),
    }
}

fn introduce(play: &mut Play<'_>, form: &Form) {
    play.scene.announce(Tone::Plain, || format!("Out comes “{}”. {}", form.name, form.effect));
}

//! Mishaps in the d4 System. Each replaces the spell, and what it casts needs no check and risks nothing more.

use super::Cast;
use crate::Id;
use crate::dice::{Formula, Question};
use crate::game::{Game, Play};
use crate::rules::Harm;
use crate::rules::creature::Creature;
use crate::rules::fact::{Cause, Happening};
use crate::rules::house::MishapTable;
use crate::rules::mishap::{Mishap, comes_out_reversed, draw, draw_someone, stray_center, strays};
use crate::rules::purpose::{Purpose, Upshot};
use crate::rules::refusal::Refusal;
use crate::rules::spell::{Form, Reach, SPELLS, Spell};
use crate::rules::status::{Condition, Effect, Lasts, Status};
/// A table of the AAID's may have no row that can apply, so re-rolling stops after this many.
const MOST_OWN_ROLLS: usize = 20;
/// On a map, how far a stray spell can wander.
const STRAYS_FEET: u32 = 50;

fn ids(creatures: &[&Creature]) -> Vec<Id> {
    creatures.iter().map(|who| who.id).collect()
}

impl Game {
    /// Everyone a spell could reach. A caster who is sitting the fight out still counts.
    fn around(&self, caster: Id) -> Vec<&Creature> {
        let mut present = self.in_the_area();
        // Until a fight starts, nobody in its line-up has left the rest of the party.
        if self.round() == 0 {
            present.extend(
                self.party().into_iter().filter(|who| self.fight.is_some() && self.combatant(who.id).is_none()),
            );
        }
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

impl Play<'_> {
    /// Rolls on the game's mishap table, and tells what came up. A row of the AAID's own may name several effects, or none.
    pub(in crate::game) fn roll_mishaps(
        &mut self,
        who: &Creature,
        can_happen: &dyn Fn(&Game, Mishap) -> bool,
    ) -> Result<Vec<Mishap>, Refusal> {
        let (table, can_happen) = (self.game.house.mishap_table, |mishap| can_happen(self.game, mishap));
        if let MishapTable::Own(id) = table {
            for own in self.collection.table(id).into_iter().flat_map(|own| std::iter::repeat_n(own, MOST_OWN_ROLLS)) {
                let drawn = own.roll(&mut self.referee, Some(who), &self.collection.shelf(own))?;
                let mishaps = drawn.mishaps();
                if mishaps.iter().copied().all(can_happen) {
                    self.referee.tell(who, || match (mishaps.first().copied(), drawn.without_mishaps()) {
                        (Some(mishap), text) if text.is_empty() => Happening::Mishap(mishap),
                        (effect, text) => Happening::OwnMishap { table: own.name.clone(), text, effect },
                    });
                    return Ok(mishaps);
                }
                self.referee.announce(|| Happening::OwnRowCannotApply);
            }
            self.referee.announce(|| Happening::OwnTableGivesWay);
        }
        let mishap = table.roll(&mut self.referee, who, &can_happen);
        self.referee.tell(who, || Happening::Mishap(mishap));
        Ok(vec![mishap])
    }
}

impl Cast {
    pub(super) fn go_wrong(&self, play: &mut Play<'_>) -> Result<(), Refusal> {
        let caster = play.game.creature(self.who)?.clone();
        for mishap in play.roll_mishaps(&caster, &|game, mishap| self.can_suffer(game, mishap))? {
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
                let amount = play.referee.roll(caster, Formula::d4(level, 0), &Purpose::Backlash);
                return play.hurt_all(self.who, &Cause::Mishap, &victims, amount, Harm::ArmorFirst);
            }
            Mishap::PartyDamage => {
                return play.hurt_all(self.who, &Cause::Mishap, &victims, level as i32, Harm::ArmorFirst);
            }
            // One more than all their HP, so that the fight hears of it as of any death.
            Mishap::Death => {
                return play.hurt_all(self.who, &Cause::Mishap, &victims, caster.hp + 1, Harm::StraightToHp);
            }
            Mishap::Stray => return self.stray(play, self.spell, self.form()),
            Mishap::WrongSpell => {
                let peers: Vec<Spell> = SPELLS.results().filter(|spell| spell.level() == level).collect();
                let name = |place: usize| Upshot::Row(peers[place].name().into());
                let spell = peers[draw(&mut play.referee, caster, peers.len(), &Purpose::WhichSpell, &name)];
                let reversed = spell.reversed().filter(|_| comes_out_reversed(&mut play.referee, caster));
                let form = reversed.unwrap_or(Form::Printed(spell));
                play.referee.announce(|| Happening::CameOut(form));
                return self.stray(play, spell, form);
            }
            Mishap::Reversal => {
                let form = self.spell.reversed().unwrap_or(self.form());
                play.referee.announce(|| Happening::CameOut(form));
                return play.work(self.who, form, self.intended());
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

    fn stray(&self, play: &mut Play<'_>, spell: Spell, form: Form) -> Result<(), Refusal> {
        let (caster, mut present) = (play.game.creature(self.who)?, play.game.around(self.who));
        if let Some(near) = play.game.within_blast_of(self.who, STRAYS_FEET) {
            present.retain(|who| who.id == self.who || near.contains(&who.id));
        }
        let Some(radius) = spell.radius() else {
            let struck = strays(&mut play.referee, &present);
            return if struck.is_empty() { Ok(()) } else { play.work(self.who, form, &struck) };
        };
        let center = stray_center(&mut play.referee, caster, &present, self.is_centered_on_caster());
        play.referee.tell(center, || Happening::Centered(form));
        present.retain(|who| who.id != center.id);
        let mut caught = vec![center.id];
        if let Some(near) = play.game.within_blast_of(center.id, radius) {
            for other in near.into_iter().filter(|&other| other != center.id && spell.reach() == Reach::Crowd) {
                play.referee.tell(play.game.creature(other)?, || Happening::AlsoCaught);
                caught.push(other);
            }
        } else if !present.is_empty() {
            let options: Vec<String> = present.iter().map(|who| who.called().into()).collect();
            let prompt = format!("Who else is within {radius} ft of {}?", center.called());
            // A burst's 5 ft seldom reaches anyone else. The wider areas seldom miss.
            let suggested = if spell == Spell::KineticBurst { Vec::new() } else { (0..options.len()).collect() };
            let ticked = play.referee.dice.choose(Question { prompt, options, suggested, many: true });
            let others: Vec<&Creature> =
                (0..present.len()).filter(|at| ticked.contains(at)).map(|at| present[at]).collect();
            for other in &others {
                play.referee.tell(other, || Happening::AlsoCaught);
            }
            // Light and Detect Magic work from their center, whoever stands in them.
            if spell.reach() == Reach::Crowd {
                caught.extend(ids(&others));
            }
        }
        play.work(self.who, form, &caught)
    }

    /// Whether it was aimed at the caster's own side alone. With no target that the game tracks, the spell's nature decides.
    fn is_meant_for_friends(&self, game: &Game) -> bool {
        match self.intended() {
            [] => self.spell.is_helpful(),
            targets => targets.iter().all(|&target| game.side_of(target) == game.side_of(self.who)),
        }
    }

    fn change_sides(&self, play: &mut Play<'_>) -> Result<(), Refusal> {
        let game = &*play.game;
        let targets = match (self.is_meant_for_friends(game), self.reach()) {
            (for_friends, Reach::Crowd) => ids(&game.siding_with(self.who, !for_friends)),
            (true, _) => {
                vec![draw_someone(&mut play.referee, game.creature(self.who)?, &game.siding_with(self.who, false)).id]
            }
            (false, _) => vec![self.who],
        };
        play.work(self.who, self.form(), &targets)
    }
}

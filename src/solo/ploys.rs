//! The ways through a scene: which are open, how wise each looks, and what comes of one.

use super::episode::{Consequence, Ploy};
use super::might::{mean, might, toughness, with_item};
use super::pick::Move;
use super::{Manner, Moment, Outing, Pick, Told};
use crate::Id;
use crate::adventure::{Foes, Requirement};
use crate::dice::find_dice;
use crate::game::narration::{Amount, Beat, Gift};
use crate::game::{Cast, Verdict};
use crate::rules::check::{Check, CheckFor};
use crate::rules::fact::Fact;
use crate::rules::refusal::Refusal;
use crate::rules::side::Side;
use crate::rules::spell::Spell;

/// Merit is counted in HP. These are what other things are worth.
const GOLD: f64 = 0.4;
const ODDMENT: f64 = 3.1;
const STATUS: f64 = 4.0;
/// For each EXP that the foes are worth.
const FIGHT: f64 = -0.1;

impl Ploy {
    pub fn mark(&self) -> Id {
        Id::named(&self.label)
    }
}

/// "Balance (Dex)", or "Dex".
pub(super) fn name_of(check: Check) -> String {
    match check.attempt {
        CheckFor::Skill(skill) => format!("{} ({})", skill.name(), check.stat.short()),
        _ => check.stat.short().into(),
    }
}

impl Consequence {
    /// In a few words.
    fn summary(&self) -> String {
        let fight = self.foes.as_ref().map(|foes| match foes.surprised {
            Some(Side::Party) => "an ambush",
            _ if foes.surprised.is_some() || !self.for_foes.is_empty() => "a head start in the fight",
            _ => "a fight",
        });
        self.gist.iter().map(String::as_str).chain(fight).collect::<Vec<_>>().join(" and ")
    }
}

impl Outing {
    /// With all that is the same for a way through a scene and a trick in a fight.
    pub(super) fn offer(&self, ploy: &'static Ploy) -> Option<Pick> {
        let hero = self.hero();
        let met = ploy.needs.iter().find(|need| need.is_met_by(hero));
        let is_open = (met.is_some() || ploy.needs.is_empty())
            && hero.gold >= ploy.fee
            && ploy.check.is_none_or(|check| Beat::may_try(hero, check).is_ok())
            && !self.spent.contains(&ploy.mark());
        let spell = if let Some(&Requirement::Spell(spell)) = met { Some(spell) } else { None };
        let manner = match met {
            _ if !is_open => return None,
            Some(Requirement::Spell(_)) => Manner::Magic,
            Some(_) => Manner::Knack,
            None if ploy.fee > 0 => Manner::Money,
            None if ploy.check.is_some() => Manner::Dice,
            None if ploy.pass.foes.is_some() => Manner::Violence,
            None => Manner::Onward,
        };
        let pick = Pick::new(&ploy.label, manner, Move::Try(ploy, spell), 0.0);
        Some(match (spell, ploy.check, met) {
            (Some(spell), ..) => pick.rolling(spell.name(), &spell.check().terms(hero)),
            (_, Some(check), None) => pick.rolling(&name_of(check), &check.terms(hero)),
            (_, Some(check), Some(need)) => {
                pick.rolling(&format!("{need}, {}", check.stat.short()), &check.terms(hero))
            }
            (_, _, Some(Requirement::Race(race))) => pick.on_terms(format!("As only {}-kind can", race.name())),
            (_, _, Some(need)) => pick.on_terms(format!("With your {need}")),
            _ if ploy.fee > 0 => pick.on_terms(format!("For {} GP", ploy.fee)),
            _ => pick,
        })
    }

    pub(super) fn ploys(&self) -> Vec<Pick> {
        let is_a_stop = self.episode().venue.is_some();
        let weighed = |ploy: &'static Ploy| {
            let pick = self.offer(ploy)?;
            let chance = pick.chance.unwrap_or(1.0);
            let merit = chance * self.merit_of(&ploy.pass) + (1.0 - chance) * self.merit_of(&ploy.fail);
            let [pass, fail] = [&ploy.pass, &ploy.fail].map(Consequence::summary);
            let escapes = ploy.pass.foes.is_none() && self.episode().map.is_some();
            let pass = match &*pass {
                _ if escapes && self.is_at_the_boss() => "victory".into(),
                "" if escapes => "no fight".into(),
                gains if escapes => format!("{gains} and no fight"),
                "" if !fail.is_empty() => "safe passage".into(),
                _ => pass,
            };
            let stakes = if fail.is_empty() || chance == 1.0 { pass } else { format!("{pass}, or else {fail}") };
            // At the last stop, gold is no use unless it is spent.
            let merit = merit - f64::from(ploy.fee) * if is_a_stop { 0.1 } else { GOLD };
            Some(Pick { merit, ..pick.for_stakes(stakes) })
        };
        self.episode().ploys.iter().filter_map(weighed).collect()
    }

    /// What would have opened other ways through this scene.
    pub fn lacking(&self) -> Vec<String> {
        let ploys = self.episode().ploys.iter().filter(|_| self.moment == Moment::Choosing);
        let shut = ploys.filter(|ploy| !ploy.needs.iter().any(|need| need.is_met_by(self.hero())));
        shut.filter_map(|ploy| Some(ploy.needs.first()?.to_string())).collect()
    }

    fn merit_of(&self, consequence: &Consequence) -> f64 {
        let hero = self.hero();
        let armor = hero.armor_hits();
        let for_hero = |gift: &Gift| match gift {
            Gift::Gold { amount, .. } => mean(amount) * GOLD,
            Gift::Fee(amount) => -mean(amount) * GOLD,
            Gift::Items { item, .. } => {
                let gain = might(&[&with_item(hero, item)]) / might(&[hero]).max(1.0) - 1.0;
                if gain > 0.0 { gain * toughness(hero) } else { ODDMENT }
            }
            Gift::Damage(amount) if 1.5 * mean(amount) > toughness(hero) => -10.0 * mean(amount),
            Gift::Damage(amount) => -mean(amount),
            Gift::Healing(amount) => mean(amount).min(f64::from(hero.max_hp - hero.hp)),
            Gift::FullHealing => f64::from(hero.max_hp - hero.hp),
            Gift::Mending => f64::from(armor.full - armor.left),
            Gift::Status(_) => -STATUS,
            Gift::Exp(_) => 0.0,
        };
        let for_foes = |gift: &Gift| if let Gift::Damage(amount) = gift { mean(amount) * 0.7 } else { STATUS };
        let fight = |foes: &Foes| {
            let worth = self.line_up(foes).map(|(monster, count)| monster.worth() * count).sum::<u32>();
            let surprise = foes.surprised.map_or(1.0, |side| if side == Side::Party { 1.25 } else { 0.75 });
            f64::from(worth) * FIGHT * surprise
        };
        consequence.gifts.iter().map(for_hero).sum::<f64>()
            + consequence.for_foes.iter().map(for_foes).sum::<f64>()
            + consequence.foes.as_deref().map_or(0.0, fight)
    }

    /// Rolls the hero's check, and says whether it passed.
    pub(super) fn check(&mut self, check: Check) -> Result<bool, Refusal> {
        let who = vec![self.hero().id];
        let entry = self.narrate(Beat::Check { mark: Id::default(), who, check, takes_the_turn: false })?;
        Ok(entry.facts().any(|fact| matches!(fact, Fact::Checked(_, terms, roll) if terms.passes(roll.total))))
    }

    /// Gives what a consequence gives, and tells its words with each roll's total in place of its dice.
    pub(super) fn befall(&mut self, who: Id, consequence: &Consequence) -> Result<(), Refusal> {
        let (place, earlier) = (self.told.len(), self.events.len());
        self.told.push(Told::Words(String::new()));
        self.give(who, &consequence.gifts)?;
        let totals = self.events[earlier..].iter().filter_map(|event| match &event.fact {
            Fact::Threw { throws, .. } => Some(throws.first()?.total),
            _ => None,
        });
        let (mut words, mut rest) = (String::new(), &*consequence.words);
        for total in totals {
            let Some(dice) = find_dice(rest).into_iter().next() else { break };
            (words, rest) = (format!("{words}{}{total}", &rest[..dice.start]), &rest[dice.end..]);
        }
        self.told[place] = Told::Words(words + rest);
        Ok(())
    }

    pub(super) fn attempt(&mut self, ploy: &'static Ploy, spell: Option<Spell>) -> Result<(), Refusal> {
        let hero = self.hero().id;
        self.spent.push(ploy.mark());
        if ploy.fee > 0 {
            self.give(hero, &[Gift::Fee(Amount::Flat(ploy.fee))])?;
        }
        let passed = match (spell, ploy.check) {
            (Some(spell), _) => Some(Verdict::of(&self.aloud(&Cast::new(hero, spell, &[]))?.events) == Verdict::Worked),
            (_, Some(check)) => Some(self.check(check)?),
            _ => None,
        };
        let consequence = ploy.consequence(passed != Some(false));
        self.befall(hero, consequence)?;

        let is_a_stop = self.episode().venue.is_some();
        if !is_a_stop || passed.is_some() {
            let verb = passed.map_or("chose", |passed| if passed { "managed" } else { "tried" });
            let (initial, rest) = ploy.label.split_at(1);
            self.record(&format!("You {verb} to {}{rest}.", initial.to_lowercase()));
        }
        if is_a_stop || self.hero().is_dead() {
            return Ok(());
        }
        self.moment = Moment::Outcome;
        match &consequence.foes {
            Some(foes) => {
                let foes = self.line_up(foes).map(|(monster, count)| Told::Foes(monster.clone(), count));
                self.told.extend(foes.collect::<Vec<_>>());
                self.trouble = Some(consequence);
                Ok(())
            }
            None if self.place() == 0 => self.hire(),
            None => self.reward(),
        }
    }
}

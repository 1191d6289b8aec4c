//! The ways through a scene: which are open, how wise each looks, and what comes of one.

use super::episode::{Consequence, Episode, Ploy, repertoire};
use super::itinerary::shuffled;
use super::pick::Move;
use super::worth::GOLD;
use super::{Manner, Moment, Outing, Pick, Told};
use crate::Id;
use crate::adventure::Requirement;
use crate::dice::find_dice;
use crate::game::log::Entry;
use crate::game::narration::{Amount, Beat, Gift};
use crate::game::{Cast, Verdict};
use crate::rules::check::{Check, CheckFor};
use crate::rules::fact::Fact;
use crate::rules::refusal::Refusal;
use crate::rules::spell::Spell;

/// "Balance (Dex)", or "Dex".
fn name_of(check: Check) -> String {
    match check.attempt {
        CheckFor::Skill(skill) => format!("{} ({})", skill.name(), check.stat.short()),
        _ => check.stat.short().into(),
    }
}

pub(super) fn has_a_pass(entry: &Entry) -> bool {
    entry.facts().any(|fact| matches!(fact, Fact::Checked(_, terms, roll) if terms.passes(roll.total)))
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

    /// `None` if it is shut to the hero, or could do them no good.
    fn weighed(&self, beat: &Episode, ploy: &'static Ploy) -> Option<Pick> {
        let pick = self.offer(ploy)?;
        let ((gain, mut pass), (loss, fail)) = (self.appraise(&ploy.pass), self.appraise(&ploy.fail));
        if pass.is_empty() && !ploy.pass.gifts.is_empty() && (ploy.fee > 0 || !beat.blocks_the_road()) {
            return None;
        }
        match (&ploy.pass.foes, &beat.map) {
            (None, Some(_)) if self.is_at_the_boss() => pass = vec!["victory".into()],
            (None, Some(_)) => pass.push("no fight".into()),
            _ if pass.is_empty() => pass.push(if beat.blocks_the_road() { "safe passage" } else { "no risk" }.into()),
            _ => {}
        }
        let (chance, pass, fail) = (pick.chance.unwrap_or(1.0), pass.join(" and "), fail.join(" and "));
        let stakes = if fail.is_empty() || chance == 1.0 { pass } else { format!("{pass}, or else {fail}") };
        // From the stop on, gold is no use unless it is spent.
        let price = f64::from(ploy.fee) * if beat.venue.is_some() || self.is_at_the_boss() { 0.1 } else { GOLD };
        Some(Pick { merit: chance * gain + (1.0 - chance) * loss - price, ..pick.for_stakes(stakes) })
    }

    pub(super) fn ways_through(&self, beat: &'static Episode) -> Vec<Pick> {
        let mut ways: Vec<Pick> = beat.ploys.iter().filter_map(|ploy| self.weighed(beat, ploy)).collect();
        // Someone who has no hope anywhere must still try something, unless they can just leave.
        if beat.venue.is_some() || ways.iter().any(Pick::has_a_hope) {
            ways.retain(Pick::has_a_hope);
        }
        ways
    }

    /// One of each kind. Each fight's are further down the same decks.
    pub(super) fn breathers(&self) -> Vec<Pick> {
        let deal = |kind: &'static Episode| {
            let deck = shuffled(kind.ploys.iter(), self.ticket().seed, |ploy| ploy.mark());
            let mut from_here = deck.iter().cycle().skip(self.place / 2).take(deck.len());
            from_here.find_map(|&ploy| self.weighed(kind, ploy).filter(Pick::has_a_hope))
        };
        repertoire().breathers.iter().filter_map(deal).collect()
    }

    /// What would have opened other ways through this scene.
    pub fn lacking(&self) -> Vec<String> {
        let ploys = self.beat.ploys.iter().filter(|_| self.moment == Moment::Choosing);
        let shut = ploys.filter(|ploy| !ploy.needs.iter().any(|need| need.is_met_by(self.hero())));
        shut.filter_map(|ploy| Some(ploy.needs.first()?.to_string())).collect()
    }

    /// Rolls the hero's check, and says whether it passed.
    pub(super) fn check(&mut self, check: Check) -> Result<bool, Refusal> {
        let who = vec![self.hero().id];
        Ok(has_a_pass(&self.narrate(Beat::Check { mark: Id::default(), who, check, takes_the_turn: false })?))
    }

    /// Gives what a consequence gives, and tells its words with each roll's total in place of its dice.
    pub(super) fn befall(&mut self, who: Id, consequence: &'static Consequence) -> Result<(), Refusal> {
        let (place, earlier) = (self.told.len(), self.events.len());
        self.told.push(Told::Words(String::new()));
        self.give(&[who], &consequence.gifts)?;
        if !self.hero().is_dead() {
            self.befall_the_foes(consequence)?;
        }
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
            self.give(&[hero], &[Gift::Fee(Amount::Flat(ploy.fee))])?;
        }
        let passed = match (spell, ploy.check) {
            (Some(spell), _) => Some(Verdict::of(&self.aloud(&Cast::new(hero, spell, &[]))?.events) == Verdict::Worked),
            (_, Some(check)) => Some(self.check(check)?),
            _ => None,
        };
        self.befall(hero, ploy.consequence(passed != Some(false)))?;
        let is_a_stop = self.episode.venue.is_some();
        if self.hero().is_dead() || self.moment != Moment::Resting && (!is_a_stop || passed.is_some()) {
            self.record_attempt(ploy, passed);
        }
        match (self.moment, self.beat.sequel.as_deref()) {
            _ if is_a_stop || self.hero().is_dead() => Ok(()),
            (Moment::Planning, _) if !self.is_won() => Ok(()),
            (Moment::Planning | Moment::Twist, _) => {
                self.moment = Moment::Fighting;
                self.play_the_others()
            }
            (Moment::Resting, _) => self.move_on(),
            (_, Some(sequel)) if !self.is_at_the_boss() => {
                self.turn_to(sequel);
                Ok(())
            }
            // A fight that was talked away leaves as much time as one that was fought.
            _ if self.beat.map.is_some() && !self.is_at_the_boss() => {
                self.moment = Moment::Resting;
                self.reward()
            }
            _ => self.reward().and_then(|()| self.move_on()),
        }
    }
}

//! A fight, from the first blow to the last: doing what the hero chose, and playing everyone else.

use std::sync::Arc;

use super::episode::{Consequence, Ploy};
use super::itinerary::FIRST_AMBUSH;
use super::loot::SOUVENIR_DAMAGE;
use super::might::toughness;
use super::pick::{Move, ranked};
use super::{Fate, Moment, Outing, Told};
use crate::Id;
use crate::adventure::{Battle, Foes};
use crate::game::fight::{EndFight, Exit, LineUp, Side, Turn};
use crate::game::log::Entry;
use crate::game::narration::{Amount, Beat, Gift};
use crate::game::{Gear, Handling, Roster};
use crate::rules::check::{Check, STANDARD_DIFFICULTY};
use crate::rules::creature::Creature;
use crate::rules::fact::{Happening, Tone};
use crate::rules::item::{Item, ItemId, ItemKind};
use crate::rules::refusal::Refusal;
use crate::rules::stat::Stat;
use crate::rules::status::Condition;
use crate::words;

/// After so many, everyone loses interest.
const MOST_ROUNDS: u32 = 20;
const ROUNDS_TO_FORGET_TRICKS: u32 = 5;
pub(super) const GETAWAY: Check = Check::new(Stat::Sta, STANDARD_DIFFICULTY);

/// The same weapon with no paralysis in it, if it had any.
fn without_paralysis(item: &Item) -> Option<Item> {
    let mut item = item.clone();
    let ItemKind::Weapon(weapon) = &mut item.kind else { return None };
    weapon.inflicts.take_if(|status| status.is(Condition::Paralyzed))?;
    Some(item)
}

impl Outing {
    /// The size of party whose count of monsters the hero gets. The first ambush is as on the next kinder road.
    fn party_size(&self) -> usize {
        self.road.as_party_size() - usize::from(self.place <= FIRST_AMBUSH)
    }

    /// Each kind of monster, and how many of it this road has.
    pub(super) fn line_up<'a>(&self, foes: &'a Foes) -> impl Iterator<Item = (&'a Arc<Creature>, u32)> + use<'a> {
        let size = self.party_size();
        foes.groups.iter().map(move |group| (&group.monster, group.count.for_party(size))).filter(|group| group.1 > 0)
    }

    pub(super) fn party(&self) -> Vec<&Creature> {
        [self.hero()].into_iter().chain(self.hireling()).map(|who| &**who).collect()
    }

    pub(super) fn foes(&self) -> Vec<&Creature> {
        self.game().foes_in_view(self.hero().id).collect()
    }

    fn boss(&self) -> Option<&Creature> {
        self.foes().into_iter().find(|foe| self.is_the_boss(foe))
    }

    pub(super) fn is_won(&self) -> bool {
        !self.game().side_stands(Side::Foes) || self.is_at_the_boss() && self.boss().is_none()
    }

    /// Brings on a consequence's monsters, and does to them whatever it says.
    pub(super) fn befall_the_foes(&mut self, consequence: &'static Consequence) -> Result<(), Refusal> {
        let Some(foes) = &consequence.foes else {
            if self.game().fight.is_none() && !consequence.for_foes.is_empty() {
                self.sabotage = &consequence.for_foes;
            }
            return self.give_the_boss(&consequence.for_foes);
        };
        if self.line_up(foes).next().is_none() {
            return Ok(());
        }
        let (mark, name, map) = (Id::default(), self.episode.title().into(), self.episode.map.clone());
        let battle = Battle { mark, name, foes: foes.clone(), map, treasure: Vec::new() };
        let (onset, party) = (battle.onset(self.party_size()), self.party().iter().map(|who| who.id).collect());
        self.narrate(Beat::Fight { onset: Box::new(onset), party, surprised: foes.surprised })?;
        if foes.are_reinforcements {
            return Ok(());
        }
        (self.moment, self.trouble, self.tricks) = (Moment::Planning, Some(consequence), self.decks_of_tricks());
        let is_a_victim = |foe: &&Creature| foe.kind() == foes.groups[0].monster.name;
        let victims: Vec<Id> = self.foes().into_iter().filter(is_a_victim).map(|foe| foe.id).collect();
        self.give(&victims, &consequence.for_foes)?;
        match foes.surprised {
            Some(Side::Party) => self.remark(Tone::Bad, "You are surprised, and lose your first turn."),
            Some(_) => self.remark(Tone::Good, "They are surprised, and lose their first turn."),
            None => {}
        }
        if self.is_at_the_boss() && !self.sabotage.is_empty() {
            self.remark(Tone::Good, "What you did on the way in now pays off.");
            self.give_the_boss(self.sabotage)?;
        }
        let cards: Vec<Told> = self.line_up(foes).map(|(monster, count)| Told::Foes(monster.clone(), count)).collect();
        self.told.extend(cards);
        Ok(())
    }

    fn give_the_boss(&mut self, gifts: &[Gift]) -> Result<(), Refusal> {
        self.give(&Vec::from_iter(self.boss().map(|boss| boss.id)), gifts)
    }

    /// Turns to the boss's twist, once it is half beaten.
    fn spring_the_twist(&mut self) -> Result<(), Refusal> {
        let (Some(boss), Some(fresh), Some(twist)) = (self.boss(), &self.episode.star, self.beat.sequel.as_deref())
        else {
            return Ok(());
        };
        if self.game().round() == 1 || 2.0 * toughness(boss) > toughness(fresh) {
            return Ok(());
        }
        (self.beat, self.moment) = (twist, Moment::Twist);
        let told = std::mem::take(&mut self.told);
        twist.on_arrival.iter().try_for_each(|consequence| self.befall_the_foes(consequence))?;
        // Its opening tells of all that.
        self.told = told;
        Ok(())
    }

    /// Our ruling: paralysis works on the hero once a fight. With one character, a second time is only watching.
    fn limit_paralysis(&mut self, turn: &Entry) -> Result<(), Refusal> {
        let hero = self.hero();
        let mut happenings = turn.events.iter().filter(|event| event.is_about(hero.id)).filter_map(|it| it.happening());
        if !hero.is(Condition::Paralyzed) && !happenings.any(|it| matches!(it, Happening::LostTurn(Some(_)))) {
            return Ok(());
        }
        let mut changes = Vec::new();
        for foe in self.foes() {
            changes.extend(foe.gear.iter().filter_map(without_paralysis).map(|it| Gear(foe.id, Handling::Change(it))));
        }
        if !changes.is_empty() {
            self.remark(Tone::Good, "You will not be falling for that again.");
        }
        changes.iter().try_for_each(|change| self.quietly(change).map(drop))
    }

    /// Up to the hero's next turn, or the end of the fight.
    pub(super) fn play_the_others(&mut self) -> Result<(), Refusal> {
        let hero = self.hero().id;
        while !self.hero().is_dead() {
            self.rout_the_minions()?;
            let game = self.game();
            if !game.side_stands(Side::Foes) {
                let rounds = words::count(game.rounds_fought(), "round");
                self.moment = Moment::Looting;
                self.record(&format!("You beat {} in {rounds}.", self.opposition()));
                self.count_the_cost();
                return if self.finds().is_empty() { self.loot(None) } else { Ok(()) };
            }
            if game.round() > MOST_ROUNDS {
                self.told.push(Told::Words("It is getting dark, and everyone agrees to call it a draw.".into()));
                return self.leave("fought to a standstill with");
            }
            if game.is_turn_of(hero) && game.must_be_able_to_act(hero).is_ok() {
                // Otherwise a poor fighter's long fight is nothing but misses.
                if game.round().is_multiple_of(ROUNDS_TO_FORGET_TRICKS) {
                    self.spent.clear();
                }
                return self.spring_the_twist();
            }
            let turn = self.aloud(if game.turn().is_some() { &Turn::Play } else { &Turn::Next })?;
            self.limit_paralysis(&turn)?;
        }
        self.record(&format!("You lost to {}.", self.opposition()));
        Ok(())
    }

    pub(super) fn is_the_boss(&self, foe: &Creature) -> bool {
        self.is_at_the_boss() && self.episode().star.as_ref().is_some_and(|boss| boss.name == foe.kind())
    }

    /// Mopping up after the boss would be an anticlimax.
    fn rout_the_minions(&mut self) -> Result<(), Refusal> {
        let minions: Vec<Id> = self.foes().iter().map(|foe| foe.id).collect();
        if !self.is_at_the_boss() || minions.is_empty() || self.boss().is_some() {
            return Ok(());
        }
        self.told.push(Told::Words("With nobody left to sign the timesheets, the staff go home.".into()));
        minions.into_iter().try_for_each(|id| self.quietly(&LineUp::SetExit(id, Some(Exit::Fled))).map(drop))
    }

    fn count_the_cost(&mut self) {
        let is_lost = |id: &Id| self.game().creature(*id).is_ok_and(|who| who.person().is_some() && who.is_dead());
        if let Some(lost) = self.game().order().iter().map(|seat| seat.id).find(is_lost) {
            self.mourn(lost);
        }
    }

    /// It stops for a twist, which is worth deciding.
    pub(super) fn play_out(&mut self) -> Result<(), Refusal> {
        if self.moment == Moment::Planning {
            self.make(ranked(self.plans()).swap_remove(0).step)?;
        }
        while self.moment == Moment::Fighting && !self.hero().is_dead() {
            let pick = ranked(self.fighting_picks()).swap_remove(0);
            // Blows and spells name themselves.
            if matches!(pick.step, Move::Trick(_) | Move::Flee) {
                self.remark(Tone::Plain, &format!("You try: {}", pick.label));
            }
            self.make(pick.step)?;
        }
        Ok(())
    }

    pub(super) fn flee(&mut self) -> Result<(), Refusal> {
        if !self.check(GETAWAY)? {
            self.told.push(Told::Words("You run very hard, on the spot.".into()));
            return self.end_turn();
        }
        self.quietly(&LineUp::SetExit(self.hero().id, Some(Exit::Fled)))?;
        self.told.push(Told::Words("You advance rapidly in the other direction. There is no EXP in it.".into()));
        self.leave("ran away from")
    }

    fn leave(&mut self, how: &str) -> Result<(), Refusal> {
        self.record(&format!("You {how} {}.", self.opposition()));
        self.count_the_cost();
        self.quietly(&EndFight::Finish)?;
        if self.is_at_the_boss() { self.go_home(Fate::Retreat) } else { self.move_on() }
    }

    fn end_turn(&mut self) -> Result<(), Refusal> {
        if self.game().is_turn_of(self.hero().id) && !self.game().is_decided() {
            self.aloud(&Turn::Next)?;
        }
        self.play_the_others()
    }

    /// Whom a trick falls on: the boss, or else the nearest.
    pub(super) fn butt_of_the_joke(&self) -> Option<&Creature> {
        self.foes()
            .into_iter()
            .min_by_key(|foe| (!self.is_the_boss(foe), self.game().feet_between(self.hero().id, foe.id)))
    }

    pub(super) fn hurl(&mut self, souvenir: ItemId) -> Result<(), Refusal> {
        let (foe, mut hero) = (self.butt_of_the_joke().ok_or(Refusal::NoFight)?.id, Creature::clone(self.hero()));
        let item = hero.give_up(souvenir)?;
        self.souvenirs.retain(|&other| other != souvenir);
        self.quietly(&Roster::Add(vec![hero]))?;
        self.remark(Tone::Plain, &format!("You throw “{}”. Nobody trains for that.", item.called()));
        self.give(&[foe], &[Gift::Damage(Amount::Rolled(SOUVENIR_DAMAGE.into()))])?;
        self.end_turn()
    }

    pub(super) fn play_trick(&mut self, trick: &'static Ploy) -> Result<(), Refusal> {
        let foe = self.butt_of_the_joke().ok_or(Refusal::NoFight)?.id;
        self.spent.push(trick.mark());
        let passed = trick.check.map_or(Ok(true), |check| self.check(check))?;
        self.befall(if passed { foe } else { self.hero().id }, trick.consequence(passed))?;
        self.end_turn()
    }
}

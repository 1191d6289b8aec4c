//! A fight, from the first blow to the last: doing what the hero chose, and playing everyone else.

use std::sync::Arc;

use super::episode::Ploy;
use super::pick::ranked;
use super::{Fate, Moment, Outing, Told};
use crate::Id;
use crate::adventure::{Battle, Foes};
use crate::game::fight::{EndFight, Exit, LineUp, Side, Turn};
use crate::game::narration::Beat;
use crate::rules::check::{Check, STANDARD_DIFFICULTY};
use crate::rules::creature::Creature;
use crate::rules::refusal::Refusal;
use crate::rules::stat::Stat;
use crate::words;

/// After so many, everyone loses interest.
const MOST_ROUNDS: u32 = 20;
const ROUNDS_TO_FORGET_TRICKS: u32 = 5;
pub(super) const GETAWAY: Check = Check::new(Stat::Sta, STANDARD_DIFFICULTY);

impl Outing {
    /// Each kind of monster, and how many of it this road has.
    pub(super) fn line_up<'a>(&self, foes: &'a Foes) -> impl Iterator<Item = (&'a Arc<Creature>, u32)> + use<'a> {
        let size = self.road.as_party_size();
        foes.groups.iter().map(move |group| (&group.monster, group.count.for_party(size))).filter(|group| group.1 > 0)
    }

    pub(super) fn party(&self) -> Vec<&Creature> {
        [self.hero()].into_iter().chain(self.hireling()).map(|who| &**who).collect()
    }

    pub(super) fn foes(&self) -> Vec<&Creature> {
        self.game().foes_in_view(self.hero().id).collect()
    }

    pub(super) fn start_fight(&mut self) -> Result<(), Refusal> {
        let (trouble, foes) = self.trouble.and_then(|it| Some((it, it.foes.clone()?))).ok_or(Refusal::NoFight)?;
        let (episode, surprised, first) = (self.episode(), foes.surprised, foes.groups[0].monster.clone());
        let battle = Battle {
            mark: Id::default(),
            name: episode.title().into(),
            foes,
            map: episode.map.clone(),
            treasure: Vec::new(),
        };
        let (onset, party) = (battle.onset(self.road.as_party_size()), self.party().iter().map(|who| who.id).collect());
        self.narrate(Beat::Fight { onset: Box::new(onset), party, surprised })?;
        self.moment = Moment::Fighting;
        let victims: Vec<Id> = self.foes().iter().filter(|foe| foe.kind() == first.name).map(|foe| foe.id).collect();
        victims.into_iter().try_for_each(|foe| self.give(foe, &trouble.for_foes))?;
        self.play_the_others()?;
        if self.told.is_empty() {
            self.told.push(Told::Words("Everyone is looking at you. It must be your turn.".into()));
        }
        Ok(())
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
                break;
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
                break;
            }
            self.aloud(if game.turn().is_some() { &Turn::Play } else { &Turn::Next })?;
        }
        if self.hero().is_dead() {
            self.record(&format!("You lost to {}.", self.opposition()));
        }
        Ok(())
    }

    pub(super) fn is_the_boss(&self, foe: &Creature) -> bool {
        self.is_at_the_boss() && self.episode().star.as_ref().is_some_and(|boss| boss.name == foe.kind())
    }

    /// Mopping up after the boss would be an anticlimax.
    fn rout_the_minions(&mut self) -> Result<(), Refusal> {
        let minions: Vec<Id> = self.foes().iter().map(|foe| foe.id).collect();
        if !self.is_at_the_boss() || minions.is_empty() || self.foes().iter().any(|foe| self.is_the_boss(foe)) {
            return Ok(());
        }
        self.told.push(Told::Words("With nobody left to sign the timesheets, the staff go home.".into()));
        minions.into_iter().try_for_each(|id| self.quietly(&LineUp::SetExit(id, Some(Exit::Fled))).map(drop))
    }

    /// "the Goose (both of them) and the Mime".
    fn opposition(&self) -> String {
        let foes = self.trouble.and_then(|trouble| trouble.foes.as_deref());
        let named = |(monster, count): (&Arc<Creature>, u32)| match count {
            1 => format!("the {}", monster.name),
            2 => format!("the {} (both of them)", monster.name),
            _ => format!("the {} (all {count})", monster.name),
        };
        words::list(&foes.into_iter().flat_map(|foes| self.line_up(foes)).map(named).collect::<Vec<_>>())
    }

    fn count_the_cost(&mut self) {
        let is_lost = |id: &Id| self.game().creature(*id).is_ok_and(|who| who.person().is_some() && who.is_dead());
        if let Some(lost) = self.game().order().iter().map(|seat| seat.id).find(is_lost) {
            self.mourn(lost);
        }
    }

    pub(super) fn play_out(&mut self) -> Result<(), Refusal> {
        if self.moment == Moment::Outcome {
            self.start_fight()?;
        }
        while self.moment == Moment::Fighting && !self.hero().is_dead() {
            self.make(ranked(self.fighting_picks()).swap_remove(0).step)?;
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
        self.trouble = None;
        self.moment = if self.is_at_the_boss() { Moment::Ended(Fate::Retreat) } else { Moment::Outcome };
        Ok(())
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

    pub(super) fn play_trick(&mut self, trick: &'static Ploy) -> Result<(), Refusal> {
        let foe = self.butt_of_the_joke().ok_or(Refusal::NoFight)?.id;
        self.spent.push(trick.mark());
        let passed = trick.check.map_or(Ok(true), |check| self.check(check))?;
        self.befall(if passed { foe } else { self.hero().id }, trick.consequence(passed))?;
        self.end_turn()
    }
}

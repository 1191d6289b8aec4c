//! The end of a fight: who earned what, and who stays.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Claim, Combatant, Exit, Fight, FindId, Side};
use crate::Id;
use crate::game::campaign::tally;
use crate::game::title::Deed;
use crate::game::{Game, Play};
use crate::rules::creature::Creature;
use crate::rules::fact::{Fact, FightSummary, Happening};
use crate::rules::house::ArmorReturns;
use crate::rules::item::Place;
use crate::rules::limits::{self, MOST_WEALTH, add_wealth};
use crate::rules::refusal::Refusal;

const MOST_CHOICES: usize = 5_000;

/// The AAID's changes to the default share-out.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Spoils {
    /// Who gets each monster's EXP. Naming anyone counts it as beaten, so it can be looted.
    pub credit: Vec<(Id, Taker)>,
    /// EXP for a character, in place of what the rule gives.
    pub exp: Vec<(Id, u32)>,
    pub loot: Vec<(FindId, Claim)>,
    /// By default, everyone.
    pub gold: Option<Taker>,
    /// The gold goes to the party's purse instead.
    pub banked: bool,
    /// Whether a monster stays on as one of the people.
    pub staying: Vec<(Id, bool)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Taker {
    Nobody,
    /// Even shares among the survivors.
    Everyone,
    One(Id),
}

impl Game {
    fn fighters(&self, wanted: &dyn Fn(&Creature) -> bool) -> Vec<&Creature> {
        self.order().iter().filter_map(|combatant| self.creature(combatant.id).ok()).filter(|who| wanted(who)).collect()
    }

    /// The living characters in the fight.
    pub fn survivors(&self) -> Vec<&Creature> {
        self.fighters(&|who| who.is_character() && !who.is_dead())
    }

    /// The dead characters in the fight.
    pub fn fallen(&self) -> Vec<&Creature> {
        self.fighters(&|who| who.is_character() && who.is_dead())
    }

    pub fn monsters(&self) -> Vec<&Creature> {
        self.fighters(&|who| !who.is_character())
    }

    /// The survivors who split what is everyone's: not the turncoats, unless there are only turncoats.
    pub(super) fn sharers(&self) -> Vec<Id> {
        let (loyal, turncoats): (Vec<Id>, Vec<Id>) =
            self.survivors().iter().map(|who| who.id).partition(|&id| self.side_of(id) == Side::Party);
        if loyal.is_empty() { turncoats } else { loyal }
    }
}

impl Taker {
    /// A choice of someone who has since died or left no longer counts.
    pub(super) fn is_present(self, game: &Game) -> bool {
        let Self::One(id) = self else { return true };
        game.combatant(id).is_some() && game.creature(id).is_ok_and(|who| who.is_character() && !who.is_dead())
    }
}

pub(super) fn chosen<K: PartialEq, V: Copy>(choices: &[(K, V)], key: K) -> Option<V> {
    choices.iter().find(|choice| choice.0 == key).map(|choice| choice.1)
}

pub(super) fn choose<K: PartialEq, V>(choices: &mut Vec<(K, V)>, key: K, value: V) {
    match choices.iter_mut().find(|choice| choice.0 == key) {
        Some(choice) => choice.1 = value,
        None => choices.push((key, value)),
    }
}

impl Spoils {
    pub fn give_credit(&mut self, monster: Id, taker: Taker) {
        choose(&mut self.credit, monster, taker);
    }

    pub fn set_exp(&mut self, who: Id, exp: u32) {
        choose(&mut self.exp, who, exp);
    }

    pub fn keep(&mut self, monster: Id, stays: bool) {
        choose(&mut self.staying, monster, stays);
    }

    pub(super) fn validate(&self) -> Result<(), Refusal> {
        limits::at_most(
            "choices about the spoils",
            self.credit.len() + self.exp.len() + self.loot.len() + self.staying.len(),
            MOST_CHOICES,
        )?;
        self.exp.iter().try_for_each(|&(_, exp)| limits::within("EXP", exp, 0, MOST_WEALTH))
    }

    /// By default a dead enemy's EXP goes to the character who beat it, and is shared if none did.
    pub fn credit_for(&self, game: &Game, monster: &Creature) -> Taker {
        if let Some(taker) = chosen(&self.credit, monster.id).filter(|taker| taker.is_present(game)) {
            return taker;
        }
        let victor = game.combatant(monster.id).and_then(|combatant| game.creature(combatant.beaten_by?).ok());
        let victor = victor.filter(|victor| victor.is_character());
        let winning_side = victor.map_or(Side::Party, |victor| game.side_of(victor.id));
        match victor {
            _ if !monster.is_dead() || game.side_of(monster.id) == winning_side => Taker::Nobody,
            Some(victor) if !game.house.shared_exp && victor.is_dead() => Taker::Nobody,
            Some(victor) if !game.house.shared_exp && game.combatant(victor.id).is_some() => Taker::One(victor.id),
            _ => Taker::Everyone,
        }
    }

    /// Each survivor's EXP: what they won, divided by their level.
    pub fn awards<'a>(&self, game: &'a Game) -> Vec<(&'a Creature, u32)> {
        let sharers = game.sharers();
        let shares = sharers.len().max(1) as u64;

        let prizes: Vec<_> =
            game.monsters().into_iter().map(|foe| (self.credit_for(game, foe), u64::from(foe.worth()))).collect();
        let mut awards = Vec::new();
        for who in game.survivors() {
            let mut won = 0;
            for &(taker, worth) in &prizes {
                won += match taker {
                    Taker::One(id) if id == who.id => worth * shares,
                    Taker::Everyone if sharers.contains(&who.id) => worth,
                    _ => 0,
                };
            }
            let earned = (won / shares / u64::from(who.level)).min(MOST_WEALTH as u64) as u32;
            awards.push((who, chosen(&self.exp, who.id).unwrap_or(earned)));
        }
        awards
    }

    /// The monsters who could become people, and whether each will: by default an ally does, and a captive does not.
    pub fn hangers_on<'a>(&self, game: &'a Game) -> Vec<(&'a Creature, bool)> {
        let hanger_on = |combatant: &Combatant| {
            let who = game.creature(combatant.id).ok().filter(|who| !who.outlasts_a_fight() && !who.is_dead())?;
            let is_ally = combatant.side == Side::Party && combatant.exit != Some(Exit::Fled);
            (is_ally || combatant.exit == Some(Exit::Surrendered))
                .then(|| (who, chosen(&self.staying, who.id).unwrap_or(is_ally)))
        };
        game.order().iter().filter_map(hanger_on).collect()
    }

    /// Whether this much more EXP leaves a level to take.
    pub fn levels_up(who: &Creature, exp: u32) -> bool {
        who.next_level_at().is_some_and(|needed| add_wealth(who.exp, exp) >= needed)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum EndFight {
    /// Keeps the choices so far with the fight, which goes on.
    Propose(Spoils),
    /// For the recap, in place of its encounter's.
    Name(String),
    /// Shares everything out as last proposed.
    Finish,
}

impl EndFight {
    pub(crate) fn run(&self, play: &mut Play<'_>) -> Result<(), Refusal> {
        match self {
            Self::Propose(spoils) => {
                play.title(Deed::DivideSpoils);
                play.game.fight.as_mut().ok_or(Refusal::NoFight)?.spoils = spoils.clone();
                Ok(())
            }
            Self::Name(name) => {
                play.title(Deed::NameFight);
                play.game.fight.as_mut().ok_or(Refusal::NoFight)?.name.clone_from(name);
                Ok(())
            }
            Self::Finish => play.end_fight(),
        }
    }
}

impl Fight {
    fn summary(&self, game: &Game) -> FightSummary {
        let foes = game.fighters(&|who| game.side_of(who.id) == Side::Foes && !game.is_secret(who.id));
        FightSummary {
            name: self.name.trim().into(),
            foes: tally(foes.iter().map(|who| (who.kind().into(), 1))),
            rounds: game.rounds_fought(),
            winner: game.winner(),
            exp: self.spoils.awards(game).iter().fold(0, |sum, award| add_wealth(sum, award.1)),
            gold: self.spoils.gold_for(game).iter().map(|share| share.1).sum(),
        }
    }
}

impl Play<'_> {
    pub(super) fn end_fight(&mut self) -> Result<(), Refusal> {
        let before = self.game.clone();
        let fight = before.fight.as_ref().ok_or(Refusal::NoFight)?;
        self.title(Deed::EndFight);
        if fight.round > 0 {
            self.referee.announce(|| Fact::FightEnded(Box::new(fight.summary(&before))));
        }
        for creature in &mut self.game.creatures {
            if creature.gear.iter().any(|item| item.place == Place::Thrown) {
                Arc::make_mut(creature).pick_up_thrown();
            }
        }
        for (who, exp) in fight.spoils.awards(&before) {
            let (who, referee) = self.with_referee(who.id)?;
            if exp > 0 {
                who.earn(referee, exp);
            }
            if referee.house.armor_returns == ArmorReturns::AfterEachFight && who.restore_armor() {
                referee.tell(who, || Happening::ArmorRestored);
            }
        }
        self.share_out_loot(&fight.spoils, &before)?;
        for (who, _) in fight.spoils.hangers_on(&before).into_iter().filter(|&(_, stays)| stays) {
            self.keep_as_person(who.id, before.side_of(who.id) == Side::Party)?;
        }
        for who in before.fallen() {
            self.referee.tell(who, || Happening::Buried);
        }
        self.game.creatures.retain(|creature| creature.outlasts_a_fight());
        self.game.fight = None;
        Ok(())
    }
}

//! The end of a fight: who earned what, and who carries it home.

use std::rc::Rc;

use super::Side;
use crate::game::{Command, Game, Play};
use crate::rules::creature::Creature;
use crate::rules::event::Tone;
use crate::rules::house::ArmorReturns;
use crate::rules::item::{Item, ItemKind, Place};
use crate::rules::limits::{self, MOST_WEALTH};
use crate::rules::refusal::Refusal;
use crate::{Id, words};

/// The AAID's changes to the default share-out, the latest last. As a command it ends the fight.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Spoils {
    /// Who gets each monster's EXP. Naming anyone counts it as beaten, so it can be looted.
    pub credit: Vec<(Id, Taker)>,
    /// EXP for a character, in place of what the rule gives.
    pub exp: Vec<(Id, u32)>,
    pub loot: Vec<(FindId, Id)>,
    /// By default, everyone.
    pub gold: Option<Taker>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Taker {
    Nobody,
    /// Even shares among the survivors.
    Everyone,
    One(Id),
}

/// A monster, and a place among its gear and then its body parts.
pub type FindId = (Id, usize);

#[derive(Clone, Debug)]
pub struct Find {
    pub id: FindId,
    pub item: Item,
    /// `None` leaves it where it lies.
    pub taker: Option<Id>,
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
    fn sharers(&self) -> Vec<Id> {
        let (loyal, turncoats): (Vec<Id>, Vec<Id>) =
            self.survivors().iter().map(|who| who.id).partition(|&id| self.side_of(id) == Side::Party);
        if loyal.is_empty() { turncoats } else { loyal }
    }
}

fn latest<K: PartialEq, V: Copy>(choices: &[(K, V)], key: K) -> Option<V> {
    choices.iter().rfind(|choice| choice.0 == key).map(|choice| choice.1)
}

impl Spoils {
    /// By default a dead enemy's EXP goes to the character who beat it, and is shared if none did.
    pub fn credit_for(&self, game: &Game, monster: &Creature) -> Taker {
        if let Some(chosen) = latest(&self.credit, monster.id) {
            return chosen;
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
        let worth = |monster: &Creature| monster.monster.as_ref().map_or(0, |block| u64::from(block.worth));
        let prizes: Vec<_> = game.monsters().into_iter().map(|foe| (self.credit_for(game, foe), worth(foe))).collect();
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
            awards.push((who, latest(&self.exp, who.id).unwrap_or(earned)));
        }
        awards
    }

    fn beaten<'a>(&self, game: &'a Game) -> Vec<&'a Creature> {
        game.fighters(&|who| !who.is_character() && (who.is_dead() || self.credit_for(game, who) != Taker::Nobody))
    }

    /// What the beaten leave: gear as it now is, and body parts from the dead.
    pub fn finds(&self, game: &Game) -> Vec<Find> {
        let mut finds = Vec::new();
        for monster in self.beaten(game) {
            let mut items = monster.gear.clone();
            for part in monster.monster.iter().filter(|_| monster.is_dead()).flat_map(|block| &block.parts) {
                items.push(Item { name: part.clone(), ..Item::new("", 0, ItemKind::Plain) });
            }
            for (place, item) in items.into_iter().enumerate().filter(|(_, item)| !item.is_natural()) {
                let id = (monster.id, place);
                let taker = latest(&self.loot, id).filter(|&taker| game.combatant(taker).is_some());
                finds.push(Find { id, item, taker });
            }
        }
        finds
    }

    pub fn gold_found(&self, game: &Game) -> u32 {
        self.beaten(game).iter().fold(0, |sum, monster| add_wealth(sum, monster.gold))
    }

    /// The odd coins of a split go to the first in the order.
    pub fn gold_for(&self, game: &Game) -> Vec<(Id, u32)> {
        let takers = match self.gold.unwrap_or(Taker::Everyone) {
            Taker::Nobody => Vec::new(),
            Taker::Everyone => game.sharers(),
            Taker::One(id) => vec![id],
        };
        let (found, shares) = (self.gold_found(game), takers.len() as u32);
        takers
            .into_iter()
            .zip(0..)
            .map(|(id, place)| (id, found / shares + u32::from(place < found % shares)))
            .collect()
    }

    /// Whether this much more EXP leaves a level to take.
    pub fn levels_up(who: &Creature, exp: u32) -> bool {
        who.next_level_at().is_some_and(|needed| add_wealth(who.exp, exp) >= needed)
    }
}

fn add_wealth(had: u32, more: u32) -> u32 {
    had.saturating_add(more).min(MOST_WEALTH as u32)
}

impl Command for Spoils {
    fn run(&self, play: &mut Play<'_>) -> Result<(), Refusal> {
        play.game.fight.as_ref().ok_or(Refusal::NoFight)?;
        play.title("End the fight");
        let before = play.game.clone();
        for creature in &mut play.game.creatures {
            if creature.gear.iter().any(|item| item.place == Place::Thrown) {
                Rc::make_mut(creature).pick_up_thrown();
            }
        }
        for (who, exp) in self.awards(&before) {
            limits::within("EXP", exp, 0, MOST_WEALTH)?;
            let (who, scene) = play.stage(who.id)?;
            if exp > 0 {
                who.earn(scene, exp);
            }
            if scene.house.armor_returns == ArmorReturns::AfterEachFight && who.restore_armor() {
                scene.say(who, Tone::Good, || "finds their armor as good as new.".into());
            }
        }
        for (id, gold) in self.gold_for(&before).into_iter().filter(|share| share.1 > 0) {
            let (who, scene) = play.stage(id)?;
            who.must_be_alive()?;
            who.gold = add_wealth(who.gold, gold);
            scene.say(who, Tone::Good, || format!("pockets {} GP.", words::grouped(gold)));
        }
        for Find { item, taker, .. } in self.finds(&before) {
            let Some(id) = taker else { continue };
            let (who, scene) = play.stage(id)?;
            who.must_be_alive()?;
            scene.say(who, Tone::Good, || format!("takes {}.", item.name));
            who.acquire(item);
            play.warn_of_overload(id)?;
        }
        for who in before.fallen() {
            play.scene.say(who, Tone::Death, || "goes to the graveyard.".into());
        }
        play.game.creatures.retain(|creature| creature.is_character());
        play.game.fight = None;
        Ok(())
    }
}

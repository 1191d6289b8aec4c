//! Joining, leaving and lining up.

use std::cmp::Reverse;
use std::rc::Rc;

use super::{Combatant, Exit, MOST_COMBATANTS, MOST_TIE_BREAKS, Side, Stage, TIE_BREAK};
use crate::dice::Formula;
use crate::game::{Command, Play};
use crate::rules::catalogue::armor;
use crate::rules::creation::Calling;
use crate::rules::creature::{Creature, Monster};
use crate::rules::event::Tone;
use crate::rules::item::{Grip, Item, ItemKind, Slot, Weapon};
use crate::rules::limits;
use crate::rules::refusal::Refusal;
use crate::{Id, order};

#[derive(Clone, Debug)]
pub enum Muster {
    /// Creatures of the game join. Any who are in already stay as they are.
    Characters(Vec<Id>, Side),
    /// Numbered copies of a stat block join.
    Monsters {
        like: Box<Creature>,
        count: u32,
        side: Side,
        secret: bool,
    },
    /// A newly rolled character joins the party, and the fight if there is one.
    Replacement,
    Start {
        surprised: Option<Side>,
    },
    /// A character goes back to the roster. A monster is gone, EXP, loot and all.
    Remove(Id),
    /// To this seat in the order, counting from 0.
    Move(Id, usize),
    /// Back into the order of Vitality.
    Sort,
    SetSide(Id, Side),
    SetSecret(Id, bool),
    /// `None` brings them back.
    SetExit(Id, Option<Exit>),
}

const NOT_FIGHTING: Refusal = Refusal::Gone("combatant");

impl Command for Muster {
    fn run(&self, play: &mut Play<'_>) -> Result<(), Refusal> {
        match *self {
            Self::Characters(ref who, side) => {
                play.title(format!("Add {} to the fight", play.names(who)?));
                play.enlist(who, side, false)?;
            }
            Self::Monsters { ref like, count, side, secret } => {
                let name = like.called();
                play.title(if secret {
                    "Something is added in secret".into()
                } else {
                    format!("Add {count} × {name}")
                });
                play.add_monsters(like, count, side, secret)?;
            }
            Self::Replacement => {
                let who = play.roll_newcomer(Calling::Anyone);
                let id = who.id;
                play.title(format!("Roll {}", who.name));
                play.scene.say(&who, Tone::Good, || "happened to be passing, and hears there is a vacancy.".into());
                play.admit(who);
                if play.game.fight.is_some() {
                    play.enlist(&[id], Side::Party, false)?;
                }
            }
            Self::Start { surprised } => {
                play.title("Start the fight");
                play.start_fight(surprised)?;
            }
            Self::Remove(id) => {
                play.title(format!("Take {} out of the fight", play.names(&[id])?));
                let fight = play.fight();
                let gone = fight.order.remove(fight.seat_of(id).ok_or(NOT_FIGHTING)?);
                if !play.game.creature(id)?.is_character() {
                    play.game.creatures.retain(|creature| creature.id != id);
                } else if gone.stage == Stage::Done {
                    play.fight().departed.push(id);
                }
            }
            Self::Move(id, seat) => {
                play.title(format!("Move {} in the order", play.names(&[id])?));
                let fight = play.fight();
                let moved = fight.order.remove(fight.seat_of(id).ok_or(NOT_FIGHTING)?);
                fight.order.insert(seat.min(fight.order.len()), moved);
            }
            Self::Sort => {
                play.title("Sort by Vitality");
                play.break_ties()?;
                let mut seats = std::mem::take(&mut play.fight().order);
                order::sort_by_key(&mut seats, |combatant| Reverse(play.rank(combatant)));
                play.fight().order = seats;
            }
            Self::SetSide(id, side) => {
                play.title(format!("{} changes sides", play.names(&[id])?));
                play.game.combatant_mut(id).ok_or(NOT_FIGHTING)?.side = side;
            }
            Self::SetSecret(id, secret) => {
                play.title(if secret { "Keep a secret".into() } else { format!("Reveal {}", play.names(&[id])?) });
                play.game.combatant_mut(id).ok_or(NOT_FIGHTING)?.secret = secret;
            }
            Self::SetExit(id, exit) => {
                let deed = exit.map_or("returns to the fight", |exit| ["flees", "surrenders"][exit as usize]);
                let who = play.game.creature(id)?;
                who.must_be_alive()?;
                play.scene.say(who, Tone::Plain, || format!("{deed}."));
                play.title(format!("{} {deed}", play.names(&[id])?));
                play.game.combatant_mut(id).ok_or(NOT_FIGHTING)?.exit = exit;
                if exit.is_some() {
                    play.finish_action(id)?;
                }
            }
        }
        Ok(())
    }
}

/// A stat block for someone the AAID has just thought of, with middling stats.
pub fn improvised(name: &str, hp: i32, armor_hits: u32, damage: i32, worth: u32) -> Creature {
    let monster = Some(Box::new(Monster { worth, ..Monster::default() }));
    let mut who = Creature { hp, max_hp: hp, monster, ..Creature::blank(Id::default(), name) };
    who.take(Item::new("Wallop", 0, ItemKind::Weapon(Weapon::melee(damage, Grip::Natural))));
    if armor_hits > 0 {
        who.take(armor("Padding", Slot::Natural, armor_hits, 0));
    }
    who
}

impl Play<'_> {
    /// Adds numbered copies of a stat block to the game and the fight.
    pub fn add_monsters(&mut self, like: &Creature, count: u32, side: Side, secret: bool) -> Result<(), Refusal> {
        limits::within("The number of monsters", count, 1, MOST_COMBATANTS as i32)?;
        let kind: String = like.called().trim().chars().take(limits::LONGEST_NAME - 6).collect();
        let mut highest = 0;
        for other in self.game.creatures.iter_mut().filter(|other| !other.is_character()) {
            if other.name == kind {
                highest = highest.max(1);
                // On the players' display, a new number would announce the secret company.
                if !secret {
                    Rc::make_mut(other).name += " 1";
                }
            }
            let number = other.name.strip_prefix(&kind).and_then(|rest| rest.strip_prefix(' ')?.parse::<u16>().ok());
            highest = highest.max(number.map_or(0, u32::from));
        }
        let mut ids = Vec::new();
        for number in highest + 1..=highest + count {
            let mut copy = like.clone();
            copy.id = Id::fresh(self.scene.dice);
            copy.name = if highest + count == 1 { kind.clone() } else { format!("{kind} {number}") };
            copy.monster.get_or_insert_default();
            ids.push(copy.id);
            self.admit(copy);
        }
        self.enlist(&ids, side, secret)
    }

    /// Seats creatures of the game by Vitality. One who lands above the acting creature waits for the next round.
    pub fn enlist(&mut self, who: &[Id], side: Side, secret: bool) -> Result<(), Refusal> {
        let seated = self.game.order().len();
        for &id in who {
            self.game.creature(id)?.must_be_alive()?;
            let fight = self.fight();
            if fight.seat_of(id).is_none() {
                fight.order.push(Combatant { secret, ..Combatant::new(id, side) });
            }
            limits::at_most("creatures for one fight", fight.order.len(), MOST_COMBATANTS)?;
        }
        self.break_ties()?;
        let newcomers = self.fight().order.split_off(seated);
        let mut ranks: Vec<_> = self.game.order().iter().map(|combatant| self.rank(combatant)).collect();
        for mut newcomer in newcomers {
            let rank = self.rank(&newcomer);
            let seat = ranks.iter().position(|other| *other < rank).unwrap_or(ranks.len());
            ranks.insert(seat, rank);
            let fight = self.fight();
            let too_late = fight.turn.and_then(|acting| fight.seat_of(acting)).is_some_and(|acting| seat <= acting);
            if too_late || fight.departed.contains(&newcomer.id) {
                newcomer.stage = Stage::Done;
            }
            fight.departed.retain(|&id| id != newcomer.id);
            fight.order.insert(seat, newcomer);
        }
        Ok(())
    }

    /// Higher goes first.
    fn rank(&self, combatant: &Combatant) -> (i32, Vec<u32>) {
        (self.game.creature(combatant.id).map_or(0, |who| who.stats.vit), combatant.tie_breaks.clone())
    }

    /// Everyone whose rolls so far do not set them apart rolls another d4. Old rolls stand.
    fn break_ties(&mut self) -> Result<(), Refusal> {
        for rolled in 0..MOST_TIE_BREAKS {
            let ranks: Vec<_> = self.game.order().iter().map(|combatant| self.rank(combatant)).collect();
            if ranks.iter().all(|(_, rolls)| rolls.len() < rolled) {
                break;
            }
            for (seat, (vitality, rolls)) in ranks.iter().enumerate() {
                let ties =
                    |other: usize| other != seat && ranks[other].0 == *vitality && ranks[other].1.starts_with(rolls);
                if rolls.len() == rolled && (0..ranks.len()).any(ties) {
                    let who = self.game.creature(self.game.order()[seat].id)?;
                    let face = self.scene.roll(who, Formula::d4(1, 0), TIE_BREAK);
                    self.fight().order[seat].tie_breaks.push(face as u32);
                }
            }
        }
        Ok(())
    }

    /// Begins round 1. A surprised side loses its first turn.
    pub fn start_fight(&mut self, surprised: Option<Side>) -> Result<(), Refusal> {
        if self.game.round() > 0 {
            return Err(Refusal::because("The fight has already started."));
        }
        if self.game.order().is_empty() {
            return Err(Refusal::because("Add someone to the fight first."));
        }
        let fight = self.fight();
        fight.round = 1;
        for combatant in &mut fight.order {
            (combatant.stage, combatant.surprised) = (Stage::Due, Some(combatant.side) == surprised);
        }
        self.scene.announce(Tone::Plain, || "Round 1.".into());
        self.hand_on(self.game.order().len());
        Ok(())
    }
}

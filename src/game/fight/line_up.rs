//! Joining, leaving and lining up.

use serde::{Deserialize, Serialize};

use super::{Exit, MOST_COMBATANTS, Side, Stage};
use crate::Id;
use crate::game::Play;
use crate::game::encounter::Encounter;
use crate::game::title::Deed;
use crate::map::Map;
use crate::rules::catalogue::armor;
use crate::rules::creation::Calling;
use crate::rules::creature::{Creature, Monster};
use crate::rules::fact::Happening;
use crate::rules::item::{ArmorSlot, Grip, Item, ItemKind, Weapon};
use crate::rules::limits;
use crate::rules::refusal::Refusal;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum LineUp {
    /// Creatures of the game join. Any who are in already stay as they are.
    Characters(Vec<Id>, Side),
    /// Numbered copies of a stat block join.
    Monsters {
        like: Box<Creature>,
        count: u32,
        side: Side,
        secret: bool,
    },
    /// An encounter's monsters join. With no fight under way, the party joins too and it starts.
    Encounter {
        encounter: Encounter,
        party: Vec<Id>,
        surprised: Option<Side>,
    },
    /// Four ready-made characters against five monsters, already under way.
    Sample,
    /// A newly rolled character joins the party and any fight, perhaps in the place of a dead one.
    Newcomer(Option<Id>),
    /// Says beforehand which side the start will take by surprise.
    Surprise(Option<Side>),
    Start {
        surprised: Option<Side>,
    },
    /// A character or a person goes back to their list. A monster is gone, EXP, loot and all.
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

impl LineUp {
    pub(crate) fn run(&self, play: &mut Play<'_>) -> Result<(), Refusal> {
        self.change(play)?;
        play.settle_board()
    }

    fn change(&self, play: &mut Play<'_>) -> Result<(), Refusal> {
        match *self {
            Self::Characters(ref who, side) => {
                play.title_for(Deed::Join, who)?;
                play.enlist(who, side, false)
            }
            Self::Monsters { ref like, count, side, secret } => {
                play.title(if secret { Deed::AddInSecret.into() } else { Deed::AddMonsters(count).by(like) });
                play.add_monsters(like, count, side, secret)
            }
            Self::Encounter { ref encounter, ref party, surprised } => play.bring_on(encounter, party, surprised),
            Self::Sample => play.start_sample_fight(),
            Self::Newcomer(replacing) => play.welcome_newcomer(replacing),
            Self::Surprise(side) => {
                play.title(Deed::Surprise);
                play.must_be_lining_up()?;
                play.fight().unwary = side;
                Ok(())
            }
            Self::Start { surprised } => {
                play.title(Deed::StartFight);
                play.start_fight(surprised)
            }
            Self::Remove(id) => {
                play.title_for(Deed::TakeOut, &[id])?;
                play.take_out(id)
            }
            Self::Move(id, seat) => {
                play.title_for(Deed::Reorder, &[id])?;
                let fight = play.fight();
                let moved = fight.order.remove(fight.seat_of(id).ok_or(NOT_FIGHTING)?);
                fight.order.insert(seat.min(fight.order.len()), moved);
                Ok(())
            }
            Self::Sort => {
                play.title(Deed::Sort);
                play.sort_by_vitality()
            }
            Self::SetSide(id, side) => {
                play.game.combatant_mut(id).ok_or(NOT_FIGHTING)?.side = side;
                play.title_for(Deed::ChangeSides, &[id])
            }
            Self::SetSecret(id, secret) => {
                play.set_secret(id, secret)?;
                play.title_for(if secret { Deed::KeepSecret } else { Deed::Reveal }, &[id])
            }
            Self::SetExit(id, exit) => {
                play.game.creature(id)?.must_be_alive()?;
                play.title_for(Deed::Leave(exit), &[id])?;
                play.tell(id, exit.map_or(Happening::Returned, Happening::Left))?;
                play.game.combatant_mut(id).ok_or(NOT_FIGHTING)?.exit = exit;
                if exit.is_some() {
                    play.finish_action(id);
                }
                Ok(())
            }
        }
    }
}

/// A stat block for someone the AAID has just thought of, with middling stats.
pub fn improvised(name: &str, hp: i32, armor_hits: u32, damage: i32, worth: u32) -> Creature {
    let monster = Some(Box::new(Monster { worth, ..Monster::default() }));
    let mut who = Creature { hp, max_hp: hp, monster, ..Creature::blank(Id::default(), name) };
    who.take(Item::new("Wallop", 0, ItemKind::Weapon(Weapon::melee(damage, Grip::Natural))));
    if armor_hits > 0 {
        who.take(armor("Padding", ArmorSlot::Natural, armor_hits, 0));
    }
    who
}

impl Play<'_> {
    /// Adds numbered copies of a stat block to the game and the fight.
    pub fn add_monsters(&mut self, like: &Creature, count: u32, side: Side, secret: bool) -> Result<(), Refusal> {
        limits::within("The number of monsters", count, 1, MOST_COMBATANTS as i32)?;
        let kind: String = like.called().trim().chars().take(limits::LONGEST_NAME - 6).collect();
        let mut ids = Vec::new();
        for _ in 0..count {
            let mut copy = Creature { id: Id::fresh(self.referee.dice), name: kind.clone(), ..like.clone() };
            let monster = copy.monster.get_or_insert_default();
            (monster.kind, monster.number, monster.person) = (kind.clone().into(), 0, None);
            ids.push(copy.id);
            self.admit(copy);
        }
        self.enlist(&ids, side, secret)?;
        self.number_monsters(&kind, secret)?;
        self.settle_board()
    }

    fn bring_on(&mut self, encounter: &Encounter, party: &[Id], surprised: Option<Side>) -> Result<(), Refusal> {
        encounter.validate()?;
        let roster = encounter.roster();
        self.title(Deed::BringOn(roster.iter().map(|(who, count)| (who.called().into(), *count)).collect()));
        let starts = !self.game.has_open_fight() && !party.is_empty();
        // Otherwise the new monsters would line up among the dead.
        if self.game.is_over() {
            self.end_fight()?;
        }
        if starts {
            self.enlist(party, Side::Party, false)?;
        }
        for (monster, count) in roster {
            self.add_monsters(&monster, count, Side::Foes, false)?;
        }
        self.name_and_lay_out(&encounter.name, encounter.map.as_ref())?;
        if starts { self.start_fight(surprised) } else { Ok(()) }
    }

    /// For monsters that bring a name and a map. Reinforcements leave a fight on the map that it has, or with none.
    pub(in crate::game) fn name_and_lay_out(&mut self, name: &str, map: Option<&Map>) -> Result<(), Refusal> {
        if self.fight().name.is_empty() {
            self.fight().name = name.into();
        }
        let map = map.filter(|_| self.game.round() == 0 && self.game.board().is_none());
        map.map_or(Ok(()), |map| self.lay_out(map.clone(), None))
    }

    fn welcome_newcomer(&mut self, replacing: Option<Id>) -> Result<(), Refusal> {
        let player = replacing.map_or(Ok(String::new()), |dead| self.mark_replaced(dead))?;
        let who = Creature { player, ..self.roll_newcomer(Calling::Anyone) };
        let id = who.id;
        self.title(Deed::Roll.by(&who));
        self.admit(who);
        self.tell(id, Happening::FilledVacancy)?;
        if self.game.fight.is_some() { self.enlist(&[id], Side::Party, false) } else { Ok(()) }
    }

    pub(in crate::game) fn take_out(&mut self, id: Id) -> Result<(), Refusal> {
        let fight = self.fight();
        let gone = fight.order.remove(fight.seat_of(id).ok_or(NOT_FIGHTING)?);
        if let Some(monster) = self.game.creature(id)?.monster.as_ref().filter(|monster| monster.person.is_none()) {
            let kind = monster.kind.clone();
            self.game.creatures.retain(|creature| creature.id != id);
            return self.number_monsters(&kind, gone.secret);
        }
        let fight = self.fight();
        if fight.round > 0 {
            let is_spent = gone.stage == Stage::Done || gone.surprised;
            if is_spent { &mut fight.departed } else { &mut fight.owed }.push(id);
        }
        Ok(())
    }

    fn must_be_lining_up(&self) -> Result<(), Refusal> {
        if self.game.round() > 0 {
            return Err(Refusal::because("The fight has already started."));
        }
        if self.game.order().is_empty() {
            return Err(Refusal::because("Add someone to the fight first."));
        }
        Ok(())
    }

    /// Begins round 1. A surprised side, or else the one named beforehand, loses its first turn.
    pub fn start_fight(&mut self, surprised: Option<Side>) -> Result<(), Refusal> {
        self.must_be_lining_up()?;
        let fight = self.fight();
        let surprised = surprised.or(fight.unwary.take());
        fight.round = 1;
        for combatant in &mut fight.order {
            (combatant.stage, combatant.surprised) = (Stage::Due, Some(combatant.side) == surprised);
        }
        self.referee.announce(|| Happening::RoundBegan(1));
        self.hand_on(self.game.order().len());
        Ok(())
    }
}

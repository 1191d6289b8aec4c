//! A bot that sends whatever a table might, sensible or not, and checks what must hold after each.
//! It works on any game, so it can be let loose on imported and extreme ones.
#![allow(dead_code, reason = "each test program uses its own part")]

mod adventure;
mod campaign;
mod errands;
mod footwork;

use std::collections::HashSet;
use std::mem::{Discriminant, discriminant};

use d4::Id;
use d4::dice::{Dice, Fair};
use d4::game::fight::{Act, EndFight, Exit, LineUp, Side, Stage, Strike, Turn};
use d4::game::log::Entry;
use d4::game::{ByHand, Command, DAY_SECONDS, Edit, EditSheet, Game, PassTime, Roster, Tabletop, Topic, UseItem};
use d4::rules::attack::Attack;
use d4::rules::creature::Creature;
use d4::rules::figure::Figure;
use d4::rules::status::{Condition, Lasts};
use d4::rules::{Harm, bestiary};
use strum::IntoEnumIterator;

pub struct Bot {
    dice: Fair,
    monsters: Vec<Creature>,
    /// Commands that went through.
    pub accepted: u32,
    /// Their topics.
    pub topics: HashSet<Discriminant<Command>>,
}

/// Sends `steps` commands, undos and redos.
pub fn play(table: &mut Tabletop, seed: u64, steps: u32) -> u32 {
    let mut bot = Bot::new(seed);
    (0..steps).for_each(|_| bot.step(table));
    bot.accepted
}

impl Bot {
    pub fn new(seed: u64) -> Self {
        Self { dice: Fair::seeded(seed), monsters: bestiary::all(), accepted: 0, topics: HashSet::new() }
    }

    fn below(&mut self, limit: usize) -> usize {
        (self.dice.draw() % limit.max(1) as u64) as usize
    }

    fn pick<T: Clone>(&mut self, among: &[T]) -> Option<T> {
        among.get(self.below(among.len())).cloned()
    }

    fn any<T: IntoEnumIterator>(&mut self) -> T {
        T::iter().nth(self.below(T::iter().len())).unwrap()
    }

    pub fn step(&mut self, table: &mut Tabletop) {
        let before = table.world().clone();
        match self.below(25) {
            0 if table.next_undo().is_some() => {
                table.undo().unwrap().expect("nobody else has played");
                if self.below(2) == 0 {
                    table.redo().unwrap().unwrap();
                    assert_eq!(*table.world(), before, "an undo and a redo changed something");
                }
                check_state(table.game());
            }
            1..=4 => {
                let command = self.reshuffle(&before.game);
                if self.send(table, &*command) {
                    check_reshuffle(&before.game, table.game());
                }
            }
            7 => {
                let command = self.bookkeeping(&before.game);
                self.send(table, &*command);
            }
            5 | 6 => {
                let command = self.errand(&before);
                self.send(table, &*command);
            }
            _ => {
                let command = self.deed(&before.game);
                self.send(table, &*command);
            }
        }
    }

    /// Sends it as JSON, as a phone would, and says whether it went through.
    pub fn send(&mut self, table: &mut Tabletop, command: &dyn Topic) -> bool {
        let before = table.world().clone();
        let sent = command.to_command();
        let received: Command = serde_json::from_str(&serde_json::to_string(&sent).unwrap()).unwrap();
        assert_eq!(received, sent);
        let Ok(outcome) = table.run(&received, &mut self.dice) else {
            assert_eq!(*table.world(), before, "a refusal changed something");
            return false;
        };
        let stored = serde_json::to_string(&outcome.entry).unwrap();
        assert_eq!(serde_json::from_str::<Entry>(&stored).unwrap(), *outcome.entry);
        assert!(!outcome.entry.summary().is_empty());
        self.accepted += 1;
        self.topics.insert(discriminant(&received));
        check_state(table.game());
        check_progress(&before.game, table.game());
        footwork::check_board(&before.game, table.game());

        true
    }

    fn anyone(&mut self, game: &Game) -> Id {
        self.pick(&game.creatures).map_or(Id(0), |who| who.id)
    }

    /// Something that must not move the turn or run a timer.
    fn reshuffle(&mut self, game: &Game) -> Box<dyn Topic> {
        let (who, side) = (self.anyone(game), self.any::<Side>());
        match self.below(11) {
            0 => Box::new(LineUp::Characters(vec![who], side)),
            1 => {
                let place = self.below(self.monsters.len());
                let like = Box::new(self.monsters[place].clone());
                Box::new(LineUp::Monsters { like, count: 1 + self.below(2) as u32, side, secret: self.below(4) == 0 })
            }
            2 => Box::new(LineUp::Remove(who)),
            3 => Box::new(Roster::Delete(who)),
            4 => Box::new(LineUp::Move(who, self.below(10))),
            5 if game.round() == 0 && side == Side::Foes => Box::new(LineUp::Surprise(Some(side))),
            5 => Box::new(LineUp::Sort),
            6 => Box::new(LineUp::SetSide(who, side)),
            7 => Box::new(ByHand::Damage(vec![who], 1 + self.below(60) as i32, Harm::ArmorFirst)),
            8 => Box::new(EditSheet(who, Edit::Figure(Figure::Hp, self.below(3) as i32 - 1))),
            9 => Box::new(LineUp::Newcomer(None)),
            _ => Box::new(LineUp::SetSecret(who, self.below(3) == 0)),
        }
    }

    fn deed(&mut self, game: &Game) -> Box<dyn Topic> {
        let Some(fight) = &game.fight else { return Box::new(LineUp::Sample) };
        if fight.round == 0 {
            return Box::new(LineUp::Start { surprised: Side::iter().nth(self.below(4)) });
        }
        if game.is_decided() && self.below(2) == 0 {
            return Box::new(EndFight::Finish);
        }
        let other = self.anyone(game);
        let by = fight.turn.filter(|_| self.below(10) > 0).unwrap_or_else(|| self.anyone(game));
        let Ok(actor) = game.creature(by) else { return Box::new(Turn::Next) };
        match self.below(31) {
            0 => Box::new(Turn::Next),
            1 => Box::new(Turn::Wait),
            2 => Box::new(Turn::GiveTo(other)),
            3 => Box::new(Turn::EndFor(other)),
            4 => Box::new(Act::Hide(by)),
            5 => Box::new(Act::FirstAid { by, patient: Some(other) }),
            6 => Box::new(LineUp::SetExit(other, [Some(Exit::Fled), Some(Exit::Surrendered), None][self.below(3)])),
            7 | 8 => Box::new(ByHand::Status(vec![other], self.any::<Condition>().status())),
            9 => Box::new(ByHand::ChangeStatus(
                by,
                self.pick(&actor.statuses).unwrap_or(Condition::Dazed.status()),
                None,
            )),
            10 => Box::new(PassTime([1, 7, 600, 86_400][self.below(4)])),
            11 => Box::new(UseItem(by, self.pick(&actor.gear).map(|item| item.id).unwrap_or_default())),
            12..=15 => {
                let attack = self.pick(&Attack::options(actor, &game.house)).unwrap_or_default();
                Box::new(Strike::new(by, other, attack))
            }
            16..=18 => Box::new(Turn::PlayMonsters),
            19..=22 => self.aside(game, actor, other),
            23..=25 => self.footwork(game, by, other),
            _ => Box::new(Turn::Play),
        }
    }
}

fn check_state(game: &Game) {
    game.validate().unwrap();
    for who in &game.creatures {
        assert!(who.hp <= who.max_hp && who.armor_hits().left <= who.armor_hits().full);
    }
}

fn check_progress(before: &Game, after: &Game) {
    // After day 24,855 the calendar starts over.
    let new_calendar = if before.clock / DAY_SECONDS >= 24_854 { 24_855 * DAY_SECONDS } else { 0 };
    let passed = (after.clock + new_calendar).checked_sub(before.clock).expect("time ran backward");
    let (Some(old), Some(new)) = (&before.fight, &after.fight) else { return };
    match new.turn {
        Some(acting) => assert!(after.standing(after.combatant(acting).unwrap()).is_some(), "the fallen have the turn"),
        None => assert!(
            new.round == 0 || new.order.iter().all(|it| it.stage == Stage::Done || after.standing(it).is_none())
        ),
    }
    assert!(new.round >= old.round);
    assert!(passed >= 6 * (new.round - old.round.max(1).min(new.round)), "a round took no time");
    for was in &old.order {
        let Some(now) = after.combatant(was.id) else { continue };
        assert!(now.tie_breaks.starts_with(&was.tie_breaks), "a tie-break was rolled again");
        if new.round == old.round && was.stage == Stage::Done && old.turn != Some(was.id) {
            assert_ne!(new.turn, Some(was.id), "someone acts twice in a round");
            assert_eq!(now.stage, Stage::Done);
        }
    }
}

fn check_reshuffle(before: &Game, after: &Game) {
    let can_go_on = |id| after.combatant(id).is_some_and(|combatant| after.standing(combatant).is_some());
    // Losing the acting creature hands the turn on, past any that are lost.
    if !before.turn().is_some_and(can_go_on) {
        return;
    }
    assert_eq!((after.turn(), after.round(), after.clock), (before.turn(), before.round(), before.clock));
    let turns_left = |who: &Creature| -> Vec<Lasts> {
        who.statuses.iter().map(|status| status.lasts).filter(|lasts| matches!(lasts, Lasts::Turns(1..))).collect()
    };
    for combatant in after.order() {
        if let (Ok(was), Some(now)) = (before.creature(combatant.id), after.standing(combatant))
            && before.combatant(combatant.id).is_some()
        {
            assert_eq!(turns_left(now), turns_left(was), "a timer ran");
        }
    }
}

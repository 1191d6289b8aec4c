//! A bot that sends whatever a table might during fights, sensible or not, and checks what must hold after each.
//! It works on any game, so it can be let loose on imported and extreme ones.
#![allow(dead_code, reason = "each test file uses its own part")]

use d4::Id;
use d4::dice::{Dice, Fair};
use d4::game::fight::{Act, ChangeStatus, Exit, Muster, SampleFight, Side, Stage, Strike, Turn};
use d4::game::parcel::{Clash, Parcel, Receive};
use d4::game::{
    Bill, ByHand, Cast, Command, DAY_SECONDS, Deal, Edit, EditSheet, Figure, Game, Gear, Handling, OrderDrinks,
    PassTime, Roster, Tabletop, Trade, UseItem,
};
use d4::rules::attack::Attack;
use d4::rules::creature::Creature;
use d4::rules::drink::Drink;
use d4::rules::item::Item;
use d4::rules::skill::Skill;
use d4::rules::spell::SPELLS;
use d4::rules::status::{Condition, Lasts};
use d4::rules::{Harm, bestiary};

pub struct Bot {
    dice: Fair,
    monsters: Vec<Creature>,
    /// Commands that went through.
    pub accepted: u32,
}

/// Sends `steps` commands, undos and redos.
pub fn play(table: &mut Tabletop, seed: u64, steps: u32) -> u32 {
    let mut bot = Bot::new(seed);
    (0..steps).for_each(|_| bot.step(table));
    bot.accepted
}

impl Bot {
    pub fn new(seed: u64) -> Self {
        Self { dice: Fair::seeded(seed), monsters: bestiary::all(), accepted: 0 }
    }

    fn below(&mut self, limit: usize) -> usize {
        (self.dice.draw() % limit.max(1) as u64) as usize
    }

    fn pick<T: Clone>(&mut self, among: &[T]) -> Option<T> {
        among.get(self.below(among.len())).cloned()
    }

    pub fn step(&mut self, table: &mut Tabletop) {
        let before = table.world().clone();
        match self.below(25) {
            0 if table.undo().is_some() => {
                if self.below(2) == 0 {
                    table.redo();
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
            _ => {
                let command = self.deed(&before.game);
                self.send(table, &*command);
            }
        }
    }

    /// Says whether it went through.
    pub fn send(&mut self, table: &mut Tabletop, command: &dyn Command) -> bool {
        let before = table.world().clone();
        if table.run(command, &mut self.dice).is_err() {
            assert_eq!(*table.world(), before, "a refusal changed something");
            return false;
        }
        self.accepted += 1;
        check_state(table.game());
        check_progress(&before.game, table.game());

        true
    }

    fn anyone(&mut self, game: &Game) -> Id {
        self.pick(&game.creatures).map_or(Id(0), |who| who.id)
    }

    /// Something that must not move the turn or run a timer.
    fn reshuffle(&mut self, game: &Game) -> Box<dyn Command> {
        let (who, side) = (self.anyone(game), Side::ALL[self.below(2)]);
        match self.below(11) {
            0 => Box::new(Muster::Characters(vec![who], side)),
            1 => {
                let place = self.below(self.monsters.len());
                let like = Box::new(self.monsters[place].clone());
                Box::new(Muster::Monsters { like, count: 1 + self.below(2) as u32, side, secret: self.below(4) == 0 })
            }
            2 => Box::new(Muster::Remove(who)),
            3 => Box::new(Roster::Delete(who)),
            4 => Box::new(Muster::Move(who, self.below(10))),
            5 => Box::new(Muster::Sort),
            6 => Box::new(Muster::SetSide(who, side)),
            7 => Box::new(ByHand::Damage(vec![who], 1 + self.below(60) as i32, Harm::ArmorFirst)),
            8 => Box::new(EditSheet(who, Edit::Figure(Figure::Hp, self.below(3) as i32 - 1))),
            9 => Box::new(Muster::Replacement),
            _ => Box::new(Muster::SetSecret(who, false)),
        }
    }

    /// Something from another screen, in the middle of the fight.
    fn aside(&mut self, game: &Game, actor: &Creature, other: Id) -> Box<dyn Command> {
        let (by, item) = (actor.id, self.pick(&actor.gear).unwrap_or(Item::flask(Drink::Grog)));
        match self.below(12) {
            0 => Box::new(Gear(by, Handling::Give(item.id, other))),
            1 => Box::new(Gear(by, [Handling::Ready, Handling::Stow][self.below(2)](item.id))),
            2 => Box::new(Trade(by, Deal::Sell(item.id, item.offer().suggested))),
            3 => Box::new(OrderDrinks(vec![by], Drink::ALL[self.below(7)], Bill::OnTheHouse)),
            4 if actor.is_character() => Box::new(Roster::Duplicate(by)),
            5 if actor.is_character() => {
                let theirs = Creature { hp: actor.max_hp - self.below(30) as i32, gear: Vec::new(), ..actor.clone() };
                Box::new(Receive(Parcel::of(&[&theirs]).into(), vec![(by, Clash::Update)]))
            }
            _ if !actor.has(Skill::MagicCasting) => Box::new(EditSheet(by, Edit::Skill(Skill::MagicCasting))),
            _ => {
                let spell = SPELLS.results().nth(self.below(13)).unwrap();
                Box::new(Cast { push_luck: true, ..game.suggest_cast(actor, spell) })
            }
        }
    }

    fn deed(&mut self, game: &Game) -> Box<dyn Command> {
        let Some(fight) = &game.fight else { return Box::new(SampleFight) };
        if fight.round == 0 {
            return Box::new(Muster::Start { surprised: Side::ALL.get(self.below(4)).copied() });
        }
        if game.is_decided() && self.below(2) == 0 {
            return Box::new(fight.spoils.clone());
        }
        let other = self.anyone(game);
        let by = fight.turn.filter(|_| self.below(10) > 0).unwrap_or_else(|| self.anyone(game));
        let Ok(actor) = game.creature(by) else { return Box::new(Turn::Next) };
        match self.below(28) {
            0 => Box::new(Turn::Next),
            1 => Box::new(Turn::Wait),
            2 => Box::new(Turn::GiveTo(other)),
            3 => Box::new(Turn::EndFor(other)),
            4 => Box::new(Act::Hide(by)),
            5 => Box::new(Act::FirstAid { by, patient: other }),
            6 => Box::new(Muster::SetExit(other, [Some(Exit::Fled), Some(Exit::Surrendered), None][self.below(3)])),
            7 | 8 => Box::new(ByHand::Status(vec![other], Condition::ALL[self.below(Condition::ALL.len())].status())),
            9 => Box::new(ChangeStatus(by, self.pick(&actor.statuses).unwrap_or(Condition::Dazed.status()), None)),
            10 => Box::new(PassTime([1, 7, 600, 86_400][self.below(4)])),
            11 => Box::new(UseItem(by, self.pick(&actor.gear).map(|item| item.id).unwrap_or_default())),
            12..=15 => {
                let attack = self.pick(&Attack::options(actor, &game.house)).unwrap_or_default();
                Box::new(Strike::new(by, other, attack))
            }
            16..=18 => Box::new(Turn::PlayMonsters),
            19..=22 => self.aside(game, actor, other),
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
        None => assert!(new.round == 0 || new.order.iter().all(|combatant| after.standing(combatant).is_none())),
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
    if before.turn().is_some_and(can_go_on) {
        assert_eq!((after.turn(), after.round(), after.clock), (before.turn(), before.round(), before.clock));
    }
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

//! A table for scripted fights. Every command must use exactly the faces that it is given.

use std::sync::Arc;

use d4::Id;
use d4::dice::Scripted;
use d4::game::fight::{LineUp, Side, Strike, Turn, improvised};
use d4::game::{ByHand, Game, Tabletop, Topic};
use d4::rules::attack::{Aim, Attack};
use d4::rules::creature::{Creature, Monster};
use d4::rules::house::HouseRules;
use d4::rules::skill::Skill;
use d4::rules::status::Status;
use d4::rules::{Harm, catalogue};

pub const ANN: Id = Id(1);
pub const BOB: Id = Id(2);
pub const CAT: Id = Id(3);
pub const DOG: Id = Id(4);

/// Stats of 5, 12 HP and 2 Combat Dice. Vitality puts Ann, Bob, Cat and Dog in that order.
pub fn hero(id: Id, gear: &[&str], skills: &[Skill]) -> Creature {
    let mut who = Creature::blank(id, ["Ann", "Bob", "Cat", "Dog"][id.0 as usize - 1]);
    who.stats.vit = 10 - 2 * id.0 as i32;
    who.skills = skills.to_vec();
    for name in gear {
        who.take(catalogue::named(name).expect(name));
    }
    who
}

pub fn plain(id: Id) -> Creature {
    hero(id, &[], &[])
}

/// As [`hero`], but a monster worth 300 EXP.
pub fn beast(id: Id, gear: &[&str]) -> Creature {
    Creature { monster: Some(Box::new(Monster { worth: 300, ..Monster::default() })), ..hero(id, gear, &[]) }
}

/// Ann and Bob against Cat and Dog, on Ann's turn.
pub fn four() -> Arena {
    Arena::new(vec![plain(ANN), plain(BOB), beast(CAT, &[]), beast(DOG, &[])])
}

pub fn kill(who: Id) -> ByHand {
    ByHand::Damage(vec![who], 99, Harm::ArmorFirst)
}

pub fn monsters(name: &str, count: u32, vitality: i32, secret: bool) -> LineUp {
    let mut like = Box::new(improvised(name, 5, 0, 2, 100));
    like.stats.vit = vitality;
    LineUp::Monsters { like, count, side: Side::Foes, secret }
}

pub fn goblins(count: u32, vitality: i32) -> LineUp {
    monsters("Goblin", count, vitality, false)
}

/// Passes this many turns, and gives [`Arena::now`] after each.
pub fn next_turns(arena: &mut Arena, count: usize) -> Vec<String> {
    let next = |_| {
        arena.pass(1);
        arena.now()
    };
    (0..count).map(next).collect()
}

pub struct Arena(pub Tabletop);

impl Arena {
    pub fn at_peace(creatures: Vec<Creature>, house: HouseRules) -> Self {
        let creatures = creatures.into_iter().map(Arc::new).collect();
        Self(Tabletop::new(Game { creatures, house, ..Game::new(Id(99), "Test") }))
    }

    /// The characters against the monsters, not yet started.
    pub fn lined_up(creatures: Vec<Creature>, house: HouseRules) -> Self {
        let mut arena = Self::at_peace(creatures.clone(), house);
        for who in creatures {
            arena.run(LineUp::Characters(vec![who.id], if who.is_character() { Side::Party } else { Side::Foes }), &[]);
        }
        arena
    }

    pub fn under(house: HouseRules, creatures: Vec<Creature>) -> Self {
        let mut arena = Self::lined_up(creatures, house);
        arena.run(LineUp::Start { surprised: None }, &[]);
        arena
    }

    pub fn new(creatures: Vec<Creature>) -> Self {
        Self::under(HouseRules::default(), creatures)
    }

    /// Gives the lines of the log.
    #[track_caller]
    pub fn run(&mut self, command: impl Topic, faces: &[u32]) -> String {
        let mut dice = Scripted::new(faces);
        let outcome = self.0.run(&command, &mut dice).unwrap();
        let told = outcome.entry.story().lines.into_iter().map(|line| line.text).collect::<Vec<_>>().join("\n");
        assert!(dice.is_used_up(), "dice were left over after: {told}");
        told
    }

    #[track_caller]
    pub fn refused(&mut self, command: impl Topic) -> String {
        self.0.run(&command, &mut Scripted::new(&[])).unwrap_err().to_string()
    }

    pub fn game(&self) -> &Game {
        self.0.game()
    }

    pub fn who(&self, id: Id) -> &Creature {
        self.game().creature(id).unwrap()
    }

    /// With the first thing in the attacker's gear, or with fists.
    pub fn strike(&self, by: Id, target: Id, aim: Aim) -> Strike {
        Strike::new(by, target, Attack { weapon: self.who(by).gear.first().map(|item| item.id), aim })
    }

    #[track_caller]
    pub fn attack(&mut self, by: Id, target: Id, faces: &[u32]) -> String {
        self.run(self.strike(by, target, Aim::Damage), faces)
    }

    pub fn afflict(&mut self, who: Id, status: Status) -> String {
        self.run(ByHand::Status(vec![who], status), &[])
    }

    #[track_caller]
    pub fn pass(&mut self, turns: u32) {
        for _ in 0..turns {
            self.run(Turn::Next, &[]);
        }
    }

    /// "2 Bob": the round, and who is acting.
    pub fn now(&self) -> String {
        format!("{} {}", self.game().round(), self.game().turn().map_or("nobody", |id| self.who(id).called()))
    }

    pub fn order(&self) -> Vec<&str> {
        self.game().order().iter().map(|combatant| self.who(combatant.id).called()).collect()
    }

    pub fn statuses(&self, id: Id) -> Vec<String> {
        self.who(id).statuses.iter().map(Status::labelled).collect()
    }
}

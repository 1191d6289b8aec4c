//! A small game to cast spells in.

use std::sync::Arc;

use d4::Id;
use d4::dice::{Dice, Fair, Question, Request, Roll, Scripted};
use d4::game::collection::{Collect, Homemade};
use d4::game::fight::{LineUp, Side};
use d4::game::log::Entry;
use d4::game::{Cast, Game, Roster, Setup, Tabletop, Topic, Verdict, World};
use d4::rules::creature::{Creature, Monster};
use d4::rules::house::{HouseRules, MishapTable};
use d4::rules::own_table::OwnTable;

use d4::rules::skill::Skill;
use d4::rules::spell::{SPELLS, Spell};
use d4::rules::status::Lasts;

pub const ODO: Id = Id(1);
pub const BERTA: Id = Id(2);
pub const ORC: Id = Id(3);
pub const IMP: Id = Id(4);

#[derive(Clone)]
pub struct Table(pub Tabletop);

/// Scripted faces, and one answer for any choice.
struct Choosing(Scripted, Option<Vec<usize>>);

impl Dice for Choosing {
    fn roll(&mut self, request: &Request<'_>) -> Roll {
        self.0.roll(request)
    }

    fn draw(&mut self) -> u64 {
        self.0.draw()
    }

    fn choose(&mut self, question: Question) -> Vec<usize> {
        self.1.clone().unwrap_or(question.suggested)
    }
}

/// Shows these faces first, and then rolls fairly.
pub struct Loaded(pub Vec<u32>, pub Fair);

impl Dice for Loaded {
    fn roll(&mut self, request: &Request<'_>) -> Roll {
        let why = request.why.to_string();
        let is_loaded = why.starts_with("Luck") || why == "Mishap Table";
        if is_loaded && !self.0.is_empty() {
            Scripted::new(&[self.0.remove(0)]).roll(request)
        } else {
            self.1.roll(request)
        }
    }

    fn draw(&mut self) -> u64 {
        self.1.draw()
    }
}

/// 20 HP, no armor, and 5 in every stat but Vitality.
fn person(id: Id, name: &str) -> Creature {
    let mut who = Creature { hp: 20, max_hp: 20, ..Creature::blank(id, name) };
    who.stats.vit = 9 - id.0 as i32;
    who
}

impl Table {
    pub fn empty() -> Self {
        Self(Tabletop::new(Game::new(Id(9), "Test")))
    }

    /// Odo, who knows every spell.
    pub fn alone() -> Self {
        let odo =
            Creature { skills: vec![Skill::MagicCasting], spells: SPELLS.results().collect(), ..person(ODO, "Odo") };
        let mut table = Self::empty();
        table.run(Roster::Add(vec![odo]), &[]);
        table
    }

    /// Odo and Berta against an Orc and an Imp, in that order, on Odo's turn.
    pub fn fighting() -> Self {
        let monster = |id, name, threat: &'static str| Creature {
            monster: Some(Box::new(Monster { threat: threat.into(), ..Monster::default() })),
            ..person(id, name)
        };
        let mut table = Self::alone();
        let others = vec![person(BERTA, "Berta"), monster(ORC, "Orc", "I will flatten you!"), monster(IMP, "Imp", "")];
        table.run(Roster::Add(others), &[]);
        table.run(LineUp::Characters(vec![ODO, BERTA], Side::Party), &[]);
        table.run(LineUp::Characters(vec![ORC, IMP], Side::Foes), &[]);
        table.run(LineUp::Start { surprised: None }, &[]);
        table
    }

    /// Odo has no casts left.
    pub fn spent(self) -> Self {
        self.with(ODO, &|odo| odo.casts_today = 4)
    }

    pub fn with(mut self, who: Id, change: &dyn Fn(&mut Creature)) -> Self {
        let mut world = World::clone(self.0.world());
        change(world.game.creature_mut(who).unwrap());
        self.0.take_in(world, self.0.log().clone());
        self
    }

    pub fn ruled(mut self, change: impl Fn(&mut HouseRules)) -> Self {
        let mut house = self.game().house;
        change(&mut house);
        self.run(Setup::HouseRules(house), &[]);
        self
    }

    /// With the id of the table, which is called Oops.
    pub fn with_own_mishaps(mut self, rows: &str) -> (Self, Id) {
        let own = Homemade::Table(OwnTable::read("Oops", "", rows).unwrap().table);
        let id = self.0.run(&Collect::Add(own), &mut Fair::seeded(7)).unwrap().subject.unwrap();
        (self.ruled(|house| house.mishap_table = MishapTable::Own(id)), id)
    }

    /// The command must go through and use exactly these faces.
    pub fn run(&mut self, command: impl Topic, faces: &[u32]) -> Arc<Entry> {
        self.answering(command, faces, None)
    }

    pub fn answering(&mut self, command: impl Topic, faces: &[u32], choice: Option<Vec<usize>>) -> Arc<Entry> {
        let mut dice = Choosing(Scripted::new(faces), choice);
        let entry = self.0.run(&command, &mut dice).unwrap().entry;
        assert!(dice.0.is_used_up(), "dice were left over: {}", story(&entry));
        entry
    }

    pub fn refusal(&mut self, command: impl Topic) -> String {
        self.0.run(&command, &mut Fair::seeded(1)).unwrap_err().to_string()
    }

    pub fn game(&self) -> &Game {
        self.0.game()
    }

    pub fn get(&self, who: Id) -> &Creature {
        self.game().creature(who).unwrap()
    }

    pub fn hp(&self) -> Vec<i32> {
        self.game().creatures.iter().map(|who| who.hp).collect()
    }

    pub fn statuses(&self, who: Id) -> Vec<(&str, Lasts)> {
        self.get(who).statuses.iter().map(|status| (&*status.name, status.lasts)).collect()
    }
}

pub fn cast(spell: Spell, targets: &[Id]) -> Cast {
    Cast { threat: Some("I will flatten you!".into()), ..Cast::new(ODO, spell, targets) }
}

pub fn push(spell: Spell, targets: &[Id]) -> Cast {
    Cast { push_luck: true, ..cast(spell, targets) }
}

pub fn story(entry: &Entry) -> String {
    entry.story().lines.iter().map(|line| &*line.text).collect::<Vec<_>>().join("\n")
}

pub fn verdict(entry: &Entry) -> Verdict<'_> {
    Verdict::of(&entry.events)
}

pub fn mishap_in(entry: &Entry) -> Option<&str> {
    if let Verdict::Mishap { name, .. } = verdict(entry) { Some(name) } else { None }
}

#[track_caller]
pub fn assert_tells(entry: &Entry, words: &str) {
    assert!(story(entry).contains(words), "{words:?} is not in:\n{}", story(entry));
}

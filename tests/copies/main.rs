//! Copies of a character that part and meet again.

#[path = "../support/bots/mod.rs"]
mod bots;
mod clashes;
mod no_lineage;
mod round_trips;
mod seeded;
mod undo;

use d4::Id;
use d4::dice::Fair;
use d4::game::copies::{Difference, Keep, Merge, MergeCharacter, Picks};
use d4::game::parcel::{Parcel, ReceiveCharacters};
use d4::game::{Edit, EditSheet, Game, Gear, Handling, Tabletop, Topic};
use d4::rules::catalogue;
use d4::rules::creature::Creature;
use d4::rules::figure::Figure;
use d4::rules::item::Item;
use d4::rules::skill::Skill;
use d4::rules::spell::Spell;
use d4::save::link;

const ODO: Id = Id(1);

/// A caster with 12 HP, 10 GP, a bow in hand, a Jacket and a Healing Potion.
fn odo() -> Creature {
    let (skills, spells) = (vec![Skill::MagicCasting], vec![Spell::Invisibility]);
    let mut odo = Creature { gold: 10, skills, spells, ..Creature::blank(ODO, "Odo") };
    for name in ["Short Bow", "Jacket", "Healing Potion"] {
        odo.take(catalogue::named(name).unwrap());
    }
    odo
}

/// One device's game.
struct Table(Tabletop, Fair);

/// The AAID's and a player's, each with the same Odo.
fn parted() -> (Table, Table) {
    (Table::with(1, &odo()), Table::with(2, &odo()))
}

/// As it comes out of a link.
fn sent(parcel: &Parcel) -> Creature {
    let parcel = link::decode(&link::to("", parcel).unwrap()).unwrap();
    parcel.copy_of(&parcel.characters[0])
}

fn headings(differences: Vec<Difference>) -> Vec<String> {
    differences.into_iter().map(|difference| difference.what).collect()
}

impl Table {
    fn with(seed: u64, who: &Creature) -> Self {
        let mut table = Self(Tabletop::new(Game::new(Id(seed), "Test")), Fair::seeded(seed));
        table.run(ReceiveCharacters(Parcel::of(&[who]).into(), Vec::new()));
        table
    }

    fn run(&mut self, command: impl Topic) {
        self.0.run(&command, &mut self.1).unwrap();
    }

    fn odo(&self) -> &Creature {
        self.0.game().creature(ODO).unwrap()
    }

    fn share(&self) -> Creature {
        sent(&Parcel::of(&[self.odo()]))
    }

    fn set(&mut self, figure: Figure, value: i32) {
        self.run(EditSheet(ODO, Edit::Figure(figure, value)));
    }

    fn note(&mut self, notes: &str) {
        self.run(EditSheet(ODO, Edit::Notes(notes.into())));
    }

    fn item(&self, name: &str) -> &Item {
        self.odo().gear.iter().find(|item| item.name == name).unwrap()
    }

    fn gear(&self) -> Vec<&str> {
        self.odo().gear.iter().map(|item| &*item.name).collect()
    }

    fn gain(&mut self, name: &str) {
        self.run(Gear(ODO, Handling::Add(catalogue::named(name).unwrap())));
    }

    fn lose(&mut self, name: &str) {
        self.run(Gear(ODO, Handling::Drop(self.item(name).id)));
    }

    fn rename(&mut self, name: &str, new_name: &'static str) {
        self.run(Gear(ODO, Handling::Change(Item { name: new_name.into(), ..self.item(name).clone() })));
    }

    fn undo(&mut self) {
        self.0.undo().unwrap().unwrap();
    }

    fn meet(&self, theirs: &Creature) -> Merge {
        Merge::between(self.odo(), theirs)
    }

    /// Merges a copy that must raise no question.
    fn take(&mut self, theirs: &Creature) {
        assert_eq!(self.meet(theirs).clashes(), []);
        self.settle(theirs, Keep::Ours);
    }

    /// Merges a copy, with one answer to every clash.
    fn settle(&mut self, theirs: &Creature, keep: Keep) {
        let mut picks = Picks::default();
        self.meet(theirs).clashes().iter().for_each(|clash| picks.set(clash.key, keep));
        self.run(MergeCharacter { theirs: Box::new(theirs.clone()), picks });
        assert!(!self.meet(theirs).brings_news());
    }
}

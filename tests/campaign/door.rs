//! Commands, refusals, undo and the log.

use d4::Id;
use d4::dice::Fair;
use d4::game::log::LONGEST_LOG;
use d4::game::{ByHand, Edit, EditSheet, Game, Roster, Tabletop, Topic};
use d4::rules::creature::Creature;
use d4::rules::figure::Figure;
use d4::rules::refusal::Refusal;
use d4::rules::{Harm, catalogue};

const ODO: Id = Id(1);

struct Table(Tabletop, Fair);

impl Table {
    /// Odo has 12 HP, a Jacket of 2 Hits and a Helmet of 4.
    fn new() -> Self {
        let mut odo = Creature::blank(ODO, "Odo");
        for name in ["Jacket", "Helmet"] {
            odo.take(catalogue::named(name).unwrap());
        }
        let mut table = Self(Tabletop::new(Game::new(Id(9), "Test")), Fair::seeded(1));
        table.run(Roster::Add(vec![odo])).unwrap();
        table
    }

    fn run(&mut self, command: impl Topic) -> Result<String, Refusal> {
        let outcome = self.0.run(&command, &mut self.1)?;
        Ok(outcome.entry.story().lines.iter().map(|line| &*line.text).collect::<Vec<_>>().join(" "))
    }

    fn hurt(&mut self, amount: i32) -> String {
        self.run(ByHand::Damage(vec![ODO], amount, Harm::ArmorFirst)).unwrap()
    }

    fn write(&mut self, figure: Figure, value: i32) -> Result<String, Refusal> {
        self.run(EditSheet(ODO, Edit::Figure(figure, value)))
    }

    fn odo(&self) -> &Creature {
        self.0.game().creature(ODO).unwrap()
    }
}

#[test]
fn damage_drains_the_helmet_then_the_jacket_then_hp() {
    assert_eq!(
        Table::new().hurt(7),
        "Odo takes 7 damage: 4 to Helmet (0 left), 2 to Jacket (0 left) and 1 to HP (11 left)."
    );
}

#[test]
fn a_creature_at_zero_hp_is_alive_and_one_below_is_past_healing() {
    let mut table = Table::new();
    table.hurt(18);
    assert_eq!((table.odo().hp, table.0.game().party().len()), (0, 1));
    table.hurt(3);
    assert_eq!((table.odo().hp, table.0.game().graveyard().len()), (-3, 1));
    assert_eq!(table.run(ByHand::Heal(vec![ODO], 9)), Err(Refusal::Dead("Odo".into())));
}

#[test]
fn healing_stops_at_the_maximum_and_mends_no_armor() {
    let mut table = Table::new();
    table.hurt(8);
    table.run(ByHand::Heal(vec![ODO], 5)).unwrap();
    assert_eq!((table.odo().hp, table.odo().armor_hits().left), (12, 0));
}

#[test]
fn a_refusal_half_way_changes_nothing() {
    let mut table = Table::new();
    let before = (table.0.world().clone(), table.0.log().clone());
    assert_eq!(table.run(ByHand::Damage(vec![ODO, Id(2)], 3, Harm::ArmorFirst)), Err(Refusal::Gone("creature")));
    assert!(table.run(EditSheet(ODO, Edit::Name("x".repeat(201)))).is_err());
    assert!(table.write(Figure::Gold, -1).is_err());
    assert_eq!((table.0.world().clone(), table.0.log().clone()), before);
}

#[test]
fn a_hundred_and_fifty_steps_can_be_undone_and_redone() {
    let mut table = Table::new();
    for gold in 1..=150 {
        table.write(Figure::Gold, gold).unwrap();
    }
    for gold in (0..150).rev() {
        table.0.undo().unwrap().unwrap();
        assert_eq!(table.odo().gold, gold);
    }
    assert_eq!(table.0.log().entries.iter().filter(|entry| entry.undone).count(), 150);
    while table.0.redo().is_some() {}
    assert_eq!(table.odo().gold, 150);
    assert!(table.0.log().entries.iter().all(|entry| !entry.undone));
}

#[test]
fn typing_is_one_step_and_a_half_typed_maximum_costs_no_hp() {
    let mut table = Table::new();
    table.hurt(8);
    for typed in [1, 15] {
        let keystroke = EditSheet(ODO, Edit::Figure(Figure::MaxHp, typed));
        let trial = table.0.try_typing(&keystroke, Some(Id(7)), &mut table.1).unwrap();
        table.0.commit(trial);
    }
    assert_eq!(table.0.log().latest().unwrap().summary(), "Odo goes from 12 to 15 Maximum HP.");
    assert_eq!((table.odo().hp, table.odo().max_hp, table.0.log().entries.len()), (10, 15, 3));
    table.0.undo();
    assert_eq!((table.odo().hp, table.odo().max_hp), (10, 12));
}

#[test]
fn a_duplicate_is_its_own_character_and_a_deletion_can_be_undone() {
    let mut table = Table::new();
    table.run(Roster::Duplicate(ODO)).unwrap();
    table.hurt(8);
    table.run(Roster::Delete(ODO)).unwrap();
    let hp = |table: &Table| table.0.game().party().iter().map(|who| who.hp).collect::<Vec<_>>();
    assert_eq!(hp(&table), [12]);
    table.0.undo();
    assert_eq!(hp(&table), [10, 12]);
}

#[test]
fn the_log_keeps_the_latest_lines_and_no_more() {
    let mut table = Table::new();
    for gold in 1..=2_000 {
        table.write(Figure::Gold, gold).unwrap();
    }
    let entries = &table.0.log().entries;
    assert_eq!(entries.len(), LONGEST_LOG / 2);
    assert_eq!(entries.last().unwrap().story().lines[0].text, "Odo goes from 1999 to 2000 Gold.");
}

#[test]
fn no_two_of_a_rolled_party_share_a_first_name() {
    for seed in 0..50 {
        let mut table = Table(Tabletop::new(Game::new(Id(9), "Test")), Fair::seeded(seed));
        table.run(Roster::RollParty(6)).unwrap();
        let names: std::collections::HashSet<_> =
            table.0.game().party().iter().map(|who| who.name.split(' ').next()).collect();
        assert_eq!(names.len(), 6);
    }
}

#[test]
fn a_character_from_paper_joins_once_however_their_name_is_typed() {
    let (mut table, una) = (Table::new(), Id(2));
    for (field, typed) in [(7, "U"), (7, "Un"), (8, "Una")] {
        let keystroke = Roster::Transcribe(una, Edit::Name(typed.into()));
        let trial = table.0.try_typing(&keystroke, Some(Id(field)), &mut table.1).unwrap();
        table.0.commit(trial);
    }
    let names = |table: &Table| table.0.game().creatures.iter().map(|who| who.name.clone()).collect::<Vec<_>>();
    assert_eq!(names(&table), ["Odo", "Una"]);
    assert!(table.0.world().collection.bin.is_empty());
    table.0.undo();
    table.0.undo();
    assert_eq!(names(&table), ["Odo"]);
}

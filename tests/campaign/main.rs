//! Everything between fights. Expected numbers are copied from the rulebook or worked out from the rulings.

mod attendance;
mod chosen;
mod clock;
mod door;
mod economy;
mod gear;
mod house;
mod journal;
mod levels;
mod people;
mod shop;
mod stash;
mod tavern;
mod treasure;

use d4::Id;
use d4::dice::Scripted;
use d4::game::{Game, Outcome, Roster, Tabletop, Topic};
use d4::rules::catalogue;
use d4::rules::creature::Creature;
use d4::rules::item::{Item, ItemId};

const ODO: Id = Id(1);
const UNA: Id = Id(2);

/// A printed item by its title, such as "Chain Mail (lower)".
fn printed(title: &str) -> Item {
    catalogue::all().into_iter().find(|item| item.title() == title).expect(title).clone()
}

/// Odo and Una, with every stat 5, 12 HP and 50 GP.
struct Party(Tabletop);

impl Party {
    fn new() -> Self {
        Self::with(|_| {})
    }

    fn with(change_odo: impl FnOnce(&mut Creature)) -> Self {
        let [mut odo, una] =
            [(ODO, "Odo"), (UNA, "Una")].map(|(id, name)| Creature { gold: 50, ..Creature::blank(id, name) });
        change_odo(&mut odo);
        let mut party = Self(Tabletop::new(Game::new(Id(0), "Test")));
        party.run(Roster::Add(vec![odo, una]));
        party
    }

    fn carrying(titles: &[&str]) -> Self {
        Self::with(|odo| titles.iter().for_each(|title| _ = odo.take(printed(title))))
    }

    fn run(&mut self, command: impl Topic) -> Outcome {
        self.roll(command, &[])
    }

    /// Runs a command that must use exactly these faces.
    fn roll(&mut self, command: impl Topic, faces: &[u32]) -> Outcome {
        let mut dice = Scripted::new(faces);
        let outcome = self.0.run(&command, &mut dice).unwrap();
        assert!(dice.is_used_up(), "some of {faces:?} were not rolled");
        outcome
    }

    fn refusal(&mut self, command: impl Topic) -> String {
        self.0.run(&command, &mut Scripted::new(&[1; 20])).unwrap_err().to_string()
    }

    fn get(&self, who: Id) -> &Creature {
        self.0.game().creature(who).unwrap()
    }

    fn odo(&self) -> &Creature {
        self.get(ODO)
    }

    fn item(&self, title: &str) -> ItemId {
        self.odo().gear.iter().find(|item| item.title() == title).expect(title).id
    }

    fn ready(&self) -> Vec<String> {
        self.odo().ready_gear().map(Item::title).collect()
    }

    fn statuses(&self, who: Id) -> Vec<String> {
        self.get(who).statuses.iter().map(|status| format!("{} {}", status.name, status.time_left())).collect()
    }
}

fn seeded(cases: u32) -> proptest::test_runner::Config {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(4);
    proptest::test_runner::Config { cases, rng_seed, failure_persistence: None, ..Default::default() }
}

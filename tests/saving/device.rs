//! A browser's storage in memory, and tabs on it.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use d4::Id;
use d4::dice::Fair;
use d4::game::collection::Homemade;
use d4::game::{ByHand, Roster, Topic};
use d4::rules::Harm;
use d4::rules::creature::Creature;
use d4::rules::own_table::OwnTable;
use d4::save::{READERS, Readers, Sent, Session, Store, Unsaved};

pub const GAME: &str = "game:first";

thread_local! {
    /// Seeds each tab's dice, so that no two make the same ids, even on different devices.
    static TABS: Cell<u64> = const { Cell::new(0) };
}

pub fn hurt(who: Id, amount: i32) -> ByHand {
    ByHand::Damage(vec![who], amount, Harm::StraightToHp)
}

pub fn own_table(name: &str, rows: &str) -> Homemade {
    Homemade::Table(OwnTable::read(name, "", rows).unwrap().table)
}

#[derive(Default)]
pub struct Device {
    pub texts: RefCell<BTreeMap<String, String>>,
    /// How much fits, if there is a limit.
    pub room: Cell<Option<usize>>,
    pub awaits_readers: Cell<bool>,
}

impl Store for Device {
    fn keys(&self) -> Vec<String> {
        self.texts.borrow().keys().cloned().collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.texts.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, text: &str) -> Result<(), Unsaved> {
        let after = self.used() + text.len() - self.get(key).map_or(0, |old| old.len());
        if self.room.get().is_some_and(|room| after > room) {
            return Err(Unsaved::Full);
        }
        self.texts.borrow_mut().insert(key.into(), text.into());
        Ok(())
    }

    fn remove(&self, key: &str) {
        self.texts.borrow_mut().remove(key);
    }

    fn readers(&self) -> Option<&'static Readers> {
        (!self.awaits_readers.get()).then_some(&READERS)
    }
}

impl Device {
    pub fn new() -> Rc<Self> {
        Rc::default()
    }

    pub fn used(&self) -> usize {
        self.texts.borrow().values().map(String::len).sum()
    }

    pub fn snapshot(&self) -> BTreeMap<String, String> {
        self.texts.borrow().clone()
    }

    pub fn tab(self: &Rc<Self>) -> Tab {
        let seed = TABS.replace(TABS.get() + 1);
        Tab { session: Session::open(self.clone(), Fair::seeded(seed), None), dice: Fair::seeded(!seed) }
    }

    /// The tab takes its undo steps along, as the page has it do.
    pub fn reload(self: &Rc<Self>, tab: Tab) -> Tab {
        let mut reloaded = self.tab();
        reloaded.session.resume_steps(&tab.session.steps_as_text(0));
        reloaded
    }

    /// Both act on the same stored state, and the second one's write is the one that stands.
    pub fn race(&self, loser: impl FnOnce(), winner: impl FnOnce()) {
        let before = self.snapshot();
        loser();
        self.texts.replace(before);
        winner();
    }
}

pub struct Tab {
    pub session: Session,
    dice: Fair,
}

impl Tab {
    /// As the page does it.
    pub fn send(&mut self, command: impl Topic + 'static) -> Option<Id> {
        match self.session.send(Rc::new(command), None).unwrap() {
            Sent::Done(outcome) => outcome.subject,
            Sent::Waiting(roll) => panic!("it waits for {:?}", roll.need),
        }
    }

    /// Adds a character with 12 HP and no armor.
    pub fn add(&mut self, name: &str) -> Id {
        let who = Creature::blank(Id::fresh(&mut self.dice), name);
        self.send(Roster::Add(vec![who])).unwrap()
    }

    pub fn names(&self) -> Vec<&str> {
        self.session.table().game().creatures.iter().map(|who| &*who.name).collect()
    }

    pub fn hp(&self, who: Id) -> i32 {
        self.session.table().game().creature(who).unwrap().hp
    }

    pub fn homemade(&self) -> Vec<&str> {
        self.session.table().world().collection.kept.iter().map(|kept| kept.thing.name()).collect()
    }

    /// The games outside the bin.
    pub fn games(&mut self) -> Vec<String> {
        self.session.catch_up_on_all();
        self.session.games().iter().filter(|game| !game.1.deleted).map(|game| game.1.game.name.clone()).collect()
    }
}

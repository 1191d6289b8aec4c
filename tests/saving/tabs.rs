//! Tabs over storage as browsers have it: each reads a copy of its own, and writes reach the others late.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::rc::Rc;

use d4::dice::{Dice, Fair};
use d4::game::collection::{Collect, Homemade};
use d4::game::{FreeRoll, MORNING, PassTime, Topic};
use d4::save::{Session, Store, Unsaved};

use crate::device::Device;

/// A key, and its new text.
type Write = (String, String);

/// One tab's copy of storage.
#[derive(Default)]
struct TabCopy {
    texts: RefCell<BTreeMap<String, String>>,
    outgoing: RefCell<VecDeque<Write>>,
    /// The keys of its writes that it has not heard back.
    unconfirmed: RefCell<VecDeque<String>>,
    /// Each with whether it is this tab's own.
    incoming: RefCell<VecDeque<(Write, bool)>>,
}

impl Store for TabCopy {
    fn keys(&self) -> Vec<String> {
        self.texts.borrow().keys().cloned().collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.texts.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, text: &str) -> Result<(), Unsaved> {
        self.texts.borrow_mut().insert(key.into(), text.into());
        self.outgoing.borrow_mut().push_back((key.into(), text.into()));
        self.unconfirmed.borrow_mut().push_back(key.into());
        Ok(())
    }

    fn remove(&self, key: &str) {
        unreachable!("nothing here removes {key}");
    }
}

struct Browser {
    disk: Rc<Device>,
    tabs: [(Rc<TabCopy>, Session); 3],
}

impl Browser {
    fn new() -> Self {
        let tab = |seed| {
            let copy = Rc::new(TabCopy::default());
            (copy.clone(), Session::open(copy, Fair::seeded(seed), None))
        };
        Self { disk: Device::new(), tabs: [1 << 32, 2 << 32, 3 << 32].map(tab) }
    }

    fn send(&mut self, tab: usize, command: impl Topic + 'static) {
        self.tabs[tab].1.send(Rc::new(command), None).unwrap();
    }

    /// The tab's oldest write reaches the disk, which passes it on to all.
    fn store(&mut self, tab: usize) -> bool {
        let Some(write) = self.tabs[tab].0.outgoing.borrow_mut().pop_front() else { return false };
        self.disk.set(&write.0, &write.1).unwrap();
        for (other, (copy, _)) in self.tabs.iter().enumerate() {
            copy.incoming.borrow_mut().push_back((write.clone(), other == tab));
        }
        true
    }

    /// The tab hears of the next write, and gets a storage event.
    fn hear(&mut self, tab: usize) -> bool {
        let (copy, session) = &mut self.tabs[tab];
        let Some(((key, text), is_own)) = copy.incoming.borrow_mut().pop_front() else { return false };
        if is_own {
            copy.unconfirmed.borrow_mut().pop_front();
        }
        // Browsers pass over a write that the tab's own, still on its way, will replace.
        if !copy.unconfirmed.borrow().contains(&key) {
            copy.texts.borrow_mut().insert(key, text);
        }
        session.catch_up();
        true
    }

    fn deliver_some(&mut self, dice: &mut Fair) {
        for _ in 0..dice.draw() % 30 {
            let tab = dice.draw() as usize % 3;
            _ = if dice.draw().is_multiple_of(3) { self.store(tab) } else { self.hear(tab) };
        }
    }

    /// Goes on until nothing is on its way. Gives a tab that is opened then.
    fn settle(&mut self) -> Session {
        for _ in 0..20 {
            let mut is_busy = false;
            for tab in 0..3 {
                while self.store(tab) || self.hear(tab) {
                    is_busy = true;
                }
            }
            if !is_busy {
                let fresh = self.disk.tab().session;
                for (_, session) in &mut self.tabs {
                    assert_eq!(
                        (session.table().world(), session.table().log()),
                        (fresh.table().world(), fresh.table().log())
                    );
                    assert_eq!((session.take_lost().len(), session.scraps().len()), (0, 0));
                }
                return fresh;
            }
        }
        panic!("the tabs never stop writing");
    }
}

#[test]
fn a_hundred_and_twenty_taps_in_three_tabs_are_a_hundred_and_twenty_minutes() {
    for seed in 0..8 {
        let (mut browser, mut dice) = (Browser::new(), Fair::seeded(seed));
        for _ in 0..40 {
            (0..3).for_each(|tab| browser.send(tab, PassTime(60)));
            browser.deliver_some(&mut dice);
        }
        let fresh = browser.settle();
        let ids: BTreeSet<_> = fresh.table().log().entries.iter().map(|entry| entry.id).collect();
        assert_eq!((fresh.table().game().clock, ids.len()), (MORNING + 120 * 60, 120), "seed {seed}");
    }
}

#[test]
fn homemade_things_and_tray_rolls_from_three_tabs_each_arrive_once() {
    for seed in 0..8 {
        let (mut browser, mut dice) = (Browser::new(), Fair::seeded(seed));
        for number in 1..=30 {
            browser.send(number % 3, Collect::Add(Homemade::Roll(format!("{number}d4"))));
            browser.send((number + 1) % 3, FreeRoll::Dice("d4".into()));
            browser.deliver_some(&mut dice);
        }
        let fresh = browser.settle();
        let kept = &fresh.table().world().collection.kept;
        let names: BTreeSet<_> = kept.iter().map(|kept| kept.thing.name()).collect();
        assert_eq!((kept.len(), names.len(), fresh.table().log().entries.len()), (30, 30, 60), "seed {seed}");
    }
}

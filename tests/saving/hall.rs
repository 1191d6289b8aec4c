//! What a device keeps of playing alone.

use std::collections::HashSet;
use std::rc::Rc;

use d4::dice::Fair;
use d4::save::{Document, Session, Store};
use d4::solo::bots::Bot;
use d4::solo::{Hall, Outing, Ticket};

use crate::device::Device;

fn hall_on(device: &Rc<Device>) -> Hall {
    Hall(Session::open(device.clone(), Fair::seeded(1), None).notebook().clone())
}

#[test]
fn an_ending_is_remembered_once_and_an_unreadable_one_costs_no_other() {
    let device = Rc::new(Device::default());
    device.set("solo-hall", "{ scribble").unwrap();
    let [first, second] = [1, 2].map(|seed| Bot::Sensible.play(seed).unwrap().0);
    let unfinished = Outing::begin(Ticket::for_a_stranger(3)).unwrap();
    for outing in [&first, &second, &second, &unfinished] {
        hall_on(&device).keep(outing, 9);
    }
    let hall = hall_on(&device);
    assert_eq!(hall.memorials(), [&second, &first].map(|outing| outing.memorial(9).unwrap()));
    assert_eq!(hall.latest_code(), unfinished.code());
    assert!(device.get("solo-hall").unwrap().ends_with("{ scribble"));
}

#[test]
fn five_quests_in_a_row_have_five_bosses_and_few_scenes_twice() {
    let (hall, mut dice) = (hall_on(&Rc::default()), Fair::seeded(4));
    let (mut quests, mut scenes) = (HashSet::new(), HashSet::new());
    for _ in 0..5 {
        let (outing, _) = Bot::Random.play(hall.fresh_seed(&mut dice)).unwrap();
        hall.keep(&outing, 9);
        quests.insert(outing.itinerary().quest());
        scenes.extend(outing.itinerary().scenes().map(|episode| episode.title()));
    }
    // Five quests have 20 scenes of their own, and the forks draw on 44.
    assert!(quests.len() == 5 && scenes.len() >= 55, "{quests:?}, and {} scenes of 64", scenes.len());
}

#[test]
fn a_backup_adds_its_hall_to_another_devices() {
    let [(mut old, theirs), (mut new, ours)] = [1, 2].map(|seed| {
        let session = Session::open(Rc::new(Device::default()), Fair::seeded(seed), None);
        let outing = Bot::Random.play(seed).unwrap().0;
        Hall(session.notebook().clone()).keep(&outing, 9);
        (session, outing.memorial(9).unwrap())
    });
    let file = Document::from_file(&old.backup().to_file()).unwrap();
    for _ in 0..2 {
        new.import(&file, &[]).unwrap();
    }
    assert_eq!(Hall(new.notebook().clone()).memorials(), [ours, theirs]);
}

//! Playing alone.

#[allow(dead_code, reason = "it is the saving tests' own")]
#[path = "../saving/device.rs"]
mod device;
mod keeping;
mod playing;
mod scenes;

use d4::Id;
use d4::rules::catalogue;
use d4::rules::creature::Creature;
use d4::solo::{Itinerary, Outing, Ticket};

/// Middling in everything, with a sword and these printed items.
fn hero_with(items: &[&str]) -> Creature {
    let mut who = Creature::blank(Id(7), "Odo");
    for name in ["Short Sword"].iter().chain(items) {
        who.take(catalogue::named(name).unwrap());
    }
    who
}

fn labels(outing: &Outing) -> Vec<&str> {
    outing.picks().iter().map(|pick| &*pick.label).collect()
}

fn choose(outing: &mut Outing, label: &str) {
    let place = labels(outing).iter().position(|other| *other == label);
    outing.take(place.unwrap_or_else(|| panic!("no “{label}” among {:?}", labels(outing)))).unwrap();
}

/// Played sensibly up to a scene, from the first seed that has it in this place and gets the hero there.
fn arriving_at(place: usize, title: &str, hero: &Creature) -> Outing {
    let reach = |seed| {
        let mut outing = Outing::begin(Ticket::new(seed, hero).unwrap()).unwrap();
        while outing.place() < place {
            outing.take(0).ok()?;
        }
        Some(outing)
    };
    (0..5_000).filter(|&seed| Itinerary::of(seed).0[place].title() == title).find_map(reach).unwrap()
}

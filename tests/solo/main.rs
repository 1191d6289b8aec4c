//! Playing alone.

#[allow(dead_code, reason = "it is the saving tests' own")]
#[path = "../saving/device.rs"]
mod device;
mod fighting;
mod keeping;
mod playing;
mod scenes;

use d4::Id;
use d4::rules::catalogue;
use d4::rules::creature::Creature;
use d4::solo::{Itinerary, Outing, Ticket, Told};

/// Middling in everything, with a sword and these printed items.
fn hero_with(items: &[&str]) -> Creature {
    let mut who = Creature::blank(Id(7), "Odo");
    for name in ["Short Sword"].iter().chain(items) {
        who.take(catalogue::named(name).unwrap());
    }
    who
}

/// Nothing on the road can kill them.
fn sturdy() -> Creature {
    Creature { hp: 200, max_hp: 200, ..hero_with(&[]) }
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
        let scene = Itinerary::of(seed).ways(place).into_iter().find(|scene| scene.title() == title)?;
        let mut outing = Outing::begin(Ticket::new(seed, hero).unwrap()).unwrap();
        while outing.place() < place {
            let way = labels(&outing).iter().position(|label| Some(*label) == scene.signpost.as_deref());
            outing.take(way.unwrap_or(0)).ok()?;
        }
        Some(outing)
    };
    (0..5_000).find_map(reach).unwrap()
}

/// Each state of a quest that is played by the first choice, up to its end.
fn states_of(ticket: Ticket) -> impl Iterator<Item = Outing> {
    std::iter::successors(Outing::begin(ticket).ok(), |outing| {
        outing.fate().is_none().then(|| outing.after(0).unwrap())
    })
}

/// All that the last move told, as plain text.
fn words_of(outing: &Outing) -> String {
    let words = |told: &Told| match told {
        Told::Words(words) => vec![words.clone()],
        Told::Lines(lines) => lines.iter().map(|line| line.text.clone()).collect(),
        _ => Vec::new(),
    };
    outing.told().iter().flat_map(words).collect::<Vec<_>>().join("\n")
}

//! A creature as a list of plain facts, for previews and printouts.

use crate::rules::creature::Creature;
use crate::rules::item::{Item, Place};

fn item(item: &Item) -> String {
    let stock = item.stock().map_or(String::new(), |stock| format!(" {}/{}", stock.left, stock.full));
    format!("{}{stock}", item.name)
}

/// Skills, spells, gear and statuses, each as one line. A line may be empty.
pub fn lists(who: &Creature) -> [(&'static str, String); 5] {
    let join = |names: &mut dyn Iterator<Item = String>| names.collect::<Vec<_>>().join(", ");
    let gear = |ready: bool| join(&mut who.gear.iter().filter(|item| (item.place == Place::Ready) == ready).map(item));
    [
        ("Skills", join(&mut who.skills.iter().map(|skill| skill.name().into()))),
        ("Spells", join(&mut who.spells.iter().map(|spell| spell.name().into()))),
        ("Worn and held", gear(true)),
        ("Carried", gear(false)),
        ("Statuses", join(&mut who.statuses.iter().map(|status| status.labelled()))),
    ]
}

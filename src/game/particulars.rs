//! A creature as a list of plain facts, for previews and for telling two copies apart.

use strum::IntoEnumIterator;

use crate::rules::creature::Creature;
use crate::rules::figure::Figure;
use crate::rules::item::{Item, Place};
use crate::rules::race::Race;
use crate::rules::stat::Stat;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Difference {
    pub what: &'static str,
    pub mine: String,
    pub theirs: String,
}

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

fn particulars(who: &Creature) -> Vec<(&'static str, String)> {
    use Figure::{CastsToday, CombatDice, Exp, Gold, Hp, Level, MaxHp, SpellLimit, UnmemorizedToday};
    let mut all = vec![("Name", who.name.clone()), ("Race", who.race.map_or("", Race::name).into())];
    let others = [Hp, MaxHp, CombatDice, Level, Exp, Gold, SpellLimit, CastsToday, UnmemorizedToday];
    for figure in Stat::iter().map(Figure::Stat).chain(others) {
        all.push((figure.name(), figure.of(who).to_string()));
    }
    all.extend(lists(who));
    all.push(("Player", who.player.clone()));
    all.push(("Notes", who.notes.clone()));
    all
}

pub fn differences(mine: &Creature, theirs: &Creature) -> Vec<Difference> {
    let mut found = Vec::new();
    for ((what, mine), (_, theirs)) in particulars(mine).into_iter().zip(particulars(theirs)) {
        if mine != theirs {
            found.push(Difference { what, mine, theirs });
        }
    }
    found
}

//! Phrases that the log's lines share with its titles and with recaps.

use crate::rules::fact::{FightSummary, Handover};
use crate::rules::side::{Exit, Side};
use crate::words::{count, gp, grouped};

/// The verb as an order and as a report, and what it is done to.
pub(super) fn handing(handover: &Handover) -> ([&'static str; 2], String) {
    match handover.clone() {
        Handover::Wielded(item) => (["Wield", "wields"], item),
        Handover::Wore(item) => (["Wear", "wears"], item),
        Handover::Stowed(item) => (["Stow", "stows"], item),
        Handover::PickedUp(item) => (["Pick up", "picks up"], item),
        Handover::Dropped(item) => (["Drop", "drops"], item),
        Handover::Gave(item) => (["Give", "gives"], item),
        Handover::Got(item) => (["Get", "gets"], item),
        Handover::Looted(item, count) => (["Take", "takes"], so_many(&item, count)),
        Handover::Stashed(item) => (["Put", "puts"], item + " in the stash"),
        Handover::Unstashed(item) => (["Take", "takes"], item + " from the stash"),
        Handover::Deposited(gold) => (["Put", "puts"], gp(gold) + " in the party's purse"),
        Handover::Withdrew(gold) => (["Take", "takes"], gp(gold) + " from the party's purse"),
        Handover::SoldLot(things, _) => (["Sell", "sells"], count(things, "thing")),
        Handover::Used(item, _) => (["Use", "uses"], item),
        Handover::Bought(item, _) => (["Buy", "buys"], item),
        Handover::Sold(item, _) => (["Sell", "sells"], item),
        Handover::Repaired(item, _) => (["Repair", "repairs"], item),
        Handover::Refilled(item, _) => (["Refill", "refills"], item),
        Handover::GaveGold(gold) => (["Give", "gives"], gp(gold)),
        Handover::Paid(gold) => (["Pay", "pays"], gp(gold)),
        Handover::Pocketed(gold) => (["Pocket", "pockets"], gp(gold)),
    }
}

pub(super) fn leaving(exit: Option<Exit>) -> &'static str {
    match exit {
        Some(Exit::Fled) => "flees",
        Some(Exit::Surrendered) => "surrenders",
        None => "returns to the fight",
    }
}

/// "Dagger", or "3 × Dagger".
pub fn so_many(name: &str, count: u32) -> String {
    if count == 1 { name.into() } else { format!("{count} × {name}") }
}

/// "4 × Goblin, 1 × Orc".
pub(super) fn counted(kinds: &[(String, u32)]) -> String {
    kinds.iter().map(|(kind, count)| format!("{count} × {kind}")).collect::<Vec<_>>().join(", ")
}

/// Its name, and the rest of the sentence.
pub(super) fn fought(fight: &FightSummary) -> [String; 2] {
    let name = if fight.name.is_empty() { "A fight" } else { &fight.name };
    let against = if fight.foes.is_empty() { String::new() } else { format!(", against {}", counted(&fight.foes)) };
    let ending = match fight.winner {
        Some(Side::Party) => "won in",
        Some(Side::Foes) => "lost in",
        None => "broken off after",
    };
    let (rounds, exp, gold) = (count(fight.rounds, "round"), grouped(fight.exp), gp(fight.gold));
    [name.into(), format!("{against}: {ending} {rounds}, for {exp} EXP and {gold}.")]
}

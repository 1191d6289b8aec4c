use d4::game::{Bill, ByHand, OrderDrinks, UseItem};
use d4::rules::drink::Drink::{self, *};
use d4::rules::fact::Cause;
use d4::rules::status::Condition;

use super::*;

fn order(drink: Drink) -> OrderDrinks {
    OrderDrinks(vec![ODO], drink, Bill::EachTheirOwn)
}

#[test]
fn each_drink_has_its_price_check_and_consequence() {
    // Drink, price, faces, the least Stamina that passes on them, and the status and HP after failing.
    let menu = [
        (Grog, 1, &[3][..], 3, "Tipsy 5 min", 12),
        (Ale, 2, &[3, 2], 5, "Tipsy 5 min", 12),
        (Wine, 4, &[3, 2], 7, "Tipsy 5 min", 12),
        (Brandy, 6, &[3, 2, 1], 6, "Drunk 10 min", 12),
        (Vodka, 7, &[3, 2, 1], 6, "Really Drunk 20 min", 12),
        (Tequila, 5, &[3, 2, 1], 8, "Very Drunk 40 min", 12),
        (TrollWhomper, 15, &[1, 1, 1, 2], 7, "Knocked Out 5 turns", 9),
    ];
    for (drink, price, faces, stamina, status, hp) in menu {
        let mut holds = Party::with(|odo| odo.stats.sta = stamina);
        holds.roll(order(drink), faces);
        assert_eq!((holds.statuses(ODO).len(), holds.odo().hp, holds.odo().gold), (0, 12, 50 - price), "{drink:?}");

        let mut fails = Party::with(|odo| {
            odo.stats.sta = stamina - 1;
            odo.take(printed("Chain Mail"));
        });
        fails.roll(order(drink), faces);
        assert_eq!((fails.statuses(ODO), fails.odo().hp), (vec![status.to_owned()], hp), "{drink:?}");
    }
}

#[test]
fn a_troll_whomper_can_kill() {
    let mut party = Party::with(|odo| odo.hp = 2);
    party.roll(order(TrollWhomper), &[4; 4]);
    assert_eq!(party.odo().cause_of_death.clone(), Some(Cause::Drink(TrollWhomper)));
}

#[test]
fn a_round_is_paid_by_whoever_stands_it() {
    let gold_after = |bill| {
        let mut party = Party::new();
        party.roll(OrderDrinks(vec![ODO, UNA], Ale, bill), &[1, 1, 4, 4]);
        assert_eq!((party.statuses(ODO).len(), party.statuses(UNA)), (0, vec!["Tipsy 5 min".to_owned()]));
        (party.odo().gold, party.get(UNA).gold)
    };
    assert_eq!([Bill::EachTheirOwn, Bill::On(UNA), Bill::OnTheHouse].map(gold_after), [(48, 48), (50, 46), (50, 50)]);
}

#[test]
fn a_round_passes_over_the_unconscious_and_stops_at_an_empty_purse() {
    let mut party = Party::with(|odo| odo.gold = 3);
    assert_eq!(party.refusal(OrderDrinks(vec![ODO, UNA], Ale, Bill::On(ODO))), "Odo has 3 GP and needs 4.");
    party.run(ByHand::Status(vec![UNA], Condition::KnockedOut.status()));
    party.roll(OrderDrinks(vec![ODO, UNA], Ale, Bill::On(ODO)), &[1, 1]);
    assert_eq!(party.odo().gold, 1);
}

#[test]
fn a_flask_is_one_serving_already_paid_for() {
    let mut party = Party::with(|odo| _ = odo.take(Item::flask(Vodka)));
    party.roll(UseItem(ODO, party.item("Flask of Vodka")), &[2, 2, 2]);
    assert_eq!(party.statuses(ODO), ["Really Drunk 20 min"]);
    assert_eq!((party.odo().gold, party.odo().gear.len()), (50, 0));
}

#[test]
fn a_troll_whomper_could_kill_below_three_hp() {
    let could_kill = |hp| Drink::TrollWhomper.could_kill(&Creature { hp, ..Creature::blank(ODO, "") });
    assert_eq!([2, 3].map(could_kill), [true, false]);
}

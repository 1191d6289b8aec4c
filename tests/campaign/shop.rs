use d4::game::{ByHand, Deal, Trade};
use d4::rules::Harm;
use d4::rules::item::{ArmorSlot, Grip, Stock};
use d4::rules::trade::Offer;

use super::*;

/// Title, price, and Hits or damage, range and shots, from the price lists at the back of the rulebook.
const PRICE_LIST: &str = "Grappling Hook and Rope 5;Grappling Hook 3;30 ft Rope 2;Bag of Marbles 2;Fishing Pole 3;Backpack 1;Tent 4;\
    Candle 1;Deck of Cards 3;Torch 1;Box of Matches 3;Healing Potion 10;Bag of Holding 25;\
    Plain Ol' Shirt 1 0;Jacket 2 2;Leather Jerkin 5 5;Studded Leather 8 10;Chain Mail 15 18;Splint Mail 20 22;\
    Plain Ol' Pants (lower) 1 0;Reinforced Trousers (lower) 2 3;Leather (lower) 6 6;Studded Leather (lower) 10 12;\
    Chain Mail (lower) 18 20;Splint Mail (lower) 22 25;Helmet 3 4;Wooden Shield 5 6;Iron Shield 9 10;\
    Spiked Knuckles 5 2 0 0;Dagger 3 2 0 0;Club 2 2 0 0;Short Sword 7 3 0 0;Hand Axe 6 3 0 0;Hand Crossbow 9 2 60 20;\
    Short Bow 8 2 80 25;Light Crossbow 12 3 80 20;Longsword 9 4 0 0;Longbow 11 3 110 25;Battle Axe 9 4 0 0;\
    Heavy Crossbow 15 4 100 20;Broadsword 14 5 0 0;Spear 5 3 5 0;Mace 8 3 0 0;War Hammer 8 3 0 0";

#[test]
fn the_shop_stocks_the_rulebooks_price_lists() {
    let line = |item: &Item| {
        let full = item.stock().map_or(0, |stock| stock.full);
        match (item.weapon(), item.armor()) {
            (Some(weapon), _) => format!("{} {} {} {} {full}", item.title(), item.price, weapon.damage, weapon.range),
            (_, Some(_)) => format!("{} {} {full}", item.title(), item.price),
            _ => format!("{} {}", item.title(), item.price),
        }
    };
    let mut stocked: Vec<String> = catalogue::all().into_iter().map(line).collect();
    let mut expected: Vec<&str> = PRICE_LIST.split(';').collect();
    stocked.sort();
    expected.sort();
    assert_eq!(stocked, expected);

    let two_handed = catalogue::all().into_iter().filter(|item| item.grip() == Some(Grip::TwoHands));
    let names: Vec<&str> = two_handed.map(|item| &*item.name).collect();
    assert_eq!(names, ["Heavy Crossbow", "Longbow", "Light Crossbow", "Short Bow", "Battle Axe", "Broadsword"]);
}

#[test]
fn a_purchase_that_fails_says_why() {
    let mut party = Party::with(|odo| odo.gold = 13);
    assert_eq!(party.refusal(Trade(ODO, Deal::Buy(printed("Broadsword")))), "Odo has 13 GP and needs 14.");
    party.run(ByHand::Damage(vec![ODO], 13, Harm::StraightToHp));
    assert_eq!(party.refusal(Trade(ODO, Deal::Buy(printed("Candle")))), "Odo is dead.");
}

#[test]
fn the_fitting_foretells_the_purchase() {
    let mut party = Party::carrying(&["Dagger", "Wooden Shield", "Jacket"]);
    let fitting = |title| {
        let changes = party.odo().fitting(&printed(title));
        changes.iter().map(|change| format!("{} {} {}", change.what, change.from, change.to)).collect::<Vec<_>>()
    };
    assert_eq!(fitting("Broadsword"), ["Free spaces 4 3"]);
    assert_eq!(fitting("Longsword"), ["Damage 2 4", "Free spaces 4 3"]);
    assert_eq!(fitting("Chain Mail"), ["Hits 8 24", "Free spaces 4 3"]);
    assert_eq!(fitting("Plain Ol' Shirt"), ["Free spaces 4 3"]);
    assert_eq!(fitting("Backpack"), ["Free spaces 4 6"]);
    party.run(Trade(ODO, Deal::Buy(printed("Longsword"))));
    assert_eq!(
        (party.ready(), party.odo().gold),
        (["Wooden Shield", "Jacket", "Longsword"].map(Into::into).into(), 41)
    );
}

fn worn_to(title: &str, left: u32) -> Item {
    let mut item = printed(title);
    item.stock_mut().unwrap().left = left;
    item
}

#[test]
fn offers_run_from_a_quarter_to_the_full_price_and_fall_with_wear() {
    assert_eq!(printed("Chain Mail").offer(), Offer { least: 4, suggested: 7, most: 15 });
    assert_eq!(worn_to("Chain Mail", 12).offer().suggested, 5);
    assert_eq!(worn_to("Chain Mail", 0).offer().suggested, 4);
    assert_eq!(worn_to("Heavy Crossbow", 16).offer().suggested, 6);
    assert_eq!(printed("Plain Ol' Shirt").offer(), Offer { least: 1, suggested: 1, most: 1 });

    let mut party = Party::carrying(&["Chain Mail"]);
    let mail = party.item("Chain Mail");
    assert_eq!(party.refusal(Trade(ODO, Deal::Sell(mail, 16))), "The selling price must be from 4 to 15, not 16.");
    party.run(Trade(ODO, Deal::Sell(mail, 15)));
    assert_eq!((party.odo().gold, party.odo().gear.len()), (65, 0));
}

#[test]
fn nothing_sells_under_a_quarter_however_worn() {
    let mut sack = catalogue::armor("Sack", ArmorSlot::Upper, 3, 1);
    sack.stock_mut().unwrap().left = 0;
    assert_eq!(sack.offer(), Offer { least: 1, suggested: 1, most: 1 });

    let mut party = Party::with(|odo| _ = odo.take(worn_to("Splint Mail", 0)));
    let refusal = party.refusal(Trade(ODO, Deal::Sell(party.item("Splint Mail"), 4)));
    assert_eq!(refusal, "The selling price must be from 5 to 20, not 4.");
}

#[test]
fn repairs_cost_half_the_price_in_proportion_rounded_up_and_refills_two() {
    assert_eq!(
        [0, 9, 17, 18].map(|left| worn_to("Chain Mail", left).restoring_price()),
        [Some(8), Some(4), Some(1), None]
    );
    assert_eq!(worn_to("Box of Matches", 3).restoring_price(), None);

    let mut party =
        Party::with(|odo| _ = [worn_to("Chain Mail", 9), worn_to("Longbow", 24)].map(|item| odo.take(item)));
    let (mail, bow) = (party.item("Chain Mail"), party.item("Longbow"));
    party.run(Trade(ODO, Deal::Restore(mail)));
    party.run(Trade(ODO, Deal::Restore(bow)));
    assert_eq!((party.odo().gold, party.odo().armor_hits()), (44, Stock::new(18)));
    assert_eq!(party.odo().item(bow).unwrap().stock(), Some(Stock::new(25)));
    assert_eq!(party.refusal(Trade(ODO, Deal::Restore(mail))), "The shop can do nothing for Chain Mail.");

    party.run(ByHand::Damage(vec![ODO], 18, Harm::ArmorFirst));
    party.run(Trade(ODO, Deal::RestoreFree(mail)));
    assert_eq!((party.odo().gold, party.odo().armor_hits().left), (44, 18));
}

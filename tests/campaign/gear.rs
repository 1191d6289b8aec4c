use d4::game::{ByHand, Deal, Gear, Handling, RollCheck, Trade, UseItem};
use d4::rules::Harm;
use d4::rules::attack::Situation;
use d4::rules::check::Check;
use d4::rules::gear::Spaces;
use d4::rules::house::HouseRules;
use d4::rules::item::{Grip, Item, ItemKind, Place, Stock, Weapon};
use d4::rules::stat::Stat;
use d4::rules::status::{Condition, Effect, Lasts, Status};

use super::*;

#[test]
fn containers_take_one_space_and_add_theirs() {
    let spaces = |titles: &[&str]| Party::carrying(titles).odo().spaces();
    assert_eq!(spaces(&["Longsword", "Jacket", "Helmet"]), Spaces { used: 0, total: 4 });
    assert_eq!(spaces(&["Backpack", "Tent"]), Spaces { used: 2, total: 7 });
    assert_eq!(spaces(&["Backpack", "Backpack", "Bag of Holding"]), Spaces { used: 3, total: 14 });
    assert_eq!(spaces(&["Jacket", "Chain Mail", "Broadsword", "Dagger"]), Spaces { used: 2, total: 4 });
}

#[test]
fn dropping_a_backpack_flags_the_overload_and_drops_nothing_else() {
    let mut party = Party::carrying(&["Backpack", "Tent", "Tent", "Tent", "Tent", "Tent"]);
    let outcome = party.run(Gear(ODO, Handling::Drop(party.item("Backpack"))));
    assert_eq!(party.odo().gear.len(), 5);
    assert_eq!(outcome.entry.story().lines[1].text, "Odo has 5 things for 4 spaces.");
}

#[test]
fn a_two_handed_weapon_stows_the_shield_and_its_hits() {
    let mut party = Party::carrying(&["Dagger", "Iron Shield", "Helmet", "Broadsword"]);
    assert_eq!(party.odo().armor_hits().left, 14);
    party.run(Gear(ODO, Handling::Ready(party.item("Broadsword"))));
    assert_eq!(party.ready(), ["Helmet", "Broadsword"]);
    assert_eq!(party.odo().armor_hits().left, 4);
    party.run(Gear(ODO, Handling::Ready(party.item("Iron Shield"))));
    assert_eq!(party.ready(), ["Iron Shield", "Helmet"]);
}

#[test]
fn a_new_weapon_displaces_the_old_one_and_not_the_shield() {
    let mut party = Party::carrying(&["Dagger", "Iron Shield", "Club"]);
    party.run(Gear(ODO, Handling::Ready(party.item("Club"))));
    assert_eq!(party.ready(), ["Iron Shield", "Club"]);
}

#[test]
fn knuckles_share_a_hand_only_when_none_is_free() {
    let shares = |titles: &[&str]| {
        let mut party = Party::carrying(titles);
        titles.iter().for_each(|title| _ = party.run(Gear(ODO, Handling::Ready(party.item(title)))));
        assert_eq!(party.ready(), titles);
        party.odo().shares_a_hand(party.item(titles[0]))
    };
    assert!(!shares(&["Dagger", "Spiked Knuckles"]));
    assert!(shares(&["Dagger", "Spiked Knuckles", "Iron Shield"]));
    assert!(shares(&["Broadsword", "Spiked Knuckles"]));
}

#[test]
fn bought_knuckles_stay_in_the_pack_if_they_would_hamper_a_weapon() {
    let mut party = Party::carrying(&["Hand Axe", "Wooden Shield"]);
    party.run(Trade(ODO, Deal::Buy(printed("Spiked Knuckles"))));
    assert_eq!(party.ready(), ["Hand Axe", "Wooden Shield"]);
}

#[test]
fn nothing_that_is_found_makes_a_character_worse_unasked() {
    // The chance and damage of the usual attack, the longest range, and the armor.
    let worth = |who: &Creature| {
        let (house, attack) = (HouseRules::default(), who.usual_attack(&HouseRules::default()));
        let swing = attack.swing(who, &Creature::blank(UNA, ""), Situation::default(), &house).unwrap();
        let range = who.ready_gear().filter_map(Item::weapon).map(|weapon| weapon.range).max().unwrap_or(0);
        [swing.chance(), swing.damage.into(), range.into(), who.armor_hits().left.into()]
    };
    let held = || catalogue::all().into_iter().filter(|item| item.needs_a_hand());
    for (one, other) in held().flat_map(|one| held().map(move |other| (one, other))) {
        let party = Party::carrying(&[&one.name, &other.name, "Leather Jerkin"]);
        for found in catalogue::all().into_iter().filter(|item| item.can_be_ready()) {
            let mut after = party.odo().clone();
            after.acquire(found.clone());
            let is_no_worse = worth(&after).iter().zip(worth(party.odo())).all(|(&after, before)| after >= before);
            assert!(is_no_worse, "{} with {} and {}", found.name, one.name, other.name);
        }
    }
}

#[test]
fn the_knocked_out_pass_no_check_and_neither_shop_nor_handle_gear() {
    let mut party = Party::carrying(&["Dagger", "Jacket", "Chain Mail", "Box of Matches"]);
    party.run(ByHand::Status(vec![ODO], Condition::KnockedOut.status()));
    let check = party.run(RollCheck(vec![ODO], Check::new(Stat::Int, 0))).entry;
    assert_eq!(
        check.story().lines[0].text,
        "Odo, Intelligence: failed without a roll (cannot pass while Knocked Out)."
    );

    let [dagger, mail, matches] = ["Dagger", "Chain Mail", "Box of Matches"].map(|title| party.item(title));
    let commands: [&dyn Topic; 8] = [
        &Trade(ODO, Deal::Buy(printed("Candle"))),
        &Trade(ODO, Deal::Sell(dagger, 1)),
        &Gear(ODO, Handling::Ready(mail)),
        &Gear(ODO, Handling::Stow(dagger)),
        &Gear(ODO, Handling::Drop(dagger)),
        &Gear(ODO, Handling::Give(dagger, UNA)),
        &Gear(ODO, Handling::GiveGold(1, UNA)),
        &UseItem(ODO, matches),
    ];
    for command in commands {
        assert_eq!(party.refusal(command.to_command()), "Odo is Knocked Out and cannot act.");
    }
}

#[test]
fn armor_keeps_its_damage_when_stowed_or_given_away() {
    let mut party = Party::carrying(&["Chain Mail"]);
    party.run(ByHand::Damage(vec![ODO], 7, Harm::ArmorFirst));
    party.run(Gear(ODO, Handling::Stow(party.item("Chain Mail"))));
    assert_eq!(party.odo().armor_hits().full, 0);
    party.run(Gear(ODO, Handling::Give(party.item("Chain Mail"), UNA)));
    assert_eq!(party.get(UNA).armor_hits(), Stock { left: 11, full: 18 });
    assert!(party.odo().gear.is_empty());
}

#[test]
fn nobody_gives_gold_they_do_not_have() {
    let mut party = Party::new();
    assert_eq!(party.refusal(Gear(ODO, Handling::GiveGold(51, UNA))), "Odo has 50 GP and needs 51.");
    party.run(Gear(ODO, Handling::GiveGold(50, UNA)));
    assert_eq!((party.odo().gold, party.get(UNA).gold), (0, 100));
}

#[test]
fn a_potion_heals_1d4_plus_1_up_to_the_maximum_and_is_gone() {
    let mut party = Party::carrying(&["Healing Potion", "Healing Potion"]);
    party.run(ByHand::Damage(vec![ODO], 6, Harm::StraightToHp));
    party.roll(UseItem(ODO, party.item("Healing Potion")), &[3]);
    assert_eq!(party.odo().hp, 10);
    party.roll(UseItem(ODO, party.item("Healing Potion")), &[4]);
    assert_eq!((party.odo().hp, party.odo().gear.len()), (12, 0));
}

#[test]
fn a_potion_is_magic_and_needs_a_drinker_who_can_act() {
    let mut party = Party::carrying(&["Healing Potion", "Healing Potion"]);
    party.run(ByHand::Damage(vec![ODO], 6, Harm::StraightToHp));
    party.run(ByHand::Status(vec![ODO], Status::new("Cursed", Lasts::UntilRemoved, &[Effect::NoMagicHealing])));
    assert_eq!(
        party.refusal(UseItem(ODO, party.item("Healing Potion"))),
        "Odo is Cursed, so a potion would be wasted."
    );
    party.run(ByHand::Status(vec![ODO], Condition::KnockedOut.status()));
    assert_eq!(party.refusal(UseItem(ODO, party.item("Healing Potion"))), "Odo is Knocked Out and cannot act.");
}

#[test]
fn a_box_holds_twenty_matches() {
    let mut party = Party::carrying(&["Box of Matches"]);
    let matches = party.item("Box of Matches");
    for _ in 0..20 {
        party.run(UseItem(ODO, matches));
    }
    assert_eq!(party.refusal(UseItem(ODO, matches)), "That item is no longer here.");
}

#[test]
fn rewriting_two_items_in_a_row_keeps_both_changes() {
    let mut party = Party::carrying(&["Dagger", "Iron Shield", "Tent"]);
    let (dagger, tent) = (party.item("Dagger"), party.item("Tent"));
    party.run(Gear(ODO, Handling::Change(Item { id: tent, ..Item::new("Yurt", 9, ItemKind::Plain) })));
    let pike = Item::new("Pike", 9, ItemKind::Weapon(Weapon::melee(4, Grip::TwoHands)));
    party.run(Gear(ODO, Handling::Change(Item { id: dagger, ..pike })));
    assert_eq!(party.ready(), ["Pike"]);
    assert_eq!(party.item("Yurt"), tent);
    party.run(Gear(ODO, Handling::Change(Item { id: dagger, ..Item::new("Stick", 0, ItemKind::Plain) })));
    assert_eq!(party.odo().item(dagger).unwrap().place, Place::Stowed);
}

#[test]
fn claws_do_not_come_off() {
    let claws = Item::new("Claw", 5, ItemKind::Weapon(Weapon::melee(2, Grip::Natural)));
    let mut party = Party::with(|odo| _ = odo.take(claws));
    let claw = party.item("Claw");
    assert_eq!(party.refusal(Gear(ODO, Handling::Give(claw, UNA))), "Claw does not come off.");
    assert_eq!(party.refusal(Trade(ODO, Deal::Sell(claw, 2))), "Claw does not come off.");
}

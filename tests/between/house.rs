use d4::game::{ByHand, PassTime, SetHouseRules};
use d4::rules::Harm;
use d4::rules::house::{ArmorReturns, HouseRules, SETTINGS};

use super::*;

#[test]
fn each_option_switches_its_own_setting_and_no_other() {
    for (changed, setting) in SETTINGS.iter().enumerate() {
        for option in 0..setting.options.len().min(3) {
            let mut house = HouseRules::default();
            (setting.choose)(&mut house, option);
            for (place, other) in SETTINGS.iter().enumerate() {
                assert_eq!((other.chosen)(&house), if place == changed { option } else { 0 }, "{}", setting.name);
            }
        }
    }
}

#[test]
fn armor_comes_back_at_midnight_only_once_the_rule_is_switched() {
    let mut party = Party::carrying(&["Chain Mail"]);
    party.run(ByHand::Damage(vec![ODO], 5, Harm::ArmorFirst));
    party.run(PassTime(86_400));
    assert_eq!(party.odo().armor_hits().left, 13);
    let outcome =
        party.run(SetHouseRules(HouseRules { armor_returns: ArmorReturns::AtMidnight, ..Default::default() }));
    assert_eq!(outcome.entry.lines[0].text, "Armor comes back: At midnight.");
    party.run(PassTime(86_400));
    assert_eq!(party.odo().armor_hits().left, 18);
}

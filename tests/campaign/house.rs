use d4::game::{ByHand, PassTime, Setup};
use d4::rules::Harm;
use d4::rules::house::{ArmorReturns, HouseRule, HouseRules};
use strum::IntoEnumIterator;

use super::*;

#[test]
fn each_option_switches_its_own_setting_and_no_other() {
    for changed in HouseRule::iter() {
        for (option, (_, house)) in changed.options(HouseRules::default()).into_iter().enumerate() {
            for other in HouseRule::iter() {
                assert_eq!(other.in_force(house), if other == changed { option } else { 0 }, "{changed:?}");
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
        party.run(Setup::HouseRules(HouseRules { armor_returns: ArmorReturns::AtMidnight, ..Default::default() }));
    assert_eq!(outcome.entry.story().lines[0].text, "Armor comes back: At midnight.");
    party.run(PassTime(86_400));
    assert_eq!(party.odo().armor_hits().left, 18);
}

#[test]
fn the_convention_preset_shortens_fights_and_leaves_matters_of_taste_alone() {
    use d4::dice::RealDice;
    use d4::rules::house::{ArmorReturns, HouseRules};

    let before = HouseRules { real_dice: RealDice::Everyone, d6_alone_decides: true, ..HouseRules::default() };
    let [(_, usual), (_, convention)] = before.presets();
    assert_eq!(usual, HouseRules { real_dice: RealDice::Everyone, ..HouseRules::default() });
    assert!(convention.double_damage && convention.endless_ammunition && convention.shared_exp);
    assert_eq!((convention.armor_returns, convention.real_dice), (ArmorReturns::AfterEachFight, RealDice::Everyone));
    assert_eq!(convention.presets()[0].1, usual);
}

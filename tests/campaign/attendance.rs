//! Players, sitting out, and awards of gold.

use d4::game::fight::{LineUp, Side};
use d4::game::parcel::{Clash, Parcel, Receive};
use d4::game::{Advance, Attendance, Edit, EditSheet, Payout, Roster};
use d4::rules::creature::Creature;

use super::{ODO, Party, UNA};

fn names(creatures: Vec<&Creature>) -> Vec<&str> {
    creatures.into_iter().map(Creature::called).collect()
}

#[test]
fn whoever_sits_out_is_no_part_of_the_party_until_they_are_back() {
    let mut party = Party::new();
    party.run(Attendance::SitOut(vec![ODO]));
    assert_eq!(names(party.0.game().party()), ["Una"]);
    assert_eq!(names(party.0.game().in_the_area()), ["Una"]);
    assert_eq!(names(party.0.game().living_characters()), ["Odo", "Una"]);
    party.run(Attendance::ComeBack(vec![ODO]));
    assert_eq!(names(party.0.game().party()), ["Odo", "Una"]);
}

#[test]
fn sitting_out_leaves_the_line_up_and_joining_it_comes_back() {
    let mut party = Party::new();
    party.run(LineUp::Characters(vec![ODO], Side::Party));
    party.run(Attendance::SitOut(vec![ODO]));
    assert!(party.0.game().combatant(ODO).is_none());
    party.run(LineUp::Characters(vec![ODO], Side::Party));
    assert!(!party.odo().sits_out);
}

#[test]
fn a_sheet_from_its_players_phone_changes_neither_their_name_nor_their_absence() {
    let mut party = Party::new();
    let theirs = Parcel::of(&[&Creature { gold: 7, ..party.odo().clone() }]);
    party.run(EditSheet(ODO, Edit::Player("Sam".into())));
    party.run(Attendance::SitOut(vec![ODO]));
    party.run(Receive(theirs.into(), vec![(ODO, Clash::Update)]));
    assert_eq!((party.odo().gold, &*party.odo().player, party.odo().sits_out), (7, "Sam", true));
    assert!(!Parcel::of(&[party.odo()]).characters[0].sits_out);
}

#[test]
fn a_replacement_has_the_same_player() {
    let mut party = Party::with(|odo| (odo.player, odo.hp) = ("Sam".into(), -1));
    let heir = party.0.run(&Roster::Replace(ODO), &mut d4::dice::Fair::seeded(1)).unwrap().subject.unwrap();
    assert_eq!(party.get(heir).player, "Sam");
}

#[test]
fn gold_is_awarded_to_each_or_split_with_the_odd_coin_to_the_first() {
    let mut party = Party::new();
    party.run(Advance::AwardGold(vec![ODO, UNA], Payout::Each(10)));
    party.run(Advance::AwardGold(vec![ODO, UNA], Payout::Split(7)));
    assert_eq!((party.odo().gold, party.get(UNA).gold), (64, 63));
    assert_eq!(party.refusal(Advance::AwardGold(Vec::new(), Payout::Split(7))), "Pick someone first.");
}

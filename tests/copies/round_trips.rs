//! Changes on each side that need no question.

use d4::game::fight::{Strike, Target};
use d4::game::{Advance, Award, ByHand};
use d4::rules::Harm;
use d4::rules::attack::Attack;
use d4::rules::item::Place;
use d4::rules::status::Condition;

use super::*;

#[test]
fn exp_and_loot_from_the_aaid_leave_the_players_notes_spells_and_arrows_alone() {
    let (mut aaid, mut player) = parted();
    aaid.run(Advance::AwardExp(vec![ODO], Award::Flat(300)));
    aaid.set(Figure::Gold, 25);
    aaid.gain("Helmet");

    player.note("Owes a goose.");
    player.set(Figure::CastsToday, 2);
    let bow = Attack { weapon: Some(player.item("Short Bow").id), ..Attack::default() };
    let target = Target::CombatDice(2);
    (0..3).for_each(|_| player.run(Strike { target, ..Strike::new(ODO, ODO, bow) }));
    // It gets the same item id as the Helmet.
    player.gain("Dagger");

    let merge = player.meet(&aaid.share());
    assert_eq!(headings(merge.news()), ["EXP", "Gold", "Helmet"]);
    assert_eq!(headings(merge.kept()), ["Notes", "Casts today", "Short Bow", "Dagger"]);
    player.take(&aaid.share());
    aaid.take(&player.share());
    for table in [aaid, player] {
        let (odo, arrows) = (table.odo(), table.item("Short Bow").stock().unwrap());
        assert_eq!((odo.exp, odo.gold, &*odo.notes, odo.casts_today), (300, 25, "Owes a goose.", 2));
        assert_eq!((arrows.full - arrows.left, odo.gear.len()), (3, 5));
    }
}

#[test]
fn a_printed_sheet_is_an_older_copy_for_good() {
    let (mut aaid, mut player) = parted();
    let mut printed = vec![aaid.share()];
    for night in 1..=30 {
        aaid.set(Figure::Exp, night * 10);
        player.take(&aaid.share());
        player.set(Figure::Gold, night);
        player.note(&format!("Night {night}"));
        aaid.take(&player.share());
        printed.push(aaid.share());
    }
    player.lose("Healing Potion");
    for sheet in printed {
        assert!(player.meet(&sheet).differs() && !player.meet(&sheet).brings_news());
    }
}

#[test]
fn a_change_reaches_a_third_copy_by_way_of_the_second() {
    let (mut aaid, mut phone) = parted();
    let mut laptop = Table::with(3, &phone.share());
    aaid.set(Figure::Gold, 20);
    phone.take(&aaid.share());
    phone.set(Figure::Gold, 15);
    laptop.note("At home");
    laptop.take(&phone.share());
    assert!(!laptop.meet(&aaid.share()).brings_news());
    aaid.take(&laptop.share());
    assert_eq!((aaid.odo().gold, &*aaid.odo().notes), (15, "At home"));
}

#[test]
fn what_one_side_used_up_or_cured_stays_gone() {
    let (mut aaid, mut player) = parted();
    aaid.run(ByHand::Status(vec![ODO], Condition::Poisoned.status()));
    player.take(&aaid.share());
    player.run(ByHand::ChangeStatus(ODO, player.odo().statuses[0].clone(), None));
    player.lose("Healing Potion");
    // More removals than a lineage keeps marks for.
    for name in ["Dagger", "Club", "Mace", "Helmet", "Spear"] {
        player.gain(name);
        player.lose(name);
    }
    assert!(!player.meet(&aaid.share()).brings_news());
    aaid.take(&player.share());
    assert_eq!((aaid.gear(), aaid.odo().statuses.len()), (vec!["Short Bow", "Jacket"], 0));
}

#[test]
fn one_side_may_dent_a_jacket_while_the_other_takes_it_off() {
    let (mut aaid, mut player) = parted();
    aaid.run(ByHand::Damage(vec![ODO], 1, Harm::ArmorFirst));
    player.run(Gear(ODO, Handling::Stow(player.item("Jacket").id)));
    player.take(&aaid.share());
    assert_eq!((player.item("Jacket").place, player.item("Jacket").stock().unwrap().left), (Place::Stowed, 1));
}

#[test]
fn a_potion_drunk_and_a_potion_given_cancel_out() {
    let (mut aaid, mut player) = parted();
    aaid.gain("Healing Potion");
    player.lose("Healing Potion");
    player.take(&aaid.share());
    aaid.take(&player.share());
    assert_eq!([aaid.gear(), player.gear()], [["Short Bow", "Jacket", "Healing Potion"]; 2]);
}

#[test]
fn two_helmets_do_not_go_on_one_head() {
    let (mut aaid, mut player) = parted();
    aaid.gain("Helmet");
    let pot = Item { name: "Pot".into(), ..catalogue::named("Helmet").unwrap() };
    player.run(Gear(ODO, Handling::Add(pot)));
    player.take(&aaid.share());
    aaid.take(&player.share());
    for table in [aaid, player] {
        assert_eq!((table.item("Pot").place, table.item("Helmet").place), (Place::Ready, Place::Stowed));
    }
}

#[test]
fn a_death_arrives_with_its_cause() {
    let (mut aaid, mut player) = parted();
    aaid.run(ByHand::Damage(vec![ODO], 50, Harm::StraightToHp));
    player.take(&aaid.share());
    assert!(player.odo().is_dead() && player.odo().cause_of_death.is_some());
    assert_eq!(player.odo().cause_of_death, aaid.odo().cause_of_death);
}

#[test]
fn a_character_deleted_and_scanned_in_again_does_not_pass_for_the_later_copy() {
    let (mut aaid, mut player) = parted();
    aaid.set(Figure::Exp, 10);
    let printed = aaid.odo().clone();
    aaid.set(Figure::Gold, 99);
    player.take(&aaid.share());
    aaid.run(d4::game::Roster::Delete(ODO));
    aaid.run(d4::game::Roster::Add(vec![printed]));
    aaid.set(Figure::Hp, 3);
    player.take(&aaid.share());
    assert_eq!((player.odo().gold, player.odo().hp), (99, 3));
}

#[test]
fn a_year_of_weekly_play_leaves_a_lineage_that_fits_the_printed_code() {
    let (mut aaid, mut player) = parted();
    let wares = catalogue::all();
    for night in 0..52 {
        aaid.run(Advance::AwardExp(vec![ODO], Award::Flat(400)));
        aaid.run(ByHand::Damage(vec![ODO], 3, Harm::ArmorFirst));
        aaid.run(Gear(ODO, Handling::Add(wares[night % wares.len()].clone())));
        player.take(&aaid.share());
        while player.odo().levels_owed() > 0 {
            let gains = player.odo().gains_open();
            player.run(Advance::LevelUp(ODO, gains[night % gains.len()]));
        }
        if player.gear().len() > 10 {
            player.run(Gear(ODO, Handling::Drop(player.odo().gear[0].id)));
        }
        player.set(Figure::Hp, player.odo().max_hp);
        player.set(Figure::Gold, night as i32 * 7);
        aaid.take(&player.share());
    }
    let parcel = Parcel::of(&[player.odo()]);
    let [with, without] = [parcel.clone(), parcel.without_lineage()]
        .map(|parcel| link::to("https://example.org/games/d4/", &parcel).unwrap().len());
    assert!(with <= 666, "{with} characters, and {without} without the lineage");
}

#[test]
fn a_phone_that_is_overwritten_every_night_keeps_a_code_that_scans() {
    let (mut aaid, mut phone) = parted();
    for night in 1..=100 {
        aaid.set(Figure::Exp, night);
        phone.run(d4::game::Roster::Add(vec![aaid.odo().clone()]));
        phone.set(Figure::Gold, 100 + night);
        aaid.set(Figure::Gold, aaid.odo().gold as i32 + 1_000);
        let both = aaid.meet(phone.odo()).clashes().remove(0).both;
        assert_eq!(both, Some((1_100 + night).to_string()));
        aaid.settle(&phone.odo().clone(), Keep::Theirs);
    }
    let link = link::to("", &Parcel::of(&[aaid.odo()])).unwrap();
    assert!(link.len() < 400, "{}", link.len());
}

#[test]
fn a_players_new_portrait_survives_exp_from_the_aaid() {
    let (mut aaid, mut player) = parted();
    aaid.set(Figure::Exp, 300);
    player.run(EditSheet(ODO, Edit::Portrait(7)));
    player.take(&aaid.share());
    aaid.take(&player.share());
    for table in [aaid, player] {
        assert_eq!((table.odo().exp, table.odo().portrait), (300, Some(7)));
    }
}

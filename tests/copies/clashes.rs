//! Where both sides changed the same thing.

use d4::game::{Advance, ByHand};
use d4::rules::Harm;
use d4::rules::level::Gain;
use d4::rules::stat::Stat;

use super::*;

/// Of 10 GP, the AAID made 30 and the player 4.
fn over_gold() -> (Table, Table) {
    let (mut aaid, mut player) = parted();
    aaid.set(Figure::Gold, 30);
    aaid.set(Figure::Exp, 100);
    player.set(Figure::Gold, 4);
    (aaid, player)
}

#[test]
fn only_what_both_changed_is_asked_and_the_answer_goes_back_without_a_question() {
    for (keep, gold) in [(Keep::Ours, 4), (Keep::Theirs, 30), (Keep::Both, 24)] {
        let (mut aaid, mut player) = over_gold();
        let [clash] = &player.meet(&aaid.share()).clashes()[..] else { panic!("one clash") };
        assert_eq!((&*clash.what, &*clash.ours, &*clash.theirs), ("Gold", "4", "30"));
        player.settle(&aaid.share(), keep);
        aaid.take(&player.share());
        assert_eq!([aaid.odo(), player.odo()].map(|odo| (odo.gold, odo.exp)), [(gold, 100); 2]);

        aaid.set(Figure::Gold, gold as i32 + 5);
        player.set(Figure::Gold, gold as i32 - 1);
        player.settle(&aaid.share(), Keep::Both);
        assert_eq!(player.odo().gold, gold + 4);
    }
}

#[test]
fn an_unanswered_clash_keeps_ours() {
    let (aaid, mut player) = over_gold();
    assert!(!player.meet(&aaid.share()).is_settled_by(&Picks::default()));
    player.run(MergeCharacter { theirs: Box::new(aaid.share()), picks: Picks::default() });
    assert_eq!((player.odo().gold, player.odo().exp), (4, 100));
    assert!(!player.meet(&aaid.share()).brings_news());
}

#[test]
fn what_is_given_up_for_theirs_goes_to_the_bin() {
    let (aaid, mut player) = over_gold();
    player.settle(&aaid.share(), Keep::Theirs);
    player.run(d4::game::bin::Bin::Restore(player.0.world().collection.bin[0].id));
    assert_eq!(player.odo().gold, 4);
}

#[test]
fn two_sides_that_each_kept_their_own_are_asked_again() {
    let (mut aaid, mut player) = over_gold();
    let (from_aaid, from_player) = (aaid.share(), player.share());
    aaid.settle(&from_player, Keep::Ours);
    player.settle(&from_aaid, Keep::Ours);
    assert_eq!(headings(player.meet(&aaid.share()).clashes()), ["Gold"]);
}

#[test]
fn both_sides_notes_can_be_kept() {
    let (mut aaid, mut player) = parted();
    player.note("Likes cheese.");
    aaid.take(&player.share());
    aaid.note("Likes cheese.\nCursed.");
    player.note("Likes cheese.\nOwes a goose.");
    player.settle(&aaid.share(), Keep::Both);
    assert_eq!(player.odo().notes, "Likes cheese.\nOwes a goose.\nCursed.");
}

#[test]
fn a_potion_gained_on_each_side_may_be_one_or_two() {
    for (keep, potions) in [(Keep::Ours, 2), (Keep::Theirs, 2), (Keep::Both, 3)] {
        let (mut aaid, mut player) = parted();
        aaid.gain("Healing Potion");
        player.gain("Healing Potion");
        assert_eq!(headings(player.meet(&aaid.share()).clashes()), ["Healing Potion"]);
        player.settle(&aaid.share(), keep);
        aaid.take(&player.share());
        assert_eq!([aaid.gear().len(), player.gear().len()], [2 + potions; 2]);
    }
}

#[test]
fn an_item_dropped_on_one_side_and_used_on_the_other_is_asked_about() {
    for (keep, has_it) in [(Keep::Ours, false), (Keep::Theirs, true)] {
        let (mut aaid, mut player) = parted();
        aaid.run(ByHand::Damage(vec![ODO], 1, Harm::ArmorFirst));
        player.lose("Jacket");
        assert_eq!(headings(player.meet(&aaid.share()).clashes()), ["Jacket"]);
        player.settle(&aaid.share(), keep);
        aaid.take(&player.share());
        assert_eq!([aaid, player].map(|table| table.gear().contains(&"Jacket")), [has_it; 2]);
    }
}

#[test]
fn a_level_taken_on_both_sides_does_not_bring_two_gains_unasked() {
    let (mut aaid, mut player) = parted();
    aaid.set(Figure::Exp, 1_000);
    player.take(&aaid.share());
    aaid.run(Advance::LevelUp(ODO, Gain::Stat(Stat::Str)));
    player.run(Advance::LevelUp(ODO, Gain::Stat(Stat::Dex)));
    player.settle(&aaid.share(), Keep::Ours);
    aaid.take(&player.share());
    assert_eq!((aaid.odo().level, aaid.odo().stats.str, aaid.odo().stats.dex), (2, 5, 6));
}

#[test]
fn a_renamed_item_that_the_other_side_parted_with_does_not_come_back_unasked() {
    for (keep, gear) in [(Keep::Ours, &["Short Bow", "Jacket"][..]), (Keep::Theirs, &["Short Bow", "Jacket", "Soup"])] {
        let (mut aaid, mut player) = parted();
        player.rename("Healing Potion", "Soup");
        aaid.lose("Healing Potion");
        assert_eq!(headings(aaid.meet(&player.share()).clashes()), ["Soup"]);
        aaid.settle(&player.share(), keep);
        player.take(&aaid.share());
        assert_eq!([aaid.gear(), player.gear()], [gear; 2]);
    }
}

#[test]
fn an_item_that_both_sides_renamed_is_still_one() {
    for (keep, name) in [(Keep::Ours, "Twang"), (Keep::Theirs, "Doris")] {
        let (mut aaid, mut player) = parted();
        aaid.rename("Short Bow", "Twang");
        player.rename("Short Bow", "Doris");
        aaid.settle(&player.share(), keep);
        assert_eq!((aaid.gear().len(), aaid.item(name).weapon().is_some()), (3, true));
    }
}

#[test]
fn a_renaming_raises_no_question_while_the_other_side_left_that_item_alone() {
    let (mut aaid, mut player) = parted();
    player.rename("Short Bow", "Doris");
    aaid.lose("Jacket");
    aaid.take(&player.share());
    assert_eq!(aaid.gear(), ["Healing Potion", "Doris"]);
}

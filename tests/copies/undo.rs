//! Undo, before and after a copy has been shared.

use super::*;

#[test]
fn a_slip_that_is_undone_clashes_with_nothing() {
    let (mut aaid, mut player) = parted();
    aaid.set(Figure::Gold, 500);
    aaid.lose("Healing Potion");
    aaid.undo();
    aaid.undo();
    player.set(Figure::Gold, 4);
    player.lose("Healing Potion");
    aaid.take(&player.share());
    assert_eq!((aaid.odo().gold, aaid.gear().len()), (4, 2));
}

#[test]
fn undo_and_redo_reach_a_copy_that_was_shared_in_between() {
    let changes: [fn(&mut Table); 3] =
        [|table| table.set(Figure::Exp, 5_000), |table| table.lose("Jacket"), |table| table.gain("Dagger")];
    for change in changes {
        let (mut aaid, mut player) = parted();
        change(&mut aaid);
        let changed = aaid.odo().clone();
        for round in 0..3 {
            player.take(&aaid.share());
            assert!(!Merge::between(player.odo(), &changed).differs() || round > 0);
            player.set(Figure::Gold, round);
            aaid.undo();
            assert_eq!(headings(aaid.meet(&player.share()).news()), ["Gold"]);
            player.take(&aaid.share());
            assert_eq!((player.odo().exp, player.gear().len()), (0, 3));
            aaid.0.redo().unwrap().unwrap();
        }
        player.take(&aaid.share());
        assert_eq!((player.odo().exp, player.gear().len()), (changed.exp, changed.gear.len()));
    }
}

#[test]
fn a_change_after_an_undo_is_not_mistaken_for_the_one_undone() {
    let (mut aaid, mut player) = parted();
    aaid.set(Figure::Exp, 1_000);
    player.take(&aaid.share());
    aaid.undo();
    aaid.set(Figure::Gold, 1_000);
    player.take(&aaid.share());
    assert_eq!((player.odo().exp, player.odo().gold), (0, 1_000));
}

#[test]
fn a_merge_that_is_undone_can_be_made_again() {
    for keep in [Keep::Ours, Keep::Theirs, Keep::Both] {
        let (mut aaid, mut player) = parted();
        aaid.set(Figure::Gold, 30);
        player.set(Figure::Gold, 4);
        let asked = player.meet(&aaid.share()).clashes();
        player.settle(&aaid.share(), keep);
        player.undo();
        assert_eq!(player.meet(&aaid.share()).clashes(), asked);
        player.0.redo().unwrap().unwrap();
        assert!(!player.meet(&aaid.share()).brings_news());
    }
}

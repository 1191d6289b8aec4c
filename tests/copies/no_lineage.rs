//! Copies that say less than they might: those from older versions, and those cut down for a QR code.

use std::sync::Arc;

use d4::game::parcel::{Clash, Receive};
use d4::save::qr::Qr;

use super::*;

#[test]
fn copies_from_before_lineages_are_asked_about_each_difference() {
    let mut old = Creature { gold: 77, notes: "Old".into(), ..odo() };
    old.gear.pop();
    for keep in [Keep::Ours, Keep::Theirs] {
        let (mut here, mut there) = (Table::with(1, &odo()), Table::with(2, &old));
        // Neither can know what the other had before this.
        here.set(Figure::Exp, 50);
        let merge = here.meet(&old);
        assert_eq!(headings(merge.clashes()), ["Notes", "EXP", "Gold", "Healing Potion"]);
        assert!(merge.clashes().iter().skip(1).all(|clash| clash.both.is_none()));

        here.settle(&old, keep);
        there.set(Figure::Hp, 1);
        here.take(&there.share());
        there.take(&here.share());
        assert_eq!(here.odo(), there.odo());
        assert_eq!((here.odo().hp, here.odo().gold), (1, if keep == Keep::Ours { 10 } else { 77 }));
    }
}

#[test]
fn every_link_of_versions_1_and_2_is_an_older_copy_once_its_character_has_been_played() {
    let links = [include_str!("../fixtures/links-1.txt"), include_str!("../fixtures/links-2.txt")];
    let parcels = links.iter().flat_map(|links| links.lines()).filter_map(|line| link::decode(line).ok());
    let characters: Vec<Creature> = parcels.flat_map(|parcel| parcel.characters).collect();
    assert!(characters.len() > 1);
    for who in characters.into_iter().map(|who| Creature { id: ODO, ..who }) {
        let mut table = Table::with(1, &who);
        table.note("Played since.");
        assert!(!table.meet(&who).brings_news());
        let other = Creature { gold: who.gold + 1, ..who };
        assert_eq!(headings(table.meet(&other).clashes()), ["Notes", "Gold"]);
    }
}

#[test]
fn a_code_without_notes_neither_erases_them_nor_hides_them_from_a_later_link() {
    let (mut aaid, mut player) = parted();
    player.note("Short");
    aaid.take(&player.share());
    player.note("Very long");
    player.set(Figure::Gold, 3);
    aaid.take(&sent(&Parcel::of(&[player.odo()]).without_notes()));
    assert_eq!((&*aaid.odo().notes, aaid.odo().gold), ("Short", 3));
    assert!(!player.meet(&aaid.share()).brings_news());
    aaid.take(&player.share());
    assert_eq!(aaid.odo().notes, "Very long");
}

#[test]
fn notes_written_on_a_copy_that_came_without_any_do_not_replace_the_real_ones_unasked() {
    let mut player = Table::with(1, &Creature { notes: "Very long".into(), ..odo() });
    let mut aaid = Table::with(2, &sent(&Parcel::of(&[player.odo()]).without_notes()));
    aaid.set(Figure::Exp, 9);
    player.take(&aaid.share());
    aaid.note("Cursed");
    assert_eq!(headings(player.meet(&aaid.share()).clashes()), ["Notes"]);
    player.settle(&aaid.share(), Keep::Both);
    aaid.take(&player.share());
    assert_eq!((&*aaid.odo().notes, aaid.odo().exp), ("Very long\nCursed", 9));
}

#[test]
fn a_party_merges_in_one_step() {
    let (mut aaid, mut player) = parted();
    aaid.set(Figure::Exp, 40);
    player.note("Mine");
    let parcel = Parcel::of(&[aaid.odo(), &Creature::blank(Id(2), "Una")]);
    player.run(Receive(Arc::new(parcel), vec![(ODO, Clash::Merge(Picks::default()))]));
    assert_eq!((player.0.game().party().len(), player.odo().exp, &*player.odo().notes), (2, 40, "Mine"));
    player.undo();
    assert_eq!((player.0.game().party().len(), player.odo().exp), (1, 0));
}

#[test]
fn a_lineage_never_costs_a_character_their_code() {
    let (mut table, address) = (Table::with(1, &odo()), "https://example.org/games/d4/");
    for item in catalogue::all() {
        table.run(Gear(ODO, Handling::Add(item.clone())));
        let parcel = Parcel::of(&[table.odo()]);
        let bare = link::to(address, &parcel.clone().without_lineage()).unwrap();
        assert_eq!(Qr::of(&parcel, address).is_some(), bare.len() <= 666);
    }
}

#[test]
fn a_damaged_lineage_is_refused_by_name() {
    let with = |lineage: &str| {
        let mut json = serde_json::to_value(odo()).unwrap();
        json["lineage"] = lineage.into();
        serde_json::from_value::<Creature>(json)
    };
    for bad in
        ["", "x", "0,0,0", "1,0", "1,0,0:2", "1,0,0:2,1,0,0,0,8", "1,0,0:2,1,0,0,0:2,1,0,0,0", &"1,".repeat(60_000)]
    {
        assert!(with(bad).unwrap_err().to_string().contains("lineage"), "{bad}");
    }
    let extreme = with("1,2147483647,1:2,2147483647,-2147483648,2147483647,-1,28,2147483647").unwrap();
    let mut table = Table::with(1, &odo());
    table.settle(&Creature { gold: 3, ..extreme }, Keep::Theirs);
    table.set(Figure::Gold, 4);
}

//! What a phone is told of a step that it did not take.

use d4::Id;
use d4::game::RollCheck;
use d4::game::fight::EndFight;
use d4::game::narration::{Amount, Band, Beat, Bookmark, Gift, Narrate, Onset};
use d4::live::Wish;
use d4::rules::check::Check;
use d4::rules::stat::Stat;

use crate::table::Table;

fn scene(title: &str) -> Bookmark {
    Bookmark { adventure: Id::default(), scene: Id::named(title), title: title.into() }
}

fn party(table: &Table) -> Vec<Id> {
    (0..4).map(|phone| table.character(phone)).collect()
}

/// Each phone's notice has this heading, and then a line about its own character.
fn assert_each_leads(table: &Table, heading: &str, deed: &str) {
    for phone in &table.phones {
        let who = phone.player().who;
        let notice = phone.guest.log().latest().unwrap().summary_for(Some(who.id));
        let lines: Vec<_> = notice.lines().collect();
        assert!(lines[0].starts_with(heading), "{notice}");
        assert!(lines[1].starts_with(&format!("{}{deed}", who.called())), "{notice}");
    }
}

#[test]
fn a_shared_reward_leads_with_the_seats_own_and_keeps_the_adventures_words_back() {
    let mut table = Table::in_a_fight(1);
    let (who, gifts) = (party(&table), vec![Gift::Exp(Amount::Flat(100))]);
    let name = "For trusting the traitor".into();
    table.run(Narrate(scene("Hall"), Beat::Give { mark: Id::default(), name, who, gifts, again: false }));
    assert_each_leads(&table, "EXP for 4 characters", " gains 100 EXP");
}

#[test]
fn a_group_check_says_what_it_was_and_how_the_seat_did() {
    let mut table = Table::in_a_fight(1);
    table.run(RollCheck(party(&table), Check::new(Stat::Dex, 20)));
    assert_each_leads(&table, "Dexterity check for 4 creatures: 0 of 4 passed", ", Dexterity: 20d4");
}

#[test]
fn a_fight_that_is_brought_on_is_said_to_begin() {
    let mut table = Table::in_a_fight(1);
    let monster = table.game().monsters()[0].clone().into();
    let bands = vec![Band { monster, count: Amount::Flat(1), secret: false }];
    let onset = Onset {
        mark: Id::default(),
        name: "Trap".into(),
        bands,
        are_reinforcements: false,
        map: None,
        treasure: vec![],
    };
    table.run(EndFight::Finish);
    table.run(Narrate(scene("Hall"), Beat::Fight { onset: Box::new(onset), party: party(&table), surprised: None }));
    assert_eq!(table.phones[0].guest.log().latest().unwrap().title.to_string(), "A fight begins");
}

#[test]
fn a_scene_counts_a_phones_pass_and_a_late_one_does_not_turn_back_to_it() {
    let (mut table, mark) = (Table::in_a_fight(1), Id::named("Ledge"));
    // No dice are rolled at Difficulty 0, so everyone passes.
    table.host.call_for(party(&table), Check::new(Stat::Dex, 0), Some((scene("Hall"), mark)));
    table.carry();
    let (call, _) = table.phones[0].player().call.unwrap();
    table.wish(0, Wish::Heed(call));
    table.run(Narrate(scene("Cellar"), Beat::Open { finished: None }));
    table.wish(1, Wish::Heed(call));
    let progress = &table.game().adventuring.progress[0];
    assert_eq!((progress.count(mark), &progress.place), (1, &scene("Cellar")));
    assert_eq!(table.host.call().unwrap().who.len(), 2);
}

//! Playing from a phone.

use std::rc::Rc;

use d4::Id;
use d4::dice::{Answer, Need, RealDice};
use d4::game::board::OnMap;
use d4::game::copies::{MergeCharacter, Picks};
use d4::game::fight::Turn;
use d4::game::{Command, Edit, EditSheet, Gear, Handling, RollCheck, Roster, Setup, Topic};
use d4::live::{Connection, Keeping, Reply, Wish, keep_character};
use d4::rules::check::Check;
use d4::rules::creature::Creature;
use d4::rules::house::HouseRules;
use d4::rules::stat::Stat;
use d4::save::Sent;

use crate::table::{Table, assert_refused};

fn with_no_map(seed: u64) -> (Table, usize) {
    let mut table = Table::in_a_fight(seed);
    table.run(OnMap::PutAway);
    let phone = table.next_player();
    (table, phone)
}

#[test]
fn an_attack_from_a_phone_is_played_in_the_one_game_and_seen_by_all() {
    let (mut table, phone) = with_no_map(1);
    let Reply::Done { entry, .. } = table.send(phone, table.phones[phone].strikes()[0]) else { panic!() };
    assert_eq!(table.session.table().log().latest().unwrap().id, entry);
    assert!(!table.phones[phone].player().is_acting);
    assert!(table.phones.iter().all(|phone| phone.guest.log().latest().unwrap().id == entry));
}

#[test]
fn a_phone_can_walk_wherever_the_aaid_could_walk_it() {
    let mut table = Table::in_a_fight(1);
    let phone = table.next_player();
    let (who, game) = (table.character(phone), table.phones[phone].guest.game().unwrap());
    assert_eq!(game.destinations(who), table.game().destinations(who));
    let (square, _) = *game.destinations(who).last().unwrap();
    table.send(phone, OnMap::Walk(who, square));
    assert_eq!(table.game().square_of(who), Some(square));
}

#[test]
fn an_attack_held_up_for_a_whole_round_is_refused() {
    let (mut table, phone) = with_no_map(1);
    let (who, strike) = (table.character(phone), table.phones[phone].strikes()[0]);
    table.phones[phone].is_cut_off = true;
    let number = table.phones[phone].guest.send(strike.to_command(), None, table.now).unwrap();
    table.run(Turn::Next);
    while !table.game().is_turn_of(who) {
        table.run(Turn::Next);
    }
    let before = table.game().clone();
    table.phones[phone].is_cut_off = false;
    table.wait(1_000);
    assert_refused(table.reply_to(phone, number), "The turn had moved on");
    assert_eq!(*table.game(), before);
}

#[test]
fn a_player_takes_back_their_last_action_only_if_nothing_has_followed() {
    let (mut table, phone) = with_no_map(1);
    let before = table.game().clone();
    let Reply::Done { entry, .. } = table.send(phone, table.phones[phone].strikes()[0]) else { panic!() };
    assert_refused(table.wish((phone + 1) % 4, Wish::TakeBack(entry)), "only the AAID");
    assert_eq!(table.wish(phone, Wish::TakeBack(entry)), Reply::Granted);
    assert_eq!(*table.game(), before);
    assert_eq!(table.phones[phone].player().take_back, None);

    let Reply::Done { entry, .. } = table.send(phone, table.phones[phone].strikes()[0]) else { panic!() };
    table.run(Turn::Next);
    assert_refused(table.wish(phone, Wish::TakeBack(entry)), "only the AAID");
}

#[test]
fn real_dice_are_asked_of_the_phone_whose_roll_it_is() {
    let (mut table, _) = with_no_map(1);
    table.run(Setup::HouseRules(HouseRules { real_dice: RealDice::Characters, ..table.game().house }));
    let pair = vec![table.character(2), table.character(0)];
    let Sent::Waiting(roll) = table.run(RollCheck(pair, Check::new(Stat::Dex, 2))) else { panic!() };
    let asked = |table: &Table| Vec::from_iter((0..4).filter(|&it| table.phones[it].player().asking.is_some()));
    assert_eq!(asked(&table), [2]);
    assert!(matches!(table.phones[2].player().asking.unwrap().need, Need::Roll(roll) if roll.wanted.count == 2));

    let answer = |after, total| Wish::Answer { roll: roll.id, after, answer: Some(Answer::Total(total)) };
    assert_refused(table.wish(0, answer(0, 8)), "no longer yours");
    table.wish(2, answer(0, 2));
    assert_eq!(asked(&table), [0]);
    assert_refused(table.wish(2, answer(1, 8)), "no longer yours");
    assert_refused(table.wish(0, Wish::Abandon(roll.id)), "no longer here");
    table.wish(0, answer(1, 3));
    assert_eq!((asked(&table).len(), table.session.table().log().latest().unwrap().id), (0, roll.id));
}

#[test]
fn a_check_that_is_called_for_is_made_once_by_each_who_was_asked() {
    let (mut table, _) = with_no_map(1);
    table.host.call_for(vec![table.character(0), table.character(1)], Check::new(Stat::Dex, 3), None);
    table.carry();
    let (call, check) = table.phones[0].player().call.unwrap();
    assert_eq!((check, table.phones[2].player().call), (Check::new(Stat::Dex, 3), None));
    assert_refused(table.wish(2, Wish::Heed(call)), "no longer wants");
    assert!(matches!(table.wish(0, Wish::Heed(call)), Reply::Done { .. }));
    assert_refused(table.wish(0, Wish::Heed(call)), "no longer wants");
    assert_eq!(table.host.call().unwrap().who, [table.character(1)]);
}

#[test]
fn keystrokes_show_at_once_and_are_one_step() {
    let (mut table, _) = with_no_map(1);
    let (who, steps) = (table.character(0), table.session.table().history.past.len());
    let guest = &mut table.phones[0].guest;
    for notes in ["O", "Ow", "Owe", "Owes me"] {
        guest.send(Command::EditSheet(EditSheet(who, Edit::Notes(notes.into()))), Some(Id(1)), table.now).unwrap();
        assert_eq!(guest.game().unwrap().creature(who).unwrap().notes, notes);
    }
    table.carry();
    assert_eq!(table.game().creature(who).unwrap().notes, "Owes me");
    assert_eq!(table.session.table().history.past.len(), steps + 1);
}

#[test]
fn notes_too_big_for_a_letter_are_refused_and_the_keystrokes_before_them_arrive() {
    let (mut table, _) = with_no_map(1);
    let (who, now) = (table.character(0), table.now);
    let mut write = |notes: &str| {
        table.phones[0].guest.send(Command::EditSheet(EditSheet(who, Edit::Notes(notes.into()))), Some(Id(1)), now)
    };
    write("Owes").unwrap();
    write("Owes me").unwrap();
    // Within the 50,000 letters that notes may have, but of three bytes each.
    let refusal = write(&"鵝".repeat(45_000)).unwrap_err();
    assert_eq!(refusal.to_string(), "That is too big to send to the table. Shorten the notes.");
    table.wait(6_000);
    assert_eq!((table.connection(0), &*table.game().creature(who).unwrap().notes), (Connection::Connected, "Owes me"));
}

#[test]
fn a_phone_that_is_cut_off_refuses_to_act_and_takes_back_its_writing_even_after_a_reload() {
    let (mut table, _) = with_no_map(1);
    let writing = Command::EditSheet(EditSheet(table.character(0), Edit::Notes("Late".into())));
    table.phones[0].is_cut_off = true;
    table.phones[0].guest.send(writing.clone(), None, table.now).unwrap();
    table.wait(5_000);
    assert_eq!(table.connection(0), Connection::CutOff);
    let refusal = table.phones[0].guest.send(Command::Turn(Turn::Next), None, table.now).unwrap_err();
    assert!(refusal.to_string().contains("cut off"));

    table.phones[0].reload();
    assert_eq!(table.phones[0].guest.take_back_writing(), [(writing, None)]);
    table.phones[0].is_cut_off = false;
    table.wait(1_000);
    assert_eq!((table.connection(0), &*table.phones[0].player().who.notes), (Connection::Connected, ""));
}

#[test]
fn a_second_tap_while_the_first_is_on_its_way_is_not_sent() {
    let (mut table, _) = with_no_map(1);
    let check = RollCheck(vec![table.character(0)], Check::new(Stat::Dex, 2)).to_command();
    let taps = [(); 2].map(|()| table.phones[0].guest.send(check.clone(), None, table.now).is_ok());
    assert_eq!(taps, [true, false]);
}

#[test]
fn a_phone_can_still_explore_with_no_foe_in_sight() {
    let mut table = Table::in_a_fight(1);
    let phone = table.next_player();
    for foe in table.game().clone().creatures.iter().filter(|who| !who.is_character()) {
        table.run(d4::game::fight::LineUp::SetSecret(foe.id, true));
    }
    let game = table.phones[phone].guest.game().unwrap();
    assert!(game.order().len() == 4 && !game.is_decided());
}

#[test]
fn an_ordinary_turn_sends_each_of_twelve_phones_under_two_kilobytes() {
    let mut table = Table::new(3);
    table.run(Roster::RollParty(8));
    table.run(d4::game::fight::LineUp::Sample);
    let party = table.game().party().iter().map(|who| who.id).collect();
    table.run(d4::game::fight::LineUp::Characters(party, d4::game::fight::Side::Party));
    table.seat_the_party();
    assert_eq!(table.phones.len(), 12);
    for _ in 0..12 {
        let phone = table.next_player();
        table.phones.iter_mut().for_each(|phone| phone.bytes_received = 0);
        assert!(matches!(table.send(phone, Turn::Play), Reply::Done { .. }));
        let most = table.phones.iter().map(|phone| phone.bytes_received).max().unwrap();
        assert!((1..2_000).contains(&most), "{most}");
        if table.game().is_over() {
            break;
        }
    }
}

/// How the first phone's copy stands once it has been shown the table's, and that copy.
fn keep(table: &mut Table) -> (Keeping, Creature) {
    let (who, view) = (table.character(0), table.phones[0].view());
    let session = &mut table.phones[0].session;
    (keep_character(session, &view), session.table().game().creature(who).unwrap().clone())
}

#[test]
fn a_phone_keeps_the_tables_copy_through_an_undo_and_offers_its_own_changes() {
    let (mut table, _) = with_no_map(1);
    let who = table.character(0);
    table.run(EditSheet(who, Edit::Name("Typo".into())));
    keep(&mut table);
    table.session.undo();
    table.carry();
    assert_eq!(keep(&mut table), (Keeping::InStep, table.game().creature(who).unwrap().clone()));

    table.phones[0].session.send(Rc::new(EditSheet(who, Edit::Notes("Alone".into()))), None).unwrap();
    table.run(EditSheet(who, Edit::Name("Renamed".into())));
    let (Keeping::Ahead(own), _) = keep(&mut table) else { panic!() };
    table.send(0, MergeCharacter { theirs: Box::new((*own).clone()), picks: Picks::default() });
    let (keeping, kept) = keep(&mut table);
    assert_eq!((keeping, &*kept.name, &*kept.notes), (Keeping::InStep, "Renamed", "Alone"));
}

#[test]
fn a_phone_follows_the_table_while_a_clash_is_unanswered_and_the_question_stays() {
    let (mut table, _) = with_no_map(1);
    let who = table.character(0);
    let gear = keep(&mut table).1.gear;
    table.phones[0].session.send(Rc::new(EditSheet(who, Edit::Name("Mine".into()))), None).unwrap();
    table.run(EditSheet(who, Edit::Name("Theirs".into())));
    table.run(EditSheet(who, Edit::Notes("Owes the goose".into())));
    table.run(Gear(who, Handling::Drop(gear[0].id)));
    let (Keeping::Clashing(_), kept) = keep(&mut table) else { panic!() };
    assert_eq!((&*kept.name, &*kept.notes, kept.gear.len()), ("Mine", "Owes the goose", gear.len() - 1));

    table.session.undo();
    table.carry();
    let (Keeping::Clashing(own), kept) = keep(&mut table) else { panic!() };
    assert_eq!(kept.gear, gear);
    table.send(0, MergeCharacter { theirs: Box::new((*own).clone()), picks: Picks::default() });
    let (keeping, kept) = keep(&mut table);
    assert_eq!((keeping, &*kept.name, &*kept.notes, kept.gear), (Keeping::InStep, "Theirs", "Owes the goose", gear));
}

#[test]
fn a_phone_that_wakes_is_sent_what_it_missed_though_nothing_more_happens() {
    let (mut table, _) = with_no_map(1);
    table.phones[0].is_cut_off = true;
    table.wait(13_000);
    table.run(EditSheet(table.character(0), Edit::Name("Sleeper".into())));
    table.phones[0].guest.take_mail();
    table.phones[0].guest.knock(table.now);
    let letter = table.phones[0].guest.take_mail().remove(0);
    table.host.receive(&letter, &mut table.session, table.now);
    table.host.take_mail().iter().for_each(|(_, mail)| table.phones[0].hear(mail, table.now));
    assert_eq!(table.phones[0].player().who.name, "Sleeper");
}

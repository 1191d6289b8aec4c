//! What a phone is never told.

use std::rc::Rc;

use d4::Id;
use d4::game::board::OnMap;
use d4::game::fight::{LineUp, Side, Strike, Turn};
use d4::game::{ByHand, Edit, EditSheet, FreeRoll};
use d4::live::{Host, Reply};
use d4::rules::Harm;
use d4::rules::creature::Creature;

use crate::table::{Table, assert_refused};

/// All that a phone has been given.
fn known_to(table: &Table, phone: usize) -> String {
    let phone = &table.phones[phone];
    format!("{:?} {:?} {:?}", phone.view(), phone.guest.log(), phone.replies)
}

fn add_lurker(table: &mut Table, secret: bool) -> Id {
    let like =
        Creature { name: "Lurker".into(), hp: 4_321, max_hp: 4_321, ..d4::rules::bestiary::all().swap_remove(0) };
    table.run(LineUp::Monsters { like: Box::new(like), count: 1, side: Side::Foes, secret });
    table.game().creatures.last().unwrap().id
}

#[test]
fn a_secret_creature_leaves_no_trace_until_it_is_revealed_and_its_numbers_none_after() {
    let mut table = Table::in_a_fight(1);
    let lurker = add_lurker(&mut table, true);
    table.run(ByHand::Damage(vec![lurker, table.character(0)], 1, Harm::StraightToHp));
    for _ in 0..12 {
        table.run(Turn::Next);
        let known = known_to(&table, 0);
        assert!(!known.contains("Lurker") && !known.contains(&format!("{lurker:?}")), "{known}");
    }
    table.run(LineUp::SetSecret(lurker, false));
    table.run(ByHand::Damage(vec![lurker], 1, Harm::StraightToHp));
    let known = known_to(&table, 0);
    assert!(known.contains("Lurker") && !known.contains("hp: 43"), "{known}");
}

#[test]
fn a_secret_creature_cannot_be_aimed_at_and_is_not_named_in_a_refusal() {
    let mut table = Table::in_a_fight(1);
    let (lurker, phone) = (add_lurker(&mut table, true), table.next_player());
    let me = table.phones[phone].player().who;
    let (square, _) = table.game().destinations(me.id)[0];
    table.run(OnMap::Put(lurker, square));
    assert_refused(
        table.send(phone, Strike::new(me.id, lurker, me.usual_attack(&table.game().house))),
        "no longer here",
    );
    assert_refused(table.send(phone, OnMap::Walk(me.id, square)), "only the AAID can see");
}

#[test]
fn notes_reach_only_their_own_phone() {
    let mut table = Table::in_a_fight(1);
    let monster = add_lurker(&mut table, false);
    table.run(EditSheet(monster, Edit::Notes("Fears geese".into())));
    table.send(1, EditSheet(table.character(1), Edit::Notes("I am the traitor".into())));
    assert!(known_to(&table, 1).contains("traitor") && !known_to(&table, 0).contains("traitor"));
    assert!(!known_to(&table, 1).contains("geese"));
}

#[test]
fn everyone_sees_tray_rolls_but_those_that_the_aaid_made_in_secret_or_before_the_table_opened() {
    let mut table = Table::new(1);
    table.session.send(Rc::new(FreeRoll::Dice("1d11".into())), None).unwrap();
    table.host = Host::open(&table.session, Vec::new());
    table.run(LineUp::Sample);
    table.seat_the_party();
    table.run(FreeRoll::Dice("1d12".into()));
    table.host.set_rolls_in_secret(true);
    table.run(FreeRoll::Dice("1d13".into()));
    assert!(matches!(table.send(1, FreeRoll::Dice("1d14".into())), Reply::Done { .. }));
    table.host.set_rolls_in_secret(false);
    table.run(FreeRoll::Dice("1d15".into()));
    let known = known_to(&table, 0);
    assert_eq!(
        [11, 12, 13, 14, 15].map(|sides| known.contains(&format!("d{sides}\""))),
        [false, true, false, true, true]
    );
}

//! Sitting down, and being turned away.

use d4::Id;
use d4::game::{ByHand, Roster};
use d4::live::{Connection, DeviceRole, Guest, Host, MOST_DEVICES, Rebuff, Reply, Role, Wish};
use d4::rules::Harm;
use d4::rules::creature::Creature;

use crate::table::{Table, assert_refused};

fn free(table: &Table, phone: usize) -> Vec<Id> {
    let Role::Choosing(free) = &table.phones[phone].view().role else { panic!("it is seated") };
    free.iter().map(|vacancy| vacancy.seat.id).collect()
}

#[test]
fn a_player_picks_a_free_character_rolls_one_or_brings_their_own() {
    let mut table = Table::new(1);
    table.run(Roster::RollParty(2));
    let [first, second, third] = [(); 3].map(|()| table.join());
    let [one, other] = free(&table, first)[..] else { panic!() };
    table.wish(first, Wish::PlayAs(one));
    assert_eq!(free(&table, second), [other]);
    assert_refused(table.wish(second, Wish::PlayAs(one)), "Another device is playing");

    table.wish(second, Wish::RollCharacter);
    table.wish(third, Wish::Bring(Box::new(Creature::blank(Id(77), "Visitor"))));
    let party: Vec<Id> = table.game().party().iter().map(|who| who.id).collect();
    assert_eq!(party, [one, other, table.character(second), Id(77)]);
    assert_eq!(table.character(third), Id(77));
}

#[test]
fn bringing_a_copy_of_someone_replaces_nobody() {
    let mut table = Table::in_a_fight(1);
    let (phone, before) = (table.join(), table.game().clone());
    let monster = before.creatures.iter().find(|who| !who.is_character()).unwrap().id;
    for id in [table.character(0), monster] {
        assert!(matches!(table.wish(phone, Wish::Bring(Box::new(Creature::blank(id, "Cuckoo")))), Reply::Refused(_)));
    }
    assert_eq!(*table.game(), before);
}

#[test]
fn the_seat_passes_to_a_dead_characters_replacement() {
    let mut table = Table::in_a_fight(1);
    let dead = table.character(0);
    table.run(ByHand::Damage(vec![dead], 999, Harm::StraightToHp));
    let Reply::Done { subject, .. } = table.send(0, Roster::Replace(dead)) else { panic!() };
    assert!(subject == Some(table.character(0)) && subject != Some(dead));
}

#[test]
fn a_character_who_is_handed_over_leaves_their_old_phone() {
    let mut table = Table::in_a_fight(1);
    let (who, newcomer) = (table.character(0), table.join());
    table.host.seat(5, DeviceRole::Playing(who));
    table.carry();
    assert_eq!((table.character(newcomer), free(&table, 0)), (who, vec![]));
}

#[test]
fn a_locked_table_keeps_its_own_and_lets_others_in_once_unlocked() {
    let mut table = Table::in_a_fight(1);
    table.host.lock(true);
    let late = table.join();
    table.phones[0].reload();
    table.wait(1_000);
    assert_eq!([0, late].map(|it| table.connection(it)), [Connection::Connected, Connection::Rebuffed(Rebuff::Locked)]);
    table.host.lock(false);
    table.wait(6_000);
    assert_eq!(table.connection(late), Connection::Connected);
}

#[test]
fn a_removed_phone_gets_nothing_more_even_as_someone_new() {
    let mut table = Table::in_a_fight(1);
    let old_link = table.invitation();
    table.host.remove(1);
    table.carry();
    assert_eq!(table.connection(0), Connection::Rebuffed(Rebuff::Removed));
    table.phones[0].bytes_received = 0;
    table.run(Roster::RollParty(1));
    table.wait(10_000);
    assert_eq!((table.phones[0].bytes_received, table.connection(1)), (0, Connection::Connected));

    let again = table.join_by(old_link);
    assert_eq!(table.connection(again), Connection::Rebuffed(Rebuff::OldLink));
    assert!(table.phones[again].guest.view().is_none());
}

#[test]
fn a_full_table_makes_room_only_of_those_who_looked_in_and_left() {
    let mut table = Table::in_a_fight(1);
    (4..MOST_DEVICES).for_each(|_| _ = table.join());
    let late = table.join();
    assert_eq!(table.connection(late), Connection::Rebuffed(Rebuff::Full));
    table.phones[0].is_cut_off = true;
    table.wait(20_000);
    assert_eq!(table.connection(late), Connection::Rebuffed(Rebuff::Full));
    table.phones[7].is_cut_off = true;
    table.wait(20_000);
    assert_eq!(table.connection(late), Connection::Connected);
}

#[test]
fn a_closed_table_is_forgotten_at_both_ends() {
    let mut table = Table::in_a_fight(1);
    let host = Host::reopen(&table.session).unwrap();
    assert!(table.host.is_superseded());
    host.close().into_iter().for_each(|(to, mail)| table.deliver(to, &mail));
    assert_eq!(table.connection(0), Connection::Rebuffed(Rebuff::Closed));
    assert!(Host::reopen(&table.session).is_none());
    assert_eq!(Guest::last_invitation(table.phones[0].session.notebook()), None);
}

#[test]
fn another_game_is_neither_shown_nor_played() {
    let mut table = Table::in_a_fight(1);
    let shown = table.phones[0].view();
    table.session.create_game();
    table.run(Roster::RollParty(1));
    table.wait(6_000);
    assert_eq!((table.connection(0), table.phones[0].view()), (Connection::Rebuffed(Rebuff::OtherGame), shown));
}

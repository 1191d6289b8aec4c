//! What a stranger, a broker or another player can and cannot do.

use d4::game::board::OnMap;
use d4::game::fight::{Strike, Turn};
use d4::game::{Advance, Award, ByHand, Command, Edit, EditSheet, FreeRoll, PassTime, Roster, Topic};
use d4::live::{APP_VERSION, Connection, Guest, LARGEST_MESSAGE, Rebuff, Word};
use d4::rules::Harm;
use d4::rules::attack::Situation;

use crate::forger::Forger;
use crate::table::{Table, assert_refused};

fn letter(forger: &Forger, count: u32, wish: &str) -> String {
    format!("{APP_VERSION}\n{{\"stamp\":[99,{count}],\"ticket\":\"{}\",\"has\":null,\"wish\":{wish}}}", forger.ticket)
}

fn is_taken_in(table: &mut Table, sealed: &[u8]) -> bool {
    table.host.receive(sealed, &mut table.session, table.now).is_some()
}

#[test]
fn a_seat_commands_only_its_own_character_and_only_by_the_rules() {
    let mut table = Table::in_a_fight(1);
    let phone = table.next_player();
    let (me, waiting) = (table.character(phone), (phone + 1) % 4);
    let (other, strike) = (table.character(waiting), table.phones[phone].strikes()[0]);
    let before = table.game().clone();
    let forbidden = [
        EditSheet(other, Edit::Name("Fool".into())).to_command(),
        ByHand::Damage(vec![me, other], 5, Harm::StraightToHp).to_command(),
        Advance::AwardExp(vec![me], Award::Flat(1_000)).to_command(),
        Roster::Delete(other).to_command(),
        PassTime(60).to_command(),
        OnMap::PutAway.to_command(),
        Command::Turn(Turn::PlayMonsters),
        Strike { by: other, ..strike }.to_command(),
        Strike { situation: Situation { called_hit: true, ..Situation::default() }, ..strike }.to_command(),
    ];
    for command in forbidden {
        assert_refused(table.send(phone, command), "Only the AAID");
    }
    assert_refused(table.send(waiting, Turn::Next), "not your turn");
    assert_refused(table.send(waiting, Strike { by: other, ..strike }), "not your turn");
    assert_eq!(*table.game(), before);
}

#[test]
fn a_player_can_pass_neither_as_another_nor_as_the_aaid_nor_read_their_mail() {
    let mut table = Table::in_a_fight(1);
    let forger = Forger::new(&table.invitation(), 1);
    let victim = forger.sender_of(&table.letters[0]);
    let stand_up = letter(&forger, 1, r#"[50,"stand_up"]"#);
    assert!(!is_taken_in(&mut table, &forger.letter_as(victim, stand_up.as_bytes())));
    let goodbye = format!("{APP_VERSION}\n{{\"stamp\":[99,1],\"visit\":1,\"gist\":{{\"rebuff\":\"closed\"}}}}");
    assert!(table.phones[0].guest.receive(&forger.bulletin_to(victim, goodbye.as_bytes()), table.now).is_none());

    // The same letter is good under the forger's own name, and of all the mail they can read only their own.
    assert!(is_taken_in(&mut table, &forger.letter(stand_up.as_bytes())));
    table.host.hail();
    let mail = table.host.take_mail();
    let is_a_phones = |to| table.phones.iter().any(|phone| phone.guest.address() == to);
    assert!(mail.len() > 4 && mail.iter().all(|(to, mail)| forger.read(mail).is_some() != is_a_phones(*to)));
}

#[test]
fn a_letter_that_is_played_back_or_altered_does_nothing_even_after_a_reload() {
    let mut table = Table::in_a_fight(1);
    table.send(0, FreeRoll::Dice("1d4".into()));
    let written = table.session.table().log().written;
    for mut letter in table.letters.clone() {
        assert!(!is_taken_in(&mut table, &letter));
        *letter.last_mut().unwrap() ^= 1;
        assert!(!is_taken_in(&mut table, &letter));
    }
    table.reload();
    table.letters.clone().iter().for_each(|letter| _ = is_taken_in(&mut table, letter));
    assert_eq!(table.session.table().log().written, written);
}

#[test]
fn rubbish_and_oversized_letters_get_no_answer() {
    let mut table = Table::in_a_fight(1);
    let forger = Forger::new(&table.invitation(), 1);
    let padded = |bytes| forger.letter(format!("{}\n{}", letter(&forger, 1, "null"), " ".repeat(bytes)).as_bytes());
    let nonsense = forger.letter(format!("{APP_VERSION}\n[[[").as_bytes());
    for sealed in [vec![], vec![0; 500], forger.letter(b"\xff"), nonsense, padded(LARGEST_MESSAGE)] {
        assert!(!is_taken_in(&mut table, &sealed));
    }
    assert!(table.host.take_mail().is_empty());
    assert!(is_taken_in(&mut table, &padded(LARGEST_MESSAGE - 500)));
}

#[test]
fn a_flood_is_cut_to_thirty_and_then_ten_a_second_and_holds_up_nobody_else() {
    let mut table = Table::in_a_fight(1);
    let forger = Forger::new(&table.invitation(), 1);
    assert!(is_taken_in(&mut table, &forger.letter(letter(&forger, 1, "null").as_bytes())));
    let flood = |table: &mut Table, from| {
        (from..from + 100)
            .filter(|&it| is_taken_in(table, &forger.letter(letter(&forger, it, "null").as_bytes())))
            .count()
    };
    assert_eq!(flood(&mut table, 100), 30);
    table.now += 1_000;
    assert_eq!(flood(&mut table, 200), 10);
    assert!(matches!(table.send(0, FreeRoll::Dice("1d4".into())), d4::live::Reply::Done { .. }));
}

#[test]
fn another_version_is_named_at_both_ends() {
    let mut table = Table::new(1);
    let sealed = Forger::new(&table.invitation(), 1).letter(b"7.1.0\nanything at all");
    let arrival = table.host.receive(&sealed, &mut table.session, table.now).unwrap();
    assert!(matches!(arrival.news, Some(Word::Aside(news)) if news.contains("7.1.0") && news.contains(APP_VERSION)));
    assert_eq!((table.host.take_mail().len(), table.host.company(table.game(), table.now).len()), (1, 0));

    let (newer, invitation) = Forger::hosting();
    let mut guest = Guest::join(table.session.notebook().clone(), invitation);
    guest.knock(0);
    let key = newer.sender_of(&guest.take_mail()[0]);
    guest.receive(&newer.bulletin_to(key, b"7.1.0\nanything at all"), 0);
    assert_eq!(guest.connection(0), Connection::Rebuffed(Rebuff::Version("7.1.0".into())));
}

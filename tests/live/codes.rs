//! Links, pairing codes, relays' addresses and talking to a broker.

use d4::live::mqtt::{self, BrokerTalk, FromBroker};
use d4::live::{BadCode, BadRelay, Carrier, Invitation, PUBLIC_RELAYS, PairingAnswer, RelayAddress};
use d4::save::qr::Qr;

use crate::table::Table;

const APP: &str = "https://example.org/d4-table/";

#[test]
fn a_link_opens_however_chat_has_treated_it_and_a_damaged_one_says_so() {
    let invitation = Table::new(1).host.invitation(Carrier::Relays(RelayAddress::read_all(PUBLIC_RELAYS).unwrap()));
    let link = invitation.link(APP);
    assert!(link.starts_with("https://example.org/d4-table/#/table/") && Qr::new(&link).is_some());
    let wrapped = format!("> {}\n> {}", &link[..60], &link[60..]);
    for pasted in [&link, &format!("Join us: {link}."), &wrapped, &link.replace('#', "%23"), &invitation.link("")] {
        assert_eq!(Invitation::read(pasted).as_ref(), Ok(&invitation));
    }
    assert_eq!(Invitation::read(&link[..link.len() - 3]), Err(BadCode::Altered));
    assert!(matches!(PairingAnswer::read(&link), Err(BadCode::Foreign(_))));
}

#[test]
fn an_answer_belongs_to_one_offer() {
    let answer = PairingAnswer::read(&PairingAnswer::new("v=0 first", "v=0 mine".into()).code()).unwrap();
    assert!(answer.description == "v=0 mine" && answer.is_to("v=0 first") && !answer.is_to("v=0 second"));
}

#[test]
fn relays_are_read_as_people_type_them() {
    let read = |typed| RelayAddress::read_all(typed).map(|all| all.iter().map(ToString::to_string).collect::<Vec<_>>());
    let both = Ok(vec!["wss://a.example/mqtt".to_owned(), "ws://localhost:9001".into()]);
    assert_eq!(read(" WSS://a.example/mqtt, ws://localhost:9001\n"), both);
    assert_eq!(read("a.example/mqtt;ws://localhost:9001"), both);
    for typed in ["ws://a.example", "mqtt://a.example:1883", "https://a.example", "ws://localhost.a.example"] {
        assert_eq!(read(typed), Err(BadRelay::Scheme(typed.into())));
    }
    for typed in ["wss://", "wss://a.example:port", "wss://good.example@evil.example", "wss://a.example/#x"] {
        assert_eq!(read(typed), Err(BadRelay::Garbled(typed.into())));
    }
    assert_eq!([read(""), read("a b c d e")], [Err(BadRelay::Count), Err(BadRelay::Count)]);
}

/// The bytes are from the MQTT 3.1.1 standard.
#[test]
fn a_broker_is_understood_however_its_packets_are_cut_into_frames() {
    let address = Table::new(1).host.address();
    let said = [&[0x20, 2, 0, 0][..], &[0x90, 3, 0, 1, 0], &[0xd0, 0], &mqtt::publish(address, &[5; 300])].concat();
    for frame in [1, 7, said.len()] {
        let (mut talk, hello) = BrokerTalk::begin(address);
        assert_eq!((hello[0], &hello[2..9]), (0x10, &b"\0\x04MQTT\x04"[..]));
        let heard: Vec<_> = said.chunks(frame).flat_map(|frame| talk.hear(frame)).collect();
        let subscribe = [&[0x82, 45, 0, 1, 0, 40], address.topic().as_bytes(), &[0]].concat();
        assert_eq!(heard, [FromBroker::Say(subscribe), FromBroker::Ready, FromBroker::Mail(vec![5; 300])]);
    }
    for refusal in [&[0x20, 2, 0, 5][..], &[0x90, 3, 0, 1, 0x80], &[0x30, 0xff, 0xff, 0xff, 0x7f]] {
        assert_eq!(BrokerTalk::begin(address).0.hear(refusal), [FromBroker::Broken]);
    }
}

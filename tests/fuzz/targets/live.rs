//! Any bytes are dropped, refused or played: outside the seals, and inside them as a letter, a wish or a view.
//! `cargo test --test live seeds -- --ignored` writes a corpus to start from.
#![no_main]

#[allow(dead_code, reason = "it is the saving tests' own")]
#[path = "../../saving/device.rs"]
mod device;
#[path = "../../support/forger.rs"]
mod forger;

use std::rc::Rc;

use d4::dice::Fair;
use d4::game::fight::LineUp;
use d4::live::mqtt::BrokerTalk;
use d4::live::{APP_VERSION, Carrier, Guest, Host, Invitation, PairingAnswer, DeviceRole, keep_character};
use d4::save::Session;
use forger::Forger;

fn session() -> Session {
    Session::open(Rc::new(device::Device::default()), Fair::seeded(1), None)
}

fn to_the_host(bytes: &[u8]) {
    let mut session = session();
    session.send(Rc::new(LineUp::Sample), None).unwrap();
    let mut host = Host::open(&session, Vec::new());
    let forger = Forger::new(&host.invitation(Carrier::Room(String::new())), 1);
    let letter = |count: u32, wish: &[u8]| {
        let head = format!("{APP_VERSION}\n{{\"stamp\":[1,{count}],\"ticket\":\"{}\",\"wish\":", forger.ticket);
        forger.letter(&[head.as_bytes(), wish, b"}"].concat())
    };
    assert!(host.receive(&letter(1, b"null"), &mut session, 0).is_some());
    host.seat(1, DeviceRole::Playing(session.table().game().party()[0].id));
    assert!(host.receive(bytes, &mut session, 0).is_none());
    host.receive(&letter(2, &[b"[1,", bytes, b"]"].concat()), &mut session, 0);
    host.receive(&forger.letter(bytes), &mut session, 0);
    session.table().game().validate().unwrap();
    BrokerTalk::begin(host.address()).0.hear(bytes);
}

fn to_a_phone(bytes: &[u8]) {
    let ((forger, invitation), mut session) = (Forger::hosting(), session());
    let mut guest = Guest::join(session.notebook().clone(), invitation);
    guest.knock(0);
    let key = forger.sender_of(&guest.take_mail()[0]);
    let head = format!("{APP_VERSION}\n{{\"stamp\":[1,1],\"visit\":1,\"gist\":{{\"after\":null}}}}\n");
    assert!(guest.receive(bytes, 0).is_none());
    for tail in [miniz_oxide::deflate::compress_to_vec(bytes, 0), bytes.to_vec()] {
        guest.receive(&forger.bulletin_to(key, &[head.as_bytes(), &tail].concat()), 0);
    }
    guest.receive(&forger.bulletin_to(key, bytes), 0);
    if let (Some(view), Some(game)) = (guest.view(), guest.game()) {
        view.log.iter().for_each(|entry| drop(entry.summary()));
        game.order().iter().for_each(|seat| drop(game.destinations(seat.id)));
        keep_character(&mut session, view);
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    to_the_host(bytes);
    to_a_phone(bytes);
    let text = String::from_utf8_lossy(bytes);
    _ = (Invitation::read(&text), PairingAnswer::read(&text));
});

//! An AAID and some phones, each with a device of its own.

use std::rc::Rc;
use std::sync::Arc;

use d4::Id;
use d4::dice::Fair;
use d4::game::fight::{Among, LineUp, Side, Strike, Turn};
use d4::game::{Game, Topic};
use d4::live::{Address, Carrier, Connection, Guest, Host, Invitation, Millis, Player, Reply, SeatView, Wish};
use d4::save::{Sent, Session};

use crate::device::Device;

pub struct Phone {
    pub session: Session,
    pub guest: Guest,
    pub replies: Vec<(u64, Reply)>,
    /// Nothing reaches it or leaves it.
    pub is_cut_off: bool,
    pub bytes_received: usize,
}

pub struct Table {
    pub device: Rc<Device>,
    pub session: Session,
    pub host: Host,
    pub phones: Vec<Phone>,
    pub now: Millis,
    /// Every letter that has been delivered.
    pub letters: Vec<Vec<u8>>,
}

impl Phone {
    pub fn view(&self) -> Arc<SeatView> {
        self.guest.view().expect("it has been let in").clone()
    }

    pub fn player(&self) -> Player {
        self.view().player().expect("it has a character").clone()
    }

    pub fn reload(&mut self) {
        let notebook = self.session.notebook();
        self.guest = Guest::join(notebook.clone(), Guest::last_invitation(notebook).unwrap());
    }

    pub fn hear(&mut self, mail: &[u8], now: Millis) {
        self.bytes_received += mail.len();
        self.replies.extend(self.guest.receive(mail, now).and_then(|tidings| tidings.reply));
    }

    /// Its usual attack on each foe that it can reach.
    pub fn strikes(&self) -> Vec<Strike> {
        let (game, who) = (self.guest.game().unwrap(), self.player().who);
        let strikes = game.strikes(&who, who.usual_attack(&game.house), Among::Foes);
        strikes.into_iter().filter(|strike| strike.approach(&game).is_ok()).collect()
    }
}

impl Table {
    pub fn new(seed: u64) -> Self {
        let device = Rc::new(Device::default());
        let session = Session::open(device.clone(), Fair::seeded(seed), None);
        let host = Host::open(&session, Vec::new());
        Self { device, session, host, phones: Vec::new(), now: 1_000_000, letters: Vec::new() }
    }

    /// The sample fight, with a phone for each of its four characters.
    pub fn in_a_fight(seed: u64) -> Self {
        let mut table = Self::new(seed);
        table.run(LineUp::Sample);
        table.seat_the_party();
        table
    }

    pub fn seat_the_party(&mut self) {
        for who in self.game().party().iter().map(|who| who.id).collect::<Vec<_>>() {
            let phone = self.join();
            assert_eq!(self.wish(phone, Wish::PlayAs(who)), Reply::Granted);
        }
    }

    pub fn game(&self) -> &Game {
        self.session.table().game()
    }

    pub fn invitation(&self) -> Invitation {
        self.host.invitation(Carrier::Room(String::new()))
    }

    pub fn join(&mut self) -> usize {
        self.join_by(self.invitation())
    }

    pub fn join_by(&mut self, invitation: Invitation) -> usize {
        let dice = Fair::seeded(900 + self.phones.len() as u64);
        let session = Session::open(Rc::new(Device::default()), dice, None);
        let mut guest = Guest::join(session.notebook().clone(), Invitation::read(&invitation.code()).unwrap());
        self.now += 100;
        guest.knock(self.now);
        self.phones.push(Phone { session, guest, replies: Vec::new(), is_cut_off: false, bytes_received: 0 });
        self.carry();
        self.phones.len() - 1
    }

    /// The AAID's own command.
    pub fn run(&mut self, command: impl Topic + 'static) -> Sent {
        let sent = self.session.send(Rc::new(command), None).unwrap();
        self.carry();
        sent
    }

    pub fn reload(&mut self) {
        self.session = Session::open(self.device.clone(), self.session.fresh_dice(), None);
        self.host = Host::reopen(&self.session).unwrap();
        self.host.hail();
    }

    pub fn deliver(&mut self, to: Address, mail: &[u8]) {
        for phone in self.phones.iter_mut().filter(|phone| phone.guest.address() == to && !phone.is_cut_off) {
            phone.hear(mail, self.now);
        }
    }

    /// Carries mail until there is none.
    pub fn carry(&mut self) {
        self.host.update(&self.session, self.now);
        loop {
            for (to, mail) in self.host.take_mail() {
                self.deliver(to, &mail);
            }
            let posted = self.phones.iter_mut().map(|phone| (phone.guest.take_mail(), phone.is_cut_off));
            let letters: Vec<_> = posted.filter(|(_, is_lost)| !is_lost).flat_map(|(mail, _)| mail).collect();
            if letters.is_empty() {
                return;
            }
            for letter in letters {
                self.host.receive(&letter, &mut self.session, self.now);
                self.letters.push(letter);
            }
        }
    }

    pub fn wait(&mut self, time: Millis) {
        for _ in 0..time / 250 {
            self.now += 250;
            self.phones.iter_mut().for_each(|phone| phone.guest.tick(self.now));
            self.carry();
        }
    }

    pub fn wish(&mut self, phone: usize, wish: Wish) -> Reply {
        let number = self.phones[phone].guest.wish(wish, self.now).unwrap();
        self.reply_to(phone, number)
    }

    pub fn send(&mut self, phone: usize, command: impl Topic) -> Reply {
        let number = self.phones[phone].guest.send(command.to_command(), None, self.now).unwrap();
        self.reply_to(phone, number)
    }

    pub fn reply_to(&mut self, phone: usize, number: u64) -> Reply {
        self.wait(250);
        self.phones[phone].replies.iter().find(|reply| reply.0 == number).expect("it was answered").1.clone()
    }

    pub fn connection(&self, phone: usize) -> Connection {
        self.phones[phone].guest.connection(self.now)
    }

    pub fn character(&self, phone: usize) -> Id {
        self.phones[phone].player().who.id
    }

    /// Passes the monsters' turns, and gives the phone whose turn it then is.
    pub fn next_player(&mut self) -> usize {
        while self.game().side_of(self.game().turn().unwrap()) == Side::Foes {
            self.run(Turn::Next);
        }
        self.phones.iter().position(|phone| phone.player().is_acting).unwrap()
    }
}

#[track_caller]
pub fn assert_refused(reply: Reply, because: &str) {
    assert!(matches!(&reply, Reply::Refused(reason) if reason.contains(because)), "{reply:?}");
}

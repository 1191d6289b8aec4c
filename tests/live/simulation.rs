//! Thousands of turns over a network that loses, delays, doubles and reorders, with phones that sleep and reloads at both ends.

use std::collections::HashMap;
use std::rc::Rc;

use d4::Id;
use d4::dice::{Dice, Fair};
use d4::game::board::OnMap;
use d4::game::fight::{EndFight, LineUp, Side, Turn};
use d4::game::title::Deed;
use d4::game::{ByHand, Command, FreeRoll, PlayersView, Roster, Topic};
use d4::live::{Address, Connection, Millis, Reply, Wish};
use d4::rules::bestiary;

use crate::table::Table;

const STEP: Millis = 250;

enum Bound {
    ToHost,
    ToPhone(Address),
}

struct Simulation {
    table: Table,
    luck: Fair,
    /// With when each arrives.
    in_flight: Vec<(Millis, Bound, Vec<u8>)>,
    is_stormy: bool,
    asleep_until: Vec<Millis>,
    /// Each tray roll is of its own number, so the log shows whether it was played, and how often.
    rolls_sent: Vec<(usize, u64, String)>,
    rolls_played: HashMap<String, u32>,
    /// For each action sent: the phone, its number, and the round and turn that the phone was showing.
    meant_for: HashMap<(usize, u64), (u32, Id)>,
    /// The round and turn in which each entry was written.
    written_in: HashMap<Id, (u32, Option<Id>)>,
    turns: u32,
}

impl Simulation {
    fn chance(&mut self, in_a_thousand: u64) -> bool {
        self.luck.draw() % 1_000 < in_a_thousand
    }

    fn post(&mut self, bound: impl Fn() -> Bound, mail: Vec<u8>) {
        let copies = match self.luck.draw() % 100 {
            0..12 if self.is_stormy => 0,
            12..25 if self.is_stormy => 2,
            _ => 1,
        };
        for _ in 0..copies {
            let longest = if self.is_stormy && self.chance(80) { 20_000 } else { 300 };
            self.in_flight.push((self.table.now + self.luck.draw() % longest, bound(), mail.clone()));
        }
    }

    /// Does something at the AAID's end, and notes the entry that came of it.
    fn at_the_host(&mut self, act: impl FnOnce(&mut Table)) {
        let moment = |table: &Table| (table.game().round(), table.game().turn());
        let (before, written) = (moment(&self.table), self.table.session.table().log().written);
        act(&mut self.table);
        self.turns += u32::from(moment(&self.table) != before);
        let log = self.table.session.table().log();
        if let Some(entry) = log.entries.last().filter(|_| log.written > written) {
            assert_eq!(log.written, written + 1);
            self.written_in.insert(entry.id, before);
            if let Deed::RollDice(notation) = &entry.title.deed {
                *self.rolls_played.entry(notation.clone()).or_default() += 1;
            }
        }
    }

    fn run(&mut self, command: impl Topic + 'static) {
        self.at_the_host(|table| {
            table.session.send(Rc::new(command), None).unwrap();
            table.host.update(&table.session, table.now);
        });
    }

    fn move_the_mail(&mut self) {
        self.table.now += STEP;
        let now = self.table.now;
        for (_, bound, mail) in self.in_flight.extract_if(.., |mail| mail.0 <= now).collect::<Vec<_>>() {
            match bound {
                Bound::ToHost => self.at_the_host(|table| _ = table.host.receive(&mail, &mut table.session, now)),
                Bound::ToPhone(address) => self.table.deliver(address, &mail),
            }
        }
        for place in 0..self.table.phones.len() {
            let phone = &mut self.table.phones[place];
            phone.is_cut_off = now < self.asleep_until[place];
            if !phone.is_cut_off {
                phone.guest.tick(now);
                phone.guest.take_mail().into_iter().for_each(|mail| self.post(|| Bound::ToHost, mail));
            }
        }
        self.table.host.take_mail().into_iter().for_each(|(to, mail)| self.post(|| Bound::ToPhone(to), mail));
    }

    fn play_the_aaid(&mut self) {
        let game = self.table.game().clone();
        let party: Vec<Id> = game.party().iter().map(|who| who.id).collect();
        if game.is_over() {
            self.run(EndFight::Finish);
        } else if game.fight.is_none() {
            let like = Box::new(bestiary::all().swap_remove(self.luck.draw() as usize % 4));
            self.run(ByHand::Heal(party.clone(), 99));
            self.run(LineUp::Characters(party, Side::Party));
            self.run(LineUp::Monsters { like, count: 2, side: Side::Foes, secret: false });
            if self.chance(500) {
                self.run(OnMap::LayOut { map: d4::map::StockMap::Tavern.map(), feet_apart: Some(15) });
            }
            self.run(LineUp::Start { surprised: None });
        } else if Turn::PlayMonsters.check(&game).is_ok() && party.len() == self.table.phones.len() {
            self.run(Turn::PlayMonsters);
        } else if game.turn().is_none_or(|who| game.side_of(who) == Side::Foes) || self.chance(100) {
            // An impatient AAID, who makes stale attacks of those on their way.
            self.run(Turn::Next);
        }
    }

    fn play_a_phone(&mut self, place: usize) {
        let (now, rolls, pick) = (self.table.now, self.chance(15), self.luck.draw() as usize);
        let phone = &mut self.table.phones[place];
        if phone.is_cut_off || phone.guest.connection(now) != Connection::Connected {
            return;
        }
        let player = phone.player();
        if rolls {
            let notation = format!("{}", self.rolls_sent.len() + 1);
            if let Ok(number) = phone.guest.send(Command::FreeRoll(FreeRoll::Dice(notation.clone())), None, now) {
                self.rolls_sent.push((place, number, notation));
            }
        } else if phone.guest.is_waiting() && !pick.is_multiple_of(8) {
            // Now and then a player taps again before the answer has come.
        } else if player.who.is_dead() {
            _ = phone.guest.send(Command::Roster(Roster::Replace(player.who.id)), None, now);
        } else if let Some((entry, _)) = player.take_back.filter(|_| pick.is_multiple_of(50)) {
            _ = phone.guest.wish(Wish::TakeBack(entry), now);
        } else if player.is_acting {
            let strikes = phone.strikes();
            let action = strikes.get(pick % strikes.len().max(1)).map_or(Command::Turn(Turn::Play), Topic::to_command);
            if let Ok(number) = phone.guest.send(action, None, now) {
                self.meant_for.insert((place, number), (phone.view().seen.round, player.who.id));
            }
        }
    }

    fn make_trouble(&mut self) {
        let phone = self.luck.draw() as usize % self.table.phones.len();
        match self.luck.draw() % 1_000 {
            0..4 => self.asleep_until[phone] = self.table.now + self.luck.draw() % 30_000,
            4..8 => self.table.phones[phone].reload(),
            8..10 => self.table.reload(),
            _ => {}
        }
    }
}

fn simulate(seed: u64, turns: u32) {
    let mut simulation = Simulation {
        table: Table::in_a_fight(seed),
        luck: Fair::seeded(!seed),
        in_flight: Vec::new(),
        is_stormy: true,
        asleep_until: vec![0; 4],
        rolls_sent: Vec::new(),
        rolls_played: HashMap::new(),
        meant_for: HashMap::new(),
        written_in: HashMap::new(),
        turns: 0,
    };
    while simulation.turns < turns {
        simulation.make_trouble();
        simulation.play_the_aaid();
        (0..4).for_each(|phone| simulation.play_a_phone(phone));
        simulation.move_the_mail();
    }
    simulation.is_stormy = false;
    (0..60_000 / STEP).for_each(|_| simulation.move_the_mail());

    let Simulation { table, rolls_sent, rolls_played, meant_for, written_in, .. } = simulation;
    let seen = PlayersView::of(table.game(), table.session.table().log());
    for (place, phone) in table.phones.iter().enumerate() {
        assert_eq!((table.connection(place), phone.guest.is_waiting()), (Connection::Connected, false));
        assert_eq!(phone.view().seen, seen);
        assert_eq!(*phone.player().who, *table.game().creature(table.character(place)).unwrap());
        // Each wish has one reply, in order.
        assert!(phone.replies.iter().map(|reply| reply.0).eq(1..=phone.replies.len() as u64));
    }
    let reply = |phone: usize, number: u64| &table.phones[phone].replies[number as usize - 1].1;
    for (phone, number, notation) in &rolls_sent {
        assert!(matches!(reply(*phone, *number), Reply::Done { .. }));
        assert_eq!(rolls_played.get(notation), Some(&1), "roll {notation}");
    }
    let (mut played, mut stale) = (0, 0);
    for ((phone, number), (round, who)) in meant_for {
        match reply(phone, number) {
            Reply::Done { entry, .. } => {
                assert_eq!(written_in[entry], (round, Some(who)));
                played += 1;
            }
            _ => stale += 1,
        }
    }
    assert!(rolls_sent.len() > 50 && played > turns / 8 && stale > 20, "{} {played} {stale}", rolls_sent.len());
}

#[test]
fn every_seat_agrees_and_no_command_is_doubled() {
    simulate(1, 1_000);
}

#[test]
fn the_same_with_other_luck() {
    simulate(2, 1_000);
}

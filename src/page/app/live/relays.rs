//! The carrier over the internet: every relay at once, each reconnecting by itself.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use d4::live::mqtt::{self, BrokerTalk, FromBroker};
use d4::live::{Address, Millis, RelayAddress};

use crate::browser::pipe::{Pipe, PipeEvent};
use crate::browser::time::wall_clock;

/// How long to wait before each new try. The last goes on for good.
const BACK_OFF: [Millis; 6] = [250, 500, 1_000, 1_000, 2_000, 5_000];
/// A relay that has said nothing for this long is pinged.
const QUIET: Millis = 15_000;
/// How long it then has to answer, and how long to connect.
const ANSWER: Millis = 8_000;
/// The same on waking, when the socket is likely dead.
const HASTY_ANSWER: Millis = 700;

pub enum Delivery {
    /// Mail can come and go again.
    Ready,
    Mail(Vec<u8>),
}

/// Dropping it hangs up.
pub struct Relays(Vec<Rc<Relay>>);

struct Relay {
    address: RelayAddress,
    inbox: Address,
    deliver: Rc<dyn Fn(Delivery)>,
    state: RefCell<RelayState>,
}

#[derive(Default)]
struct RelayState {
    pipe: Option<Pipe>,
    talk: Option<BrokerTalk>,
    is_ready: bool,
    failures: usize,
    /// When to try again, to ping, or to give up on an answer.
    due: Millis,
    is_pinged: bool,
}

impl Relays {
    /// Nothing is contacted until the first tick.
    pub fn new(addresses: &[RelayAddress], inbox: Address, deliver: Rc<dyn Fn(Delivery)>) -> Self {
        let relay = |address: &RelayAddress| {
            Rc::new(Relay { address: address.clone(), inbox, deliver: deliver.clone(), state: RefCell::default() })
        };
        Self(addresses.iter().map(relay).collect())
    }

    pub fn send(&self, to: Address, mail: &[u8]) {
        let packet = mqtt::publish(to, mail);
        for state in self.0.iter().map(|relay| relay.state.borrow()).filter(|state| state.is_ready) {
            state.send(&packet);
        }
    }

    pub fn is_any_ready(&self) -> bool {
        self.0.iter().any(|relay| relay.state.borrow().is_ready)
    }

    /// Whether each has been tried, and none can be reached.
    pub fn are_all_down(&self) -> bool {
        !self.0.is_empty() && self.0.iter().map(|relay| relay.state.borrow()).all(|it| !it.is_ready && it.failures > 0)
    }

    pub fn tick(&self) {
        for relay in self.0.iter().filter(|relay| wall_clock() >= relay.state.borrow().due) {
            let mut state = relay.state.borrow_mut();
            match state.pipe {
                None => relay.connect(&mut state),
                Some(_) if state.is_ready && !state.is_pinged => state.ping(ANSWER),
                Some(_) => state.hang_up(),
            }
        }
    }

    pub fn wake(&self) {
        for relay in &self.0 {
            let mut state = relay.state.borrow_mut();
            state.failures = state.failures.min(1);
            match state.is_ready {
                true => state.ping(HASTY_ANSWER),
                false => relay.connect(&mut state),
            }
        }
    }
}

impl Relay {
    fn connect(self: &Rc<Self>, state: &mut RelayState) {
        let relay = Rc::downgrade(self);
        let hear = move |event| _ = Weak::upgrade(&relay).inspect(|relay| relay.hear(event));
        let pipe = Pipe::socket(&self.address.to_string(), "mqtt", Box::new(hear));
        *state = RelayState { pipe, due: wall_clock() + ANSWER, failures: state.failures, ..RelayState::default() };
        if state.pipe.is_none() {
            state.hang_up();
        }
    }

    fn hear(&self, event: PipeEvent) {
        // The state is let go first, since whoever gets the mail will answer through it.
        let deliveries = self.state.borrow_mut().hear(event, self.inbox);
        deliveries.into_iter().for_each(&*self.deliver);
    }
}

impl RelayState {
    fn send(&self, packet: &[u8]) {
        self.pipe.iter().for_each(|pipe| pipe.send(packet));
    }

    fn ping(&mut self, patience: Millis) {
        self.send(&mqtt::ping());
        (self.is_pinged, self.due) = (true, wall_clock() + patience);
    }

    fn hang_up(&mut self) {
        let wait = if self.is_ready { 0 } else { BACK_OFF[self.failures.min(BACK_OFF.len() - 1)] };
        *self = Self { due: wall_clock() + wait, failures: self.failures + 1, ..Self::default() };
    }

    fn hear(&mut self, event: PipeEvent, inbox: Address) -> Vec<Delivery> {
        let heard = match (event, &mut self.talk) {
            (PipeEvent::Opened, _) => {
                let (talk, hello) = BrokerTalk::begin(inbox);
                self.talk = Some(talk);
                vec![FromBroker::Say(hello)]
            }
            (PipeEvent::Bytes(frame), Some(talk)) => talk.hear(&frame),
            _ => vec![FromBroker::Broken],
        };
        let mut deliveries = Vec::new();
        for news in heard {
            match news {
                FromBroker::Say(packet) => self.send(&packet),
                FromBroker::Ready => {
                    (self.is_ready, self.failures, self.is_pinged) = (true, 0, true);
                    deliveries.push(Delivery::Ready);
                }
                FromBroker::Mail(mail) => deliveries.push(Delivery::Mail(mail)),
                FromBroker::Broken => self.hang_up(),
            }
        }
        // Only an answer puts the next ping off, because a broker hangs up on whoever only listens.
        if self.is_ready && std::mem::take(&mut self.is_pinged) {
            self.due = wall_clock() + QUIET;
        }
        deliveries
    }
}

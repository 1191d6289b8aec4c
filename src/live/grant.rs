//! Carrying out one wish of one seat, through the same door as the AAID's own commands.

use std::rc::Rc;

use super::permit::{is_writing, permit};
use super::projection::Projector;
use super::seating::{Call, Chair, DeviceRole, Seating, remember};
use super::{Reply, Wish, Word, stand_in};
use crate::Id;
use crate::dice::{Answer, AskedRoll, Need, Roller};
use crate::game::narration::{Beat, Narrate};
use crate::game::title::Deed;
use crate::game::{Command, Game, Outcome, RollCheck, Roster};
use crate::rules::creation::Calling;
use crate::rules::creature::Creature;
use crate::rules::fact::Who;
use crate::rules::refusal::Refusal;
use crate::save::{Sent, Session};

/// From one device, so that nobody can bury the AAID's roster.
const MOST_NEWCOMERS: u32 = 8;

pub(super) struct Grant<'a> {
    pub seating: &'a mut Seating,
    pub session: &'a mut Session,
    /// Its place among the chairs.
    pub chair: usize,
    pub news: Option<Word>,
}

impl Grant<'_> {
    pub fn carry_out(&mut self, wish: Wish) -> Reply {
        let replied = match wish {
            Wish::PlayAs(who) => self.play_as(who),
            Wish::RollCharacter => self.admit(Roster::Roll(Calling::Anyone)),
            Wish::Bring(who) => self.bring(*who),
            Wish::BeDisplay => Ok(self.sit(DeviceRole::Display)),
            Wish::StandUp => Ok(self.sit(DeviceRole::Choosing)),
            Wish::Send { command, turn, typed_in } => self.send(*command, turn, typed_in),
            Wish::Answer { roll, after, answer } => self.answer(roll, after, answer),
            Wish::Abandon(roll) => self.abandon(roll),
            Wish::TakeBack(entry) => self.take_back(entry),
            Wish::Heed(call) => self.heed(call),
        };
        replied.unwrap_or_else(|refusal| Reply::Refused(refusal.to_string()))
    }

    fn tell(&mut self, news: String) {
        self.news = Some(Word::Aside(news));
    }

    fn game(&self) -> &Game {
        self.session.table().game()
    }

    fn chair(&mut self) -> &mut Chair {
        &mut self.seating.chairs[self.chair]
    }

    fn character(&self) -> Result<Id, Refusal> {
        match self.seating.chairs[self.chair].place_in(self.game()) {
            DeviceRole::Playing(who) => Ok(who),
            _ => Err(Refusal::because("Pick a character first.")),
        }
    }

    fn sit(&mut self, place: DeviceRole) -> Reply {
        self.seating.seat(self.chair, place);
        Reply::Granted
    }

    fn play_as(&mut self, id: Id) -> Result<Reply, Refusal> {
        let who = self.game().creature(id).ok().filter(|who| who.is_character() && !self.game().is_secret(id));
        let name = who.ok_or(Refusal::Gone("character"))?.called();
        if self.seating.is_taken(id) && self.character() != Ok(id) {
            return Err(Refusal::because(format!("Another device is playing {name}. The AAID can hand them over.")));
        }
        self.tell(format!("A phone is playing {name}."));
        Ok(self.sit(DeviceRole::Playing(id)))
    }

    /// Someone whom the game knows already is not replaced. The phone merges its copy once it is seated.
    fn bring(&mut self, who: Creature) -> Result<Reply, Refusal> {
        match self.game().creature(who.id) {
            Ok(_) => self.play_as(who.id),
            Err(_) if who.is_character() => self.admit(Roster::Add(vec![Creature { sits_out: false, ..who }])),
            Err(_) => Err(Refusal::because("Only a character can come to the table.")),
        }
    }

    fn admit(&mut self, command: Roster) -> Result<Reply, Refusal> {
        if self.chair().newcomers == MOST_NEWCOMERS {
            return Err(Refusal::because("That is enough new characters for one device. Ask the AAID to add one."));
        }
        let reply = self.run(Command::Roster(command), None)?;
        self.chair().newcomers += 1;
        Ok(reply)
    }

    fn send(&mut self, command: Command, turn: Id, typed_in: Option<u32>) -> Result<Reply, Refusal> {
        let view = Projector::new(self.session, self.seating).for_chair(&self.seating.chairs[self.chair]);
        permit(&command, &view, self.game(), turn == self.seating.turn.name)?;
        // Far from the AAID's own fields, which count up from 0, and from every other seat's.
        let seat = 1 << 63 | u64::from(self.chair().number) << 40 | u64::from(self.chair().visit as u8) << 32;
        let typed_in = typed_in.filter(|_| is_writing(&command)).map(|field| Id(seat | u64::from(field)));
        self.run(command.clone(), typed_in).map_err(|refusal| {
            if self.game().fight.is_none() || self.session.is_held_up() {
                return refusal;
            }
            // The real reason may name a secret. The stand-in knows none, so its reason is safe.
            stand_in::rehearse(view.stand_in(), &command).err().unwrap_or_else(|| {
                self.tell(format!("A phone was refused: {refusal}"));
                Refusal::because("That did not work, for a reason that only the AAID can see.")
            })
        })
    }

    fn run(&mut self, command: Command, typed_in: Option<Id>) -> Result<Reply, Refusal> {
        if self.session.is_held_up() {
            return Err(Refusal::because("A mishap is still being settled. Try again in a moment."));
        }
        let sent = self.session.send(Rc::new(command), typed_in)?;
        let entry = match &sent {
            Sent::Done(outcome) => outcome.entry.id,
            Sent::Waiting(roll) => roll.id,
        };
        remember(&mut self.chair().entries, entry);
        let reply = self.conclude(sent);
        self.news.take_if(|_| typed_in.is_some());
        Ok(reply)
    }

    fn conclude(&mut self, sent: Sent) -> Reply {
        let Outcome { entry, subject } = match sent {
            Sent::Done(outcome) => outcome,
            Sent::Waiting(roll) => {
                let is_the_aaids = !matches!(roll.need, Need::Roll(AskedRoll { roller: Roller::Player(_), .. }))
                    && !matches!(roll.title.deed, Deed::RollDice(_));
                self.news = is_the_aaids.then_some(Word::Question(roll.id));
                return Reply::Waiting(roll.id);
            }
        };
        self.news = Some(Word::Step(entry.clone()));
        if !self.chair().entries.contains(&entry.id) {
            return Reply::Granted;
        }
        if entry.is_loose_dice() {
            let roller = self.character().and_then(|id| self.game().creature(id)).ok().map(Who::from);
            self.tell(format!("{}: {}", roller.as_ref().map_or("A phone", |who| &who.name), entry.summary()));
            remember(&mut self.seating.open_rolls, (entry.id, roller));
        } else {
            self.chair().last_step = Some(entry.id);
        }
        let is_free =
            |&id: &Id| self.game().creature(id).is_ok_and(Creature::is_character) && !self.seating.is_taken(id);
        let newcomer = subject.filter(is_free);
        if let Some(newcomer) = newcomer {
            self.sit(DeviceRole::Playing(newcomer));
            self.chair().last_step = None;
        }
        Reply::Done { entry: entry.id, subject: newcomer }
    }

    fn answer(&mut self, roll: Id, after: usize, answer: Option<Answer>) -> Result<Reply, Refusal> {
        let (me, rolls) = (self.character()?, self.session.current_rolls());
        let chair = self.chair();
        let is_theirs = rolls.iter().any(|it| it.id == roll && it.answers == after && chair.is_asked(me, it));
        if !is_theirs || answer.is_none() && !chair.entries.contains(&roll) {
            return Err(Refusal::because("That question is no longer yours to answer."));
        }
        let sent = self.session.answer(roll, answer).map_err(|_| Refusal::because("That can no longer be done."))?;
        Ok(self.conclude(sent))
    }

    fn abandon(&mut self, roll: Id) -> Result<Reply, Refusal> {
        let is_theirs = self.chair().entries.contains(&roll);
        let abandoned = is_theirs.then(|| self.session.abandon(roll)).flatten().ok_or(Refusal::Gone("roll"))?;
        self.tell(format!("A phone took back: {}", abandoned.title));
        Ok(Reply::Granted)
    }

    fn take_back(&mut self, entry: Id) -> Result<Reply, Refusal> {
        let too_late = || Refusal::because("Something has happened since, so only the AAID can undo that.");
        let step = self.seating.chairs[self.chair].step_to_take_back(self.session);
        step.filter(|step| step.0 == entry).ok_or_else(too_late)?;
        let title = self.session.undo().and_then(Result::ok).ok_or_else(too_late)?;
        self.tell(format!("A phone took back: {title}"));
        self.chair().last_step = None;
        Ok(Reply::Granted)
    }

    fn heed(&mut self, id: Id) -> Result<Reply, Refusal> {
        let me = self.character()?;
        let call = self.seating.call.as_ref().filter(|call| call.id == id && call.who.contains(&me));
        let Call { check, cue, .. } = call.ok_or(Refusal::because("The AAID no longer wants that check."))?.clone();
        // A late answer must not turn the adventure back to a scene that the AAID has left.
        let command = match cue.filter(|(scene, _)| !self.game().has_left(scene)) {
            Some((scene, mark)) => {
                Command::Narrate(Narrate(scene, Beat::Check { mark, who: vec![me], check, takes_the_turn: false }))
            }
            None => Command::RollCheck(RollCheck(vec![me], check)),
        };
        let reply = self.run(command, None)?;
        // Taking it back would be a way to dodge it.
        self.chair().last_step = None;
        self.seating.call.iter_mut().for_each(|call| call.who.retain(|&who| who != me));
        self.seating.call.take_if(|call| call.who.is_empty());
        Ok(reply)
    }
}

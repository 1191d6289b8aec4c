//! One hero's way through one quest.

use std::sync::Arc;

use super::code::{choice_as_text, walk_as_text};
use super::episode::{Consequence, Episode};
use super::might::better_equipped;
use super::pick::{Move, ranked};
use super::{Fate, Itinerary, Manner, Pick, Road, Ticket, Told};
use crate::Id;
use crate::dice::{Dice, Fair};
use crate::game::board::OnMap;
use crate::game::log::Entry;
use crate::game::narration::{Amount, Beat, Gift, Narrate};
use crate::game::{Game, Gear, Handling, MORNING, PassTime, Roster, Tabletop, Topic};
use crate::map::Square;
use crate::rules::creature::Creature;
use crate::rules::fact::Event;
use crate::rules::house::HouseRules;
use crate::rules::refusal::Refusal;

/// For each scene of the road that is not run away from. Four make a new character's second level.
const EXP_FOR_A_SCENE: u32 = 250;
/// Long enough for a daze to pass and poison to tell, but not for a drink to wear off.
const SECONDS_BETWEEN_SCENES: u32 = 120;

#[derive(Clone)]
pub struct Outing {
    ticket: Ticket,
    itinerary: Itinerary,
    pub(super) road: Road,
    table: Tabletop,
    dice: Fair,
    /// In the itinerary.
    place: usize,
    pub(super) moment: Moment,
    /// The fight that is about to begin, or has.
    pub(super) trouble: Option<&'static Consequence>,
    /// What has been used up in this scene.
    pub(super) spent: Vec<Id>,
    pub(super) told: Vec<Told>,
    /// Of the last move, untold ones included.
    pub(super) events: Vec<Event>,
    picks: Vec<Pick>,
    /// A few sentences for each scene so far.
    pub(super) tale: Vec<(String, String)>,
    pub(super) moves: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Moment {
    /// A scene has been read out.
    Choosing,
    /// What came of a choice is on show.
    Outcome,
    Fighting,
    Looting,
    Leveling,
    Ended(Fate),
}

impl Outing {
    pub fn begin(ticket: Ticket) -> Result<Self, Refusal> {
        // These make for short fights, and nobody loses the EXP of a blow that the hireling struck.
        let house =
            HouseRules { double_damage: true, endless_ammunition: true, shared_exp: true, ..HouseRules::default() };
        let mut outing = Self {
            itinerary: Itinerary::of(ticket.seed),
            road: Road::of(&ticket.hero),
            table: Tabletop::new(Game { house, ..Game::new(Id(ticket.seed), "") }),
            dice: Fair::seeded(ticket.seed ^ ticket.luck),
            ticket,
            place: 0,
            moment: Moment::Choosing,
            trouble: None,
            spent: Vec::new(),
            told: Vec::new(),
            events: Vec::new(),
            picks: Vec::new(),
            tale: Vec::new(),
            moves: String::new(),
        };
        outing.quietly(&Roster::Add(vec![Creature::clone(&outing.ticket.hero)]))?;
        outing.settle()?;
        Ok(outing)
    }

    pub fn ticket(&self) -> &Ticket {
        &self.ticket
    }

    pub fn itinerary(&self) -> Itinerary {
        self.itinerary
    }

    pub fn place(&self) -> usize {
        self.place
    }

    pub fn episode(&self) -> &'static Episode {
        self.itinerary.0[self.place]
    }

    pub fn moment(&self) -> Moment {
        self.moment
    }

    pub fn fate(&self) -> Option<Fate> {
        if let Moment::Ended(fate) = self.moment { Some(fate) } else { None }
    }

    pub fn game(&self) -> &Game {
        self.table.game()
    }

    pub fn hero(&self) -> &Arc<Creature> {
        &self.game().creatures[0]
    }

    /// The one who is alive, if any is.
    pub fn hireling(&self) -> Option<&Arc<Creature>> {
        self.game().creatures.iter().find(|who| who.person().is_some() && !who.is_dead())
    }

    pub fn told(&self) -> &[Told] {
        &self.told
    }

    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// The first is the most sensible. There are none only when it has ended.
    pub fn picks(&self) -> &[Pick] {
        &self.picks
    }

    /// Whether what has been told belongs to the scene before.
    pub fn has_just_arrived(&self) -> bool {
        self.moment == Moment::Leveling || self.moment == Moment::Choosing && self.spent.is_empty()
    }

    pub fn has_begun(&self) -> bool {
        !self.moves.is_empty()
    }

    /// Makes the choice with this place among the picks.
    ///
    /// # Errors
    /// The reason that nothing changed.
    pub fn take(&mut self, place: usize) -> Result<(), Refusal> {
        let step = self.picks.get(place).ok_or(Refusal::Gone("choice"))?.step.clone();
        let mut next = self.clone();
        (next.told, next.events) = Default::default();
        next.make(step)?;
        next.settle()?;
        next.moves.push(choice_as_text(place));
        *self = next;
        Ok(())
    }

    /// Moves the hero on the map, which leaves them their action.
    pub fn walk(&mut self, to: Square) -> Result<(), Refusal> {
        if self.moment != Moment::Fighting {
            return Err(Refusal::NoFight);
        }
        // The door draws on the dice even for a command that it refuses, which a replay would not.
        self.game().path_for(self.hero().id, to)?;
        self.quietly(&OnMap::Walk(self.hero().id, to))?;
        self.moves.extend(walk_as_text(to));
        self.events.clear();
        self.settle()
    }

    /// It differs if the same moves have come out differently.
    pub(super) fn seal(&self) -> u64 {
        (self.dice.clone().draw() ^ self.episode().scene.id.0 ^ self.hero().hp as u64) & 0xff_ffff
    }

    pub(super) fn make(&mut self, step: Move) -> Result<(), Refusal> {
        match step {
            Move::Onward => self.move_on(),
            Move::Try(ploy, spell) => self.attempt(ploy, spell),
            Move::Trick(trick) => self.play_trick(trick),
            Move::ToArms => self.start_fight(),
            Move::PlayOut => self.play_out(),
            Move::Flee => self.flee(),
            Move::Loot(find) => self.loot(find),
            Move::Order(order) => self.drink(&order),
            Move::Send(commands) => {
                self.spent.push(Id::default());
                commands.iter().try_for_each(|command| self.aloud(command).map(drop))?;
                match self.moment {
                    Moment::Fighting => self.play_the_others(),
                    Moment::Leveling => self.move_on(),
                    _ => Ok(()),
                }
            }
        }
    }

    /// Sees to what follows from any move, and works out the next choices.
    fn settle(&mut self) -> Result<(), Refusal> {
        if self.hero().is_dead() {
            self.moment = Moment::Ended(Fate::Death);
        }
        if matches!(self.moment, Moment::Choosing | Moment::Outcome) {
            // Somebody who has been drunk under the table is left there until they come round.
            for _ in 0..60 {
                if self.hero().must_be_able_to_act().is_err() {
                    self.aloud(&PassTime(SECONDS_BETWEEN_SCENES))?;
                }
            }
            while let Some((item, _)) = better_equipped(self.hero()) {
                self.aloud(&Gear(self.hero().id, Handling::Ready(item)))?;
            }
        }
        self.picks = ranked(match self.moment {
            Moment::Choosing => [self.ploys(), self.errands()].concat(),
            Moment::Outcome if self.trouble.is_some() => self.ways_into_a_fight(),
            Moment::Outcome => {
                let onward = Pick::new(
                    if self.is_at_the_boss() { "Take a bow" } else { "Onward" },
                    Manner::Onward,
                    Move::Onward,
                    0.0,
                );
                [onward].into_iter().chain(self.potion()).collect()
            }
            Moment::Fighting => self.fighting_picks(),
            Moment::Looting => self.finds(),
            Moment::Leveling => self.gains(),
            Moment::Ended(_) => Vec::new(),
        });
        Ok(())
    }

    pub(super) fn is_at_the_boss(&self) -> bool {
        self.place + 1 == self.itinerary.0.len()
    }

    /// What is due for having faced a scene.
    pub(super) fn reward(&mut self) -> Result<(), Refusal> {
        let scenes = if self.is_at_the_boss() { 2 } else { u32::from(self.place > 0) };
        let exp = Vec::from_iter((scenes > 0).then_some(Gift::Exp(Amount::Flat(scenes * EXP_FOR_A_SCENE))));
        self.give(self.hero().id, &exp)
    }

    pub(super) fn move_on(&mut self) -> Result<(), Refusal> {
        if self.is_at_the_boss() {
            self.moment = Moment::Ended(Fate::Victory);
            return Ok(());
        }
        if self.hero().levels_owed() > 0 {
            self.moment = Moment::Leveling;
            return Ok(());
        }
        if !self.hero().statuses.is_empty() {
            self.aloud(&PassTime(SECONDS_BETWEEN_SCENES))?;
            if self.hero().is_dead() {
                return Ok(());
            }
        }
        (self.place, self.moment, self.trouble) = (self.place + 1, Moment::Choosing, None);
        self.spent.clear();
        if self.episode().venue.is_some() {
            self.give(self.hero().id, &self.episode().on_arrival)?;
            self.quietly(&PassTime(self.game().seconds_until(MORNING)))?;
            self.hire()?;
        }
        self.mend_the_hireling()
    }

    /// Adds a sentence to the tale.
    pub(super) fn record(&mut self, sentence: &str) {
        let title = if self.place == 0 { "Setting Out" } else { self.episode().title() };
        match self.tale.last_mut().filter(|(scene, _)| scene == title) {
            Some((_, so_far)) => *so_far = format!("{so_far} {sentence}"),
            None => self.tale.push((title.into(), sentence.into())),
        }
    }

    pub(super) fn quietly(&mut self, command: &dyn Topic) -> Result<Arc<Entry>, Refusal> {
        let outcome = self.table.run(command, &mut self.dice)?;
        // Nothing here can be undone.
        self.table.history.past.clear();
        Ok(outcome.entry)
    }

    pub(super) fn aloud(&mut self, command: &dyn Topic) -> Result<Arc<Entry>, Refusal> {
        self.quietly(command).inspect(|entry| self.tell(entry))
    }

    pub(super) fn narrate(&mut self, beat: Beat) -> Result<Arc<Entry>, Refusal> {
        self.aloud(&Narrate(self.episode().scene.bookmark(Id::default()), beat))
    }

    pub(super) fn give(&mut self, to: Id, gifts: &[Gift]) -> Result<(), Refusal> {
        if gifts.is_empty() || self.game().creature(to)?.is_dead() {
            return Ok(());
        }
        let (mark, name) = (Id::default(), self.episode().title().into());
        self.narrate(Beat::Give { mark, name, who: vec![to], gifts: gifts.to_vec(), again: true }).map(drop)
    }
}

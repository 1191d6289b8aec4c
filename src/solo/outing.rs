//! One hero's way through one quest.

use std::sync::Arc;

use super::code::{LARGEST_SEAL, choice_as_text, walk_as_text};
use super::episode::{Consequence, Episode, Ploy};
use super::might::better_equipped;
use super::pick::{Move, ranked};
use super::{Fate, Itinerary, Pick, Road, Ticket, Told};
use crate::Id;
use crate::dice::{Dice, Fair};
use crate::game::board::OnMap;
use crate::game::log::Entry;
use crate::game::narration::{Beat, Gift, Narrate};
use crate::game::{Game, Gear, Handling, Roster, Tabletop, Topic};
use crate::map::Square;
use crate::rules::creature::Creature;
use crate::rules::fact::Event;
use crate::rules::house::HouseRules;
use crate::rules::item::ItemId;
use crate::rules::refusal::Refusal;

#[derive(Clone)]
pub struct Outing {
    ticket: Ticket,
    itinerary: Itinerary,
    pub(super) road: Road,
    table: Tabletop,
    dice: Fair,
    /// In the itinerary.
    pub(super) place: usize,
    pub(super) episode: &'static Episode,
    /// The episode, until it has given way to its sequel.
    pub(super) beat: &'static Episode,
    pub(super) moment: Moment,
    /// What began this scene's fight.
    pub(super) trouble: Option<&'static Consequence>,
    /// What was done in the lair, for the boss to suffer when its fight begins.
    pub(super) sabotage: &'static [Gift],
    /// For this fight, a deck of each kind.
    pub(super) tricks: Vec<Vec<&'static Ploy>>,
    /// Those that were picked up on the way. Nothing that came from home is thrown at anyone.
    pub(super) souvenirs: Vec<ItemId>,
    /// What has been used up in this scene.
    pub(super) spent: Vec<Id>,
    pub(super) told: Vec<Told>,
    /// Those, apart from the hero, who have missed during this move.
    pub(super) missers: Vec<Id>,
    /// Of the last move, untold ones included.
    pub(super) events: Vec<Event>,
    picks: Vec<Pick>,
    /// A few sentences for each scene so far.
    pub(super) tale: Vec<(String, String)>,
    pub(super) moves: String,
    pub(super) is_rewound: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Moment {
    /// A scene has been read out.
    Choosing,
    Hiring,
    AtAFork,
    /// The foes have been met, and nobody has yet had a turn.
    Planning,
    Fighting,
    /// The boss is half beaten, and has something else to try.
    Twist,
    Looting,
    Resting,
    Leveling,
    Ended(Fate),
}

impl Outing {
    pub fn begin(ticket: Ticket) -> Result<Self, Refusal> {
        // These make for short fights, and nobody loses the EXP of a blow that the hireling struck.
        let house =
            HouseRules { double_damage: true, endless_ammunition: true, shared_exp: true, ..HouseRules::default() };
        let itinerary = Itinerary::of(ticket.seed);
        let mut outing = Self {
            itinerary,
            road: Road::of(&ticket.hero),
            table: Tabletop::new(Game { house, ..Game::new(Id(ticket.seed), "") }),
            dice: Fair::seeded(ticket.seed ^ ticket.luck),
            ticket,
            place: 0,
            episode: itinerary.call(),
            beat: itinerary.call(),
            moment: Moment::Choosing,
            trouble: None,
            sabotage: &[],
            tricks: Vec::new(),
            souvenirs: Vec::new(),
            missers: Vec::new(),
            is_rewound: false,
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
        self.episode
    }

    /// The part of the episode that is being played.
    pub fn beat(&self) -> &'static Episode {
        self.beat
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

    /// Whether the beat's opening is news, so that what has been told came before it.
    pub fn has_just_arrived(&self) -> bool {
        self.moment == Moment::Twist || self.moment == Moment::Choosing && self.spent.is_empty()
    }

    /// Whether it was opened from a code whose moves no longer fit the scenes, and so is back at its start.
    pub fn is_rewound(&self) -> bool {
        self.is_rewound
    }

    pub fn has_begun(&self) -> bool {
        !self.moves.is_empty()
    }

    /// Makes the choice with this place among the picks.
    ///
    /// # Errors
    /// The reason that nothing changed.
    pub fn take(&mut self, place: usize) -> Result<(), Refusal> {
        self.after(place).map(|next| *self = next)
    }

    /// As [`Outing::take`], but on a copy.
    pub fn after(&self, place: usize) -> Result<Self, Refusal> {
        let step = self.picks.get(place).ok_or(Refusal::Gone("choice"))?.step.clone();
        let mut next = self.clone();
        (next.told, next.events, next.is_rewound) = Default::default();
        next.make(step)?;
        next.settle()?;
        next.moves.push(choice_as_text(place));
        Ok(next)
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
        (self.dice.clone().draw() ^ self.episode().scene.id.0 ^ self.hero().hp as u64) & LARGEST_SEAL
    }

    pub(super) fn make(&mut self, step: Move) -> Result<(), Refusal> {
        match step {
            Move::Onward => self.move_on(),
            Move::Try(ploy, spell) => self.attempt(ploy, spell),
            Move::Trick(trick) => self.play_trick(trick),
            Move::Go(episode) => self.arrive(episode),
            Move::Hire(hireling) => self.hire(hireling),
            Move::Plan(who, status) => self.follow_plan(who, status),
            Move::Hurl(souvenir) => self.hurl(souvenir),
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
        let is_at_leisure = self.game().fight.is_none() && self.fate().is_none();
        if is_at_leisure {
            self.wait_for_the_hero()?;
        }
        if self.hero().is_dead() {
            self.moment = Moment::Ended(Fate::Death);
        } else if is_at_leisure && self.place <= Itinerary::BOSS {
            while let Some((item, _)) = better_equipped(self.hero()) {
                self.aloud(&Gear(self.hero().id, Handling::Ready(item)))?;
            }
        }
        self.tell_the_misses();
        self.picks = ranked(match self.moment {
            Moment::Choosing => [self.ways_through(self.beat), self.errands()].concat(),
            Moment::Hiring => self.applicants(),
            Moment::AtAFork => self.signposts(),
            Moment::Planning => self.plans(),
            Moment::Fighting => self.fighting_picks(),
            Moment::Twist => self.ways_through(self.beat),
            Moment::Looting => self.finds(),
            Moment::Resting => self.breathers(),
            Moment::Leveling => self.gains(),
            Moment::Ended(_) => Vec::new(),
        });
        Ok(())
    }

    pub(super) fn is_at_the_boss(&self) -> bool {
        self.place == Itinerary::BOSS
    }

    pub(super) fn quietly(&mut self, command: &dyn Topic) -> Result<Entry, Refusal> {
        self.table.run_off_the_record(command, &mut self.dice)
    }

    pub(super) fn aloud(&mut self, command: &dyn Topic) -> Result<Entry, Refusal> {
        self.quietly(command).inspect(|entry| self.tell(entry))
    }

    pub(super) fn narrate(&mut self, beat: Beat) -> Result<Entry, Refusal> {
        self.aloud(&Narrate(self.episode().scene.bookmark(Id::default()), beat))
    }

    /// Dice are rolled once for all of them.
    pub(super) fn give(&mut self, to: &[Id], gifts: &[Gift]) -> Result<(), Refusal> {
        let is_alive = |id: &Id| self.game().creature(*id).is_ok_and(|who| !who.is_dead());
        let who: Vec<Id> = to.iter().copied().filter(is_alive).collect();
        if gifts.is_empty() || who.is_empty() {
            return Ok(());
        }
        let (mark, name) = (Id::default(), self.episode().title().into());
        self.narrate(Beat::Give { mark, name, who, gifts: gifts.to_vec(), again: true }).map(drop)
    }
}

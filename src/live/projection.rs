//! What one seat may know. As in [`PlayersView`], there is no field for a monster's numbers, a secret creature, the
//! AAID's notes or another player's sheet.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::seating::{Chair, DeviceRole, Seating};
use crate::Id;
use crate::dice::{AskedRoll, Need, Roller};
use crate::game::board::Tracks;
use crate::game::fight::Combatant;
use crate::game::log::Entry;
use crate::game::players_view::{News, Seat};
use crate::game::title::{Deed, Names, Title};
use crate::game::{Game, PlayersView};
use crate::rules::check::Check;
use crate::rules::creature::Creature;
use crate::rules::fact::{Event, Fact, Happening};
use crate::rules::house::HouseRules;
use crate::rules::side::Side;
use crate::rules::status::Condition;
use crate::save::{Asking, Session};

/// A view holds the latest entries up to these limits, and a phone keeps the older ones.
const MOST_ENTRIES: usize = 8;
const MOST_EVENTS: usize = 60;
/// How far back to look for them.
const MOST_SEARCHED: usize = 60;
/// Of the party, and of the characters on offer.
const MOST_LISTED: usize = 40;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SeatView {
    pub game: Id,
    pub name: String,
    pub house: HouseRules,
    pub role: Role,
    pub seen: PlayersView,
    pub party: Vec<Seat>,
    /// Which rule each status on show is a case of.
    pub conditions: Vec<(Id, Condition)>,
    /// Oldest first.
    pub log: Vec<Arc<Entry>>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Role {
    Choosing(Vec<Vacancy>),
    Display,
    Playing(Box<Player>),
}

/// A character whom nobody is playing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Vacancy {
    pub seat: Seat,
    pub billing: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    pub who: Arc<Creature>,
    pub combatant: Option<Combatant>,
    pub tracks: Tracks,
    pub is_acting: bool,
    /// To be quoted with an action. It is blank while they must wait, or it would tick with each secret creature's turn.
    pub turn: Id,
    pub call: Option<(Id, Check)>,
    /// Real dice that are theirs to roll.
    pub asking: Option<Asking>,
    /// Their own last step, if nothing has followed it.
    pub take_back: Option<(Id, Title)>,
}

/// What every seat's view starts from.
pub(super) struct Projector<'a> {
    session: &'a Session,
    seating: &'a Seating,
    common: SeatView,
    rolls: Vec<Asking>,
}

impl SeatView {
    pub fn player(&self) -> Option<&Player> {
        if let Role::Playing(player) = &self.role { Some(player) } else { None }
    }

    /// Those in the fight, and then the rest of the party.
    pub fn everyone(&self) -> impl Iterator<Item = &Seat> {
        let is_aside = |seat: &&Seat| self.seen.seats.iter().all(|other| other.id != seat.id);
        self.seen.seats.iter().chain(self.party.iter().filter(is_aside))
    }
}

impl<'a> Projector<'a> {
    pub fn new(session: &'a Session, seating: &'a Seating) -> Self {
        let (game, mut seen) = (session.table().game(), PlayersView::of(session.table().game(), session.table().log()));
        if !seating.message.is_empty() {
            seen.read_aloud = seating.message.lines().filter(|line| !line.trim().is_empty()).map(Into::into).collect();
        }
        let party = game.party().into_iter().filter(|who| !game.is_secret(who.id)).take(MOST_LISTED);
        let mut common = SeatView {
            game: game.id,
            name: game.called().into(),
            house: game.house,
            role: Role::Display,
            seen,
            party: party.map(|who| Seat::of(who, Side::Party, None)).collect(),
            conditions: Vec::new(),
            log: Vec::new(),
        };
        let on_show = common.everyone().filter_map(|seat| game.creature(seat.id).ok()).filter(|who| !who.is_dead());
        common.conditions =
            on_show.flat_map(|who| who.statuses.iter().filter_map(|it| Some((who.id, it.condition?)))).collect();
        Self { session, seating, common, rolls: session.current_rolls() }
    }

    fn game(&self) -> &Game {
        self.session.table().game()
    }

    pub fn for_chair(&self, chair: &Chair) -> SeatView {
        let role = match chair.place_in(self.game()) {
            DeviceRole::Display => Role::Display,
            DeviceRole::Playing(id) => Role::Playing(Box::new(self.player(chair, id))),
            DeviceRole::Choosing => Role::Choosing(self.vacancies()),
        };
        SeatView { role, log: self.log(chair), ..self.common.clone() }
    }

    fn vacancies(&self) -> Vec<Vacancy> {
        let is_free = |who: &&Creature| !self.seating.is_taken(who.id) && !self.game().is_secret(who.id);
        let vacancy = |who| Vacancy { seat: Seat::of(who, Side::Party, None), billing: who.billing_with_player() };
        self.game().living_characters().into_iter().filter(is_free).take(MOST_LISTED).map(vacancy).collect()
    }

    fn player(&self, chair: &Chair, id: Id) -> Player {
        let game = self.game();
        let is_acting = game.is_turn_of(id) && !game.is_over();
        let call = self.seating.call.as_ref().filter(|call| call.who.contains(&id));
        Player {
            who: game.creatures[game.place_of(id).expect("`place_in` found them")].clone(),
            combatant: game.combatant(id).map(|own| Combatant { beaten_by: None, secret: false, ..own.clone() }),
            tracks: game.board().map(|board| board.tracks_of(id)).unwrap_or_default(),
            is_acting,
            turn: if game.must_wait(id) && game.straggler() != Some(id) {
                Id::default()
            } else {
                self.seating.turn.name
            },
            call: call.map(|call| (call.id, call.check)),
            asking: self.rolls.iter().find(|roll| chair.is_asked(id, roll)).map(|roll| {
                let is_own = chair.entries.contains(&roll.id);
                let (title, so_far) = as_seen(&roll.title, &roll.so_far, is_own);
                Asking { title, so_far, may_take_back: is_own && roll.may_take_back, ..roll.clone() }
            }),
            take_back: chair.step_to_take_back(self.session),
        }
    }

    fn log(&self, chair: &Chair) -> Vec<Arc<Entry>> {
        let seen = |entry: &Arc<Entry>| {
            if let Some((_, roller)) = self.seating.open_rolls.iter().find(|(roll, _)| *roll == entry.id) {
                let who = Names::One(roller.as_ref().map_or("The AAID", |who| &who.name).into());
                return Some(Entry { title: entry.title.deed.clone().of(who), ..Entry::clone(entry) });
            }
            let is_own = chair.entries.contains(&entry.id);
            let (title, events) = as_seen(&entry.title, &entry.events, is_own);
            // What the AAID took back may have been a slip that gave something away.
            (is_own || !entry.undone && !events.is_empty()).then_some(Entry { title, events, ..**entry })
        };
        let mut events = 0;
        let latest = self.session.table().log().entries.iter().rev().take(MOST_SEARCHED).filter_map(seen);
        let has_room = |entry: &Entry| {
            let before = events;
            events += entry.events.len();
            before < MOST_EVENTS
        };
        let mut log: Vec<_> = latest.take(MOST_ENTRIES).take_while(has_room).map(Arc::new).collect();
        log.reverse();
        log
    }
}

/// A step as the players saw it. Its title stands only if it can name nothing that they did not see.
fn as_seen(title: &Title, events: &[Event], is_own: bool) -> (Title, Vec<Event>) {
    use Deed::*;
    let is_done_openly = matches!(
        title.deed,
        Attack(_) | Cast(_) | FirstAid | Hide | Dodge | Check(_) | Order(_) | Round(_) | Drink(_) | ReachLevel(_)
    );
    let is_plain = matches!(title.deed, Walk(_) | Handle(_) | AwardExp | AwardGold | Damage(_) | Heal | Wait | StepIn);
    let is_of_characters = || events.iter().all(|event| event.who.as_ref().is_none_or(|who| !who.is_monster));
    let names_nobody = matches!(
        title.deed,
        PlayMonsters | NextTurn | PassTime(_) | SampleFight | StartFight | EndFight | DivideSpoils
    );
    let is_public = (is_done_openly || is_plain && is_of_characters()) && events.iter().all(|event| !event.secret);
    let stands = is_own || names_nobody || is_public;
    let seen: Vec<_> = events.iter().filter_map(News::of).map(Event::from).collect();
    (if stands { title.clone() } else { title_from(&seen) }, seen)
}

/// It is made of nothing but what the players saw, so it can give nothing away.
fn title_from(seen: &[Event]) -> Title {
    let is_exp = |event: &Event| matches!(event.fact, Fact::Earned { .. });
    match seen {
        [] => Deed::AtTheTable.into(),
        _ if seen.iter().any(|event| event.fact == Fact::Public(Happening::RoundBegan(1))) => Deed::FightBegins.into(),
        [only @ Event { who: Some(who), .. }] if is_exp(only) => Deed::AwardExp.named(&who.name),
        _ if seen.iter().all(is_exp) => Deed::AwardExp.of(Names::Characters(seen.len())),
        _ if seen.iter().any(|event| matches!(event.fact, Fact::Handled(_))) => Deed::ChangeHands.into(),
        _ => Deed::AtTheTable.into(),
    }
}

impl Chair {
    /// A choice may list secret creatures, so those stay with the AAID.
    pub(super) fn is_asked(&self, character: Id, roll: &Asking) -> bool {
        let is_own_tray = || matches!(roll.title.deed, Deed::RollDice(_)) && self.entries.contains(&roll.id);
        matches!(&roll.need, Need::Roll(AskedRoll { roller, .. }) if *roller == Roller::Player(character) || is_own_tray())
    }

    pub(super) fn step_to_take_back(&self, session: &Session) -> Option<(Id, Title)> {
        let step = session.table().next_undo().filter(|step| Some(step.entry) == self.last_step)?;
        session.unfinished_since_last_step().is_none().then(|| (step.entry, step.title.clone()))
    }
}

impl Game {
    /// Whether a fight is on, and the turn is someone else's.
    pub fn must_wait(&self, who: Id) -> bool {
        self.round() > 0 && !self.is_over() && !self.is_turn_of(who)
    }
}
